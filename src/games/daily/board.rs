//! How the daily puzzle looks, to its player and when shared.

use super::calendar::number;
use super::rules::{Daily, MAX_TRIES, Progress};
use crate::games::chase::cards::{Play, board};
use crate::games::chase::wording::label;
use crate::games::game::Seat;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Embed, Message, Tone};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::Time;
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
        let Self {
            daily, language, ..
        } = *self;
        let (play, tries) = (&daily.current, daily.tries().len());
        let (tone, text, detail) = match self.progress {
            Progress::Trying => {
                let goal = tr!(
                    language,
                    "daily-goal",
                    moves = own_moves(&daily.solution()),
                    number = tries,
                    tries = MAX_TRIES
                );
                let position = board::position(
                    play,
                    &[Player::Human(self.user), Player::Bot(Difficulty::Hard)],
                    language,
                );

                (
                    Tone::Running,
                    paragraphs([
                        lines([goal, position]),
                        subtext(tr!(language, "daily-rules")),
                    ]),
                    board::recent_moves(play, language),
                )
            }
            Progress::Missed => {
                let left = tr!(language, "daily-tries-left", tries = MAX_TRIES - tries);
                (
                    Tone::No,
                    lines([self.miss(), left]),
                    board::recent_moves(play, language),
                )
            }
            Progress::Solved => {
                let solved = tr!(language, "daily-solved", number = tries, tries = MAX_TRIES);
                (
                    Tone::Yes,
                    lines([solved, self.streak_line()]),
                    board::finish(play, language),
                )
            }
            Progress::Failed => {
                let line = lines(board::moves(&daily.solution(), language));
                (
                    Tone::No,
                    lines([self.miss(), tr!(language, "daily-solution"), line]),
                    String::new(),
                )
            }
        };
        let ended = daily
            .tries()
            .into_iter()
            .take(tries - usize::from(self.progress == Progress::Trying));
        let ended =
            ended.map(|play| format!("{} {}", squares(play), language.path(&play.path(), 10)));
        let next = tr!(
            language,
            "daily-next",
            countdown = now.day().next().start().countdown()
        );
        let embed = Embed::new(
            tone,
            tr!(language, "daily-title", number = number(daily.day)),
            paragraphs([detail, lines(ended), next]),
        );
        Message {
            embed: Some(embed),
            ..Message::private(text)
        }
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
        let rows =
            daily
                .tries()
                .into_iter()
                .map(|play| match (play.position().is_over(), play.turn()) {
                    (true, _) => tr!(
                        language,
                        "daily-share-won",
                        squares = squares(play),
                        moves = own_moves(play)
                    ),
                    (_, Seat(0)) => {
                        tr!(language, "daily-share-unfinished", squares = squares(play))
                    }
                    _ => tr!(
                        language,
                        "daily-share-missed",
                        squares = squares(play),
                        number = own_moves(play)
                    ),
                });
        Message::public(lines([headline, lines(rows), self.streak_line()]))
    }

    fn miss(&self) -> String {
        let play = &self.daily.current;
        match (&play.path()[..], play.steps.last()) {
            (&[.., from, _], Some(&step)) if play.turn() == Seat(1) => {
                tr!(
                    self.language,
                    "daily-missed",
                    played = label(from, step, self.language)
                )
            }
            _ => tr!(self.language, "daily-too-late"),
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
    let last = match (play.position().is_over(), play.turn()) {
        (true, _) => "",
        (_, Seat(0)) => "⬜",
        _ => "🟥",
    };
    "🟩".repeat((own_moves(play) - usize::from(last == "🟥")).min(MAX_SQUARES)) + last
}
