//! What a review asks of a game of choice or cards.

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

    /// Returns the verdict for the player to move after `steps`, but may answer `Unknown` to save time where
    /// `verdict` would find a proof. It can therefore show that a win exists, but never that there is none.
    fn quick_verdict(&mut self, steps: &[Step]) -> Verdict {
        self.verdict(steps)
    }

    /// The board after `steps`.
    fn board(&self, steps: &[Step], players: &[Player], language: Language) -> BoardView;
}

impl dyn Judge {
    /// The numbers from the start to the end of `steps`.
    pub fn path(&self, steps: &[Step]) -> Vec<u128> {
        let mut steps = steps.iter();
        std::iter::successors(Some(self.start()), |&n| steps.next()?.apply(n)).collect()
    }

    pub fn number(&self, steps: &[Step]) -> u128 {
        self.path(steps).pop().unwrap_or(1)
    }

    /// Returns the best move after `steps`, or `None` if the game is over. The best move is the quickest win,
    /// or else a move that is not proved to lose, or else the slowest loss. Of equal moves, the one to the
    /// smallest number is taken, so the same line always gets the same answer.
    pub fn best_step(&mut self, steps: &[Step]) -> Option<Step> {
        let n = self.number(steps);
        let is_proved = self.quick_verdict(steps) != Verdict::Unknown;
        let options = self.options(steps);
        options.into_iter().min_by_key(|&step| {
            let line = [steps, &[step]].concat();
            // In a proved position, the proof already holds the verdict of the best move, so quick verdicts
            // are enough.
            let for_opponent = if is_proved {
                self.quick_verdict(&line)
            } else {
                self.verdict(&line)
            };
            let rank = match for_opponent {
                Verdict::Loses(moves) => (0, i32::from(moves)),
                Verdict::Unknown => (1, 0),
                Verdict::Wins(moves) => (2, -i32::from(moves)),
            };
            (rank, step.apply(n))
        })
    }

    /// Adds to `steps` the opponent's best moves and any forced last card of `seat`, until `seat` has a
    /// choice or the game is over.
    pub fn play_up_to_choice(&mut self, steps: &mut Vec<Step>, seat: Seat) {
        while Seat::making(steps.len()) != seat || self.options(steps).len() == 1 {
            let Some(best) = self.best_step(steps) else {
                return;
            };
            steps.push(best);
        }
    }

    /// Returns `steps` followed by the best moves of both sides, up to the end of the game.
    pub fn best_line(&mut self, steps: &[Step]) -> Vec<Step> {
        let mut line = steps.to_vec();
        while let Some(best) = self.best_step(&line) {
            line.push(best);
        }
        line
    }
}
