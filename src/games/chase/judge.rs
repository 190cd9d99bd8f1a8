//! What a review asks of a game of choice or cards.

use crate::games::game::{BoardView, Seat};
use crate::protocol::player::Player;
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::Language;

/// Judges any line of play from one game's start. Each `steps` below is such a line, with its forced moves.
pub trait Judge {
    fn start(&self) -> u128;

    /// The moves that can follow `steps`, in the order of their buttons. Empty if the game is then over.
    fn options(&self, steps: &[Step]) -> Vec<Step>;

    /// For the player to move after `steps`. The rules for a draw are heeded.
    fn verdict(&mut self, steps: &[Step]) -> Verdict;

    /// As `verdict`, but it may save time by saying `Unknown`. So it can show that a win is there, and
    /// never that there is none.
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

    /// The quickest win; else a move that is not proved to lose; else the longest resistance. Of equal moves it
    /// takes the one to the smallest number, so the same line always gets the same answer.
    pub fn best_step(&mut self, steps: &[Step]) -> Option<Step> {
        let n = self.number(steps);
        let is_proved = self.quick_verdict(steps) != Verdict::Unknown;
        let options = self.options(steps);
        options.into_iter().min_by_key(|&step| {
            let line = [steps, &[step]].concat();
            // In a proved position, the proof already holds the verdict of the best move, so quick verdicts are enough.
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

    /// Adds to `steps` the opponent's best moves and any last card of `seat`, until `seat` has a choice or the
    /// game is over.
    pub fn play_up_to_choice(&mut self, steps: &mut Vec<Step>, seat: Seat) {
        while Seat::making(steps.len()) != seat || self.options(steps).len() == 1 {
            let Some(best) = self.best_step(steps) else {
                return;
            };
            steps.push(best);
        }
    }

    /// `steps`, and then the best moves of both sides to the end of the game.
    pub fn best_line(&mut self, steps: &[Step]) -> Vec<Step> {
        let mut line = steps.to_vec();
        while let Some(best) = self.best_step(&line) {
            line.push(best);
        }
        line
    }
}
