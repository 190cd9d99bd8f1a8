//! What the daily puzzle adds to the board of an exercise: its tries, its streak, and a result to share.

use super::calendar::number;
use super::rules::{Daily, MAX_TRIES, Progress, TryState};
use crate::games::chase::cards::{Play, board};
use crate::games::chase::exercise::ExerciseView;
use crate::protocol::ids::UserId;
use crate::protocol::message::Message;
use crate::protocol::time::Time;
use crate::text::{Language, lines, paragraphs, subtext, tr};

/// The most green squares that are drawn for one try, at one for each move. A try from before format 6 may
/// hold a slow win, which would otherwise not fit on a line.
const MAX_SQUARES: usize = 8;

/// Whose puzzle it is, and how it stands.
pub struct PuzzleView<'a> {
    pub daily: &'a Daily,
    pub user: UserId,
    pub progress: Progress,
    /// For how many days in a row the user has solved the puzzle, up to and including this puzzle's day.
    pub streak: u32,
    /// How many members of this server have solved the puzzle. It is 0, and not shown, unless the puzzle is
    /// today's and the user has finished it. It is also 0 outside a server and in a shared result.
    pub solvers_here: u32,
    pub language: Language,
}

impl PuzzleView<'_> {
    /// The private message that shows the puzzle to its player. `exercise` shows the current try. The caller
    /// adds the buttons.
    pub fn board(&self, exercise: &ExerciseView, now: Time) -> Message {
        let title = tr!(
            self.language,
            "daily-title",
            number = number(self.daily.day)
        );
        let footer = lines([self.ended_tries(), title, self.next_puzzle(now)]);
        let solvers = match self.solvers_here {
            0 => String::new(),
            solvers => tr!(self.language, "daily-solvers-here", solvers = solvers),
        };
        Message::private(lines([self.status(exercise), solvers, subtext(footer)]))
    }

    fn status(&self, exercise: &ExerciseView) -> String {
        let Self {
            daily, language, ..
        } = *self;
        let tries = daily.tries().len();
        let board = lines([exercise.status.clone(), exercise.detail.clone()]);
        match self.progress {
            Progress::Trying => {
                let which = tr!(language, "daily-try", number = tries, tries = MAX_TRIES);
                let status = format!("{} {which}", exercise.status);
                lines([status, exercise.detail.clone(), subtext(self.rules())])
            }
            Progress::Missed => {
                let left = tr!(language, "daily-tries-left", tries = MAX_TRIES - tries);
                paragraphs([board, left])
            }
            Progress::Solved => lines([
                tr!(language, "daily-solved", number = tries, tries = MAX_TRIES),
                self.streak_line(),
            ]),
            Progress::Failed if TryState::of(&daily.current) == TryState::Going => {
                tr!(language, "daily-too-late")
            }
            Progress::Failed if tries < MAX_TRIES => {
                paragraphs([board, tr!(language, "daily-too-late")])
            }
            Progress::Failed => paragraphs([board, tr!(language, "daily-no-tries-left")]),
        }
    }

    /// The rules, if the board has to state them: on the day's first board, and on every board of a puzzle that
    /// began under older rules.
    fn rules(&self) -> String {
        let play = &self.daily.current;
        let is_first_board = self.daily.missed.is_empty() && play.steps.is_empty();
        match board::old_rules(play, self.language) {
            Some(old) => old,
            None if is_first_board => lines([
                tr!(self.language, "replies-key"),
                tr!(self.language, "cards-rules"),
            ]),
            None => String::new(),
        }
    }

    fn next_puzzle(&self, now: Time) -> String {
        let midnight = self.daily.day.next().start();
        match self.progress {
            Progress::Trying | Progress::Missed => String::new(),
            _ if now >= midnight => tr!(self.language, "daily-is-out"),
            _ => tr!(
                self.language,
                "daily-next",
                countdown = midnight.countdown()
            ),
        }
    }

    fn ended_tries(&self) -> String {
        let mut ended = self.daily.tries();
        if self.progress == Progress::Trying {
            ended.pop();
        }
        lines(ended.into_iter().map(|play| {
            let path = self.language.path(&play.path(), 10);
            format!("{} {path}", squares(play))
        }))
    }

    /// The public message with which the player shares their result. It reveals none of the moves.
    pub fn shared(&self) -> Message {
        let Self {
            daily,
            user,
            language,
            ..
        } = *self;
        let puzzle = number(daily.day);
        let headline = match self.progress {
            Progress::Solved => tr!(
                language,
                "daily-share-solved",
                user = user,
                puzzle = puzzle,
                number = daily.tries().len(),
                tries = MAX_TRIES
            ),
            _ => tr!(language, "daily-share-failed", user = user, puzzle = puzzle),
        };
        let rows = daily.tries().into_iter().map(|play| self.shared_row(play));
        Message::public(lines([headline, lines(rows), self.streak_line()]))
    }

    fn shared_row(&self, play: &Play) -> String {
        let language = self.language;
        let squares = squares(play);
        let moves = own_moves(play);
        match TryState::of(play) {
            TryState::Won => tr!(
                language,
                "daily-share-won",
                squares = squares,
                moves = moves
            ),
            TryState::Going => tr!(language, "daily-share-unfinished", squares = squares),
            TryState::Lost => tr!(
                language,
                "daily-share-missed",
                squares = squares,
                number = moves
            ),
        }
    }

    fn streak_line(&self) -> String {
        if self.streak == 0 {
            String::new()
        } else {
            tr!(self.language, "daily-streak", days = self.streak)
        }
    }
}

pub fn own_moves(play: &Play) -> usize {
    play.steps.len().div_ceil(2)
}

/// A row of squares for the try `play`: green for each move that kept the win, then red for a move that gave
/// the win away, or white if the try is unfinished.
fn squares(play: &Play) -> String {
    let green = |moves: usize| "🟩".repeat(moves.min(MAX_SQUARES));
    let moves = own_moves(play);
    match TryState::of(play) {
        TryState::Won => green(moves),
        TryState::Going => green(moves) + "⬜",
        TryState::Lost => green(moves - 1) + "🟥",
    }
}
