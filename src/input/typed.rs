//! Rewrites the informal forms that people type in chat into the forms that the readers of numbers and lists
//! take. Files are not rewritten in this way.

use lazy_regex::{regex, regex_is_match};

use super::batch::{self, BatchError};
use super::local_forms;
use super::number::{
    self, IMPLIED_TIMES, Limit, NumberError, ParsedNumber, lowered, plain_spelling,
};
use crate::text::Language;

/// The usual sign for a range in Korean and Japanese, as each keyboard types it.
const TILDES: [char; 4] = ['~', '～', '〜', '∼'];
const TIMES: [char; 6] = ['x', 'X', '×', '*', '·', '⋅'];

/// Parses one typed number. Unlike [`ParsedNumber::of`], it refuses a date, and text such as `192 219`, which
/// could be two numbers unless `language` groups digits with spaces.
pub fn parse(text: &str, limit: Limit, language: Language) -> Result<ParsedNumber, NumberError> {
    let text = number(text, language);
    if is_date(&number::normalised(&text)) {
        return Err(NumberError::Date);
    }
    if !language.groups_with_spaces() && number::could_be_several(&text) {
        return Err(NumberError::AmbiguousGroups);
    }
    ParsedNumber::of(&text, limit)
}

/// Whether `text` is a date with its year first or last, which would otherwise be worked out as a sum.
fn is_date(text: &str) -> bool {
    regex_is_match!(
        r"(?x)^(
            (19|20)\d\d [-/.] (0?[1-9]|1[0-2]) [-/.] (0?[1-9]|[12]\d|3[01])
            | \d{4} [-/.] (0[1-9]|1[0-2]) [-/.] (0[1-9]|[12]\d|3[01])
            | ((0?[1-9]|[12]\d|3[01]) [-/.]){2} (19|20)?\d\d
        )$",
        text
    )
}

/// Splits `text`, which is not one number, into the numbers that it lists. Only the clearest separator in it
/// counts, so that `77 031, 837 799` is two numbers. Returns `None` if `text` does not look like a list.
pub fn listed(text: &str) -> Option<Vec<&str>> {
    let text = without_name_or_full_stop(text).trim_matches('`');
    let in_brackets = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    let text = in_brackets.unwrap_or(text);
    let clear_separator = regex!(r",?\s+(?i:and)\s+|[,，]\s+|[;；、]");
    if clear_separator.is_match(text) {
        let items = clear_separator.split(text).map(str::trim);
        return Some(items.filter(|item| !item.is_empty()).collect());
    }
    let items: Vec<&str> = if text.contains(char::is_whitespace) {
        text.split_whitespace().collect()
    } else {
        text.split([',', '，']).collect()
    };
    // A part such as `024`, `+1` or `1억` may belong with its neighbour.
    let stands_alone = |item: &&str| {
        let item = number::normalised(item);
        regex_is_match!(r"^([1-9(]|0[xb])[^\p{Han}\p{Hangul}]*$", &item)
    };
    items.iter().all(stands_alone).then_some(items)
}

/// Rewrites one typed number: `n=27` and `27.` become `27`, and `1.5 x 10^6` becomes `1.5e6`.
fn number(text: &str, language: Language) -> String {
    with_exponent(&plain(text, language))
}

/// Makes the rewrites that a number, a range and a list share.
fn plain(text: &str, language: Language) -> String {
    let mut text = local_forms::rewritten(without_name_or_full_stop(text), language);
    // TeX writes an exponent in braces.
    if text.contains("^{") {
        text = text.replace('{', "(").replace('}', ")");
    }
    let bracket_after_factor = regex!(r"([\p{N})）!])([(（])");
    bracket_after_factor
        .replace_all(&text, format!("$1{IMPLIED_TIMES}$2"))
        .into()
}

/// Returns the text of each end, if `text` is a range. In chat, `1 to 100` and `1~100` are ranges too.
pub fn range_ends(text: &str, language: Language) -> Option<[String; 2]> {
    let text = with_dots_for_ranges(&plain(text, language));
    Some(number::range_ends(&text)?.map(|end| end.trim().into()))
}

