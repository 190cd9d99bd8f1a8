//! Finds the turning points of a finished game of choice or cards. A review claims only what its `Judge` has
//! proved or searched for.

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
    /// The last forced win that the loser gave up, or still had on forfeiting. In a drawn game, this is the
    /// last win that either player gave up.
    pub(super) missed_win: Option<TurningPoint>,
    /// The loser's last move that let the winner force a win, when another move would not have. It is `None`
    /// if there is no such move, or if the same move is already `missed_win`.
    pub(super) losing_move: Option<TurningPoint>,
    /// The loser, if they were proved lost at every turn.
    lost_from_start: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// How many moves the two sides together had made before the turning point.
    pub moves_before: usize,
    /// The side that went wrong. This is the side to move at the turning point, unless it forfeited a won
    /// game during the opponent's turn.
    pub seat: Seat,
}

impl Review {
    /// Reviews the game that had the moves `steps` and finished with `ending`. Returns `None` for a void
    /// game.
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

    /// Returns the missed win and the losing move, whichever the game has, in the order of play.
    pub(super) fn turning_points(&self) -> Vec<TurningPoint> {
        let mut points = Vec::from_iter(self.missed_win.into_iter().chain(self.losing_move));
        points.sort_by_key(|point| point.moves_before);
        points
    }

    /// Returns the turning point at which the `Try again` button opens, with the moves from the start up to
    /// the player's first choice there. That is the missed win, or else the losing move. A forfeited win is
    /// passed over if the player had no choice left to make in it.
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

    /// Finds the last move of `seat` for which `is_wrong` returns true. If `seat` is `None`, the moves of
    /// both sides are searched.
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

    /// Returns the end of the game as a turning point, if `loser` still had a forced win on resigning or
    /// running out of time.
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
