//! An exercise: a position of choice or cards with one goal, played against the best defence. `/puzzle`, its
//! lessons, the daily puzzle and `Try again` are all exercises.
//!
//! The opponent always answers the same move in the same way. An exercise can therefore be rebuilt from its
//! start and the player's presses.

mod board;

pub use board::ExerciseView;

use super::cards::{CardsJudge, Play};
use super::judge::Judge;
use crate::games::game::{IllegalMove, Seat};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;

pub struct Exercise {
    judge: Box<dyn Judge>,
    goal: Goal,
    seat: Seat,
    /// How many of `steps` came before the exercise began.
    moves_before: usize,
    /// All the moves of both sides, from the start of the game.
    steps: Vec<Step>,
    /// The presses that stand, which leaves out any that were taken back.
    presses: Vec<Press>,
    /// The slower win that the latest press chose, if that press was taken back.
    taken_back: Option<Step>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The player must make 1 in as few moves as possible. A move that wins more slowly is taken back.
    QuickestWin,
    /// The player must make 1, however long it takes.
    Win,
    /// The player must find one move that does not let the opponent force a win.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    /// A press of the move button with this index.
    Move(usize),
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    Trying,
    /// The player's last move failed the goal.
    Missed,
    /// The player reached the goal with moves of their own.
    Solved,
    /// The goal was reached, but `Show me` played at least one of the moves.
    Shown,
}

impl Progress {
    pub fn is_finished(self) -> bool {
        matches!(self, Progress::Solved | Progress::Shown)
    }
}

impl Exercise {
    /// Opens an exercise for `seat`, at that side's first choice after the moves `steps`.
    pub fn new(mut judge: Box<dyn Judge>, goal: Goal, seat: Seat, mut steps: Vec<Step>) -> Self {
        judge.play_up_to_choice(&mut steps, seat);
        Self {
            judge,
            goal,
            seat,
            moves_before: steps.len(),
            steps,
            presses: Vec::new(),
            taken_back: None,
        }
    }

    /// Opens the deal of `play` as a puzzle for the first player. Any moves in `play` have been made in the
    /// puzzle already.
    pub fn puzzle(play: &Play) -> Self {
        let judge = Box::new(CardsJudge::new(play.deal));
        Self {
            steps: play.steps.clone(),
            ..Self::new(judge, Goal::QuickestWin, Seat(0), Vec::new())
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    pub fn progress(&mut self) -> Progress {
        let is_players_turn = Seat::making(self.steps.len()) == self.seat;
        let is_reached = match self.goal {
            _ if is_players_turn => return Progress::Trying,
            Goal::QuickestWin | Goal::Win => self.judge.number(&self.steps) == 1,
            Goal::Hold => !matches!(self.judge.verdict(&self.steps), Verdict::Wins(_)),
        };
        if !is_reached {
            Progress::Missed
        } else if self.presses.contains(&Press::ShowMe) {
            Progress::Shown
        } else {
            Progress::Solved
        }
    }

    /// Makes the player's move. The opponent replies only if the move keeps a win that is still to be played
    /// out.
    pub fn press(&mut self, press: Press) -> Result<(), IllegalMove> {
        if self.progress() != Progress::Trying {
            return Err(IllegalMove);
        }
        let step = match press {
            Press::Move(place) => self.judge.options(&self.steps).get(place).copied(),
            Press::ShowMe => self.judge.best_step(&self.steps),
        };
        let step = step.ok_or(IllegalMove)?;
        let index = self.steps.len();
        self.steps.push(step);
        self.taken_back = None;
        if self.goal == Goal::QuickestWin && self.is_slower_win(index) {
            self.taken_back = self.steps.pop();
            return Ok(());
        }
        self.presses.push(press);
        let keeps_a_win = matches!(self.judge.verdict(&self.steps), Verdict::Loses(_));
        if keeps_a_win && self.goal != Goal::Hold {
            self.judge.play_up_to_choice(&mut self.steps, self.seat);
        }
        Ok(())
    }

    /// Whether the move at `index` in `steps` forces a win, but not the quickest.
    fn is_slower_win(&mut self, index: usize) -> bool {
        let before = self.judge.verdict(&self.steps[..index]);
        let after = self.judge.verdict(&self.steps[..=index]);
        match (before, after) {
            (Verdict::Wins(quickest), Verdict::Loses(left)) => left >= quickest,
            _ => false,
        }
    }

    /// The index in `steps` of the last move that the player chose. A last card is played for them, and so is
    /// not chosen.
    fn last_choice(&self) -> Option<usize> {
        (self.moves_before..self.steps.len()).rfind(|&index| {
            Seat::making(index) == self.seat && self.judge.options(&self.steps[..index]).len() > 1
        })
    }
}