/// Rewrites a typed list in the form that [`batch::read_list`] takes: `6, 7 and 1 to 3.` becomes `6, 7  1..3`.
fn list(text: &str, language: Language) -> Result<String, BatchError> {
    if let Some((digits, cause)) = local_forms::ambiguous_before_word(text, language) {
        return Err(BatchError::Ambiguous(digits, cause));
    }
    let text = with_dots_for_ranges(&plain(text, language)).replace(" .. ", "..");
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
    Ok(items.join(" "))
}

/// Reads a list of starts that was typed in chat.
pub fn read_list(text: &str, language: Language) -> Result<Vec<u64>, BatchError> {
    batch::read_list(&list(text, language)?)
}

/// Reads a list as [`read_list`] does, except that the first number must be the count of the starts after it.
pub fn read_counted_list(text: &str, language: Language) -> Result<Vec<u64>, BatchError> {
    batch::read_counted_list(&list(text, language)?)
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
    use crate::text::tagged;

    const ENGLISH: Language = Language::ENGLISH;

    #[test]
    fn chat_forms_become_plain_ones_and_nothing_else_changes() {
        for (typed, plain) in [
            ("27.", "27"),
            ("27,", "27"),
            (" N = 27。", "27"),
            ("1.5 x 10^6", "1.5e6"),
            ("2.25×10¹²", "2.25e12"),
        ] {
            assert_eq!(number(typed, ENGLISH), plain);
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
            assert_eq!(number(same, ENGLISH), same);
        }
    }

    fn value(typed: &str, language: Language) -> Result<u64, NumberError> {
        parse(typed, Limit::U64, language)?.small_value()
    }

    #[test]
    fn these_forms_mean_the_same_in_every_language() {
        for language in Language::all() {
            for (typed, expected) in [
                ("100万", Ok(1_000_000)),
                ("１００万", Ok(1_000_000)),
                ("1.5億", Ok(150_000_000)),
                ("100만", Ok(1_000_000)),
                ("1억", Ok(100_000_000)),
                ("3천만", Ok(30_000_000)),
                ("1億2000万", Err(NumberError::Letters)),
                ("1억 5천만", Err(NumberError::Letters)),
                ("3(27)+1", Ok(82)),
                ("(1+2)(3+4)", Ok(21)),
                ("2²(3)", Ok(12)),
                ("12/2*3(4)", Ok(72)),
                ("2^{10}", Ok(1024)),
                ("2^{2^{2}}-1", Ok(15)),
                ("12/2(3)", Err(NumberError::MissingSign)),
                ("12/(1+1)(3)", Err(NumberError::MissingSign)),
                ("2^3(4)", Err(NumberError::MissingSign)),
                ("27 (111)", Err(NumberError::Incomplete)),
                ("1998-05-12", Err(NumberError::Date)),
                ("`2024/1/2`", Err(NumberError::Date)),
                ("12.05.1998", Err(NumberError::Date)),
                ("1776-07-04", Err(NumberError::Date)),
                ("25-12-12", Err(NumberError::Date)),
                ("1030-6", Ok(1024)),
                ("1024/2/2", Ok(256)),
                ("1000-1-1", Ok(998)),
                ("1,5万", Err(NumberError::AmbiguousComma)),
                ("27,100万", Ok(271_000_000)),
                ("2^7-1", Ok(127)),
                ("1998 - 5 - 12", Ok(1981)),
                ("1.000,0", Ok(1000)),
                ("1.500e3", Ok(1500)),
                ("1.500 x 10^3", Ok(1500)),
                ("27,111", Ok(27_111)),
            ] {
                assert_eq!(value(typed, language), expected, "{typed} in {language:?}");
            }
        }
    }

    #[test]
    fn a_point_or_a_word_is_read_as_the_users_language_means_it() {
        for (tags, typed, expected) in [
            ("de es fr pt-BR", "100.000", Ok(100_000)),
            ("de es fr pt-BR", "1.000*10+2.000", Ok(12_000)),
            ("en ja ko ru", "100.000", Err(NumberError::AmbiguousPoint)),
            ("de fr", "1 Billion", Ok(1_000_000_000_000)),
            ("de fr", "`2 000 billion`", Ok(2_000_000_000_000_000)),
            ("en es ja", "1 Billion", Ok(1_000_000_000)),
            ("de", "1,5 Millionen", Ok(1_500_000)),
            ("de", "1,500 Millionen", Err(NumberError::AmbiguousComma)),
            ("fr", "2 500 millions", Ok(2_500_000_000)),
            ("de", "1.500 Mio.", Ok(1_500_000_000)),
            ("es pt-BR", "5 mil", Ok(5000)),
            ("en", "5 mil", Err(NumberError::Letters)),
            ("ru", "2 млн", Ok(2_000_000)),
            ("ja ko", "1,000万", Ok(10_000_000)),
        ] {
            for language in tags.split(' ').map(tagged) {
                assert_eq!(value(typed, language), expected, "{typed} in {language:?}");
            }
        }
        let german = tagged("de");
        assert_eq!(read_list("1.000 7", german), Ok(vec![1000, 7]));
        assert_eq!(read_list("1Billion", german), Ok(vec![1_000_000_000_000]));
        let ends = range_ends("1-100.000", german);
        assert_eq!(ends, Some(["1".into(), "100000".into()]));
    }

    #[test]
    fn a_range_may_have_a_word_or_a_tilde() {
        for typed in ["1 TO 100.", "1~100", "1 ～ 100", "n=1〜100", "1-100"] {
            assert_eq!(range_ends(typed, ENGLISH), Some(["1".into(), "100".into()]));
        }
        assert_eq!(range_ends("1 tower", ENGLISH), None);
    }

    #[test]
    fn a_comma_that_could_be_part_of_a_number_is_not_taken_for_a_separator() {
        for typed in ["1 to 1,500", "1-2,500", "1,5 x 10^6", "27,100万"] {
            assert!(read_list(typed, ENGLISH).is_err(), "{typed}");
        }
        use NumberError::{AmbiguousComma, AmbiguousGroups};
        for (tag, typed, digits, cause) in [
            ("fr", "2 500 millions", "2 500", AmbiguousGroups),
            ("fr", "1 050 millions", "1 050", AmbiguousGroups),
            ("de", "1,050 Millionen", "1,050", AmbiguousComma),
            ("de", "1,5万", "1,5", AmbiguousComma),
            ("en", "1,5万", "1,5", AmbiguousComma),
        ] {
            let refusal = BatchError::Ambiguous(digits.into(), cause);
            assert_eq!(read_list(typed, tagged(tag)), Err(refusal));
        }
        let german = read_list("7, 1,5 Millionen", tagged("de"));
        assert_eq!(german, Ok(vec![7, 1_500_000]));
    }

    #[test]
    fn a_typed_list_takes_them_and_a_file_does_not() {
        for (typed, starts) in [
            ("6, 7 and 27.", &[6, 7, 27][..]),
            ("6, 7, and 27", &[6, 7, 27]),
            ("6、7、27", &[6, 7, 27]),
            ("100、200", &[100, 200]),
            ("100万、3(27)+1", &[1_000_000, 82]),
            ("2^{10} 7", &[1024, 7]),
            ("999 to 1,000", &[999, 1000]),
            ("1 to 3 and 7~8", &[1, 2, 3, 7, 8]),
            ("1 ~ 2, 1.5 x 10^6, 2.5E+3", &[1, 2, 1_500_000, 2500]),
        ] {
            assert_eq!(read_list(typed, ENGLISH).as_deref(), Ok(starts));
            let file = format!("{}\n{typed}", starts.len());
            let layout = Layout {
                has_count: true,
                column: None,
            };
            assert!(read_file(file.as_bytes(), layout).is_err(), "{file}");
        }
    }
}
