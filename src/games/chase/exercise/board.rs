//! How an exercise looks. Every count on its board is of the winner's own moves.

use super::{Exercise, Goal, Progress};
use crate::games::chase::wording::{label, working};
use crate::games::game::Seat;
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::rules::solver::Verdict;
use crate::rules::step::Step;
use crate::text::{Language, lines, tr};

/// The most moves that are shown of the opponent's win after a mistake, counting both sides.
const MAX_REFUTING_MOVES: usize = 3;

pub struct ExerciseView {
    /// The goal, or what came of the player's last move.
    pub status: String,
    /// The position in which the player is to move or, if they are not, the last moves.
    pub detail: String,
    /// The label of each move that the player can make.
    pub labels: Vec<String>,
}

impl Exercise {
    pub fn view(&mut self, user: UserId, language: Language) -> ExerciseView {
        let progress = self.progress();
        let choice = match self.last_choice() {
            Some(choice) if progress != Progress::Trying => choice,
            _ => return self.position(user, language),
        };
        let played = self.label(choice, self.steps[choice], language);
        let status = match (progress, self.goal) {
            (Progress::Missed, _) => return self.miss(choice, language),
            (Progress::Shown, Goal::Hold) => tr!(language, "exercise-hold-shown", played = played),
            (_, Goal::Hold) => tr!(language, "exercise-held", played = played),
            (Progress::Shown, _) => tr!(language, "exercise-win-shown"),
            _ => tr!(language, "exercise-won"),
        };
        ExerciseView {
            status,
            detail: self.workings(&self.steps, choice, language),
            labels: Vec::new(),
        }
    }

    fn position(&mut self, user: UserId, language: Language) -> ExerciseView {
        let mut players = [Player::Bot(Difficulty::Hard); 2];
        players[self.seat.0] = Player::Human(user);
        let board = self.judge.board(&self.steps, &players, language);
        let labels = board.moves.into_iter().map(|button| button.label);
        ExerciseView {
            status: self.task(language),
            detail: lines([board.position, board.detail]),
            labels: labels.collect(),
        }
    }

    /// Says what the player has still to do, and how their last move did.
    fn task(&mut self, language: Language) -> String {
        if self.goal == Goal::Hold {
            return tr!(language, "exercise-hold");
        }
        let moves = self.judge.verdict(&self.steps).winners_moves();
        let goal = tr!(language, "exercise-win", moves = moves);
        if let Some(step) = self.taken_back {
            let played = self.label(self.steps.len(), step, language);
            return lines([tr!(language, "exercise-slower", played = played), goal]);
        }
        let Some(choice) = self.last_choice() else {
            return goal;
        };
        let played = self.label(choice, self.steps[choice], language);
        let kept = tr!(language, "exercise-kept", played = played, moves = moves);
        if !self.is_slower_win(choice) {
            return kept;
        }
        format!("{kept} {}", tr!(language, "exercise-was-quicker"))
    }

    /// Says what the move at the index `choice` has cost, and shows how the opponent answers it.
    fn miss(&mut self, choice: usize, language: Language) -> ExerciseView {
        let played = self.label(choice, self.steps[choice], language);
        let for_opponent = self.judge.verdict(&self.steps);
        let (status, replies) = match for_opponent {
            Verdict::Wins(_) => {
                let moves = for_opponent.winners_moves();
                let status = tr!(language, "exercise-lost", played = played, moves = moves);
                (status, MAX_REFUTING_MOVES)
            }
            Verdict::Draw => (tr!(language, "exercise-drawn", played = played), 1),
            Verdict::Unknown => (tr!(language, "exercise-unproved", played = played), 0),
            // Only a stored try at the daily puzzle can end on a winning move. Before format 6, a very slow
            // win ended the try.
            Verdict::Loses(_) => (tr!(language, "exercise-slower", played = played), 0),
        };
        let mut line = self.steps.clone();
        for _ in 0..replies {
            line.extend(self.judge.best_step(&line));
        }
        let mut detail = self.workings(&line, choice, language);
        if matches!(for_opponent, Verdict::Wins(_)) && self.judge.number(&line) != 1 {
            detail += " …";
        }
        ExerciseView {
            status,
            detail,
            labels: Vec::new(),
        }
    }

    /// Writes `step` as on its button, for the position before the move at `index`.
    fn label(&self, index: usize, step: Step, language: Language) -> String {
        label(self.judge.number(&self.steps[..index]), step, language)
    }

    /// Writes the arithmetic of each move of `line`, from the index `first` on.
    fn workings(&self, line: &[Step], first: usize, language: Language) -> String {
        let path = self.judge.path(line);
        let mut rows = Vec::new();
        for index in first..line.len() {
            let working = working(Seat::making(index), path[index], line[index], language);
            if self.judge.options(&line[..index]).len() == 1 {
                rows.push(tr!(language, "cards-forced", working = working));
            } else {
                rows.push(working);
            }
        }
        lines(rows)
    }
}
