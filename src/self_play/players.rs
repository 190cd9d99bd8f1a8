//! Whole games of cards between simulated players, by the bot's own rules.

use std::time::Duration;

use fastrand::Rng;

use crate::games::chase::cards::Cards;
use crate::games::chase::cards::Habit;
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::{GameOutcome, Rules, Seat};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Deal, Move, Position, Solver};

#[derive(Clone, Copy, Debug)]
pub enum Strategy {
    Habit(Habit),
    /// Takes a win at once, heeds the board's warnings, and otherwise guesses.
    Newcomer,
    /// Looks the given number of moves ahead, counting both sides. It takes a win or avoids a loss that it
    /// can see, and otherwise guesses.
    LookAhead(u16),
    Bot(Difficulty),
}

impl Strategy {
    fn player(self) -> Player {
        match self {
            Strategy::Bot(difficulty) => Player::Bot(difficulty),
            _ => Player::Human(UserId(1)),
        }
    }

    /// Returns the index of the move button that this strategy presses in `game`.
    fn choose(self, game: &mut Cards, solver: &mut Solver, random: &mut Rng) -> Option<usize> {
        let position = game.play.position();
        let chosen = match self {
            Strategy::Habit(habit) => habit.choose(position)?,
            Strategy::Newcomer => follow_the_board(position, random)?,
            Strategy::LookAhead(depth) => look_ahead(position, depth, solver, random)?,
            Strategy::Bot(difficulty) => return game.bot_move(difficulty, random),
        };
        position.mover.held.place_of(chosen.card)
    }
}

fn follow_the_board(position: Position, random: &mut Rng) -> Option<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    random.shuffle(&mut moves);
    let merit = |open: &Move| (open.next.is_at_one(), !open.next.wins_unopposed());
    moves.into_iter().max_by_key(merit)
}

fn look_ahead(
    position: Position,
    depth: u16,
    solver: &mut Solver,
    random: &mut Rng,
) -> Option<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    random.shuffle(&mut moves);
    let rank = |open: &Move| solver.look_ahead(open.next, depth - 1).rank_of_move();
    moves.into_iter().min_by_key(rank)
}

/// Plays `game` to its end and returns the outcome. `strategies` is in seat order.
pub fn play_out(
    game: &mut Cards,
    strategies: [Strategy; 2],
    random: &mut Rng,
) -> Option<GameOutcome> {
    let solver = &mut Solver::default();
    while game.outcome().is_none() {
        let option = strategies[game.turn().0].choose(game, solver, random)?;
        game.play(option, Duration::ZERO, random).ok()?;
    }
    game.outcome()
}

/// Plays one game on `deal`, and returns 1 if the first player wins it, 0 if they lose, and ½ for a draw.
pub fn first_players_score(deal: Deal, strategies: [Strategy; 2], random: &mut Rng) -> f64 {
    let mut game = Cards::on(deal, ChaseTerms::default());
    match play_out(&mut game, strategies, random) {
        Some(GameOutcome::Won(winners)) if winners == [Seat(0)] => 1.0,
        Some(GameOutcome::Won(_)) => 0.0,
        _ => 0.5,
    }
}

/// A game that has been played out, and the seat of the strategy that is being judged.
pub struct Played {
    pub game: Cards,
    pub seat: Seat,
}

pub struct PlayedGames(pub Vec<Played>);

/// Plays `games` games of `one` against `other`, who take turns to go first. Each game has a fresh deal,
/// picked as it would be for people or the bot in those seats. The results are seen from the side of `one`.
pub fn series(one: Strategy, other: Strategy, games: usize, random: &mut Rng) -> PlayedGames {
    let mut played = Vec::new();
    for seat in (0..games).map(Seat::making) {
        let mut strategies = [other; 2];
        strategies[seat.0] = one;
        let players = strategies.map(Strategy::player);
        let mut game = Cards::new(ChaseTerms::default(), &players, random);
        play_out(&mut game, strategies, random);
        played.push(Played { game, seat });
    }
    PlayedGames(played)
}

impl PlayedGames {
    pub fn percent(&self, holds: impl Fn(&Played) -> bool) -> f64 {
        let count = self.0.iter().filter(|played| holds(played)).count();
        100.0 * count as f64 / self.0.len() as f64
    }

    pub fn percent_won(&self) -> f64 {
        self.percent(|played| played.game.outcome() == Some(GameOutcome::Won(vec![played.seat])))
    }

    pub fn percent_won_by_first_player(&self) -> f64 {
        self.percent(|played| played.game.outcome() == Some(GameOutcome::Won(vec![Seat(0)])))
    }

    pub fn percent_drawn(&self) -> f64 {
        self.percent(|played| played.game.outcome() == Some(GameOutcome::Draw))
    }

    /// Returns the judged strategy's score as a percentage, with a point for a win and half a point for a
    /// draw.
    pub fn score(&self) -> f64 {
        self.percent_won() + self.percent_drawn() / 2.0
    }
}
