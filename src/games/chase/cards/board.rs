//! How a game with cards looks.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::play::Play;
use super::rules::Cards;
use crate::chart::SIDE_MARKS;
use crate::games::chase::ending::Ending;
use crate::games::chase::wording::{label, working};
use crate::games::game::{BoardView, EndView, MoveButton, Render, Seat};
use crate::protocol::player::Player;
use crate::rules::cards::{CardSet, Hand, Position, Rule};
use crate::rules::step::Step;
use crate::text::{Argument, Language, lines, paragraphs, subtext, tr};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];
/// Enough for a choice and the two last cards that can follow it.
const FINAL_MOVES: usize = 3;
/// The board counts down to a draw from so many moves before it.
const DRAW_WARNING: u16 = 16;
/// Numbers that win at once are listed below this, and above it where a move on offer could land.
const SMALL: u128 = 100;

impl Render for Cards {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let mut moves = Vec::new();
        for label in labels(&self.play, language) {
            moves.push(MoveButton {
                label,
                enabled: true,
            });
        }
        let position = position(&self.play, players, language);
        BoardView {
            status: lines([position, self.warning(language)]),
            rules: rules(&self.play, language),
            body: String::new(),
            moves,
        }
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let ending = self.ending().context("the game is not over")?;
        let path = self.play.path();
        let finish = match ending {
            Ending::ReachedOne { .. } => finish(&self.play, language),
            _ => String::new(),
        };
        let review = self
            .review()
            .map(|review| review.message(&path, players, language));
        let hands = dealt_hands(&self.play, language);
        let remarks = paragraphs([finish, review.unwrap_or_default(), hands]);
        ending.view(&path, players, remarks, language)
    }

    fn own_rules(&self, language: Language) -> Option<String> {
        Some(rules(&self.play, language))
    }
}

impl Cards {
    fn warning(&self, language: Language) -> String {
        if !self.is_fair {
            return tr!(language, "cards-unfair", start = self.play.deal.start);
        }
        match self.play.position().moves_left {
            Some(moves @ ..=DRAW_WARNING) => tr!(language, "chase-moves-left", moves = moves),
            _ => String::new(),
        }
    }
}

pub fn rules(play: &Play, language: Language) -> String {
    match play.deal.rule {
        Rule::FourCards => tr!(language, "cards-rules"),
        Rule::PlainIsFree => tr!(language, "cards-old-rules"),
    }
}

/// What is new to the player to move, the number, whose turn it is, and both hands.
pub fn position(play: &Play, players: &[Player], language: Language) -> String {
    let mut rows = vec![
        moves_from(first_unseen_move(play), play, language),
        format!("# {}", language.number(play.position().number)),
        tr!(language, "turn", player = play.turn().player(players)),
    ];
    for seat in SEATS {
        let player = seat.player(players).text(language);
        let cards = cards(play.hand(seat));
        rows.push(format!("{} {player} {cards}", SIDE_MARKS[seat.0]));
        rows.push(subtext(winning_numbers(play, seat, language)));
    }
    lines(rows)
}

/// The move after the last that the player to move chose.
fn first_unseen_move(play: &Play) -> usize {
    let mut first_unseen = 0;
    for (index, position) in play.positions().take(play.steps.len()).enumerate() {
        if Seat::making(index) == play.turn() && position.forced_card().is_none() {
            first_unseen = index + 1;
        }
    }
    first_unseen
}

/// Spent cards are struck through.
fn cards(hand: Hand) -> String {
    let mut cards = Vec::new();
    for card in hand.dealt.cards() {
        if hand.held.contains(card) {
            cards.push(format!("`{card}`"));
        } else {
            cards.push(format!("~~{card}~~"));
        }
    }
    cards.join(" ")
}

/// With two cards left, a game is mostly decided by what happens after the pick-up, so that is listed too.
fn winning_numbers(play: &Play, seat: Seat, language: Language) -> String {
    let hand = play.hand(seat);
    let now = wins_from(hand.held, play.position());
    let later = match play.deal.rule {
        Rule::FourCards => &wins_from(hand.dealt, play.position()) - &now,
        Rule::PlainIsFree => BTreeSet::new(),
    };
    let list = |numbers: &BTreeSet<u128>| {
        let numbers: Vec<String> = numbers.iter().map(|n| n.text(language)).collect();
        numbers.join(" · ")
    };
    if later.is_empty() {
        tr!(language, "cards-wins-from", numbers = list(&now))
    } else if now.is_empty() {
        tr!(language, "cards-wins-only-later", later = list(&later))
    } else {
        tr!(
            language,
            "cards-wins-now-and-later",
            numbers = list(&now),
            later = list(&later)
        )
    }
}

/// The numbers worth listing from which one of these cards makes 1.
fn wins_from(cards: CardSet, position: Position) -> BTreeSet<u128> {
    let landings: Vec<u128> = position
        .moves()
        .map(|open| open.next.number.into())
        .collect();
    let lowest = landings.first().copied().unwrap_or(0);
    let highest = landings.last().copied().unwrap_or(0);
    cards
        .cards()
        .flat_map(Step::wins_from)
        .filter(|n| *n < SMALL || (lowest..=highest).contains(n))
        .collect()
}

fn dealt_hands(play: &Play, language: Language) -> String {
    let start = Play::new(play.deal);
    let mut rows = vec![tr!(language, "cards-dealt")];
    for seat in SEATS {
        rows.push(format!(
            "{} {}",
            SIDE_MARKS[seat.0],
            cards(start.hand(seat))
        ));
    }
    lines(rows)
}

pub fn labels(play: &Play, language: Language) -> Vec<String> {
    let now = play.position();
    let cards = now.mover.held.cards();
    cards
        .map(|card| label(now.number.into(), card, language))
        .collect()
}

/// A line for each move from this one on: `🔵 3×27+5 = 86 → 43`.
pub fn moves_from(first: usize, play: &Play, language: Language) -> String {
    let mut rows = Vec::new();
    let moves = play.positions().zip(&play.steps);
    for (index, (position, &card)) in moves.enumerate().skip(first) {
        let mark = SIDE_MARKS[Seat::making(index).0];
        let working = working(position.number.into(), card, language);
        rows.push(format!("{mark} `{working}`"));
        if position.forced_card().is_some() {
            let note = tr!(language, "cards-forced");
            // Not as small print, which a card may show as its markup.
            rows.push(format!("↑ {note}"));
        }
    }
    lines(rows)
}

/// How a game got to 1, which its players may not have seen.
pub fn finish(play: &Play, language: Language) -> String {
    let first = play.steps.len().saturating_sub(FINAL_MOVES);
    moves_from(first, play, language)
}
