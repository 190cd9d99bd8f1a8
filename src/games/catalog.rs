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

/// Makes `Terms` and `Game` from the list below, and passes each call on to the game.
macro_rules! catalog {
    ($($variant:ident($game:ty)),* $(,)?) => {
        /// What a match is to be played on. A rematch keeps it.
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

            /// Whether its players need not be present at once.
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

// The variants' names are stored. `/stats` and `/leaderboard` list the games in this order.
catalog! {
    Choice(Choice),
    Cards(Cards),
    Classic(Classic),
    Clap(Count),
}

impl Game {
    /// For a finished game of choice or cards. The search takes some milliseconds, so call it outside a transaction.
    pub fn review(&self) -> Option<Review> {
        match self {
            Game::Choice(game) => game.review(),
            Game::Cards(game) => game.review(),
            Game::Classic(_) | Game::Clap(_) => None,
        }
    }
}

impl Terms {
    /// Whether the review and the hard bot would give away the best move from a position of the
    /// player's choosing. With cards they would not, as the hands cannot be chosen.
    pub fn reveals_best_moves(self) -> bool {
        matches!(self, Terms::Choice(terms) if terms.start.is_some())
    }

    pub fn has_review(self) -> bool {
        matches!(self, Terms::Choice(_) | Terms::Cards(_))
    }

    /// The same game under its other rules, if it has any.
    pub fn with_other_rules(self) -> Option<Terms> {
        if let Terms::Clap(terms) = self {
            Some(Terms::Clap(terms.with_other_rules()))
        } else {
            None
        }
    }

    /// The game with cards that a classic Chase leads on to.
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
