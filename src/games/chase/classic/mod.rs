//! The classic Chase: there is one right step, and the player has to work it out.

mod board;
mod rules;

use fastrand::Rng;
pub use rules::Classic;

use super::terms::ChaseTerms;
use crate::games::game::{Description, Setup};
use crate::games::kind::{GameKind, Seating, Unranked};
use crate::protocol::player::Player;
use crate::rules::collatz::collatz_chase;
use crate::text::{Language, lines, text, tr};

/// An invitation warns that the game is long if its chosen start takes more moves than this.
const LONG_GAME_MOVES: u64 = 40;

const KIND: GameKind = GameKind {
    key: "classic",
    name: text!("classic-name"),
    command: "/collatz chase",
    seating: Seating::Duel,
    ranking: None,
};

impl Setup for Classic {
    type Terms = ChaseTerms;

    const KINDS: &[GameKind] = &[KIND];

    fn kind(_: ChaseTerms) -> GameKind {
        KIND
    }

    fn describe(terms: ChaseTerms, language: Language) -> Description {
        Description {
            rules: tr!(language, "classic-rules"),
            lesson: tr!(language, "classic-lesson"),
            terms: lines([terms.describe(language), length_warning(terms, language)]),
        }
    }

    fn why_unranked(_: ChaseTerms) -> Option<Unranked> {
        Some(Unranked::MostlyLuck)
    }

    fn deal(terms: ChaseTerms, players: &[Player], random: &mut Rng) -> Self {
        Self::new(terms, players, random)
    }
}

/// Returns a warning if the chosen start makes a long game, and otherwise an empty string. The warning leaves
/// out the exact count of moves, because that would reveal who wins.
fn length_warning(terms: ChaseTerms, language: Language) -> String {
    let chase = terms.start.and_then(|start| collatz_chase(start.into()));
    if chase.is_some_and(|chase| chase.moves > LONG_GAME_MOVES) {
        return tr!(language, "classic-long", moves = LONG_GAME_MOVES);
    }
    String::new()
}
