//! Rewrites numbers as a language writes them, such as `100.000` in German or `1.5億` in Japanese, in forms
//! that mean the same in every language. Only what the user has typed is rewritten, because a file or somebody
//! else's message may be in another language.

use lazy_regex::{Captures, Lazy, Regex, lazy_regex, regex};

use super::number::{NumberError, could_split_at, is_grouped, normalised};
use crate::text::Language;

/// The Japanese and Korean words for large numbers, with their zeros. Unlike `Billion`, they mean the same
/// whoever types them.
const MYRIAD_WORDS: [(&str, &str, usize); 7] = [
    ("千", "천", 3),
    ("万", "만", 4),
    ("十万", "십만", 5),
    ("百万", "백만", 6),
    ("千万", "천만", 7),
    ("億", "억", 8),
    ("兆", "조", 12),
];

/// A number, the word after it, and the first digit of any number after that.
static BEFORE_WORD: Lazy<Regex> =
    lazy_regex!(r"(?<digits>\d+([.,．，]\d+| \d{3})*)\s*(?<word>\p{L}+)(?<more>\s*\d)?");

pub fn rewritten(text: &str, language: Language) -> String {
    let mut text = text.replace('、', ", ");
    if language.types_points_between_groups() {
        text = without_grouping_points(&text);
    }
    with_exponents_for_words(&text, language)
}

/// Rewrites `100.000` as `100000`. The points stay if a decimal comma or a power of ten follows, as in
/// `1.000,0` or `1.500e3`, because the reader of numbers has rules of its own for those.
fn without_grouping_points(text: &str) -> String {
    let pointed = regex!(r"[0-9]+(\.[0-9]+)+(,[0-9]|[eE]| *[xX×*·⋅] *10 *(\^|\*\*|\p{No}))?");
    let rewrite = |found: &Captures| {
        if is_grouped(&found[0]) {
            found[0].replace('.', "")
        } else {
            found[0].to_string()
        }
    };
    pointed.replace_all(text, rewrite).into()
}

/// Rewrites `1,5 Millionen` as `1.5e6`. A word stays, and is then refused, if digits follow it. `1억 5천만` is
/// one number, and must not be read as two.
fn with_exponents_for_words(text: &str, language: Language) -> String {
    let rewrite = |found: &Captures| match zeros_of(&found["word"], language) {
        Some(zeros) if found.name("more").is_none() => {
            let digits = with_decimal_point(&found["digits"], &found["word"], language);
            format!("{digits}e{zeros}")
        }
        _ => found[0].to_string(),
    };
    BEFORE_WORD.replace_all(text, rewrite).into()
}

/// Returns any digits in the list `text` that stand before a word for a large number, and could be one number or
/// several, as in `27,100万`, `1,5万` or the French `2 500 millions`. The error says why they are ambiguous.
pub fn ambiguous_before_word(text: &str, language: Language) -> Option<(String, NumberError)> {
    for found in BEFORE_WORD.captures_iter(text) {
        if zeros_of(&found["word"], language).is_none() {
            continue;
        }
        let digits = normalised(&found["digits"]);
        if could_split_at(&digits, ',') || digits.contains(' ') {
            return Some((digits, NumberError::AmbiguousGroups));
        }
        if with_decimal_point(&digits, &found["word"], language).contains(',') {
            return Some((digits, NumberError::AmbiguousComma));
        }
    }
    None
}

/// Returns how many zeros `word` stands for, if it is a word of `language` or one of [`MYRIAD_WORDS`].
fn zeros_of(word: &str, language: Language) -> Option<usize> {
    for (japanese, korean, zeros) in MYRIAD_WORDS {
        if word == japanese || word == korean {
            return Some(zeros);
        }
    }
    language.zeros_of(word)
}

/// Settles what the commas in `digits` mean where it can, because a comma before an exponent is refused as
/// ambiguous. The German `1,500 Millionen` stays ambiguous, since `1,500` alone is read as 1500.
fn with_decimal_point(digits: &str, word: &str, language: Language) -> String {
    let digits = normalised(digits);
    let has_decimal_comma = language.groups_with_spaces() && language.zeros_of(word).is_some();
    match (has_decimal_comma, is_grouped(&digits)) {
        (true, false) => digits.replace(',', "."),
        (false, true) => digits.replace(',', ""),
        _ => digits,
    }
}
