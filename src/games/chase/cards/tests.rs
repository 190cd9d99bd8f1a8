use std::collections::HashSet;
use std::time::Duration;

use super::Habit;
use super::*;
use crate::games::chase::ending::Ending;
use crate::games::chase::judge::Judge;
use crate::games::game::{GameOutcome, Render, Rules, Seat};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Deal, Rule, STARTS};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::self_play::{Strategy, play_out, series};

const HUMAN: Player = Player::Human(UserId(1));
const HARD: Player = Player::Bot(Difficulty::Hard);

/// Returns the game after `cards` have been played. `deal` is in the format that `Deal::parse` reads.
fn played(deal: &str, rule: Rule, cards: &[i8]) -> Cards {
    let mut game = Cards::new(ChaseTerms::default(), &[HUMAN; 2], &mut Rng::with_seed(0));
    game.play = Play::new(Deal {
        rule,
        ..Deal::parse(deal).unwrap()
    });
    for &card in cards {
        game.play.push(Step(card));
    }
    game
}

#[test]
fn a_deal_is_level_between_people_and_won_for_the_person_against_either_bot() {
    let mut random = Rng::with_seed(2);
    let easy = Player::Bot(Difficulty::Easy);
    let chosen_starts = STARTS.step_by(2).map(|start| Some(start as u32));
    for start in chosen_starts.chain([None; 20]) {
        for players in [
            [HUMAN; 2],
            [HUMAN, HARD],
            [HARD, HUMAN],
            [HUMAN, easy],
            [easy, HUMAN],
        ] {
            let terms = ChaseTerms {
                start,
                ..ChaseTerms::default()
            };
            let game = Cards::new(terms, &players, &mut random);
            let deal = game.play.deal;
            assert!(start.is_none_or(|start| deal.start == u64::from(start)));

            let view = game.running(&players, Language::ENGLISH);
            let is_warned = view.detail.contains("No fair deal");
            assert_eq!(is_warned, [21, 85].contains(&deal.start), "{deal}");
            let is_fair = match CardsJudge::new(deal).verdict(&[]) {
                Verdict::Wins(7..) => players[1].bot().is_some(),
                Verdict::Loses(7..) => players[0].bot().is_some(),
                verdict => verdict == Verdict::Draw && players == [HUMAN; 2],
            };
            assert_eq!(is_fair, !is_warned, "{deal}");

            let is_ranked = dealing::RANKED_DEALS
                .lines()
                .any(|line| line == deal.to_string());
            assert_eq!(is_ranked, start.is_none() && players == [HUMAN; 2]);
        }
    }
}

#[test]
fn the_last_cards_are_played_for_their_holders_and_both_pick_up() {
    let mut game = played("27,-7 3 5,-1 7 9,,", Rule::FourCards, &[5, 9, 1, 7]);
    let refused = game.play(2, Duration::ZERO, &mut Rng::with_seed(0));
    assert!(refused.is_err(), "only two cards are held");
    game.play.push(Step(3));
    game.play.push(Step(1));
    assert_eq!(game.play.steps[6..], [Step(-7), Step(-1)]);
    assert_eq!(game.play.path(), [27, 43, 69, 13, 23, 9, 7, 7, 5]);
    assert_eq!(game.turn(), Seat(0));
    assert_eq!(
        board::view(&game.play, &[], Language::ENGLISH).moves.len(),
        4
    );
}

#[test]
fn the_fortieth_move_draws() {
    let mut game = played("99,3 7 9,3 5 9,,", Rule::FourCards, &[]);
    let largest = Strategy::Habit(Habit::Largest);
    let outcome = play_out(&mut game, [largest; 2], &mut Rng::with_seed(0));
    assert_eq!(outcome, Some(GameOutcome::Draw));
    assert_eq!(game.play.steps.len(), 40);
    let end = game.finished(&[HUMAN; 2], Language::ENGLISH).unwrap();
    assert!(end.verdict.contains("draw: 40 moves"), "{}", end.verdict);
}

#[test]
fn under_the_old_rule_3n_plus_1_is_kept_and_with_no_cards_left_the_chase_plays_out() {
    let mut game = played("25,-1,3 5,,", Rule::PlainIsFree, &[-1, 3]);
    assert_eq!(game.play.path(), [25, 37, 57, 43]);
    assert_eq!(game.turn(), Seat(1));
    game.play.push(Step(5));
    assert_eq!(
        game.play.path()[3..],
        [43, 67, 101, 19, 29, 11, 17, 13, 5, 1]
    );
    assert_eq!(game.outcome(), Some(GameOutcome::Won(vec![Seat(1)])));
}

