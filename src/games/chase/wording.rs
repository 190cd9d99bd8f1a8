//! How every mode writes a move and the numbers so far.

use crate::rules::step::Step;
use crate::text::Language;

const RECENT_NUMBERS: usize = 10;

/// The last ten numbers, once there is more than the start.
pub fn recent(path: &[u128], language: Language) -> String {
    if path.len() == 1 {
        return String::new();
    }
    let left_out = path.len().saturating_sub(RECENT_NUMBERS);
    let shown = language.path(&path[left_out..], RECENT_NUMBERS);
    if left_out == 0 {
        return shown;
    }
    format!("… → {shown}")
}

/// `3×27+5 = 86 → 43`
pub fn working(n: u128, step: Step, language: Language) -> String {
    let sum = step
        .to_string()
        .replace('n', &format!("×{}", language.number(n)));
    let even = language.number(step.raise(n).unwrap_or_default());
    let odd = language.number(step.apply(n).unwrap_or_default());
    format!("{sum} = {even} → {odd}")
}

/// `3n−5 → 19`
pub fn label(n: u128, step: Step, language: Language) -> String {
    format!(
        "{step} → {}",
        language.number(step.apply(n).unwrap_or_default())
    )
}
