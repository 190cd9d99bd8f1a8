//! How the classic Chase looks.

use anyhow::{Context, Result};

use super::rules::{Classic, LIVES};
use crate::chart::SIDE_MARKS;
use crate::games::chase::ending::{Ending, Remarks};
use crate::games::chase::wording::heading;
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules, Seat};
use crate::protocol::player::Player;
use crate::text::{Argument, Language, lines, tr};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];
/// How many of the latest numbers the board shows. Three are enough to show the player's own last move and
/// the opponent's reply.
const RECENT_NUMBERS: usize = 3;
const NUMBERS_IN_RESULT: usize = 6;

impl Render for Classic {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let path = self.path();
        let recent = match &path[path.len().saturating_sub(RECENT_NUMBERS)..] {
            [_] => String::new(),
            numbers => language.path(numbers, RECENT_NUMBERS),
        };
        let number = heading(path.last().copied().unwrap_or(1), language);
        let lives = SEATS.map(|seat| {
            let left = self.lives(seat);
            let hearts = "❤️".repeat(left) + &"✖️".repeat(LIVES - left);
            format!("{hearts} {}", seat.player(players).text(language))
        });
        // The slips of the previous move are shown too, because the bot makes its slips and its right move in
        // one go, and nobody would see them otherwise.
        let slips = (self.moves.saturating_sub(1)..=self.moves)
            .map(|index| self.slips_at(index, players, language));
        let button = |&n: &u64| MoveButton {
            label: language.number(n),
            enabled: !self.was_tried(n),
        };
        let question = tr!(language, "classic-question");
        BoardView {
            position: lines([recent, number]),
            detail: lines([question, lines(lives), lines(slips)]),
            moves: self.options.iter().map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let mut remarks = Remarks::default();
        match (ending, self.slips.last()) {
            (Ending::OutOfLives { .. }, Some(slip)) => {
                let answer = self.answer();
                remarks.why = tr!(
                    language,
                    "classic-last-slip",
                    answer = answer,
                    tried = slip.tried
                );
            }
            (Ending::ReachedOne { winner }, _) => {
                remarks.why = self.decided_by_start(winner, players, language);
            }
            _ => {}
        }
        let path = self.path();
        if self.has_moved(Seat(0)) {
            let records = SEATS.map(|seat| self.record(seat, players, language));
            remarks.record = lines([lines(records), language.path(&path, NUMBERS_IN_RESULT)]);
        }
        ending.view(&path, players, remarks, language)
    }
}

impl Classic {
    fn decided_by_start(&self, winner: Seat, players: &[Player], language: Language) -> String {
        let parity = match winner {
            Seat(0) => tr!(language, "classic-odd-count", moves = self.moves),
            _ => tr!(language, "classic-even-count", moves = self.moves),
        };
        let Some(sharper) = self.sharper(players) else {
            return parity;
        };
        let player = sharper.player(players);
        lines([parity, tr!(language, "classic-sharper", player = player)])
    }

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