fn board_of(deal: &str, cards: &[i8]) -> String {
    let view = played(deal, Rule::FourCards, cards).running(&[HUMAN, HARD], Language::ENGLISH);
    lines([view.position, view.detail]).replace("<@1>", "Alice")
}

#[test]
fn the_board_shows_the_unseen_moves_the_number_the_hands_and_the_replies() {
    assert_eq!(
        board_of("27,-7 3 5,-1 7 9,,", &[5, 9, 1]),
        "🔵 3×69+1 = 208 → 13\n\
         # 13\n\
         🔵 Alice ~~3n+1~~ `3n−7` `3n+3` ~~3n+5~~\n\
         🟧 Hailstone `3n+1` `3n−1` `3n+7` ~~3n+9~~\n\
         5: ⚠️ they make 1 and win\n\
         19: they can make 15 or 25\n\
         23: they can make 9 or 31"
    );
    let after_the_last_cards = board_of("27,-7 3 5,-1 7 9,,", &[5, 9, 1, 7, 3, 1]);
    assert!(
        after_the_last_cards.starts_with(
            "🟧 3×9+1 = 28 → 7\n\
             🔵 3×7−7 = 14 → 7 (last card)\n\
             🟧 3×7−1 = 20 → 5 (last card)\n\
             # 5\n"
        ),
        "{after_the_last_cards}"
    );
}

#[test]
fn every_button_has_a_line_that_runs_to_the_next_choice_and_the_board_stays_short() {
    let mut random = Rng::with_seed(9);
    let mut seen = HashSet::new();
    for _ in 0..300 {
        let mut game = Cards::new(ChaseTerms::default(), &[HUMAN; 2], &mut random);
        while game.outcome().is_none() {
            let view = game.running(&[HUMAN; 2], Language::ENGLISH);
            let rows = Vec::from_iter(view.detail.lines().skip(2).take(view.moves.len()));
            assert_eq!(rows.len(), view.moves.len());
            // The three further lines are the two hands and the line that says whose turn it is.
            assert!(view.position.lines().count() + 3 + rows.len() <= 11);
            for (option, row) in rows.iter().enumerate() {
                let mut next = game.clone();
                next.play(option, Duration::ZERO, &mut random).unwrap();
                let made = next.play.steps.len() - game.play.steps.len();
                let number = Language::ENGLISH.number(next.play.position().number);
                let (kind, expected) = match (next.outcome(), made) {
                    (Some(GameOutcome::Draw), 1) => ("draw", "it is a draw".into()),
                    (Some(GameOutcome::Won(_)), 1) => ("win", "🏆 you win".into()),
                    (Some(GameOutcome::Won(_)), 3) => ("forced win", "then you win".into()),
                    (None, 3) if !row.contains('⚠') => {
                        ("forced", format!("then you must make {number}"))
                    }
                    _ => continue,
                };
                assert!(row.ends_with(&expected), "{}", view.detail);
                seen.insert(kind);
            }
            // Always taking the smallest safe number goes round in circles, so some of these games are drawn.
            let position = game.play.position();
            let smallest = position
                .moves()
                .find(|open| !open.next.is_at_one() && !open.next.wins_at_once());
            let card = smallest.or(position.moves().next()).unwrap().card;
            game.play.push(card);
        }
    }
    assert_eq!(seen.len(), 4, "{seen:?}");
}

#[test]
fn a_move_is_marked_just_when_it_can_lose_before_the_players_next_choice() {
    let mut random = Rng::with_seed(7);
    let mut through_last_cards = 0;
    for _ in 0..300 {
        let mut game = Cards::new(ChaseTerms::default(), &[HUMAN; 2], &mut random);
        while game.outcome().is_none() {
            let mover = game.turn();
            let cards = game.play.position().mover.held.cards();
            let losing = cards.filter(|&card| can_lose_unasked(game.play.clone(), card, mover));
            let detail = game.running(&[HUMAN; 2], Language::ENGLISH).detail;
            assert_eq!(detail.matches('⚠').count(), losing.count(), "{detail}");
            through_last_cards += detail.matches("your last card").count();
            let option = random.usize(..game.play.position().moves().count());
            game.play(option, Duration::ZERO, &mut random).unwrap();
        }
    }
    assert!(through_last_cards > 20, "{through_last_cards}");
}

