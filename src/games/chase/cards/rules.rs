//! The state and moves of a match with cards.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::dealing::{LOST_DEALS, WON_DEALS, any_deal, fair_deal};
use super::play::Play;
use crate::games::chase::ending::Ending;
use crate::games::chase::terms::{ChaseTerms, favours_first_player};
use crate::games::game::{Forfeit, GameOutcome, IllegalMove, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::solver;
use crate::rules::cards::{Move, Position, STARTS};
use crate::rules::step::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    terms: ChaseTerms,
    pub play: Play,
    /// Whether the deal comes from a list of fair deals. It is false if no fair deal has the start that was
    /// asked for.
    pub is_fair: bool,
    forfeit: Option<(Seat, Forfeit)>,
}

impl Cards {
    pub fn new(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        let list = if favours_first_player(players, random) {
            WON_DEALS
        } else {
            LOST_DEALS
        };
        let fair = fair_deal(list, terms.start, random);
        let deal = fair.unwrap_or_else(|| {
            let start = terms.start.map_or(*STARTS.start(), u64::from);
            any_deal(start, random)
        });
        Self {
            terms,
            play: Play::new(deal),
            is_fair: fair.is_some(),
            forfeit: None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some(ending) = Ending::common(&self.play.path(), self.forfeit) {
            Some(ending)
        } else if self.play.position().moves_left == Some(0) {
            Some(Ending::MoveLimit)
        } else if self.play.times_seen(self.play.position()) >= 3 {
            Some(Ending::Repetition)
        } else {
            None
        }
    }

    /// Returns a copy of this game with `steps` in place of its own moves, and with no forfeit.
    pub fn with_steps(&self, steps: &[Step]) -> Self {
        let play = Play {
            deal: self.play.deal,
            steps: steps.into(),
        };
        Self {
            play,
            forfeit: None,
            ..*self
        }
    }
}

/// Chooses the easy bot's move. Like a beginner, the bot makes 1 when it can, and otherwise heads for the
/// smallest number. Two times in three it also tries to avoid a move that lets the opponent win at once.
fn easy_move(position: Position, random: &mut Rng) -> Option<Move> {
    let smallest = position.moves().next()?;
    if smallest.next.is_at_one() || random.u8(..3) == 0 {
        return Some(smallest);
    }
    let safe = position.moves().find(|open| !open.next.wins_at_once());
    Some(safe.unwrap_or(smallest))
}

impl Rules for Cards {
    fn outcome(&self) -> Option<GameOutcome> {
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
        let chosen = match difficulty {
            Difficulty::Hard => random.choice(solver::best_moves(position))?,
            Difficulty::Easy => easy_move(position, random)?,
        };
        position.mover.held.place_of(chosen.card)
    }
}
