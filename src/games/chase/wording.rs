//! How every mode writes a move, the sides, and what a move leaves the opponent.

use crate::chart::SIDE_MARKS;
use crate::games::game::Seat;
use crate::protocol::player::Player;
use crate::rules::step::Step;
use crate::text::{Argument, Language, subtext, tr};

/// Writes both players with their marks, as in `🔵 @alice · 🟧 @bob`.
pub fn sides(players: &[Player], language: Language) -> String {
    let side = |seat: usize| {
        let player = Seat(seat).player(players).text(language);
        format!("{} {player}", SIDE_MARKS[seat])
    };
    format!("{} · {}", side(0), side(1))
}

/// Writes `n` as a top-level Markdown heading, which is Discord's largest text.
pub fn heading(n: u128, language: Language) -> String {
    format!("# {}", language.number(n))
}

/// Returns the line that says how to read a board's replies, if `moves` is so few that the player to move is
/// on their first turn. Otherwise returns an empty string.
pub fn key_to_replies(moves: usize, language: Language) -> String {
    if moves >= 2 {
        return String::new();
    }
    subtext(tr!(language, "replies-key"))
}

/// What one of the player's moves leads to.
pub enum Sequel {
    Win,
    Draw,
    /// The numbers that the opponent can make next.
    Replies(Vec<u128>),
    /// The opponent can make only `theirs`, and the player's last card then makes `own`.
    Forced {
        theirs: u128,
        own: u128,
    },
    /// The opponent can make 1 once the player's last card has been played.
    LossAfterLastCard,
}

impl Sequel {
    /// A line such as `29: they can make 3, 11 or 41`. `name` stands for the player's move.
    pub fn line(self, name: &str, language: Language) -> String {
        match self {
            Sequel::Win => tr!(language, "replies-you-win", name = name),
            Sequel::Draw => tr!(language, "replies-draw", name = name),
            Sequel::Replies(landings) => replies(name, landings, language),
            Sequel::Forced { theirs, own: 1 } => {
                tr!(
                    language,
                    "replies-forced-then-win",
                    name = name,
                    number = theirs
                )
            }
            Sequel::Forced { theirs, own } => {
                tr!(
                    language,
                    "replies-forced-twice",
                    name = name,
                    number = theirs,
                    own = own
                )
            }
            Sequel::LossAfterLastCard => tr!(language, "replies-win-after-last-card", name = name),
        }
    }
}

fn replies(name: &str, mut landings: Vec<u128>, language: Language) -> String {
    landings.sort();
    landings.dedup();
    match landings[..] {
        [1, ..] => tr!(language, "replies-win", name = name),
        [only] => tr!(language, "replies-forced", name = name, number = only),
        _ => {
            let numbers = language.alternatives(landings);
            tr!(language, "replies", name = name, numbers = numbers)
        }
    }
}

/// Writes the arithmetic of the move `step` that `seat` made from `n`, as in `🔵 3×27+5 = 86 → 43`.
pub fn working(seat: Seat, n: u128, step: Step, language: Language) -> String {
    let sum = step
        .to_string()
        .replace('n', &format!("×{}", language.number(n)));
    let even = language.number(step.raise(n).unwrap_or_default());
    let odd = language.number(step.apply(n).unwrap_or_default());
    format!("{} {sum} = {even} → {odd}", SIDE_MARKS[seat.0])
}

/// Writes `step` and the number that it leads to from `n`, as in `3n−5 → 19`.
pub fn label(n: u128, step: Step, language: Language) -> String {
    format!(
        "{step} → {}",
        language.number(step.apply(n).unwrap_or_default())
    )
}
