//! How a game with cards looks.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::play::Play;
use super::rules::Cards;
use crate::chart::SIDE_MARKS;
use crate::games::chase::ending::Ending;
use crate::games::chase::wording::label;
use crate::games::game::{BoardView, EndView, MoveButton, Render, Rules, Seat};
use crate::protocol::player::Player;
use crate::rules::step::Step;
use crate::text::{Argument, Language, lines, paragraphs, subtext, tr};

const RECENT_MOVES: usize = 4;
/// Numbers that win at once are listed below this, and above it where a move on offer could land.
const SMALL: u128 = 100;

impl Render for Cards {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let turn = tr!(language, "turn", player = self.turn().player(players));
        let warning = if self.is_fair {
            String::new()
        } else {
            tr!(language, "cards-unfair", start = self.play.deal.start)
        };
        BoardView {
            status: lines([turn, position(&self.play, players, language)]),
            reminder: tr!(language, "cards-hint"),
            body: paragraphs([recent_moves(&self.play, language), warning]),
            moves: labels(&self.play, language)
                .into_iter()
                .map(|label| MoveButton {
                    label,
                    enabled: true,
                })
                .collect(),
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let (ending, path) = (
            self.ending().context("the game is not over")?,
            self.play.path(),
        );
        let review = self
            .review()
            .map(|review| review.message(&path, language))
            .unwrap_or_default();
        let finish = if matches!(ending, Ending::ReachedOne { .. }) {
            finish(&self.play, language)
        } else {
            String::new()
        };
        ending.view(&path, players, paragraphs([finish, review]), language)
    }
}

/// The number, and each player's hand with the numbers from which it wins at once.
pub fn position(play: &Play, players: &[Player], language: Language) -> String {
    let now = play.position();
    let landings: Vec<u128> = now.moves().map(|(_, next)| next.number.into()).collect();
    let (lowest, highest) = (
        landings.first().copied().unwrap_or(0),
        landings.last().copied().unwrap_or(0),
    );
    let hands = [Seat(0), Seat(1)].map(|seat| {
        let (hand, mark, player) = (play.hand(seat), SIDE_MARKS[seat.0], seat.player(players));
        let cards = Vec::from_iter(hand.cards().map(|card| format!("`{card}`"))).join(" ");
        let wins = hand
            .steps()
            .flat_map(Step::wins_from)
            .filter(|n| *n < SMALL || (lowest..=highest).contains(n));
        let wins =
            Vec::from_iter(BTreeSet::from_iter(wins).iter().map(|n| n.text(language))).join(" · ");
        lines([
            match hand.is_empty() {
                true => tr!(language, "cards-empty-hand", mark = mark, player = player),
                false => format!("{mark} {} {cards}", player.text(language)),
            },
            subtext(tr!(language, "cards-wins-from", numbers = wins)),
        ])
    });
    lines([format!("# {}", language.number(now.number)), lines(hands)])
}

pub fn labels(play: &Play, language: Language) -> Vec<String> {
    let now = play.position();
    now.hands[0]
        .steps()
        .map(|step| label(now.number.into(), step, language))
        .collect()
}

/// A line for each move: `🔵 27: 3n−5 → 19`.
pub fn moves(play: &Play, language: Language) -> Vec<String> {
    let made = play.path().into_iter().zip(&play.steps).enumerate();
    let line = |(index, (n, &step)): (usize, (u128, &Step))| {
        format!(
            "{} {}: `{}`",
            SIDE_MARKS[Seat::making(index).0],
            language.number(n),
            label(n, step, language)
        )
    };
    made.map(line).collect()
}

pub fn recent_moves(play: &Play, language: Language) -> String {
    lines(
        moves(play, language)
            .into_iter()
            .skip(play.steps.len().saturating_sub(RECENT_MOVES)),
    )
}

/// How a game got to 1, which the players may not have seen: the last moves, or the plain Chase.
pub fn finish(play: &Play, language: Language) -> String {
    let out_of_cards = play
        .positions()
        .find(|position| position.hands.iter().all(|hand| hand.is_empty()));
    match out_of_cards.filter(|position| !position.is_over()) {
        Some(position) => tr!(language, "cards-played-out", number = position.number),
        None => lines(
            moves(play, language)
                .into_iter()
                .skip(play.steps.len().saturating_sub(2)),
        ),
    }
}
