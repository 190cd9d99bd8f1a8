//! Finds the mistakes in a finished game of choice or cards, and what decided it.
//!
//! Cards is solved exactly. Choice is not solved everywhere, and a review claims nothing about a move unless
//! it knows who could force a win both before and after it.

mod move_list;
mod remarks;

use super::ending::Ending;
use super::exercise::{Exercise, Goal};
use super::judge::Judge;
use crate::games::game::{GameOutcome, Seat};
use crate::protocol::player::Player;
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

pub struct Review {
    judge: Box<dyn Judge>,
    /// The game's moves, forced ones included.
    steps: Vec<Step>,
    ending: Ending,
    /// How the game stood before each move, and at its end.
    prospects: Vec<Prospect>,
}

/// How a game ends from some position if both sides play their best.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Prospect {
    WinFor(Seat),
    Draw,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// How many moves the two sides together had made before the mistake.
    pub moves_before: usize,
    pub seat: Seat,
    pub cost: Cost,
}

/// What a mistake did to the prospect of the player who made it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    WinToDraw,
    WinToLoss,
    DrawToLoss,
    /// The player resigned or ran out of time while they had a forced win.
    ForfeitedWin,
}

/// The one thing that a result says about its game.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Finding {
    TurnedOn(Mistake),
    /// A person beat the bot, and had a forced win from this move of theirs to the end.
    HeldWin {
        moves_before: usize,
    },
    /// The loser resigned or ran out of time in a position that was won for them, or drawn.
    NotLost {
        loser: Seat,
        prospect: Prospect,
    },
    LostFromStart {
        loser: Seat,
    },
    AlwaysLevel,
}

impl Review {
    /// Reviews the game that had the moves `steps` and finished with `ending`.
    pub(super) fn of(mut judge: Box<dyn Judge>, steps: Vec<Step>, ending: Ending) -> Review {
        let mut prospects = Vec::new();
        for moves in 0..=steps.len() {
            let mover = Seat::making(moves);
            prospects.push(match judge.verdict(&steps[..moves]) {
                Verdict::Wins(_) => Prospect::WinFor(mover),
                Verdict::Loses(_) => Prospect::WinFor(mover.opponent()),
                Verdict::Draw => Prospect::Draw,
                Verdict::Unknown => Prospect::Unknown,
            });
        }
        Review {
            judge,
            steps,
            ending,
            prospects,
        }
    }

    /// Returns the move that came after `moves_before` others, if it was a mistake.
    fn mistake_after(&self, moves_before: usize) -> Option<Mistake> {
        let seat = Seat::making(moves_before);
        let won = Prospect::WinFor(seat);
        let lost = Prospect::WinFor(seat.opponent());
        let before = *self.prospects.get(moves_before)?;
        let after = *self.prospects.get(moves_before + 1)?;
        let cost = if (before, after) == (won, Prospect::Draw) {
            Cost::WinToDraw
        } else if (before, after) == (won, lost) {
            Cost::WinToLoss
        } else if (before, after) == (Prospect::Draw, lost) {
            Cost::DrawToLoss
        } else {
            return None;
        };
        Some(Mistake {
            moves_before,
            seat,
            cost,
        })
    }

    /// The moves of both sides that were mistakes, in the order of play.
    fn mistakes(&self) -> Vec<Mistake> {
        let moves = 0..self.steps.len();
        moves
            .filter_map(|index| self.mistake_after(index))
            .collect()
    }

