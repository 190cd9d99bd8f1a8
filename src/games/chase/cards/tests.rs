use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::games::chase::review::{Cost, Finding, Review};
use crate::games::game::{Outcome, Render, Rules, Seat};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Deal, Hand, STARTS, Solver, looking_ahead};
use crate::rules::step::Step;

const HUMAN: Player = Player::Human(UserId(1));
const HARD: Player = Player::Bot(Difficulty::Hard);

fn dealt(start: u64, hands: [&[i8]; 2]) -> Cards {
    let mut game = Cards::new(ChaseTerms::default(), &[HUMAN; 2], &mut Rng::with_seed(0));
    let hands = hands.map(|cards| Hand::of(&Vec::from_iter(cards.iter().copied().map(Step))));
    game.play = Play::new(Deal { start, hands });
    game
}

/// Against a human who looks so many moves ahead. Returns whether the bot won.
fn bot_wins(game: &mut Cards, bot: (Seat, Difficulty), depth: u8, random: &mut Rng) -> bool {
    while game.outcome().is_none() {
        if game.turn() == bot.0 {
            let option = game.bot_move(bot.1, random).unwrap();
            game.play(option, Duration::ZERO, random).unwrap();
        } else {
            game.play
                .push(looking_ahead(game.play.position(), depth, random));
        }
    }
    game.outcome() == Some(Outcome::Won(vec![bot.0]))
}

#[test]
fn deals_are_fair_between_people_and_won_for_the_human_against_hard() {
    let mut random = Rng::with_seed(1);
    let mut first_player_wins = |players: [Player; 2]| {
        let length = |_| {
            Cards::new(ChaseTerms::default(), &players, &mut random)
                .play
                .deal
                .fair_length(&mut Solver::default())
        };
        (0..400)
            .map(length)
            .filter(|length| length.unwrap() % 2 == 1)
            .count()
    };
    assert!((170..230).contains(&first_player_wins([HUMAN, HUMAN])));
    assert_eq!(
        [
            first_player_wins([HUMAN, HARD]),
            first_player_wins([HARD, HUMAN])
        ],
        [400, 0]
    );
}

#[test]
fn every_chosen_start_has_a_fair_deal_for_either_side_unless_it_is_won_at_once() {
    let mut random = Rng::with_seed(2);
    for (start, players) in STARTS
        .step_by(2)
        .flat_map(|start| [(start, [HUMAN, HARD]), (start, [HARD, HUMAN])])
    {
        let game = Cards::new(
            ChaseTerms {
                start: Some(start as u32),
                ..ChaseTerms::default()
            },
            &players,
            &mut random,
        );
        let length = game.play.deal.fair_length(&mut Solver::default());
        assert_eq!(
            (game.play.deal.start, game.is_fair),
            (start, ![21, 85].contains(&start))
        );
        assert_eq!(
            length.map(|moves| moves % 2 == 1),
            game.is_fair.then_some(players[0] == HUMAN)
        );
    }
}

#[test]
fn a_player_with_no_cards_is_moved_for_and_with_none_left_the_chase_plays_out() {
    let mut game = dealt(25, [&[-1], &[3, 5]]);
    for step in [-1, 3] {
        game.play.push(Step(step));
    }
    assert_eq!(
        (game.play.path(), game.turn()),
        (vec![25, 37, 57, 43], Seat(1))
    );
    assert!(
        game.play(2, Duration::ZERO, &mut Rng::with_seed(0))
            .is_err(),
        "that card is spent"
    );
    game.play.push(Step(5));
    assert_eq!(
        game.play.path()[3..],
        [43, 67, 101, 19, 29, 11, 17, 13, 5, 1]
    );
    assert_eq!(game.outcome(), Some(Outcome::Won(vec![Seat(1)])));
    assert!(
        game.finished(&[HUMAN; 2], Language::ENGLISH)
            .unwrap()
            .body
            .contains("cards ran out at 67")
    );
}

#[test]
fn the_board_lists_every_win_at_once_that_a_move_could_hand_over() {
    let status = dealt(113, [&[3, 7], &[-7, -1]])
        .running(&[HUMAN, HARD], Language::ENGLISH)
        .status;
    assert!(
        status
            .ends_with("Hailstone `3n−7` `3n−1`\n-# wins at once from 3 · 5 · 11 · 13 · 21 · 43 · 45 · 85 · 171 · 173"),
        "{status}"
    );
}

#[test]
fn hard_converts_every_won_deal_and_varies_its_moves() {
    let mut random = Rng::with_seed(3);
    let mut varied = 0;
    for _ in 0..100 {
        let game = Cards::new(ChaseTerms::default(), &[HUMAN, HARD], &mut random);
        assert!(bot_wins(
            &mut game.clone(),
            (Seat(0), Difficulty::Hard),
            6,
            &mut random
        ));
        let replies = (0..8).map(|_| {
            let mut game = game.clone();
            game.play
                .push(Solver::default().best_steps(game.play.position())[0]);
            game.bot_move(Difficulty::Hard, &mut random)
        });
        varied += usize::from(HashSet::<_>::from_iter(replies).len() > 1);
    }
    assert!(varied > 20, "{varied}");
}

#[test]
fn a_newcomer_who_heeds_the_winning_numbers_beats_easy_more_often_than_not() {
    let mut random = Rng::with_seed(4);
    let wins = (0..1000).map(Seat::making).filter(|&bot| {
        let mut game = Cards::new(ChaseTerms::default(), &[HUMAN; 2], &mut random);
        !bot_wins(&mut game, (bot, Difficulty::Easy), 2, &mut random)
    });
    let wins = wins.count();
    println!("with cards, the newcomer won {wins} of 1000");
    assert!((520..900).contains(&wins), "{wins}");
}

#[test]
fn the_review_names_the_last_move_that_gave_the_win_away() {
    // 3n−5 makes 1 from 7. 3n+1 leaves 11, from which 3n−1 does.
    let mut game = dealt(7, [&[-5], &[-1]]);
    for step in [1, -1] {
        game.play.push(Step(step));
    }
    let finding = Finding::Mistake {
        played: Step(1),
        better: Step(-5),
        cost: Cost::Loss,
    };
    assert_eq!(
        game.review(),
        Some(Review {
            move_index: 0,
            finding
        })
    );
}
