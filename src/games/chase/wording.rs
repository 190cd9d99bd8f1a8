//! How every mode writes a move, the sides, and what a move leaves the opponent.

use crate::chart::SIDE_MARKS;
use crate::games::game::Seat;
use crate::protocol::player::Player;
use crate::rules::step::Step;
use crate::text::{Argument, Language, tr};

/// `🔵 @alice · 🟧 @bob`
pub fn sides(players: &[Player], language: Language) -> String {
    let side = |seat: usize| {
        let player = Seat(seat).player(players).text(language);
        format!("{} {player}", SIDE_MARKS[seat])
    };
    format!("{} · {}", side(0), side(1))
}

/// The number, as large as Discord writes.
pub fn heading(n: u128, language: Language) -> String {
    format!("# {}", language.number(n))
}

/// `29: they can make 11, 41 or 3`. `name` stands for the player's move.
pub fn replies(name: &str, landings: &[u128], language: Language) -> String {
    let mut different = landings.to_vec();
    different.sort();
    different.dedup();
    match different[..] {
        [] => String::new(),
        [1, ..] => tr!(language, "replies-win", name = name),
        [only] => tr!(language, "replies-forced", name = name, number = only),
        _ => {
            let numbers = language.alternatives(different);
            tr!(language, "replies", name = name, numbers = numbers)
        }
    }
}

/// `🔵 3×27+5 = 86 → 43`
pub fn working(seat: Seat, n: u128, step: Step, language: Language) -> String {
    let sum = step
        .to_string()
        .replace('n', &format!("×{}", language.number(n)));
    let even = language.number(step.raise(n).unwrap_or_default());
    let odd = language.number(step.apply(n).unwrap_or_default());
    format!("{} {sum} = {even} → {odd}", SIDE_MARKS[seat.0])
}

/// `3n−5 → 19`
pub fn label(n: u128, step: Step, language: Language) -> String {
    format!(
        "{step} → {}",
        language.number(step.apply(n).unwrap_or_default())
    )
}
