//! A review's claims are checked against a plain search, as far ahead as that can look. The plain search
//! remembers nothing, and follows the rules for a draw move by move.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::games::catalog::{Game, Terms};
use crate::games::chase::cards::Cards;
use crate::games::chase::exercise::{Press, Progress};
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::{Forfeit, Rules, Study};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Deal, Position};
use crate::rules::choice::{Pick, smaller};
use crate::text::Language;

const PLAYERS: [Player; 2] = [Player::Human(UserId(1)), Player::Human(UserId(2))];

/// How many moves the plain search looks ahead.
const DEPTH: u16 = 26;

/// A position of either mode.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Cards(Position),
    Choice(u128, Seat),
}

impl Spot {
    fn next(self) -> Vec<(Step, Spot)> {
        let mut all = Vec::new();
        match self {
            Spot::Cards(position) => {
                all.extend(
                    position
                        .moves()
                        .map(|open| (open.card, Spot::Cards(open.next))),
                );
            }
            Spot::Choice(n, seat) => {
                let after = |pick: Pick| Spot::Choice(pick.apply(n).unwrap(), seat.opponent());
                all.extend(Pick::BOTH.map(|pick| (pick.step(), after(pick))));
            }
        }
        all
    }

    fn is_at_one(self) -> bool {
        matches!(
            self,
            Spot::Cards(Position { number: 1, .. }) | Spot::Choice(1, _)
        )
    }

    fn repeats(self, earlier: Spot) -> bool {
        match (self, earlier) {
            (Spot::Cards(position), Spot::Cards(earlier)) => position.repeats(earlier),
            _ => self == earlier,
        }
    }
}

/// Whether `seat` can force a win within `depth` moves of the end of `line`.
fn can_force(line: &mut Vec<Spot>, seat: Seat, depth: u16) -> bool {
    let now = line[line.len() - 1];
    let mover = Seat::making(line.len() - 1);
    if now.is_at_one() {
        return mover != seat;
    }
    let limit = if matches!(now, Spot::Cards(_)) {
        40
    } else {
        100
    };
    let times_seen = line.iter().filter(|&&earlier| now.repeats(earlier)).count();
    if depth == 0 || line.len() > limit || times_seen >= 3 {
        return false;
    }
    let mut outcomes = now.next().into_iter().map(|(_, next)| {
        line.push(next);
        let is_forced = can_force(line, seat, depth - 1);
        line.pop();
        is_forced
    });
    if mover == seat {
        outcomes.any(|is_forced| is_forced)
    } else {
        outcomes.all(|is_forced| is_forced)
    }
}

fn has_win(game: &Game, steps: &[Step], seat: Seat) -> bool {
    let mut line = vec![match game {
        Game::Cards(cards) => Spot::Cards(cards.play.deal.position()),
        Game::Choice(choice) => Spot::Choice(choice.path()[0], Seat(0)),
        _ => panic!("it has no review"),
    }];
    for &step in steps {
        let mut next = line[line.len() - 1].next().into_iter();
        line.push(next.find(|&(known, _)| known == step).unwrap().1);
    }
    can_force(&mut line, seat, DEPTH)
}

/// A finished game between players who mostly head down, and now and then resign.
fn careless_game(terms: fn(ChaseTerms) -> Terms, random: &mut Rng) -> Game {
    let mut game = terms(ChaseTerms::default()).deal(&PLAYERS, random);
    while game.outcome().is_none() {
        let options = game.running(&PLAYERS, Language::ENGLISH).moves.len();
        let option = match random.u8(..30) {
            0 => {
                game.forfeit(Seat(random.usize(..2)), Forfeit::Resigned, random);
                break;
            }
            1..10 => random.usize(..options),
            _ => game.bot_move(Difficulty::Easy, random).unwrap(),
        };
        game.play(option, Duration::ZERO, random).unwrap();
    }
    game
}

