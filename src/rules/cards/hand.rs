//! The cards, and a player's hand.

use serde::{Deserialize, Serialize};

use crate::rules::step::Step;

/// Their order is stored: a card's place here is its bit in a `CardSet`.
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

    /// Steps that are no card are left out.
    pub fn of(cards: impl IntoIterator<Item = Step>) -> CardSet {
        CardSet(cards.into_iter().fold(0, |bits, card| bits | bit(card)))
    }

    /// Reads offsets, such as `-7 3 5`.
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

    /// 3n+1 first, and then by offset. A move button names its card by its place in this order.
    pub fn cards(self) -> impl Iterator<Item = Step> {
        let mut left = self;
        std::iter::from_fn(move || {
            let card = left.first()?;
            left = left.without(card);
            Some(card)
        })
    }

    pub fn place_of(self, card: Step) -> Option<usize> {
        self.cards().position(|held| held == card)
    }

    fn first(self) -> Option<Step> {
        if self.contains(Step::PLAIN) {
            return Some(Step::PLAIN);
        }
        CARDS.get(self.0.trailing_zeros() as usize).copied()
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
    /// Those that have not been laid aside.
    pub held: CardSet,
}

impl Hand {
    /// 3n+1 and these three, less those that are spent.
    pub fn new(three: CardSet, spent: CardSet) -> Hand {
        let dealt = three.0 | bit(Step::PLAIN);
        Hand {
            dealt: CardSet(dealt),
            held: CardSet(dealt & !spent.0),
        }
    }

    /// After the last card, all four are picked up.
    pub fn lay_aside(self, card: Step) -> Hand {
        let mut held = self.held.without(card);
        if held.count() == 0 {
            held = self.dealt;
        }
        Hand { held, ..self }
    }
}
