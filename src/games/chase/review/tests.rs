//! Every claim of a review is checked against a plain search, which remembers nothing and follows the rules
//! for a draw move by move.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;

use super::*;
use crate::games::catalog::{Game, Terms};
use crate::games::chase::cards::Play;
use crate::games::chase::practice::{Practice, PracticePress, PracticeProgress};
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::{Forfeit, Rules};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Deal, Position};
use crate::rules::choice::Pick;
use crate::rules::search::REVIEW_HORIZON;
use crate::text::Language;

const PLAYERS: [Player; 2] = [Player::Human(UserId(1)), Player::Human(UserId(2))];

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
    can_force(&mut line, seat, REVIEW_HORIZON)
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

/// In cards the review searches just as far as the plain search, so it must agree on every move. In choice
/// it also knows longer wins, so only a win that the plain search finds must be known to it.
fn check_claims(game: &Game, review: &mut Review) {
    let steps = review.steps.clone();
    let is_exact = matches!(game, Game::Cards(_));
    for moves in 0..=steps.len() {
        let before = &steps[..moves];
        let plain = [Seat(0), Seat(1)]
            .into_iter()
            .find(|&seat| has_win(game, before, seat));
        let claimed = review.proved_winner(moves);
        if is_exact || plain.is_some() {
            assert_eq!(claimed, plain, "after {moves} moves of {game:?}");
        }
    }
    if let Some(TurningPoint { moves_before, seat }) = review.missed_win {
        let line = review.judge.best_line(&steps[..moves_before]);
        assert_eq!(
            (review.judge.number(&line), Seat::making(line.len() - 1)),
            (1, seat)
        );
        let after_the_move = steps.get(..=moves_before);
        assert!(
            after_the_move.is_none_or(|after| !has_win(game, after, seat)),
            "{game:?}"
        );
    }
    if let Some(TurningPoint { moves_before, seat }) = review.losing_move {
        assert_eq!(
            review.proved_winner(moves_before + 1),
            Some(seat.opponent())
        );
        let before = &steps[..moves_before];
        let better = [before, &[review.judge.best_step(before).unwrap()]].concat();
        assert!(!has_win(game, &better, seat.opponent()), "{game:?}");
    }
    if let Some(loser) = review.lost_from_start {
        assert!(review.turning_points().is_empty(), "{game:?}");
        for moves in (loser.0..=steps.len()).step_by(2) {
            assert_eq!(review.proved_winner(moves), Some(loser.opponent()));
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
fn nearly_everyone_who_loses_at_1_is_told_why_and_show_me_always_reaches_the_goal() {
    let mut random = Rng::with_seed(3);
    let mut kinds = HashSet::new();
    // A review can say nothing about a game that was decided further ahead than it searches.
    let mut unexplained = 0;
    for terms in [Terms::Cards, Terms::Choice].repeat(games(150)) {
        let game = careless_game(terms, &mut random);
        let review = game.review().unwrap();
        let kind = (
            review.missed_win.is_some(),
            review.losing_move.is_some(),
            review.lost_from_start.is_some(),
        );
        let has_reached_one = review.judge.number(&review.steps) == 1;
        unexplained += usize::from(has_reached_one && kind == (false, false, false));
        kinds.insert(kind);

        let Some(mut practice) = Practice::at_turning_point(review) else {
            continue;
        };
        while practice.progress() == PracticeProgress::Trying {
            practice.press(PracticePress::ShowMe).unwrap();
        }
        assert_eq!(practice.progress(), PracticeProgress::Reached, "{game:?}");
    }
    assert_eq!(kinds.len(), 5);
    assert!(unexplained <= games(150) / 50, "{unexplained}");
}

fn result_of_choice(start: u32, options: &[usize], resigned: Option<usize>) -> String {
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
    game.finished(&PLAYERS, Language::ENGLISH).unwrap().verdict
}

#[test]
fn the_result_names_the_move_its_number_and_the_better_one() {
    for (start, options, resigned, expected) in [
        (
            15,
            &[0, 0][..],
            None,
            "<@1> missed a forced win on move 1, at 15: `3n+1 → 23` wins. After `3n−1 → 11` I see no win.",
        ),
        // 5 → 7 → 5 → 7 → 5 is a draw, and the same position came up on move 1.
        (
            5,
            &[0; 4],
            None,
            "<@1> missed a forced win on move 3, at 5: `3n+1 → 1` wins. After `3n−1 → 7` I see no win.",
        ),
        (
            7,
            &[1, 0],
            None,
            "<@2> had a forced win from the start, at 7.",
        ),
        (
            15,
            &[],
            Some(0),
            "<@1> still had a forced win on move 1, at 15: `3n+1 → 23` wins.",
        ),
        (
            15,
            &[1],
            Some(0),
            "<@1> still had a forced win, whatever <@2> played from 23 on move 2.",
        ),
    ] {
        let result = result_of_choice(start, options, resigned);
        assert_eq!(result.lines().last(), Some(expected));
    }
}

#[test]
fn a_forfeited_win_with_no_choice_left_in_it_is_named_but_cannot_be_practised() {
    let random = &mut Rng::with_seed(0);
    let Game::Cards(mut game) = Terms::Cards(ChaseTerms::default()).deal(&PLAYERS, random) else {
        panic!("it is no game of cards")
    };
    game.play = Play::new(Deal::parse("97,-7 -5 -3,-7 -5 3,,").unwrap());
    for card in [-3, 1, 1, -5, -7] {
        game.play.push(Step(card));
    }
    game.forfeit(Seat(0), Forfeit::Resigned, random);
    let mut review = game.review().unwrap();
    assert_eq!(review.missed_win.map(|point| point.moves_before), Some(5));
    let opened = review.point_to_practise().map(|(point, _)| point);
    assert_eq!(opened, review.losing_move);
}
