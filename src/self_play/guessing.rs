//! How often a puzzle is solved by luck.

use crate::rules::cards::{Position, solver};

/// The chance of a solve at the first try for someone who takes a win at once, hands none over, and
/// otherwise guesses. The board lists the wins at once, so anyone can do as much.
pub fn chance_of_guessing(position: Position) -> f64 {
    if position.wins_at_once() {
        return 1.0;
    }
    let mut guesses = 0;
    let mut chances = 0.0;
    for open in position.moves().filter(|open| !open.next.wins_at_once()) {
        guesses += 1;
        if solver::is_lost(open.next)
            && let Some(defence) = solver::best_card(open.next)
        {
            chances += chance_of_guessing(open.next.after(defence));
        }
    }
    chances / f64::from(guesses.max(1))
}
