//! How the classic Chase looks.

use anyhow::{Context, Result};

use super::rules::{Classic, LIVES};
use crate::chart::SIDE_MARKS;
use crate::games::chase::ending::Ending;
use crate::games::chase::wording::recent;
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules, Seat};
use crate::protocol::player::Player;
use crate::text::{Language, lines, paragraphs, tr};

impl Render for Classic {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let path = self.path();
        let number = format!("# {}", language.number(path.last().unwrap_or(&1)));
        let lives = [Seat(0), Seat(1)].map(|seat| {
            let left = self.lives(seat);
            let hearts = "❤️".repeat(left) + &"✖️".repeat(LIVES - left);
            tr!(
                language,
                "classic-lives",
                hearts = hearts,
                player = seat.player(players),
                lives = left
            )
        });
        // A slip is still news one move later, as the bot makes both in one go.
        let slips = (self.moves.saturating_sub(1)..=self.moves)
            .map(|index| self.slips_at(index, players, language));
        let button = |&n: &u64| MoveButton {
            label: language.number(n),
            enabled: !self.was_tried(n),
        };
        let turn = tr!(language, "turn", player = self.turn().player(players));
        BoardView {
            status: lines([turn, lines(lives), lines(slips), number]),
            rules: tr!(language, "classic-question"),
            body: recent(&path, language),
            moves: self.options.iter().map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let remarks = match (ending, self.slips.last()) {
            (Ending::OutOfLives { .. }, Some(slip)) => {
                tr!(
                    language,
                    "classic-last-slip",
                    answer = self.answer(),
                    tried = slip.tried
                )
            }
            _ => String::new(),
        };
        let has_played = self.moves > 0 || !self.slips.is_empty();
        let mut records = Vec::new();
        if has_played {
            for seat in [Seat(0), Seat(1)] {
                records.push(self.record(seat, players, language));
            }
        }
        ending.view(
            &self.path(),
            players,
            paragraphs([remarks, lines(records)]),
            language,
        )
    }
}

impl Classic {
    fn record(&self, seat: Seat, players: &[Player], language: Language) -> String {
        let mark = SIDE_MARKS[seat.0];
        let slips = LIVES - self.lives(seat);
        match (seat.player(players), self.thinking) {
            (Player::Bot(_), _) | (_, None) => {
                tr!(language, "classic-record", mark = mark, slips = slips)
            }
            (_, Some(times)) => tr!(
                language,
                "classic-timed-record",
                mark = mark,
                slips = slips,
                time = times[seat.0]
            ),
        }
    }

    fn slips_at(&self, move_index: usize, players: &[Player], language: Language) -> String {
        let tried: Vec<u64> = self
            .slips
            .iter()
            .filter(|slip| slip.move_index == move_index)
            .map(|slip| slip.tried)
            .collect();
        let player = Seat::making(move_index).player(players);
        match tried.len() {
            0 => String::new(),
            lives => tr!(
                language,
                "classic-slips",
                player = player,
                tried = language.list(&tried),
                lives = lives
            ),
        }
    }
}
