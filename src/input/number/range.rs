//! How a range is written: `a..b` in either order, or `a-b` where a is the smaller.

use dashu_int::IBig;

use super::ParsedNumber;
use super::expression::Expression;
use super::limit::Limit;
use super::tokens::plain_spelling;

/// Returns the text of each end, if `text` is a range. A dash makes a range only if the number before it is
/// smaller than the number after it, and is otherwise a subtraction.
pub fn range_ends(text: &str) -> Option<[&str; 2]> {
    let mut dots = ["...", "..", "…", "．．"].into_iter();
    if let Some(ends) = dots.find_map(|dots| text.split_once(dots)) {
        return Some(ends.into());
    }
    let (first, last) = text.split_once(|mark| plain_spelling(mark) == '-')?;
    (one_term(first)? < one_term(last)?).then_some([first, last])
}

/// Returns the value of `text` as one end of a range written with a dash. A sum gives `None`, so that
/// `1-5+10` stays one number.
fn one_term(text: &str) -> Option<IBig> {
    let parsed = ParsedNumber::of(text, Limit::U64).ok()?;
    if matches!(parsed.expression, Expression::Sum(_)) {
        return None;
    }
    parsed.expression.value().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dash_makes_a_range_only_from_the_smaller_number() {
        for (text, ends) in [
            ("1..20", Some(["1", "20"])),
            ("20…1", Some(["20", "1"])),
            ("1...2^5-1", Some(["1", "2^5-1"])),
            ("1-20", Some(["1", "20"])),
            ("1,000 – 2^10", Some(["1,000 ", " 2^10"])),
            ("0-100", Some(["0", "100"])),
            ("20-1", None),
            ("5-5", None),
            ("2^5-1", None),
            ("1-5+10", None),
            ("-5", None),
            ("100e-2", None),
        ] {
            assert_eq!(range_ends(text), ends, "{text}");
        }
    }
}
