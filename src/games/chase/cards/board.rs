//! How a game with cards looks.

use anyhow::{Context, Result};

use super::play::Play;
use super::rules::Cards;
use crate::chart::SIDE_MARKS;
use crate::games::chase::wording::{Sequel, heading, key_to_replies, label, working};
use crate::games::game::{BoardView, EndView, MoveButton, Render, Seat};
use crate::protocol::player::Player;
use crate::rules::cards::{Hand, Position, Rule};
use crate::text::{Argument, Language, lines, tr};

/// The board shows a countdown to the draw once this number of moves, or fewer, is left.
const DRAW_WARNING: u16 = 16;

impl Render for Cards {
    fn running(&self, players: &[Player], language: Language) -> BoardView {
        let mut view = view(&self.play, players, language);
        let key = key_to_replies(self.play.steps.len(), language);
        view.detail = lines([view.detail, key, self.warning(language)]);
        view
    }

    fn finished(&self, players: &[Player], language: Language) -> Result<EndView> {
        let mut review = self.review().context("the game is not over")?;
        let last_moves = unseen_moves(&self.play, language);
        review.result(last_moves, players, language)
    }

    fn own_rules(&self, language: Language) -> Option<String> {
        old_rules(&self.play, language)
    }
}

impl Cards {
    fn warning(&self, language: Language) -> String {
        if self.play.times_seen(self.play.position()) >= 2 {
            return tr!(language, "chase-repeated");
        }
        match self.play.position().moves_left {
            Some(moves @ ..=DRAW_WARNING) => tr!(language, "chase-moves-left", moves = moves),
            _ if !self.is_fair => tr!(language, "cards-unfair", start = self.play.deal.start),
            _ => String::new(),
        }
    }
}

/// The board of `play`, without any warning of a draw.
pub fn view(play: &Play, players: &[Player], language: Language) -> BoardView {
    let button = |label| MoveButton {
        label,
        enabled: true,
    };
    BoardView {
        position: position(play, language),
        detail: hands_and_replies(play, players, language),
        moves: labels(play, language).into_iter().map(button).collect(),
    }
}

/// Returns the text of the old rules if `play` began under [`Rule::PlainIsFree`], and otherwise `None`.
pub fn old_rules(play: &Play, language: Language) -> Option<String> {
    (play.deal.rule == Rule::PlainIsFree).then(|| tr!(language, "cards-old-rules"))
}

/// Writes the moves that the player to move has not seen yet, and then the current number as a heading.
fn position(play: &Play, language: Language) -> String {
    let number = heading(play.position().number.into(), language);
    lines([unseen_moves(play, language), number])
}

/// Writes a line for each move that has been made since the player to move last chose a card. Forced last
/// cards are included, and marked as forced.
fn unseen_moves(play: &Play, language: Language) -> String {
    let mut rows = Vec::new();
    for (index, (position, &card)) in play.positions().zip(&play.steps).enumerate() {
        let seat = Seat::making(index);
        let working = working(seat, position.number.into(), card, language);
        if position.forced_card().is_some() {
            rows.push(tr!(language, "cards-forced", working = working));
        } else if seat == play.turn() {
            rows.clear();
        } else {
            rows.push(working);
        }
    }
    lines(rows)
}

fn hands_and_replies(play: &Play, players: &[Player], language: Language) -> String {
    let hands = [Seat(0), Seat(1)].map(|seat| {
        let player = seat.player(players).text(language);
        format!("{} {player} {}", SIDE_MARKS[seat.0], cards(play.hand(seat)))
    });
    lines([lines(hands), replies(play, language)])
}

/// Writes a line for each move button, in the buttons' order, that says what the move leads to.
fn replies(play: &Play, language: Language) -> String {
    let now = play.position();
    let mut rows = Vec::new();
    for card in now.mover.held.cards() {
        let next = now.after(card);
        let same_landing = now.moves().filter(|open| open.next.number == next.number);
        let name = match same_landing.count() {
            1 => language.number(next.number),
            _ => label(now.number.into(), card, language),
        };
        rows.push(sequel(play, next).line(&name, language));
    }
    lines(rows)
}

/// Works out what the board should say about the move from the current position of `play` to `next`.
fn sequel(play: &Play, next: Position) -> Sequel {
    if next.is_at_one() {
        return Sequel::Win;
    }
    if next.is_over() || play.times_seen(next) >= 2 {
        return Sequel::Draw;
    }
    if next.wins_unopposed() && !next.wins_at_once() {
        return Sequel::LossAfterLastCard;
    }
    let landings = Vec::from_iter(next.moves().map(|reply| reply.next.number.into()));
    if let Some(reply) = next.moves().next()
        && landings.iter().all(|&landing| landing == landings[0])
        && let Some(last_card) = reply.next.forced_card()
    {
        return Sequel::Forced {
            theirs: reply.next.number.into(),
            own: reply.next.after(last_card).number.into(),
        };
    }
    Sequel::Replies(landings)
}

/// Writes all the cards of `hand`, with the spent ones struck through.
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

fn labels(play: &Play, language: Language) -> Vec<String> {
    let now = play.position();
    let cards = now.mover.held.cards();
    cards
        .map(|card| label(now.number.into(), card, language))
        .collect()
}
