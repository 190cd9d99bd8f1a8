//! The state and moves of a match with cards.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::dealing;
use super::play::Play;
use crate::games::chase::ending::Ending;
use crate::games::chase::review::{Prospect, Review};
use crate::games::chase::terms::{ChaseTerms, favours_first_player};
use crate::games::game::{Forfeit, IllegalMove, Outcome, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Position, Solver};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    terms: ChaseTerms,
    pub play: Play,
    /// False if no fair deal has the start that was asked for.
    pub is_fair: bool,
    forfeit: Option<(Seat, Forfeit)>,
}

impl Cards {
    pub fn new(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        let first_player_wins = favours_first_player(players, random);
        let (deal, is_fair) = match terms.start {
            None => (dealing::fair_deal(first_player_wins, random), true),
            Some(start) => dealing::deal_from(start.into(), first_player_wins, random),
        };
        Self {
            terms,
            play: Play::new(deal),
            is_fair,
            forfeit: None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        Ending::common(&self.play.path(), self.forfeit)
    }

    pub fn review(&self) -> Option<Review> {
        let positions: Vec<Position> = self.play.positions().collect();
        let mut solver = Solver::default();
        Review::of(&self.play.steps, self.ending()?, |moves| {
            let position = positions[moves];
            if !solver.wins(position) {
                return Prospect::Loses;
            }
            match solver.best_steps(position).first() {
                Some(&best) => Prospect::WinsWith(best),
                None => Prospect::Loses,
            }
        })
    }
}

impl Rules for Cards {
    fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    fn turn(&self) -> Seat {
        self.play.turn()
    }

    fn clock(&self) -> Duration {
        self.terms.clock()
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.play.steps.len() > seat.0
    }

    fn play(
        &mut self,
        option: usize,
        _took: Duration,
        _random: &mut Rng,
    ) -> Result<(), IllegalMove> {
        self.play.push(self.play.option(option)?);
        Ok(())
    }

    fn forfeit(&mut self, seat: Seat, how: Forfeit, _random: &mut Rng) {
        self.forfeit = Some((seat, how));
    }

    fn bot_move(&mut self, difficulty: Difficulty, random: &mut Rng) -> Option<usize> {
        let position = self.play.position();
        let (smallest, next) = position.moves().next()?;
        let step = match difficulty {
            Difficulty::Hard => random.choice(Solver::default().best_steps(position))?,
            // Like a beginner, it takes a win that it is handed and heads down. It mostly sees a trap one move deep.
            Difficulty::Easy if next.is_over() || random.u8(..3) == 0 => smallest,
            Difficulty::Easy => position
                .moves()
                .find(|(_, next)| !next.wins_at_once())
                .map_or(smallest, |(step, _)| step),
        };
        position.hands[0].steps().position(|option| option == step)
    }
}
