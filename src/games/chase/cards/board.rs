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
        let ending = self.ending().context("the game is not over")?;
        let path = self.play.path();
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
    let mut rows = vec![format!("# {}", language.number(play.position().number))];
    for seat in [Seat(0), Seat(1)] {
        rows.push(hand_line(play, seat, seat.player(players), language));
        rows.push(winning_numbers(play, seat, language));
    }
    lines(rows)
}

fn hand_line(play: &Play, seat: Seat, player: Player, language: Language) -> String {
    let hand = play.hand(seat);
    let mark = SIDE_MARKS[seat.0];
    if hand.is_empty() {
        return tr!(language, "cards-empty-hand", mark = mark, player = player);
    }
    let cards: Vec<String> = hand.cards().map(|card| format!("`{card}`")).collect();
    format!("{mark} {} {}", player.text(language), cards.join(" "))
}

fn winning_numbers(play: &Play, seat: Seat, language: Language) -> String {
    let moves = play.position().moves();
    let landings: Vec<u128> = moves.map(|(_, next)| next.number.into()).collect();
    let lowest = landings.first().copied().unwrap_or(0);
    let highest = landings.last().copied().unwrap_or(0);
    let wins: BTreeSet<u128> = play
        .hand(seat)
        .steps()
        .flat_map(Step::wins_from)
        .filter(|n| *n < SMALL || (lowest..=highest).contains(n))
        .collect();
    let wins: Vec<String> = wins.iter().map(|n| n.text(language)).collect();
    subtext(tr!(language, "cards-wins-from", numbers = wins.join(" · ")))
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
    let mut rows = Vec::new();
    for (index, (n, &step)) in play.path().into_iter().zip(&play.steps).enumerate() {
        let mark = SIDE_MARKS[Seat::making(index).0];
        let played = label(n, step, language);
        rows.push(format!("{mark} {}: `{played}`", language.number(n)));
    }
    rows
}

pub fn recent_moves(play: &Play, language: Language) -> String {
    last_moves(play, RECENT_MOVES, language)
}

fn last_moves(play: &Play, count: usize, language: Language) -> String {
    let left_out = play.steps.len().saturating_sub(count);
    lines(moves(play, language).into_iter().skip(left_out))
}

/// How a game got to 1, which the players may not have seen: the last moves, or the plain Chase.
pub fn finish(play: &Play, language: Language) -> String {
    let out_of_cards = play
        .positions()
        .find(|position| position.hands.iter().all(|hand| hand.is_empty()));
    match out_of_cards.filter(|position| !position.is_over()) {
        Some(position) => tr!(language, "cards-played-out", number = position.number),
        None => last_moves(play, 2, language),
    }
}
