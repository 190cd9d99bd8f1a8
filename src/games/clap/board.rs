//! How 3-6-9 looks. While a game runs, the board must never show the number that is to be called next.

use anyhow::{Context, Result};

use super::rules::{Called, Count, Exit, GOAL};
use crate::games::game::{BoardView, EndView, GameOutcome, MoveButton, Render, Rules, Study};
use crate::protocol::player::Player;
use crate::protocol::score::Score;
use crate::rules::clap::{ClapFacts, ClapRules, three_six_nine};
use crate::text::{Language, lines, tr};

const EXITS_ON_BOARD: usize = 2;

pub fn rule(rules: ClapRules, language: Language) -> String {
    match rules {
        ClapRules::Classic => tr!(language, "clap-classic-rule"),
        ClapRules::Korean => tr!(language, "clap-korean-rule"),
    }
}

pub fn lesson(rules: ClapRules, language: Language) -> String {
    let call = |n: u64| match three_six_nine(n, rules).claps() {
        0 => n.to_string(),
        claps => "👏".repeat(claps),
    };
    let count = Vec::from_iter((10..=16).map(call));
    tr!(language, "clap-lesson", count = count.join(" · "))
}

/// Writes the word for a clap `claps` times, as in `clap` or `clap-clap`.
pub fn clapping(claps: usize, language: Language) -> String {
    vec![tr!(language, "clap-word"); claps].join(&tr!(language, "clap-joiner"))
}

/// The reason why a number is spoken or clapped. The fields are arguments for the translated messages that
/// explain it.
pub struct Reason {
    pub key: &'static str,
    /// The first 3, 6 or 9 among the number's digits, or `'\0'` if it has none.
    pub digit: char,
    pub digits: usize,
}

impl Reason {
    pub fn of(facts: &ClapFacts, rules: ClapRules) -> Self {
        use ClapRules::{Classic, Korean};
        let digits = facts.clap_digits.len();
        let key = match (rules, facts.multiple_of_three, digits) {
            (Classic, false, 0) => "neither",
            (Classic, true, 0) => "multiple",
            (Classic, true, _) => "both",
            (Korean, false, 0) => "no-digit",
            (Korean, true, 0) => "only-multiple",
            (Classic, false, _) | (Korean, _, 1) => "digit",
            (Korean, ..) => "digits",
        };
        Self {
            key,
            digit: facts.clap_digits.first().copied().unwrap_or_default(),
            digits,
        }
    }
}

impl Render for Count {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let calls: Vec<String> = self
            .heard
            .iter()
            .map(|&call| self.as_heard(call, language))
            .collect();
        let calls = if calls.is_empty() {
            tr!(language, "clap-first-call")
        } else {
            calls.join(" · ") + " · ?"
        };
        let left = language.list(self.still_in().into_iter().map(|seat| seat.player(players)));
        let left = if self.players > 1 {
            tr!(language, "clap-still-in", players = left)
        } else {
            String::new()
        };
        let button = |claps: usize| MoveButton {
            label: tr!(language, "clap-button", claps = claps),
            enabled: true,
        };
        let exits = self.exit_lines(EXITS_ON_BOARD, players, language);
        BoardView {
            position: format!("### {calls}"),
            detail: lines([exits, left]),
            moves: (0..=self.max_claps()).map(button).collect(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let player = self.turn().player(players);
        let headline = match self.outcome().context("the game is not over")? {
            GameOutcome::Solo(Score { count: GOAL, time }) => {
                tr!(
                    language,
                    "clap-solo-goal",
                    player = player,
                    goal = GOAL,
                    time = time
                )
            }
            GameOutcome::Solo(Score { count: 0, .. }) => {
                tr!(language, "clap-solo-nothing", player = player)
            }
            GameOutcome::Solo(Score { count, time }) => {
                tr!(
                    language,
                    "clap-solo-count",
                    player = player,
                    count = count,
                    time = time
                )
            }
            GameOutcome::Won(seats) => {
                let names = language.list(seats.iter().map(|seat| seat.player(players)));
                if self.due > GOAL {
                    tr!(
                        language,
                        "clap-won-goal",
                        players = names,
                        winners = seats.len(),
                        goal = GOAL
                    )
                } else {
                    tr!(language, "clap-won-last", players = names)
                }
            }
            GameOutcome::Draw | GameOutcome::Void => tr!(language, "clap-void"),
        };
        let record = match self.due - 1 {
            0 => tr!(language, "clap-nothing-counted"),
            last => tr!(language, "clap-stopped-at", number = last),
        };
        Ok(EndView {
            study: Study::Nothing,
            verdict: lines([
                headline,
                self.exit_lines(self.exits.len(), players, language),
            ]),
            record,
            chart: None,
        })
    }
}

impl Count {
    fn as_heard(&self, call: Called, language: Language) -> String {
        if !self.is_right(call) {
            return tr!(language, "clap-miss");
        }
        match call.claps {
            Some(claps @ 1..) => "👏".repeat(claps),
            _ => call.number.to_string(),
        }
    }

    fn exit_lines(&self, latest: usize, players: &[Player], language: Language) -> String {
        let left_out = self.exits.len().saturating_sub(latest);
        let shown = self.exits.iter().skip(left_out);
        lines(shown.map(|&exit| self.exit_line(exit, players, language)))
    }

    fn exit_line(&self, exit: Exit, players: &[Player], language: Language) -> String {
        let player = exit.seat().player(players);
        let Exit::Missed(Called { number, claps, .. }) = exit else {
            return tr!(language, "clap-resigned", player = player);
        };
        let Some(claps) = claps else {
            return tr!(language, "clap-too-late", player = player, number = number);
        };
        let call = match claps {
            0 => "said",
            1 if self.max_claps() > 1 => "once",
            1 => "clapped",
            _ => "twice",
        };
        let reason = Reason::of(&ClapFacts::of(&number.to_string()), self.rules);
        tr!(
            language,
            "clap-wrong-call",
            player = player,
            number = number,
            call = call,
            reason = reason.key,
            digit = reason.digit,
            digits = reason.digits
        )
    }
}
