//! How the classic Chase looks.

use anyhow::{Context, Result};

use super::rules::{Classic, LIVES};
use crate::games::chase::common::{Ending, recent};
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules, Seat};
use crate::protocol::player::Player;
use crate::text::{Argument, Language, lines, paragraphs, tr};

impl Render for Classic {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let path = self.path();
        let number = format!("# {}", language.number(path.last().unwrap_or(&1)));
        let lives = [Seat(0), Seat(1)].map(|seat| {
            let left = self.lives(seat);
            format!("{}{} {}", "❤️".repeat(left), "✖️".repeat(LIVES - left), seat.player(players).text(language))
        });
        // A slip is still news one move later, as the bot makes both in one go.
        let slips = (self.moves.saturating_sub(1)..=self.moves).map(|index| self.slips_at(index, players, language));
        let button = |&n: &u64| MoveButton { label: language.number(n), enabled: !self.was_tried(n) };
        let turn = tr!(language, "turn", player = self.turn().player(players));
        BoardView {
            status: lines([turn, lines(lives), lines(slips)]),
            body: paragraphs([lines([number, tr!(language, "classic-question")]), recent(&path, language)]),
            moves: self.options.iter().map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let remarks = match (ending, self.slips.last()) {
            (Ending::OutOfLives { .. }, Some(slip)) => {
                tr!(language, "classic-last-slip", answer = self.answer(), tried = slip.tried)
            }
            _ => String::new(),
        };
        ending.view(&self.path(), players, remarks, language)
    }
}

impl Classic {
    fn slips_at(&self, move_index: usize, players: &[Player], language: Language) -> String {
        let tried: Vec<u64> =
            self.slips.iter().filter(|slip| slip.move_index == move_index).map(|slip| slip.tried).collect();
        let player = Seat::making(move_index).player(players);
        match tried.len() {
            0 => String::new(),
            lives => tr!(language, "classic-slips", player = player, tried = language.list(&tried), lives = lives),
        }
    }
}
