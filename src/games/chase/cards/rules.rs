//! The state and moves of a match with cards.

use std::time::Duration;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::dealing::{LOST_DEALS, WON_DEALS, any_deal, fair_deal};
use super::play::Play;
use crate::games::chase::ending::Ending;
use crate::games::chase::review::{Prospect, Review};
use crate::games::chase::terms::{ChaseTerms, favours_first_player, is_winnable};
use crate::games::game::{Forfeit, IllegalMove, Outcome, Rules, Seat};
use crate::protocol::player::{Difficulty, Player};
use crate::rules::cards::solver;
use crate::rules::cards::{Move, Position, Rule, STARTS};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cards {
    terms: ChaseTerms,
    pub play: Play,
    /// False if no fair deal has the start that was asked for.
    pub is_fair: bool,
    forfeit: Option<(Seat, Forfeit)>,
    /// The moves before a restart. The bot repeats its own, so that the player can reach their mistake again.
    last_attempt: Vec<Step>,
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
            last_attempt: Vec::new(),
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

    pub fn review(&self) -> Option<Review> {
        let positions: Vec<Position> = self.play.positions().collect();
        Review::of(&self.play.steps, self.ending()?, |moves| {
            prospect(positions[moves], &positions[..moves])
        })
    }
}

fn prospect(position: Position, earlier: &[Position]) -> Prospect {
    let verdict = solver::verdict(position);
    let proved = match verdict {
        Verdict::Wins(_) => solver::best_card(position).map_or(Prospect::Open, Prospect::WinsWith),
        Verdict::Loses(_) => Prospect::Loses,
        Verdict::Unknown => return Prospect::Open,
    };
    let mut seen_twice = earlier.to_vec();
    seen_twice.retain(|one| earlier.iter().filter(|&&other| one.repeats(other)).count() >= 2);
    if !seen_twice.is_empty() && proof_passes_through(position, &seen_twice) {
        return Prospect::Open;
    }
    proved
}

/// Whether some defence leads the winner of a proved position into one of these.
fn proof_passes_through(position: Position, draws: &[Position]) -> bool {
    if draws.iter().any(|&draw| position.repeats(draw)) {
        return true;
    }
    let moves: Vec<Move> = match solver::verdict(position) {
        Verdict::Wins(_) => solver::best_line(position).take(1).collect(),
        Verdict::Loses(_) | Verdict::Unknown => position.moves().collect(),
    };
    moves
        .iter()
        .any(|open| proof_passes_through(open.next, draws))
}

/// Like a beginner, it takes a win that it is handed and heads down. It mostly sees a trap one move deep.
fn easy_move(position: Position, random: &mut Rng) -> Option<Move> {
    let smallest = position.moves().next()?;
    if smallest.next.is_at_one() || random.u8(..3) == 0 {
        return Some(smallest);
    }
    let safe = position.moves().find(|open| !open.next.wins_at_once());
    Some(safe.unwrap_or(smallest))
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
        if let Some(&[card, ..]) = self.last_attempt.strip_prefix(&self.play.steps[..]) {
            return position.mover.held.place_of(card);
        }
        let chosen = match difficulty {
            Difficulty::Hard => random.choice(solver::best_moves(position))?,
            Difficulty::Easy => easy_move(position, random)?,
        };
        position.mover.held.place_of(chosen.card)
    }

    fn can_restart(&self) -> bool {
        self.play.deal.rule == Rule::FourCards
    }

    fn is_winnable(&self, seat: Seat, against: Difficulty) -> bool {
        let verdict = solver::verdict(self.play.deal.position());
        is_winnable(verdict, seat, against)
    }

    fn restart(&mut self, _random: &mut Rng) {
        self.last_attempt = std::mem::take(&mut self.play.steps);
        self.forfeit = None;
    }
}
