//! Playing a finished game again from one of its mistakes.
//!
//! The opponent always answers the same move in the same way. A practice can therefore be rebuilt from the
//! game's review and the buttons that the player has pressed, and nothing is stored.

use super::review::{Cost, Mistake, Review};
use super::wording::{keeps_the_win, label, lets_the_win_go, rows};
use crate::games::game::{IllegalMove, Seat};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::{Language, lines, tr};

/// The most moves of a line that a board lists, which is about what a phone shows at once.
const MAX_MOVES_SHOWN: usize = 15;

pub struct Practice {
    review: Review,
    goal: Goal,
    seat: Seat,
    /// How many of the game's own moves come before the turning point.
    moves_before: usize,
    /// The game's own moves up to the turning point, followed by all the moves made in the practice.
    steps: Vec<Step>,
    last_choice: Option<Chosen>,
}

/// A move that the player has chosen.
#[derive(Clone, Copy)]
struct Chosen {
    from: u128,
    step: Step,
    /// The verdict for the player, just before the move.
    for_player: Verdict,
    /// The verdict for the opponent, just after the move.
    for_opponent: Verdict,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// The player must play the missed win out to 1, against the best defence.
    Win,
    /// The player must find one move that does not let the opponent force a win.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PracticePress {
    /// A press of the move button with this index.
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
    pub fn of(mut review: Review, mistake: Mistake) -> Self {
        let mut steps = review.steps[..mistake.moves_before].to_vec();
        review.judge.play_up_to_choice(&mut steps, mistake.seat);
        let goal = match mistake.cost {
            Cost::DrawToLoss => Goal::Hold,
            _ => Goal::Win,
        };
        Self {
            review,
            goal,
            seat: mistake.seat,
            moves_before: mistake.moves_before,
            steps,
            last_choice: None,
        }
    }

    pub fn progress(&self) -> PracticeProgress {
        let Some(choice) = self.last_choice else {
            return PracticeProgress::Trying;
        };
        let is_over = self.review.judge.options(&self.steps).is_empty();
        match (self.goal, choice.for_opponent) {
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
        let from = judge.number(&self.steps);
        let for_player = judge.verdict(&self.steps);
        self.steps.push(step);
        self.last_choice = Some(Chosen {
            from,
            step,
            for_player,
            for_opponent: judge.verdict(&self.steps),
        });
        if self.progress() == PracticeProgress::Trying {
            self.review
                .judge
                .play_up_to_choice(&mut self.steps, self.seat);
        }
        Ok(())
    }

    /// The board's text, and the label of each move that can be made.
    pub fn view(&mut self, user: UserId, language: Language) -> (String, Vec<String>) {
        let progress = self.progress();
        let Some(choice) = self
            .last_choice
            .filter(|_| progress != PracticeProgress::Trying)
        else {
            return self.board(user, language);
        };
        let played = label(choice.from, choice.step, language);
        let (verdict, line) = match (progress, self.goal) {
            (PracticeProgress::Reached, Goal::Win) => {
                (tr!(language, "practice-won"), self.line_played(language))
            }
            (PracticeProgress::Reached, Goal::Hold) => (
                tr!(language, "practice-held", played = played),
                String::new(),
            ),
            (_, Goal::Win) => {
                let verdict = lets_the_win_go(&played, choice.for_opponent, language);
                (verdict, self.refutation(choice, language))
            }
            (_, Goal::Hold) => {
                let moves = choice.for_opponent.winners_moves();
                let verdict = tr!(
                    language,
                    "practice-not-held",
                    played = played,
                    moves = moves
                );
                (verdict, self.refutation(choice, language))
            }
        };
        (lines([verdict, line]), Vec::new())
    }

    fn board(&mut self, user: UserId, language: Language) -> (String, Vec<String>) {
        let moves = self.review.judge.verdict(&self.steps).winners_moves();
        let goal = match (self.goal, self.last_choice) {
            (Goal::Hold, _) => tr!(language, "practice-hold"),
            (Goal::Win, None) => tr!(language, "practice-win", moves = moves),
            (Goal::Win, Some(choice)) => {
                let played = label(choice.from, choice.step, language);
                let was_quickest = choice.for_opponent.length() < choice.for_player.length();
                keeps_the_win(&played, moves, was_quickest, language)
            }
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

    /// Writes the moves that won the practice, from the turning point on. Only the last `MAX_MOVES_SHOWN` are
    /// listed.
    fn line_played(&self, language: Language) -> String {
        let mut rows = rows(self.review.judge.start(), &self.steps, language);
        let first = self
            .moves_before
            .max(rows.len().saturating_sub(MAX_MOVES_SHOWN));
        lines(rows.split_off(first))
    }

    /// Writes the moves by which the opponent wins after the player's wrong move, `miss`. Returns an empty
    /// string if no such win is proved.
    fn refutation(&mut self, miss: Chosen, language: Language) -> String {
        let Verdict::Wins(_) = miss.for_opponent else {
            return String::new();
        };
        let line = self.review.judge.best_line(&self.steps);
        let mut rows = rows(self.review.judge.start(), &line, language).split_off(self.steps.len());
        if rows.len() > MAX_MOVES_SHOWN {
            rows.truncate(MAX_MOVES_SHOWN);
            rows.push("…".into());
        }
        lines(rows)
    }
}
