//! The answer to the `Moves` button: the key and the better moves, and then the game, two moves to a line.

use super::{Cost, Mistake, Review, is_bot};
use crate::chart::SIDE_MARKS;
use crate::games::chase::wording::{label, sides};
use crate::protocol::message::{Attachment, MAX_CONTENT_LENGTH, Message};
use crate::protocol::player::Player;
use crate::text::{Language, length, lines, paragraphs, subtext, tr};

const LOSES: &str = "❌";
const ONLY_DRAWS: &str = "❓";

impl Review {
    /// Builds the private message. A list that is too long for one message is sent as a file.
    pub fn move_list(&mut self, players: &[Player], language: Language) -> Message {
        let start = tr!(language, "chase-start", start = self.judge.start());
        let heading = format!("{} · {start}", sides(players, language));
        let mut key = String::new();
        if !self.mistakes().is_empty() {
            key = subtext(tr!(
                language,
                "moves-key",
                loses = LOSES,
                draws = ONLY_DRAWS
            ));
        }
        let top = lines([heading, key]);
        let list = paragraphs([
            self.better_moves(players, language),
            self.played_moves(language),
        ]);

        let whole = lines([top.clone(), list.clone()]);
        if length(&whole) <= MAX_CONTENT_LENGTH {
            return Message::private(whole);
        }
        let file = Attachment::Text {
            name: "moves.txt",
            text: (list.replace(['`', '*'], "") + "\n").into(),
        };
        Message {
            file: Some(file),
            ..Message::private(lines([top, tr!(language, "moves-in-file")]))
        }
    }

    /// Writes the best move in place of each mistake that a person made.
    fn better_moves(&mut self, players: &[Player], language: Language) -> String {
        let mut entries = Vec::new();
        for mistake in self.mistakes() {
            let before = &self.steps[..mistake.moves_before];
            if !is_bot(mistake.seat, players)
                && let Some(better) = self.judge.best_step(before)
            {
                let better = label(self.judge.number(before), better, language);
                let side = SIDE_MARKS[mistake.seat.0];
                entries.push(numbered(mistake.moves_before, format!("{side} {better}")));
            }
        }
        if entries.is_empty() {
            return String::new();
        }
        lines([tr!(language, "moves-better"), in_pairs(&entries)])
    }

    fn played_moves(&self, language: Language) -> String {
        let mut entries = Vec::new();
        for index in 0..self.steps.len() {
            let mut entry = numbered(index, self.played_after(index, language));
            if let Some(mistake) = self.mistake_after(index) {
                entry += &format!(" {}", mark(mistake));
            }
            entries.push(entry);
        }
        lines([tr!(language, "moves-played"), in_pairs(&entries)])
    }
}

fn mark(mistake: Mistake) -> &'static str {
    match mistake.cost {
        Cost::WinToDraw => ONLY_DRAWS,
        _ => LOSES,
    }
}

/// Puts a move's number before it. The number is set as code, which makes the lines' numbers equally wide and
/// keeps Discord from taking the lines for a list.
fn numbered(moves_before: usize, label: String) -> String {
    format!("`{:02}` {label}", moves_before + 1)
}

fn in_pairs(entries: &[String]) -> String {
    lines(entries.chunks(2).map(|pair| pair.join("\u{2003}")))
}
