//! Rewrites the informal forms that people type in chat into the forms that the readers of numbers and lists
//! take. Files are not rewritten in this way.

use super::batch::{self, BatchError};
use super::number::{self, lowered, plain_spelling};

/// The usual sign for a range in Korean and Japanese, as each keyboard types it.
const TILDES: [char; 4] = ['~', '～', '〜', '∼'];
const TIMES: [char; 6] = ['x', 'X', '×', '*', '·', '⋅'];

/// Rewrites one typed number: `n=27` and `27.` become `27`, and `1.5 x 10^6` becomes `1.5e6`.
pub fn number(text: &str) -> String {
    with_exponent(without_name_or_full_stop(text))
}

/// Returns the text of each end, if `text` is a range. In chat, `1 to 100` and `1~100` are ranges too.
pub fn range_ends(text: &str) -> Option<[String; 2]> {
    let text = with_dots_for_ranges(without_name_or_full_stop(text));
    Some(number::range_ends(&text)?.map(|end| end.trim().into()))
}

/// Rewrites a typed list in the form that `batch::read_list` takes: `6, 7 and 1 to 3.` becomes `6, 7  1..3`.
fn list(text: &str) -> String {
    let text = with_dots_for_ranges(without_name_or_full_stop(text)).replace(" .. ", "..");
    let words = Vec::from_iter(text.split(' '));
    let mut items = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        // The three words of `1.5 x 10^6` are one item.
        let length = match rest {
            [digits, times, _, ..]
                if digits.contains('.')
                    && times.trim_matches(TIMES).is_empty()
                    && !times.is_empty() =>
            {
                3
            }
            _ => 1,
        };
        items.push(list_item(&rest[..length].join(" ")));
        rest = &rest[length..];
    }
    items.join(" ")
}

/// Reads a list of starts that was typed in chat.
pub fn read_list(text: &str) -> Result<Vec<u64>, BatchError> {
    batch::read_list(&list(text))
}

/// Reads a list as `read_list` does, except that the first number must be the count of the starts after it.
pub fn read_counted_list(text: &str) -> Result<Vec<u64>, BatchError> {
    batch::read_counted_list(&list(text))
}

fn list_item(word: &str) -> String {
    if word.eq_ignore_ascii_case("and") {
        return String::new();
    }
    let item = word.trim_end_matches([',', ';']);
    let mut ends = Vec::from_iter(item.split("..").map(with_exponent));
    // In a file, `1.5e+6` is refused because a spreadsheet may have rounded it. A typed number is exact, so
    // the plus sign is dropped to let it pass.
    for end in ends.iter_mut().filter(|end| !end.contains(['x', 'X'])) {
        *end = end.replace("e+", "e").replace("E+", "E");
    }
    ends.join("..") + &word[item.len()..]
}

fn without_name_or_full_stop(text: &str) -> &str {
    let mut text = text.trim();
    if let Some((name, value)) = text.split_once(['=', '＝'])
        && name.trim().eq_ignore_ascii_case("n")
    {
        text = value.trim_start();
    }
    match text.strip_suffix(['.', ',', '。', '、', '．', '，']) {
        // `27..` is a range that lacks its end.
        Some(rest) if !rest.is_empty() && !rest.ends_with(['.', '．']) => rest,
        _ => text,
    }
}

fn with_dots_for_ranges(text: &str) -> String {
    let words = text.split(' ');
    let words = words.map(|word| {
        if word.eq_ignore_ascii_case("to") {
            ".."
        } else {
            word
        }
    });
    Vec::from_iter(words).join(" ").replace(TILDES, "..")
}

/// Rewrites `1.5 x 10^6` as `1.5e6`, but only if that product is all of `text`, since `2^1.5 x 10^6` does not
/// mean `2^1.5e6`. Any other text is returned unchanged.
fn with_exponent(text: &str) -> String {
    scientific_parts(text).map_or(text.into(), |(digits, power)| format!("{digits}e{power}"))
}

/// The `1.5` and the `6` of `1.5 x 10^6` or `1.5×10⁶`.
fn scientific_parts(text: &str) -> Option<(String, String)> {
    let text = String::from_iter(text.chars().map(plain_spelling));
    let (digits, power_of_ten) = text.split_once(TIMES)?;
    let digits = digits.trim();
    let (whole, decimals) = digits.split_once('.')?;
    let raised = power_of_ten.trim().strip_prefix("10")?.trim_start();
    let power = match raised.strip_prefix('^').or(raised.strip_prefix("**")) {
        Some(power) => power.trim_start().into(),
        None => raised.chars().map(lowered).collect::<Option<String>>()?,
    };
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_scientific = is_digits(whole) && is_digits(decimals) && is_digits(&power);
    is_scientific.then(|| (digits.into(), power))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::batch::{Layout, read_file};

    #[test]
    fn chat_forms_become_plain_ones_and_nothing_else_changes() {
        for (typed, plain) in [
            ("27.", "27"),
            ("27,", "27"),
            (" N = 27。", "27"),
            ("1.5 x 10^6", "1.5e6"),
            ("2.25×10¹²", "2.25e12"),
        ] {
            assert_eq!(number(typed), plain);
        }
        for same in [
            "27..",
            ".",
            "m=27",
            "2 x 10^6",
            "2^1.5 x 10^6",
            "1.5 x 10",
            "1.5 x 10^6!",
            "0x1B",
        ] {
            assert_eq!(number(same), same);
        }
    }

    #[test]
    fn a_range_may_have_a_word_or_a_tilde() {
        for typed in ["1 TO 100.", "1~100", "1 ～ 100", "n=1〜100", "1-100"] {
            assert_eq!(range_ends(typed), Some(["1".into(), "100".into()]));
        }
        assert_eq!(range_ends("1 tower"), None);
    }

    #[test]
    fn a_comma_that_could_be_part_of_a_number_is_not_taken_for_a_separator() {
        for typed in ["1 to 1,500", "1-2,500", "1,5 x 10^6"] {
            assert!(read_list(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_typed_list_takes_them_and_a_file_does_not() {
        for (typed, starts) in [
            ("6, 7 and 27.", &[6, 7, 27][..]),
            ("6, 7, and 27", &[6, 7, 27]),
            ("999 to 1,000", &[999, 1000]),
            ("1 to 3 and 7~8", &[1, 2, 3, 7, 8]),
            ("1 ~ 2, 1.5 x 10^6, 2.5E+3", &[1, 2, 1_500_000, 2500]),
        ] {
            assert_eq!(read_list(typed).as_deref(), Ok(starts));
            let file = format!("{}\n{typed}", starts.len());
            let layout = Layout {
                has_count: true,
                column: None,
            };
            assert!(read_file(file.as_bytes(), layout).is_err(), "{file}");
        }
    }
}
