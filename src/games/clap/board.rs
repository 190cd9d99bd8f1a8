//! How 3-6-9 looks. While it runs, nothing here may show the number that is due.

use anyhow::{Context, Result};

use super::rules::{Called, Count, Exit, GOAL};
use crate::games::game::{BoardView, EndView, MoveButton, Outcome, Render, Rules};
use crate::protocol::message::lines;
use crate::protocol::player::Player;
use crate::rules::clap::{ClapFacts, ClapRules};
use crate::text::{listed, stopwatch};

const EXITS_ON_BOARD: usize = 2;
/// By the count of claps.
const LABELS: [&str; 3] = ["Say it", "Clap", "Clap twice"];

pub fn rule(rules: ClapRules) -> &'static str {
    match rules {
        ClapRules::Classic => "Clap for a multiple of 3, or a number with a 3, 6 or 9 in it.",
        ClapRules::Korean => "Clap once for each 3, 6 or 9 in the number. Multiples of 3 don't count.",
    }
}

pub fn describe(rules: ClapRules) -> String {
    format!(
        "Count up from 1, in turns. {} Keep count yourself: a wrong or late call puts you out.\n\n\
         The last one left wins. Alone, you play for your best count.\n\n\
         **Clock:** 15 seconds a call, shrinking to 8",
        rule(rules),
    )
}

impl Render for Count {
    fn running(&self, players: &[Player]) -> BoardView {
        let calls: Vec<String> = self.heard.iter().map(|&heard| self.as_heard(heard)).collect();
        let calls = if calls.is_empty() { "Start the count".into() } else { calls.join(" · ") + " · ?" };
        let left = listed(self.still_in().into_iter().map(|seat| seat.player(players)));
        let left = if self.players > 1 { format!("Still in: {left}") } else { String::new() };
        let button = |label: &&str| MoveButton { label: label.to_string(), enabled: true };
        let status = format!("{}, **your call**", self.turn().player(players));
        BoardView {
            status: lines([status, left, self.exit_lines(EXITS_ON_BOARD, players)]),
            body: format!("## {calls}\n{}", rule(self.rules)),
            moves: LABELS.iter().take(self.max_claps() + 1).map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player]) -> Result<EndView> {
        let first = self.turn().player(players);
        let status = match self.outcome().context("the game is not over")? {
            Outcome::Solo(score) if score.count == GOAL => {
                format!("🏆 {first} wins: all the way to {GOAL} in {}.", stopwatch(score.time))
            }
            Outcome::Solo(score) if score.count == 0 => {
                format!("{first} is out at the first call.")
            }
            Outcome::Solo(score) => {
                format!("{first} counted to **{}** in {}.", score.count, stopwatch(score.time))
            }
            Outcome::Won(seats) => {
                let verb = if seats.len() == 1 { "wins" } else { "win" };
                let why = if self.due > GOAL { format!("by reaching {GOAL}") } else { "as the last one left".into() };
                format!("🏆 {} {verb} {why}.", listed(seats.into_iter().map(|seat| seat.player(players))))
            }
            Outcome::Draw | Outcome::Void => "The game is void: nobody made a call.".into(),
        };
        let body = match self.due - 1 {
            0 => "Nothing was counted.".into(),
            last => format!("The count stopped at **{last}**."),
        };
        Ok(EndView { status: lines([status, self.exit_lines(self.exits.len(), players)]), body, chart: None })
    }
}

impl Count {
    fn as_heard(&self, heard: Called) -> String {
        match heard.claps {
            _ if !self.is_right(heard) => "❌".into(),
            Some(claps @ 1..) => "👏".repeat(claps),
            _ => heard.number.to_string(),
        }
    }

    fn exit_lines(&self, latest: usize, players: &[Player]) -> String {
        lines(self.exits.iter().skip(self.exits.len().saturating_sub(latest)).map(|&exit| {
            let player = exit.seat().player(players);
            let Exit::Missed(Called { number, claps, .. }) = exit else {
                return format!("🏳️ {player} resigned.");
            };
            let call = match claps {
                None => return format!("⌛ {player} is out at {number}: too late."),
                Some(0) => "said it",
                Some(1) if self.max_claps() > 1 => "clapped once",
                Some(1) => "clapped",
                Some(_) => "clapped twice",
            };
            let reason = ClapFacts::of(&number.to_string()).reason(self.rules);
            format!("❌ {player} is out at {number}: {call}, but it {reason}.")
        }))
    }
}
