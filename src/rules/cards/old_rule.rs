//! The exact solver for games and puzzles that began under `Rule::PlainIsFree`.
//!
//! Their cards run out, and the plain Chase from any number that they can reach ends at 1. So no
//! position repeats, and the search needs no horizon.

use rustc_hash::FxHashMap;

use super::position::Position;

/// Whether the player to move wins under perfect play, however long it takes.
pub fn wins(position: Position) -> bool {
    search(position, &mut FxHashMap::default())
}

fn search(position: Position, known: &mut FxHashMap<Position, bool>) -> bool {
    if let Some(&wins) = known.get(&position) {
        return wins;
    }
    let wins = position.moves().any(|open| !search(open.next, known));
    known.insert(position, wins);
    wins
}
