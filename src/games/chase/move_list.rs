//! Writes out moves one to a line, for the `Moves` button and for the daily puzzle's solution.

use super::review::{Review, TurningPoint};
use super::wording::{label, sides};
use crate::chart::SIDE_MARKS;
use crate::games::game::Seat;
use crate::protocol::message::{Attachment, MAX_CONTENT_LENGTH, Message};
use crate::protocol::player::Player;
use crate::rules::search::REVIEW_HORIZON;
use crate::rules::step::Step;
use crate::text::{Language, lines, paragraphs, subtext, tr};

const GAVE_UP_A_WIN: &str = "❓";
const ALLOWED_A_WIN: &str = "❌";

/// Returns a line such as `12 🟧 3n+5 → 43` for each of `steps`, which are played from `start`. The lines are
/// not written as a Markdown list, because Discord would renumber such a list.
pub fn rows(start: u128, steps: &[Step], language: Language) -> Vec<String> {
    let mut n = start;
    let mut rows = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        let side = SIDE_MARKS[Seat::making(index).0];
        rows.push(format!("{} {side} {}", index + 1, label(n, step, language)));
        n = step.apply(n).unwrap_or_default();
    }
    rows
}

impl Review {
    /// Builds the private answer to the `Moves` button. A list that is too long for one message is sent as a
    /// file.
    pub fn move_list(&mut self, players: &[Player], language: Language) -> Message {
        let start = tr!(language, "chase-start", start = self.judge.start());
        let heading = lines([sides(players, language), start]);
        let mut parts = vec![self.marked_rows(language)];
        for point in self.turning_points() {
            parts.push(self.better_line(point, language));
        }
        let list = paragraphs(parts);
        let key = subtext(tr!(
            language,
            "moves-key",
            gave_up = GAVE_UP_A_WIN,
            allowed = ALLOWED_A_WIN,
            moves = REVIEW_HORIZON
        ));

        let whole = lines([heading.clone(), list.clone(), key.clone()]);
        if whole.encode_utf16().count() <= MAX_CONTENT_LENGTH {
            return Message::private(whole);
        }
        let file = Attachment::Text {
            name: "moves.txt",
            text: (list + "\n").into(),
        };
        Message {
            file: Some(file),
            ..Message::private(lines([heading, tr!(language, "moves-in-file"), key]))
        }
    }

    fn marked_rows(&mut self, language: Language) -> String {
        let mut rows = rows(self.judge.start(), &self.steps, language);
        for (index, row) in rows.iter_mut().enumerate() {
            if self.gave_up_a_win(index) {
                *row += &format!(" {GAVE_UP_A_WIN}");
            }
            if self.allowed_a_win(index) {
                *row += &format!(" {ALLOWED_A_WIN}");
            }
        }
        lines(rows)
    }

    /// Writes what should have been played at `point`. A missed win is played out to 1. For a losing move,
    /// only the better move is listed, because nothing is proved about what follows it.
    fn better_line(&mut self, point: TurningPoint, language: Language) -> String {
        let before = &self.steps[..point.moves_before];
        let number = point.moves_before + 1;
        let (title, line) = if Some(point) == self.missed_win {
            let title = tr!(language, "moves-winning-line", number = number);
            (title, self.judge.best_line(before))
        } else {
            let title = tr!(language, "moves-holding-move", number = number);
            let better = Vec::from_iter(self.judge.best_step(before));
            (title, [before, &better].concat())
        };
        let rows = rows(self.judge.start(), &line, language).split_off(point.moves_before);
        lines([format!("✅ {title}"), lines(rows)])
    }
}
