//! How the daily puzzle looks, to its player and when shared.

use super::calendar::number;
use super::rules::{Daily, MAX_TRIES, Progress, TryState};
use crate::games::chase::cards::{Play, board};
use crate::games::chase::wording::label;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Embed, Message, Tone};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::Time;
use crate::rules::cards::solver;
use crate::rules::solver::Verdict;
use crate::text::{Language, lines, paragraphs, subtext, tr};

/// A roundabout win would not fit on a line.
const MAX_SQUARES: usize = 8;

/// Whose puzzle it is, and how it stands.
pub struct View<'a> {
    pub daily: &'a Daily,
    pub user: UserId,
    pub progress: Progress,
    /// The days in a row solved up to this one.
    pub streak: u32,
    pub language: Language,
}

impl View<'_> {
    /// Without its buttons.
    pub fn board(&self, now: Time) -> Message {
        let language = self.language;
        let tone = match self.progress {
            Progress::Trying => Tone::Running,
            Progress::Solved => Tone::Yes,
            Progress::Missed | Progress::Failed => Tone::No,
        };
        let title = tr!(language, "daily-title", number = number(self.daily.day));
        let midnight = now.day().next().start();
        let next = tr!(language, "daily-next", countdown = midnight.countdown());
        let body = paragraphs([self.last_moves(), self.ended_tries(), next]);
        Message {
            embed: Some(Embed::new(tone, title, body)),
            ..Message::private(self.status())
        }
    }

    fn status(&self) -> String {
        let Self {
            daily, language, ..
        } = *self;
        let tries = daily.tries().len();
        match self.progress {
            Progress::Trying => {
                let goal = tr!(
                    language,
                    "daily-goal",
                    moves = own_moves(&daily.solution()),
                    number = tries,
                    tries = MAX_TRIES
                );
                let players = [Player::Human(self.user), Player::Bot(Difficulty::Hard)];
                let position = board::position(&daily.current, &players, language);
                let rules = subtext(board::rules(&daily.current, language));
                let defence = subtext(tr!(language, "daily-rules"));
                paragraphs([goal, position, lines([rules, defence])])
            }
            Progress::Missed => {
                let left = tr!(language, "daily-tries-left", tries = MAX_TRIES - tries);
                lines([self.miss(), left])
            }
            Progress::Solved => {
                let solved = tr!(language, "daily-solved", number = tries, tries = MAX_TRIES);
                lines([solved, self.streak_line()])
            }
            Progress::Failed => {
                let solution = board::moves_from(0, &daily.solution(), language);
                lines([self.miss(), tr!(language, "daily-solution"), solution])
            }
        }
    }

    fn last_moves(&self) -> String {
        let play = &self.daily.current;
        match self.progress {
            Progress::Solved => board::finish(play, self.language),
            Progress::Trying | Progress::Missed | Progress::Failed => String::new(),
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

    /// It gives no move away.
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

    /// Why the try ended. It claims only what is proved.
    fn miss(&self) -> String {
        let language = self.language;
        let play = &self.daily.current;
        if TryState::of(play) != TryState::Lost {
            return tr!(language, "daily-too-late");
        }
        let last_move = play.path().into_iter().zip(&play.steps).next_back();
        let played = last_move.map(|(from, &card)| label(from, card, language));
        let played = played.unwrap_or_default();
        match solver::verdict(play.position()) {
            Verdict::Wins(length) => {
                let moves = length.div_ceil(2);
                tr!(language, "daily-missed", played = played, moves = moves)
            }
            _ => tr!(language, "daily-missed-unproved", played = played),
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

fn own_moves(play: &Play) -> usize {
    play.steps.len().div_ceil(2)
}

/// Green for each move that kept the win, and red for the one that gave it away.
fn squares(play: &Play) -> String {
    let green = |moves: usize| "🟩".repeat(moves.min(MAX_SQUARES));
    let moves = own_moves(play);
    match TryState::of(play) {
        TryState::Won => green(moves),
        TryState::Going => green(moves) + "⬜",
        TryState::Lost => green(moves - 1) + "🟥",
    }
}
