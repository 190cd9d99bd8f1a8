//! Where a game of choice or cards turned. It claims only what its judge has proved or searched for.

mod remarks;

use super::ending::Ending;
use super::judge::Judge;
use crate::games::game::{GameOutcome, Seat};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

pub struct Review {
    pub(super) judge: Box<dyn Judge>,
    /// The game's moves, forced ones included.
    pub(super) steps: Vec<Step>,
    /// The last forced win that the loser gave up, or still had at a forfeit. In a draw, it is either player's.
    pub(super) missed_win: Option<TurningPoint>,
    /// The loser's last move that let the winner force a win, when another would not have. `None` if that
    /// move is the missed win.
    pub(super) losing_move: Option<TurningPoint>,
    /// The loser, if they were proved lost at every turn.
    lost_from_start: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// How many moves of both sides had been made by then.
    pub moves_before: usize,
    /// The side that went wrong. It was to move, unless it forfeited a won game in the opponent's turn.
    pub seat: Seat,
}

impl Review {
    /// `None` for a void game.
    pub(super) fn of(judge: Box<dyn Judge>, steps: Vec<Step>, ending: Ending) -> Option<Review> {
        let loser = match ending.outcome() {
            GameOutcome::Won(winners) => Some(winners.first()?.opponent()),
            GameOutcome::Draw => None,
            GameOutcome::Solo(_) | GameOutcome::Void => return None,
        };
        let mut review = Review {
            judge,
            steps,
            missed_win: None,
            losing_move: None,
            lost_from_start: None,
        };
        let still_there = loser.and_then(|loser| review.win_at_the_end(loser));
        review.missed_win = still_there.or_else(|| review.last_move(loser, Review::gave_up_a_win));
        if let Some(loser) = loser {
            let losing_move = review.last_move(Some(loser), Review::allowed_a_win);
            review.losing_move = losing_move.filter(|&point| Some(point) != review.missed_win);
            review.lost_from_start = review.was_always_lost(loser).then_some(loser);
        }
        Some(review)
    }

    /// Those that the game has, in the order of play.
    pub(super) fn turning_points(&self) -> Vec<TurningPoint> {
        let mut points = Vec::from_iter(self.missed_win.into_iter().chain(self.losing_move));
        points.sort_by_key(|point| point.moves_before);
        points
    }

    /// Where `Try again` opens: the missed win, or else the losing move, with the moves that lead to the player's
    /// first choice there. A forfeited win may have had no choice left in it, and is then passed over.
    pub(super) fn point_to_practise(&mut self) -> Option<(TurningPoint, Vec<Step>)> {
        let mut points = self.missed_win.into_iter().chain(self.losing_move);
        points.find_map(|point| {
            let mut steps = self.steps[..point.moves_before].to_vec();
            self.judge.play_up_to_choice(&mut steps, point.seat);
            let has_choice = !self.judge.options(&steps).is_empty();
            has_choice.then_some((point, steps))
        })
    }

    /// Whether the move at `index`, counted from 0, was made from a forced win and left none.
    pub(super) fn gave_up_a_win(&mut self, index: usize) -> bool {
        let had_a_win = matches!(
            self.judge.quick_verdict(&self.steps[..index]),
            Verdict::Wins(_)
        );
        had_a_win && !matches!(self.judge.verdict(&self.steps[..=index]), Verdict::Loses(_))
    }

    /// Whether the move at `index`, counted from 0, let the opponent force a win when another would not have.
    pub(super) fn allowed_a_win(&mut self, index: usize) -> bool {
        if !matches!(
            self.judge.quick_verdict(&self.steps[..=index]),
            Verdict::Wins(_)
        ) {
            return false;
        }
        let before = &self.steps[..index];
        self.judge.options(before).into_iter().any(|other| {
            let for_opponent = self.judge.verdict(&[before, &[other]].concat());
            !matches!(for_opponent, Verdict::Wins(_))
        })
    }

    /// The last move that `is_wrong`, by `seat` or, with `None`, by either side.
    fn last_move(
        &mut self,
        seat: Option<Seat>,
        is_wrong: fn(&mut Review, usize) -> bool,
    ) -> Option<TurningPoint> {
        let is_theirs = |&index: &usize| seat.is_none_or(|seat| seat == Seat::making(index));
        let mut theirs = (0..self.steps.len()).rev().filter(is_theirs);
        let moves_before = theirs.find(|&index| is_wrong(self, index))?;
        Some(TurningPoint {
            moves_before,
            seat: Seat::making(moves_before),
        })
    }

    /// A win that the loser still had on resigning or running out of time.
    fn win_at_the_end(&mut self, loser: Seat) -> Option<TurningPoint> {
        let moves_before = self.steps.len();
        (self.proved_winner(moves_before) == Some(loser)).then_some(TurningPoint {
            moves_before,
            seat: loser,
        })
    }

    fn was_always_lost(&mut self, loser: Seat) -> bool {
        let own_turns = (loser.0..=self.steps.len()).step_by(2);
        let mut start_and_turns = [0].into_iter().chain(own_turns);
        start_and_turns.all(|moves| self.proved_winner(moves) == Some(loser.opponent()))
    }

    /// Who could force a win after the game's first `moves` moves.
    fn proved_winner(&mut self, moves: usize) -> Option<Seat> {
        let mover = Seat::making(moves);
        match self.judge.quick_verdict(&self.steps[..moves]) {
            Verdict::Wins(_) => Some(mover),
            Verdict::Loses(_) => Some(mover.opponent()),
            Verdict::Unknown => None,
        }
    }
}

#[cfg(test)]
mod tests;