fn can_lose_unasked(mut play: Play, card: Step, player: Seat) -> bool {
    play.push(card);
    if play.position().is_at_one() {
        return play.turn() == player;
    }
    let mut replies = play.position().moves();
    play.turn() != player && replies.any(|reply| can_lose_unasked(play.clone(), reply.card, player))
}

#[test]
fn a_position_that_comes_up_a_third_time_draws_and_the_second_time_warns() {
    let mut random = Rng::with_seed(8);
    let games = series(
        Strategy::Habit(Habit::Smallest),
        Strategy::Habit(Habit::Smallest),
        200,
        &mut random,
    );
    let mut drawn = Vec::from_iter(games.0.into_iter().map(|played| played.game));
    drawn.retain(|game| game.ending() == Some(Ending::Repetition));
    assert!(!drawn.is_empty());
    for mut game in drawn {
        let last = game.play.position();
        let seen = game.play.positions().enumerate();
        let visits = Vec::from_iter(seen.filter(|&(_, earlier)| last.repeats(earlier)));
        assert_eq!(visits.len(), 3);
        game.play.steps.truncate(visits[1].0);
        assert_eq!(game.outcome(), None);
        let detail = game.running(&[HUMAN; 2], Language::ENGLISH).detail;
        assert!(detail.ends_with("A third time is a draw."), "{detail}");
    }
}

#[test]
fn following_the_board_wins_at_most_a_quarter_against_hard() {
    let hard = Strategy::Bot(Difficulty::Hard);
    let percent = series(Strategy::Newcomer, hard, 400, &mut Rng::with_seed(9)).percent_won();
    assert!(percent <= 25.0, "{percent}");
}

#[test]
fn hard_converts_every_won_deal_and_varies_its_moves() {
    let mut random = Rng::with_seed(3);
    let hard = Strategy::Bot(Difficulty::Hard);
    let mut varied = 0;
    for _ in 0..100 {
        let mut game = Cards::new(ChaseTerms::default(), &[HUMAN, HARD], &mut random);
        for defence in [hard, Strategy::LookAhead(2)] {
            let outcome = play_out(&mut game.clone(), [hard, defence], &mut random);
            assert_eq!(
                outcome,
                Some(GameOutcome::Won(vec![Seat(0)])),
                "{}",
                game.play.deal
            );
        }
        let best = CardsJudge::new(game.play.deal).best_step(&[]).unwrap();
        game.play.push(best);
        let replies = (0..8).map(|_| game.bot_move(Difficulty::Hard, &mut random));
        varied += usize::from(HashSet::<_>::from_iter(replies).len() > 1);
    }
    assert!(varied > 20, "{varied}");
}

#[test]
fn hard_never_makes_its_prospect_worse() {
    let hard = Strategy::Bot(Difficulty::Hard);
    for played in series(hard, Strategy::Newcomer, 60, &mut Rng::with_seed(6)).0 {
        let mut players = [HUMAN; 2];
        players[played.seat.opponent().0] = HARD;
        // With the seats' names swapped, the review lists the hard bot's mistakes as a person's.
        let mut review = played.game.review().unwrap();
        assert_eq!(review.mistakes_to_practise(None, &players), []);
    }
}

#[test]
fn no_habit_wins_a_fifth_of_its_games_against_hard() {
    let mut random = Rng::with_seed(5);
    let hard = Strategy::Bot(Difficulty::Hard);
    for habit in Habit::ALL {
        let percent = series(Strategy::Habit(habit), hard, 200, &mut random).percent_won();
        assert!(percent <= 20.0, "{habit:?} won {percent}%");
    }
}

#[test]
fn looking_further_ahead_scores_more() {
    let [deeper, shallower] = [4, 2].map(Strategy::LookAhead);
    let percent = series(deeper, shallower, 1000, &mut Rng::with_seed(4)).score();
    assert!((60.0..80.0).contains(&percent), "{percent}");
}

#[test]
fn a_newcomer_who_heeds_the_warnings_usually_beats_easy_from_a_won_deal() {
    let easy = Strategy::Bot(Difficulty::Easy);
    let percent = series(Strategy::Newcomer, easy, 1000, &mut Rng::with_seed(4)).percent_won();
    assert!((80.0..95.0).contains(&percent), "{percent}");
}