    fn finding(&self, players: &[Player]) -> Option<Finding> {
        if self.ending.outcome() == GameOutcome::Draw {
            return self.finding_of_draw(players);
        }
        let loser = self.ending.loser()?;
        let lost = Prospect::WinFor(loser.opponent());
        let last_hope = self
            .prospects
            .iter()
            .rposition(|&prospect| prospect != lost);
        if is_bot(loser, players) {
            let won_from = last_hope.map_or(0, |index| index + 1);
            let mut moves = won_from..self.steps.len();
            let was_chosen = |index: usize| self.judge.options(&self.steps[..index]).len() > 1;
            let moves_before =
                moves.find(|&index| Seat::making(index) != loser && was_chosen(index))?;
            return Some(Finding::HeldWin { moves_before });
        }
        let Some(last_hope) = last_hope else {
            return Some(Finding::LostFromStart { loser });
        };
        match self.prospects[last_hope] {
            Prospect::Unknown => None,
            prospect if last_hope == self.steps.len() => Some(Finding::NotLost { loser, prospect }),
            _ => self.mistake_after(last_hope).map(Finding::TurnedOn),
        }
    }

    fn finding_of_draw(&self, players: &[Player]) -> Option<Finding> {
        if self
            .prospects
            .iter()
            .all(|&prospect| prospect == Prospect::Draw)
        {
            return Some(Finding::AlwaysLevel);
        }
        let mut missed_wins = self.mistakes();
        missed_wins.retain(|mistake| mistake.cost != Cost::DrawToLoss);
        missed_wins.retain(|mistake| !is_bot(mistake.seat, players));
        missed_wins.pop().map(Finding::TurnedOn)
    }

    /// The mistakes that `Try again` goes through for the player in the seat `presser`, or for a spectator if
    /// that is `None`. The first is the turning point, and the others follow in the order of play.
    ///
    /// They are the presser's own. Anyone with none gets those of the player whom the result names or,
    /// failing that, the loser's or the other player's. They are never the bot's.
    pub fn mistakes_to_practise(
        &mut self,
        presser: Option<Seat>,
        players: &[Player],
    ) -> Vec<Mistake> {
        let turning_point = match self.finding(players) {
            Some(Finding::TurnedOn(mistake)) => Some(mistake),
            _ => None,
        };
        let mut all = self.mistakes();
        all.extend(self.forfeited_win());
        all.retain(|mistake| !is_bot(mistake.seat, players));

        let likely_seats = [
            presser,
            turning_point.map(|mistake| mistake.seat),
            self.ending.loser(),
            all.last().map(|mistake| mistake.seat),
        ];
        let has_erred = |seat: &Seat| all.iter().any(|mistake| mistake.seat == *seat);
        let seat = likely_seats.into_iter().flatten().find(has_erred);
        all.retain(|mistake| Some(mistake.seat) == seat);

        let named = all
            .iter()
            .position(|&mistake| Some(mistake) == turning_point);
        // A player whom the result does not name has their last mistake for a turning point.
        let last = all.len().checked_sub(1);
        if let Some(index) = named.or(last) {
            let first = all.remove(index);
            all.insert(0, first);
        }
        all
    }

    /// Opens the position before `mistake`, for the player who made it.
    pub fn into_exercise(mut self, mistake: Mistake) -> Exercise {
        let goal = match mistake.cost {
            Cost::DrawToLoss => Goal::Hold,
            _ => Goal::Win,
        };
        self.steps.truncate(mistake.moves_before);
        Exercise::new(self.judge, goal, mistake.seat, self.steps)
    }

    /// Returns the end of the game as a mistake, if the loser forfeited a win in which they still had a choice
    /// to make.
    fn forfeited_win(&mut self) -> Option<Mistake> {
        let loser = self.ending.loser()?;
        if self.prospects.last() != Some(&Prospect::WinFor(loser)) {
            return None;
        }
        let mut steps = self.steps.clone();
        self.judge.play_up_to_choice(&mut steps, loser);
        if self.judge.options(&steps).is_empty() {
            return None;
        }
        Some(Mistake {
            moves_before: self.steps.len(),
            seat: loser,
            cost: Cost::ForfeitedWin,
        })
    }
}

fn is_bot(seat: Seat, players: &[Player]) -> bool {
    seat.player(players).bot().is_some()
}

#[cfg(test)]
mod tests;
