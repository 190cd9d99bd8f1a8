//! The state and moves of a match with cards.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::dealing::{any_deal, fair_deal};
use super::judge::CardsJudge;
use super::play::Play;
use crate::games::chase::ending::Ending;
use crate::games::chase::judge::Judge;
use crate::games::chase::review::Review;
use crate::games::chase::terms::ChaseTerms;
use crate::games::game::{Forfeit, GameOutcome, IllegalMove, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::{Deal, Move, Position, STARTS};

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
        if let Some(deal) = fair_deal(terms.start, players, random) {
            return Self::on(deal, terms);
        }
        let start = terms.start.map_or(*STARTS.start(), u64::from);
        Self {
            is_fair: false,
            ..Self::on(any_deal(start, random), terms)
        }
    }

    pub fn on(deal: Deal, terms: ChaseTerms) -> Self {
        Self {
            terms,
            play: Play::new(deal),
            is_fair: true,
            forfeit: None,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        if let Some(ending) = Ending::common(&self.play.path(), self.forfeit) {
            Some(ending)
        } else if self.play.position().moves_left == Some(0) {
            Some(Ending::MoveLimit)
        } else if self.play.is_drawn_by_repetition() {
            Some(Ending::Repetition)
        } else {
            None
        }
    }

    /// Reviews the finished game. Returns `None` if the game is still running.
    pub fn review(&self) -> Option<Review> {
        let judge = Box::new(CardsJudge::new(self.play.deal));
        Some(Review::of(judge, self.play.steps.clone(), self.ending()?))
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
        let card = match difficulty {
            Difficulty::Hard => {
                let best = CardsJudge::new(self.play.deal).best_steps(&self.play.steps);
                random.choice(best)?
            }
            Difficulty::Easy => easy_move(position, random)?.card,
        };
        position.mover.held.place_of(card)
    }
}
