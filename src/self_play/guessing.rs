//! How often a puzzle is solved by luck.

use crate::rules::cards::{Position, solver};

/// Returns the chance of solving the puzzle at `position` at the first try, for a player who makes 1 when
/// they can, avoids the moves that the board warns of, and otherwise guesses.
pub fn chance_of_guessing(position: Position) -> f64 {
    if position.wins_at_once() {
        return 1.0;
    }
    let mut guesses = 0;
    let mut chances = 0.0;
    for open in position.moves().filter(|open| !open.next.wins_unopposed()) {
        guesses += 1;
        if solver::is_lost(open.next)
            && let Some(defence) = solver::best_card(open.next)
        {
            chances += chance_of_guessing(open.next.after(defence));
        }
    }
    chances / f64::from(guesses.max(1))
}
