//! Hands and positions.

use serde::{Deserialize, Serialize};

use crate::rules::step::Step;

const CARDS: [Step; 8] = [
    Step(-7),
    Step(-5),
    Step(-3),
    Step(-1),
    Step(3),
    Step(5),
    Step(7),
    Step(9),
];

/// A set of cards, stored as one bit for each of `CARDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hand(u8);

impl Hand {
    /// Every hand of three different cards.
    pub fn all() -> impl Iterator<Item = Hand> + Clone {
        (0..=u8::MAX)
            .filter(|bits| bits.count_ones() == 3)
            .map(Hand)
    }

    /// Steps that are no card are left out.
    pub fn of(cards: &[Step]) -> Hand {
        Hand(cards.iter().fold(0, |bits, &card| bits | bit(card)))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn cards(self) -> impl Iterator<Item = Step> {
        let lowest_bits =
            std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        lowest_bits.map_while(|bits| CARDS.get(bits.trailing_zeros() as usize).copied())
    }

    /// 3n+1, and then the cards.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        [Step::PLAIN].into_iter().chain(self.cards())
    }
}

fn bit(step: Step) -> u8 {
    CARDS
        .iter()
        .position(|&card| card == step)
        .map_or(0, |place| 1 << place)
}

/// At 1 the player to move has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub number: u64,
    /// The hand of the player to move, and then the other's.
    pub hands: [Hand; 2],
}

impl Position {
    pub fn is_over(self) -> bool {
        self.number == 1
    }

    /// `Step::apply` in 64 bits, for speed. A test shows that no deal can lead past them.
    pub fn after(self, step: Step) -> Position {
        let [mover, other] = self.hands;
        let even = self.raise(step);
        Position {
            number: even.wrapping_shr(even.trailing_zeros()),
            hands: [other, Hand(mover.0 & !bit(step))],
        }
    }

    pub fn wins_at_once(self) -> bool {
        !self.is_over()
            && self.hands[0]
                .steps()
                .any(|step| self.raise(step).is_power_of_two())
    }

    fn raise(self, step: Step) -> u64 {
        self.number
            .wrapping_mul(3)
            .wrapping_add_signed(step.0.into())
    }

    /// Each step that is open and where it leads, the smallest number first.
    pub fn moves(self) -> impl Iterator<Item = (Step, Position)> {
        // An array, because the solver would spend most of its time allocating.
        let mut moves = [(Step::PLAIN, self); 4];
        let mut count = 0;
        if !self.is_over() {
            for step in self.hands[0].steps().take(moves.len()) {
                moves[count] = (step, self.after(step));
                count += 1;
            }
        }
        moves[..count].sort_by_key(|(_, next)| next.number);
        moves.into_iter().take(count)
    }
}
