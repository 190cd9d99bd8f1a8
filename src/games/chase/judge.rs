//! What the review, the exercises and the hard bot at cards ask of a game of choice or cards.

use crate::games::game::{BoardView, Seat};
use crate::protocol::player::Player;
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::Language;

/// Judges any line of play from the start of one game. In every method, `steps` is such a line: all the moves
/// of both sides from the start, including the forced ones.
pub trait Judge {
    fn start(&self) -> u128;

    /// The moves that can follow `steps`, in the order of their buttons. Empty if the game is then over.
    fn options(&self, steps: &[Step]) -> Vec<Step>;

    /// Returns the verdict for the player to move after `steps`, taking the rules for a draw into account.
    fn verdict(&mut self, steps: &[Step]) -> Verdict;

    /// The board after `steps`.
    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView;

    /// The numbers from the start to the end of `steps`.
    fn path(&self, steps: &[Step]) -> Vec<u128> {
        let mut steps = steps.iter();
        std::iter::successors(Some(self.start()), |&n| steps.next()?.apply(n)).collect()
    }

    fn number(&self, steps: &[Step]) -> u128 {
        self.path(steps).pop().unwrap_or(1)
    }

    /// Returns all the equally best moves after `steps`, the one to the smallest number first.
    fn best_steps(&mut self, steps: &[Step]) -> Vec<Step> {
        let n = self.number(steps);
        let mut ranked = Vec::new();
        for step in self.options(steps) {
            let for_opponent = self.verdict(&[steps, &[step]].concat());
            ranked.push((for_opponent.rank_of_move(), step));
        }
        ranked.sort_by_key(|&(rank, step)| (rank, step.apply(n)));
        let best_rank = ranked.first().map(|&(rank, _)| rank);
        ranked.retain(|&(rank, _)| Some(rank) == best_rank);
        ranked.into_iter().map(|(_, step)| step).collect()
    }

    /// Returns the first of [`Self::best_steps`], so the same line always gets the same answer. Returns `None` if the
    /// game is over.
    fn best_step(&mut self, steps: &[Step]) -> Option<Step> {
        self.best_steps(steps).first().copied()
    }

    /// Adds to `steps` the opponent's best moves and any forced last card of `seat`, until `seat` has a
    /// choice or the game is over.
    fn play_up_to_choice(&mut self, steps: &mut Vec<Step>, seat: Seat) {
        while Seat::making(steps.len()) != seat || self.options(steps).len() == 1 {
            let Some(best) = self.best_step(steps) else {
                return;
            };
            steps.push(best);
        }
    }

    /// Returns `steps` followed by the best moves of both sides, up to the end of the game.
    fn best_line(&mut self, steps: &[Step]) -> Vec<Step> {
        let mut line = steps.to_vec();
        while let Some(best) = self.best_step(&line) {
            line.push(best);
        }
        line
    }
}
