//! The cards, and a player's hand.

use serde::{Deserialize, Serialize};

use crate::rules::step::Step;

/// Every card in the game. The order must not change, because a card's index here is its bit in a [`CardSet`],
/// and those bits are stored.
const CARDS: [Step; 9] = [
    Step(-7),
    Step(-5),
    Step(-3),
    Step(-1),
    Step(3),
    Step(5),
    Step(7),
    Step(9),
    Step::PLAIN,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardSet(u16);

impl CardSet {
    /// Every set of three cards that can be dealt beside 3n+1.
    pub fn all_triples() -> impl Iterator<Item = CardSet> {
        let triples = (0..bit(Step::PLAIN)).filter(|bits| bits.count_ones() == 3);
        triples.map(CardSet)
    }

    /// Makes the set of `cards`, leaving out any step that is not one of the game's cards.
    pub fn of(cards: impl IntoIterator<Item = Step>) -> CardSet {
        CardSet(cards.into_iter().fold(0, |bits, card| bits | bit(card)))
    }

    /// Reads a set of cards from their offsets, such as `-7 3 5`.
    pub fn parse(text: &str) -> Option<CardSet> {
        let mut cards = Vec::new();
        for offset in text.split_whitespace() {
            cards.push(Step(offset.parse().ok()?));
        }
        Some(CardSet::of(cards))
    }

    pub fn contains(self, card: Step) -> bool {
        self.0 & bit(card) != 0
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns the cards in the set: 3n+1 first, and then the others by rising offset. A move button
    /// identifies its card by its index in this order.
    pub fn cards(self) -> impl Iterator<Item = Step> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let has_plain = left & bit(Step::PLAIN) != 0;
            let place = if has_plain {
                bit(Step::PLAIN).trailing_zeros()
            } else {
                left.trailing_zeros()
            };
            let card = CARDS.get(place as usize)?;
            left ^= 1 << place;
            Some(*card)
        })
    }

    pub fn place_of(self, card: Step) -> Option<usize> {
        self.cards().position(|held| held == card)
    }

    fn without(self, card: Step) -> CardSet {
        CardSet(self.0 & !bit(card))
    }
}

fn bit(card: Step) -> u16 {
    let place = CARDS.iter().position(|&known| known == card);
    place.map_or(0, |place| 1 << place)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    pub dealt: CardSet,
    /// The dealt cards that have not been laid aside.
    pub held: CardSet,
}

impl Hand {
    /// Makes a hand that was dealt 3n+1 and the cards in `three`, and has laid aside the cards in `spent`.
    pub fn new(three: CardSet, spent: CardSet) -> Hand {
        let dealt = three.0 | bit(Step::PLAIN);
        Hand {
            dealt: CardSet(dealt),
            held: CardSet(dealt & !spent.0),
        }
    }

    /// Returns the hand after `card` has been played. If that was the last card held, all four are picked up
    /// again.
    pub fn lay_aside(self, card: Step) -> Hand {
        let mut held = self.held.without(card);
        if held.count() == 0 {
            held = self.dealt;
        }
        Hand { held, ..self }
    }
}
