//! The one list of games.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::chase::cards::Cards;
use super::chase::choice::Choice;
use super::chase::classic::Classic;
use super::chase::review::Review;
use super::chase::terms::ChaseTerms;
use super::clap::Count;
use super::game::{Description, GameTerms, Render, Setup};
use super::kind::{GameKind, Pace, Unranked};
use crate::protocol::player::Player;
use crate::text::Language;

/// Defines the enums [`Terms`] and [`Game`], with one variant for each listed game. Their methods pass each call
/// on to the game in the variant.
macro_rules! catalog {
    ($($variant:ident($game:ty)),* $(,)?) => {
        /// The terms of a match: which game is played, and with which settings, such as the start and the
        /// clock. A rematch keeps the same terms.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Terms {
            $($variant(<$game as Setup>::Terms),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Game {
            $($variant($game),)*
        }

        pub fn kinds() -> impl Iterator<Item = GameKind> {
            [$(<$game>::KINDS),*].into_iter().flatten().copied()
        }

        impl Terms {
            pub fn kind(self) -> GameKind {
                match self { $(Terms::$variant(terms) => <$game>::kind(terms),)* }
            }

            pub fn describe(self, language: Language) -> Description {
                match self { $(Terms::$variant(terms) => <$game>::describe(terms, language),)* }
            }

            pub fn why_unranked(self) -> Option<Unranked> {
                match self { $(Terms::$variant(terms) => <$game>::why_unranked(terms),)* }
            }

            /// Whether the game is slow, with an hour or a day for a move, so that its players need not be
            /// present at the same time.
            pub fn is_slow(self) -> bool {
                match self { $(Terms::$variant(terms) => terms.pace() != Pace::Live,)* }
            }

            pub fn has_chosen_start(self) -> bool {
                match self { $(Terms::$variant(terms) => terms.has_chosen_start(),)* }
            }

            pub fn deal(self, players: &[Player], random: &mut Rng) -> Game {
                match self { $(Terms::$variant(terms) => Game::$variant(<$game>::deal(terms.for_players(players), players, random)),)* }
            }
        }

        impl std::ops::Deref for Game {
            type Target = dyn Render;

            fn deref(&self) -> &Self::Target {
                match self { $(Game::$variant(game) => game,)* }
            }
        }

        impl std::ops::DerefMut for Game {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Game::$variant(game) => game,)* }
            }
        }
    };
}

// The variants' names are stored in the database, so they must not change. `/stats` and `/leaderboard` list
// the games in this order.
catalog! {
    Choice(Choice),
    Cards(Cards),
    Classic(Classic),
    Clap(Count),
}

impl Game {
    /// Reviews a finished game of choice or cards. Returns `None` for any other game, and for one that is
    /// still running. The search takes some milliseconds, so call this outside a transaction.
    pub fn review(&self) -> Option<Review> {
        match self {
            Game::Choice(game) => game.review(),
            Game::Cards(game) => game.review(),
            Game::Classic(_) | Game::Clap(_) => None,
        }
    }
}

impl Terms {
    /// Whether a game on these terms would let a player look up the best move in a position of their
    /// choosing, from the review or from the hard bot's play. That is true of the Choice Chase with a chosen
    /// start. It is not true of cards, because the hands cannot be chosen.
    pub fn reveals_best_moves(self) -> bool {
        matches!(self, Terms::Choice(terms) if terms.start.is_some())
    }

    pub fn has_review(self) -> bool {
        matches!(self, Terms::Choice(_) | Terms::Cards(_))
    }

    /// Returns the terms of the game with cards that is offered after a classic Chase, at the same pace.
    /// Returns `None` if these are not the terms of a classic Chase.
    pub fn with_cards(self) -> Option<Terms> {
        let Terms::Classic(ChaseTerms { pace, .. }) = self else {
            return None;
        };
        Some(Terms::Cards(ChaseTerms {
            pace,
            ..ChaseTerms::default()
        }))
    }
}
