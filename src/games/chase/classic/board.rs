//! How the classic Chase looks.

use anyhow::{Context, Result};

use super::rules::{Classic, LIVES, Slip};
use crate::games::chase::common::{ChaseTerms, Ending, recent};
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules, Seat};
use crate::protocol::message::{lines, paragraphs};
use crate::protocol::player::Player;
use crate::text::{grouped, listed};

pub fn describe(terms: ChaseTerms) -> String {
    let rules = "Take turns: halve an even number, or take an odd one to 3n+1. \
                 Whoever reaches 1 wins. A wrong step costs one of three lives.";
    paragraphs([rules.into(), terms.describe()])
}

impl Render for Classic {
    fn running(&self, players: &[Player]) -> BoardView {
        let path = self.path();
        let number = path.last().map(grouped).unwrap_or_default();
        let question = format!("# {number}\n**What comes next?**\nHalve it if even, 3n+1 if odd.");
        let lives = [Seat(0), Seat(1)].map(|seat| {
            let left = self.lives(seat);
            format!("{}{} {}", "❤️".repeat(left), "✖️".repeat(LIVES - left), seat.player(players))
        });
        // A slip is still news one move later, as the bot makes both in one go.
        let slips = (self.moves.saturating_sub(1)..=self.moves).map(|move_index| self.slips_at(move_index, players));
        let button = |&n: &u64| MoveButton { label: n.to_string(), enabled: !self.was_tried(n) };
        BoardView {
            status: lines([format!("{} to move", self.turn().player(players)), lines(lives), lines(slips)]),
            body: paragraphs([question, recent(&path)]),
            moves: self.options.iter().map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player]) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let remarks = match ending {
            Ending::Lost { .. } => {
                let tried = self.slips.last().map(|slip| grouped(slip.tried)).unwrap_or_default();
                format!("❌ The next number was **{}**, not {tried}.", grouped(self.answer()))
            }
            _ => String::new(),
        };
        ending.summary(&self.path(), players, remarks)
    }
}

impl Classic {
    fn slips_at(&self, move_index: usize, players: &[Player]) -> String {
        let slips: Vec<&Slip> = self.slips.iter().filter(|slip| slip.move_index == move_index).collect();
        let cost = match slips.len() {
            0 => return String::new(),
            1 => "a life".into(),
            lives => format!("{lives} lives"),
        };
        let tried = listed(slips.iter().map(|slip| grouped(slip.tried)));
        format!("❌ {} tried {tried} and lost {cost}.", Seat::making(move_index).player(players))
    }
}
