//! The exact solver for games and puzzles that began under `Rule::PlainIsFree`.
//!
//! Under that rule the cards run out, and playing only 3n+1 leads to 1 from any number that such a game can
//! reach. No position can therefore repeat, and the search needs no limit on its depth.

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