/// The review must know every win that the plain search finds, and claim no other that is short enough for
/// that search to find. In the last `DEPTH` moves of cards, that is every win.
fn check_claims(game: &Game, review: &mut Review) {
    let steps = review.steps.clone();
    for moves in 0..=steps.len() {
        let before = &steps[..moves];
        let plain = [Seat(0), Seat(1)]
            .into_iter()
            .find(|&seat| has_win(game, before, seat));
        let prospect = review.prospects[moves];
        let is_short = review
            .judge
            .verdict(before)
            .length()
            .is_some_and(|length| length <= DEPTH);
        assert_eq!(plain.is_some(), is_short, "after {moves} moves of {game:?}");
        assert!(plain.is_none_or(|seat| prospect == Prospect::WinFor(seat)));
        assert!(matches!(game, Game::Choice(_)) || prospect != Prospect::Unknown);
    }
    for mistake in review.mistakes() {
        let before = &steps[..mistake.moves_before];
        let line = review.judge.best_line(before);
        if mistake.cost == Cost::DrawToLoss {
            let better = &line[..=before.len()];
            assert!(!has_win(game, better, mistake.seat.opponent()), "{game:?}");
        } else {
            assert_eq!(review.judge.number(&line), 1);
            assert_eq!(Seat::making(line.len() - 1), mistake.seat);
        }
    }
}

/// Returns how many games a test checks: `default`, unless the environment sets a count such as `GAMES=500`.
fn games(default: usize) -> usize {
    std::env::var("GAMES").map_or(default, |games| games.parse().unwrap())
}

#[test]
fn every_claim_about_a_game_of_cards_holds_in_a_plain_search() {
    let mut random = Rng::with_seed(1);
    for _ in 0..games(25) {
        let game = careless_game(Terms::Cards, &mut random);
        check_claims(&game, &mut game.review().unwrap());
    }
}

#[test]
fn every_claim_about_a_game_of_choice_holds_in_a_plain_search() {
    let mut random = Rng::with_seed(2);
    for _ in 0..games(60) {
        let game = careless_game(Terms::Choice, &mut random);
        check_claims(&game, &mut game.review().unwrap());
    }
}

#[test]
fn whoever_loses_a_level_deal_at_1_is_shown_their_last_losing_move_and_never_a_better_one() {
    let mut random = Rng::with_seed(4);
    let mut checked = 0;
    for _ in 0..games(100) {
        let game = careless_game(Terms::Cards, &mut random);
        let review = game.review().unwrap();
        let Ending::ReachedOne { winner } = review.ending else {
            continue;
        };
        let last = review.mistakes().pop().unwrap();
        assert_eq!(last.seat, winner.opponent());
        assert_eq!(review.finding(&PLAYERS), Some(Finding::TurnedOn(last)));

        let result = game.finished(&PLAYERS, Language::ENGLISH).unwrap().verdict;
        let quoted = Vec::from_iter(result.split('`').skip(1).step_by(2));
        assert_eq!(
            quoted,
            [review.played_after(last.moves_before, Language::ENGLISH)]
        );
        checked += 1;
    }
    assert!(checked > 50, "{checked}");
}

#[test]
fn each_player_practises_their_own_mistakes_and_show_me_always_reaches_the_goal() {
    let mut random = Rng::with_seed(3);
    let mut costs = HashSet::new();
    for terms in [Terms::Cards, Terms::Choice].repeat(games(60)) {
        let game = careless_game(terms, &mut random);
        let mut review = game.review().unwrap();
        for seat in [Seat(0), Seat(1)] {
            let mut own = review.mistakes();
            own.retain(|mistake| mistake.seat == seat);
            let listed = review.mistakes_to_practise(Some(seat), &PLAYERS);
            assert!(own.iter().all(|mistake| listed.contains(mistake)));
            assert!(
                listed
                    .iter()
                    .skip(1)
                    .is_sorted_by_key(|mistake| mistake.moves_before)
            );

            for mistake in listed {
                let mut practice = game.review().unwrap().into_exercise(mistake);
                while practice.progress() == Progress::Trying {
                    practice.press(Press::ShowMe).unwrap();
                }
                assert_eq!(practice.progress(), Progress::Shown, "{game:?}");
                costs.insert(format!("{:?}", mistake.cost));
            }
        }
    }
    assert_eq!(costs.len(), 4);
}

const EASY: Player = Player::Bot(Difficulty::Easy);

/// Plays a game of choice with the buttons `options`, after which the seat `resigned` may resign.
fn game_of_choice(start: u32, options: &[usize], resigned: Option<usize>) -> Game {
    let random = &mut Rng::with_seed(0);
    let terms = ChaseTerms {
        start: Some(start),
        ..ChaseTerms::default()
    };
    let mut game = Terms::Choice(terms).deal(&PLAYERS, random);
    for &option in options {
        game.play(option, Duration::ZERO, random).unwrap();
    }
    if let Some(seat) = resigned {
        game.forfeit(Seat(seat), Forfeit::Resigned, random);
    }
    game
}

