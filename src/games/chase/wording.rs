//! How every mode writes a move and the numbers so far.

use crate::rules::step::Step;
use crate::text::Language;

const RECENT_NUMBERS: usize = 10;

/// The last ten numbers, once there is more than the start.
pub fn recent(path: &[u128], language: Language) -> String {
    let (earlier, shown) = path.split_at(path.len().saturating_sub(RECENT_NUMBERS));
    match (earlier, shown) {
        (_, [_]) => String::new(),
        ([], _) => language.path(shown, RECENT_NUMBERS),
        _ => format!("… → {}", language.path(shown, RECENT_NUMBERS)),
    }
}

/// `3n−5 → 19`
pub fn label(n: u128, step: Step, language: Language) -> String {
    format!(
        "{step} → {}",
        language.number(step.apply(n).unwrap_or_default())
    )
}
