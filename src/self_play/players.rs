//! Whole games of cards between simulated players, by the bot's own rules.

use std::cmp::Reverse;
use std::time::Duration;

use fastrand::Rng;

use super::habits::Habit;
use crate::games::chase::cards::Cards;
use crate::games::game::{Outcome, Rules};
use crate::protocol::player::Difficulty;
use crate::rules::cards::{Move, Position, solver};

#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    Habit(Habit),
    /// Sees so many moves of both sides: takes a win, avoids a loss, and otherwise guesses.
    LookAhead(u16),
    Bot(Difficulty),
}

impl Strategy {
    /// The place of the button that it presses.
    fn choose(self, game: &mut Cards, random: &mut Rng) -> Option<usize> {
        let position = game.play.position();
        let chosen = match self {
            Strategy::Habit(habit) => habit.choose(position)?,
            Strategy::LookAhead(depth) => look_ahead(position, depth, random)?,
            Strategy::Bot(difficulty) => return game.bot_move(difficulty, random),
        };
        position.mover.held.place_of(chosen.card)
    }
}

fn look_ahead(position: Position, depth: u16, random: &mut Rng) -> Option<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    random.shuffle(&mut moves);
    moves.into_iter().max_by_key(|open| {
        let win = (0..depth).find(|&left| solver::loses_within(open.next, left));
        let loss = (0..depth).find(|&left| solver::wins_within(open.next, left));
        (win.map(Reverse), loss.unwrap_or(u16::MAX))
    })
}

/// `strategies` is in seat order.
pub fn play_out(game: &mut Cards, strategies: [Strategy; 2], random: &mut Rng) -> Option<Outcome> {
    while game.outcome().is_none() {
        let option = strategies[game.turn().0].choose(game, random)?;
        game.play(option, Duration::ZERO, random).ok()?;
    }
    game.outcome()
}