#[track_caller]
fn assert_says(game: &Game, players: [Player; 2], sentence: &str, study: Study) {
    let result = game.finished(&players, Language::ENGLISH).unwrap();
    assert_eq!(result.verdict.lines().last(), Some(sentence));
    assert!(result.study == study);
}

#[test]
fn a_result_between_people_names_the_move_and_what_it_did() {
    let lost = game_of_choice(15, &[0, 0], None);
    let sentence = "The game turned on move 1: <@1>'s `3n−1 → 11` lost a won position.";
    assert_says(&lost, PLAYERS, sentence, Study::TurningPoint);

    // 5 → 7 → 5 → 7 → 5 is a draw. On move 1 the win was only put off.
    let drawn = game_of_choice(5, &[0; 4], None);
    let sentence = "The game turned on move 3: <@1>'s `3n−1 → 7` gave up a forced win.";
    assert_says(&drawn, PLAYERS, sentence, Study::TurningPoint);

    let hopeless = game_of_choice(7, &[1, 0], None);
    let sentence = "<@2> had a forced win from the start, at 7.";
    assert_says(&hopeless, PLAYERS, sentence, Study::Moves);
}

#[test]
fn whoever_resigns_a_game_that_is_not_lost_is_blamed_for_no_move() {
    for options in [&[][..], &[1]] {
        let game = game_of_choice(15, options, Some(0));
        let sentence = "<@1>'s position was not lost: they still had a forced win.";
        assert_says(&game, PLAYERS, sentence, Study::TurningPoint);
    }
    let random = &mut Rng::with_seed(0);
    let mut level = Terms::Cards(ChaseTerms::default()).deal(&PLAYERS, random);
    level.forfeit(Seat(1), Forfeit::Resigned, random);
    let sentence = "<@2>'s position was not lost: with best play, it was a draw.";
    assert_says(&level, PLAYERS, sentence, Study::Nothing);
}

#[test]
fn against_the_bot_the_sentence_is_about_the_person_who_is_never_seated_on_its_side() {
    let game = game_of_choice(15, &[0, 0], None);
    let sentence = "<@2> held a forced win from move 2, `3n−1 → 1`, to the end.";
    assert_says(&game, [EASY, PLAYERS[1]], sentence, Study::Moves);
    let sentence = "The game turned on move 1: <@1>'s `3n−1 → 11` lost a won position.";
    assert_says(&game, [PLAYERS[0], EASY], sentence, Study::TurningPoint);

    let missed_by_the_bot = game_of_choice(5, &[0; 4], None);
    let finding = missed_by_the_bot
        .review()
        .unwrap()
        .finding(&[EASY, PLAYERS[1]]);
    assert_eq!(finding, None);
}

#[test]
fn a_review_of_choice_says_nothing_where_it_knows_nothing() {
    let mut game = game_of_choice(9999, &[], None);
    let random = &mut Rng::with_seed(0);
    for _ in 0..60 {
        let Game::Choice(choice) = &game else {
            panic!("it is no game of choice")
        };
        let larger = smaller(choice.number()).other();
        game.play(usize::from(larger == Pick::Plus), Duration::ZERO, random)
            .unwrap();
    }
    game.forfeit(Seat(0), Forfeit::Resigned, random);
    let result = game.finished(&PLAYERS, Language::ENGLISH).unwrap();
    assert_eq!(result.verdict, "🏆 <@2> wins: <@1> resigned.");
}

#[test]
fn a_forfeited_win_with_no_choice_left_in_it_cannot_be_practised() {
    let deal = Deal::parse("97,-7 -5 -3,-7 -5 3,,").unwrap();
    let mut game = Cards::on(deal, ChaseTerms::default());
    for card in [-3, 1, 1, -5, -7] {
        game.play.push(Step(card));
    }
    game.forfeit(Seat(0), Forfeit::Resigned, &mut Rng::with_seed(0));
    let mut review = game.review().unwrap();
    assert_eq!(review.prospects.last(), Some(&Prospect::WinFor(Seat(0))));
    assert_eq!(review.forfeited_win(), None);
}
