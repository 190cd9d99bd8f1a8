//! Playing a finished game again from its turning point.
//!
//! The defence leaves nothing to chance. So the review and the player's presses since are the whole state,
//! and nothing is stored.

use super::move_list;
use super::review::Review;
use super::wording::{keeps_the_win, label, lets_the_win_go};
use crate::games::game::{IllegalMove, Seat};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::{Language, lines, tr};

const MAX_MOVES_SHOWN: usize = 15;

pub struct Practice {
    review: Review,
    goal: Goal,
    seat: Seat,
    /// How many of the game's own moves come before the turning point.
    pub moves_before: usize,
    /// Those moves, and all that have been made since.
    steps: Vec<Step>,
    /// The player's last choice, and the number that it was made from.
    last_choice: Option<(u128, Step)>,
    /// For the opponent, straight after that choice.
    after_choice: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// Played out to 1, against the best defence.
    Win,
    /// One move that does not let the opponent force a win.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticePress {
    /// The move button at this place.
    Move(usize),
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticeProgress {
    Trying,
    Missed,
    Reached,
}

impl Practice {
    /// Opens the missed win if there is one, and otherwise the losing move. `None` if the game has neither.
    pub fn at_turning_point(review: Review) -> Option<Self> {
        let (point, goal) = match (review.missed_win, review.losing_move) {
            (Some(point), _) => (point, Goal::Win),
            (None, point) => (point?, Goal::Hold),
        };
        let mut practice = Self {
            steps: review.steps[..point.moves_before].into(),
            review,
            goal,
            seat: point.seat,
            moves_before: point.moves_before,
            last_choice: None,
            after_choice: Verdict::Unknown,
        };
        practice.play_up_to_next_choice();
        Some(practice)
    }

    pub fn progress(&self) -> PracticeProgress {
        if self.last_choice.is_none() {
            return PracticeProgress::Trying;
        }
        let is_over = self.review.judge.options(&self.steps).is_empty();
        match (self.goal, self.after_choice) {
            (Goal::Win, Verdict::Loses(_)) if is_over => PracticeProgress::Reached,
            (Goal::Win, Verdict::Loses(_)) => PracticeProgress::Trying,
            (Goal::Win, _) | (Goal::Hold, Verdict::Wins(_)) => PracticeProgress::Missed,
            (Goal::Hold, _) => PracticeProgress::Reached,
        }
    }

    pub fn press(&mut self, press: PracticePress) -> Result<(), IllegalMove> {
        if self.progress() != PracticeProgress::Trying {
            return Err(IllegalMove);
        }
        let judge = &mut self.review.judge;
        let step = match press {
            PracticePress::Move(place) => judge.options(&self.steps).get(place).copied(),
            PracticePress::ShowMe => judge.best_step(&self.steps),
        };
        let step = step.ok_or(IllegalMove)?;
        self.last_choice = Some((judge.number(&self.steps), step));
        self.steps.push(step);
        self.after_choice = judge.verdict(&self.steps);
        if self.progress() == PracticeProgress::Trying {
            self.play_up_to_next_choice();
        }
        Ok(())
    }

    /// Plays the defence, and any last card of the player's.
    fn play_up_to_next_choice(&mut self) {
        let judge = &mut self.review.judge;
        while Seat::making(self.steps.len()) != self.seat || judge.options(&self.steps).len() == 1 {
            let Some(best) = judge.best_step(&self.steps) else {
                return;
            };
            self.steps.push(best);
        }
    }

    /// The board's text, and the label of each move that can be made.
    pub fn view(&mut self, user: UserId, language: Language) -> (String, Vec<String>) {
        let played = self
            .last_choice
            .map(|(from, step)| label(from, step, language));
        let text = match (self.progress(), self.goal, played) {
            (PracticeProgress::Reached, Goal::Win, _) => {
                lines([tr!(language, "practice-won"), self.line_played(language)])
            }
            (PracticeProgress::Reached, Goal::Hold, Some(played)) => {
                tr!(language, "practice-held", played = played)
            }
            (PracticeProgress::Missed, Goal::Win, Some(played)) => {
                lets_the_win_go(&played, self.after_choice, language)
            }
            (PracticeProgress::Missed, Goal::Hold, Some(played)) => {
                let moves = self.after_choice.winners_moves();
                tr!(
                    language,
                    "practice-not-held",
                    played = played,
                    moves = moves
                )
            }
            (_, _, played) => return self.board(played, user, language),
        };
        (text, Vec::new())
    }

    fn board(
        &mut self,
        played: Option<String>,
        user: UserId,
        language: Language,
    ) -> (String, Vec<String>) {
        let moves = self.review.judge.verdict(&self.steps).winners_moves();
        let goal = match (self.goal, played) {
            (Goal::Hold, _) => tr!(language, "practice-hold"),
            (Goal::Win, None) => tr!(language, "practice-win", moves = moves),
            (Goal::Win, Some(played)) => keeps_the_win(&played, moves, language),
        };
        let mut players = [Player::Bot(Difficulty::Hard); 2];
        players[self.seat.0] = Player::Human(user);
        let board = self.review.judge.board(&self.steps, &players, language);
        let labels = board.moves.into_iter().map(|button| button.label);
        (
            lines([goal, board.position, board.detail]),
            labels.collect(),
        )
    }

    /// The end of the win, from the turning point on if that fits on a phone's screen.
    fn line_played(&self, language: Language) -> String {
        let mut rows = move_list::rows(self.review.judge.start(), &self.steps, language);
        let first = self
            .moves_before
            .max(rows.len().saturating_sub(MAX_MOVES_SHOWN));
        lines(rows.split_off(first))
    }
}
