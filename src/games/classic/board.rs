//! How the classic Chase looks.

use anyhow::{Context, Result};

use super::rules::{Classic, LIVES, Slip};
use crate::games::chase::{self, ChaseTerms, Ending};
use crate::games::game::{Board, MoveButton, Player, Position, Rules, Seat, Summary};
use crate::reply::{lines, paragraphs};
use crate::text::{grouped, listed};

pub fn describe(terms: ChaseTerms) -> String {
    let rules = "Take turns: halve an even number, or take an odd one to 3n+1. \
                 Whoever reaches 1 wins. A wrong step costs one of three lives.";
    paragraphs([rules.into(), terms.describe()])
}

impl Board for Classic {
    fn running(&self, players: &[Player]) -> Position {
        let path = self.path();
        let number = path.last().map(grouped).unwrap_or_default();
        let question = format!("# {number}\nWhat comes next? Even: **halve it**. Odd: **3n+1**.");
        let lives = [Seat(0), Seat(1)].map(|seat| {
            let left = self.lives(seat);
            format!("{}{} {}", "❤️".repeat(left), "✖️".repeat(LIVES - left), seat.player(players))
        });
        let slips = lines(
            [self.moves.checked_sub(1), Some(self.moves)]
                .into_iter()
                .flatten()
                .map(|at| self.slips_at(at, players)),
        );
        let button = |&n: &u64| MoveButton { label: n.to_string(), enabled: !self.was_tried(n) };
        Position {
            status: chase::status(self.turn(), players),
            body: paragraphs([question, chase::recent(&path), slips, lines(lives)]),
            moves: self.options.iter().map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player]) -> Result<Summary> {
        let ending = self.ending().context("the game is not over")?;
        let remarks = match ending {
            Ending::Lost { .. } => format!(
                "{} The right step was **{}**.",
                self.slips_at(self.moves, players),
                grouped(self.answer())
            ),
            _ => String::new(),
        };
        ending.summary(&self.path(), players, remarks)
    }
}

impl Classic {
    fn slips_at(&self, move_index: usize, players: &[Player]) -> String {
        let slips: Vec<&Slip> =
            self.slips.iter().filter(|slip| slip.move_index == move_index).collect();
        let cost = match slips.len() {
            0 => return String::new(),
            1 => "a life".into(),
            lives => format!("{lives} lives"),
        };
        let tried = listed(slips.iter().map(|slip| grouped(slip.tried)));
        format!("❌ {} tried {tried} and lost {cost}.", Seat::making(move_index).player(players))
    }
}
