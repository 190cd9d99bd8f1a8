//! Finds the numbers in a message that somebody has posted.
//!
//! The message may be in any language, so the reader's own language plays no part. Whatever is unclear is left
//! out and not guessed at, such as `1.000`, `10-2` and `2 million`.

use std::cmp::Ordering;

use lazy_regex::{Captures, regex, regex_is_match, regex_replace_all};

use super::batch::is_date_or_range;
use super::number::{
    Limit, NumberError, ParsedNumber, could_split_at, is_grouped, is_scale_word, plain_spelling,
};
use crate::text::Language;

/// Returns each number in `message`, in order: as it is written, and parsed. A number that is far over `limit`
/// comes with the error that says so.
pub fn numbers(message: &str, limit: Limit) -> Vec<(String, Result<ParsedNumber, NumberError>)> {
    let text = without_markup(&in_plain_spelling(message));
    let text = with_groups_joined(&with_sums_joined(&text));
    let text = without_dates_in_words(&text);
    // A word takes in letters, so that `3n+1` and `mp3` are left out whole. Japanese and Korean letters end a
    // word, because they follow a number with no space.
    let word = regex!(r"[\p{N}\p{Latin}\p{Cyrillic}_.,'^*×⋅·÷+\-/()!]+");
    let mut found = Vec::new();
    for word in word.find_iter(&text) {
        for written in without_commas(word.as_str()) {
            if written.contains(char::is_alphabetic) || is_date_or_range(written) {
                continue;
            }
            let parsed = ParsedNumber::of(written, limit);
            if let Ok(_) | Err(NumberError::TooLarge(_)) = parsed {
                found.push((written.into(), parsed));
            }
        }
    }
    found
}

/// Rewrites full-width characters, TeX's braces and Markdown's escapes. A narrow or no-break space before three
/// digits can only group them, so it becomes `_`.
fn in_plain_spelling(message: &str) -> String {
    let grouped = regex!(r"\d(?:[\p{Zs}--[ \x{3000}]]\d{3})+");
    let text = grouped.replace_all(message, |found: &Captures| {
        found[0].replace(char::is_whitespace, "_")
    });
    let text = text.replace('\\', "").replace('{', "(").replace('}', ")");
    text.chars().map(plain_spelling).collect()
}

/// Takes the spaces out of `2^7 - 1` or `3n + 1`, so that no part of it passes for a number.
fn with_sums_joined(text: &str) -> String {
    let sum = regex!(
        r"(?x)
        (?: \p{N}[nkx]? | \b[nkx] ) [)!]*
        (?:
            # A star with a space on only one side is Markdown.
            (?: \ ?[-+/^xX×⋅·÷]\ ? | \ \*\*?\  | \*\*? )
            \(* (?: \p{N}[\p{N}.,]*[nk]? | [nkx]\b ) [)!]*
        )+
        "
    );
    // `27 · 31` could be a product or a list. With a letter in place of the dot, it is left out.
    let joined = sum.replace_all(text, |found: &Captures| {
        found[0].replace(" · ", "x").replace(' ', "")
    });
    joined.into()
}

/// Joins `1 000 000` into one word, and blanks out `837 799`, which could be one number or two.
fn with_groups_joined(text: &str) -> String {
    let joined = regex_replace_all!(r"\b\d+(?: \d+)+\b", text, |run: &str| {
        if could_split_at(run, ' ') {
            ";".into()
        } else if is_grouped(run) || has_zero_led_group(run) {
            run.replace(' ', "_")
        } else {
            run.to_string()
        }
    });
    joined.into()
}

/// Whether `text` has a group such as the `00` of `1,00,000`. Nobody begins a number with 0, so that group
/// belongs to the digits before it.
fn has_zero_led_group(text: &str) -> bool {
    regex_is_match!(r"[ ,]0\d", text)
}

/// Blanks out Discord's markup, links, emoji and times.
fn without_markup(message: &str) -> String {
    let markup = regex!(
        r"(?x)
        <(?:[@\#/]|a?:|t:)[^<>]*>                       # a mention, a custom emoji or a timestamp
        | (?:[a-z]+://|www\.|[\w-]+\.[a-z]{2,}[/?:])\S* # a link
        | \d+(?::\d+)+(?:\.\d+)?                        # 12:30
        | \b(?:1[0-2]|0?\d)(?:\.\d\d)?\ ?(?i:[ap]\.?m|o'clock)\b
        | \b\d\d?(?:\.\d\d)?\ ?(?i:uhr|h(?:\ ?\d\d)?)\b  # 18 Uhr, 10 h 30
        | (?-u:\b)(?:\d{4}\.\ \d\d?\.\ \d\d? | \d\d?\.\ \d\d?\.\ \d{4})(?-u:\b) # 12. 5. 1998
        | \d+(?:\ ?[年月日時分秒]|[년월일시분초])          # a Japanese or Korean date or time
        | (?:\d[\d.,]*(?:\ ?[十百千万億兆]|[십백천만억조])+\ ?)+\d* # the parts of 1万2000
        | :\w+:                                         # an emoji's name
        | \d\x{fe0f}?\x{20e3}                           # a keycap emoji
        "
    );
    markup.replace_all(message, ";").into()
}

/// Blanks out a date that names its month, such as `May 12, 1998` or `12 de mayo`. A number before a word such
/// as `million` goes too, since it is only part of a number.
fn without_dates_in_words(text: &str) -> String {
    let is_month = |word: &str| Language::all().any(|language| language.has_month(word));
    let is_scale = |word: &str| {
        is_scale_word(word) || Language::all().any(|language| language.zeros_of(word).is_some())
    };
    let before_word =
        regex!(r"\d[\d.,_]*(?:st|nd|rd|th|er)? ?(?:de |of )?(\p{L}+)(\.?,? (?:de )?\d{4}\b)?");
    let text = before_word.replace_all(text, |found: &Captures| {
        let is_verb = &found[1] == "may" && found.get(2).is_none();
        if (is_month(&found[1]) && !is_verb) || is_scale(&found[1]) {
            ";".into()
        } else {
            found[0].to_string()
        }
    });
    let after_word = regex!(r"(\p{L}+)(?: de)?\.? (?:\d{4}|\d\d?(?:st|nd|rd|th)?(?:,? \d{4})?)\b");
    let text = after_word.replace_all(&text, |found: &Captures| {
        if is_month(&found[1]) {
            ";".into()
        } else {
            found[0].to_string()
        }
    });
    text.into()
}

/// Splits `word` at its commas, unless they group the digits of one number, and trims each part of the
/// punctuation and the Markdown around it.
fn without_commas(word: &str) -> Vec<&str> {
    let word = trimmed(word);
    let is_decimal = word.matches(',').count() == 1 && !is_grouped(word);
    if is_grouped(word) || is_decimal || has_zero_led_group(word) {
        return vec![word];
    }
    word.split(',').map(trimmed).collect()
}

fn trimmed(word: &str) -> &str {
    let is_around = |mark: char| "_*.,'!·".contains(mark);
    let word = word.trim_matches(is_around);
    // Brackets that do not pair up inside the word belong to the sentence.
    let opened = word.matches('(').count();
    let closed = word.matches(')').count();
    match opened.cmp(&closed) {
        Ordering::Greater => word.trim_start_matches('(').trim_matches(is_around),
        Ordering::Less => word.trim_end_matches(')').trim_matches(is_around),
        Ordering::Equal => word,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(message: &str) -> Vec<u64> {
        let found = numbers(message, Limit::U64).into_iter();
        found
            .filter_map(|(_, parsed)| parsed.ok()?.small_value().ok())
            .collect()
    }

    #[test]
    fn numbers_are_found_in_sentences_and_markdown() {
        for (message, expected) in [
            ("Is 27 longer than 31? Try 97!", &[27, 31, 97][..]),
            ("**27** and `31`, ||97|| (or 871).", &[27, 31, 97, 871]),
            ("(27) _31_ ~~6~~ n=7", &[27, 31, 6, 7]),
            ("6,7,27 or 6, 7 or 9,232.", &[6, 7, 27, 6, 7, 9232]),
            (
                "1 000 000, 9\u{202f}232 and 27 82 41 124",
                &[1_000_000, 9232, 27, 82, 41, 124],
            ),
            ("2^10-1 or (4^10-1)/3 or 2¹⁰", &[1023, 349_525, 1024]),
            (
                "2^7 - 1, 2^{10}, 2\\^9 or 2⋅10^6",
                &[127, 1024, 512, 2_000_000],
            ),
            ("１，０００と1\u{2009}234\u{2009}567", &[1000, 1_234_567]),
            ("27 am besten, 31 시작 · 97 - the best", &[27, 31, 97]),
            ("27→82→41", &[27, 82, 41]),
            ("27は長い、３１も。97은?", &[27, 31, 97]),
            ("27 may be long, and 3 < 5 > 4", &[27, 3, 5, 4]),
            ("tried 27. 31. 12345", &[27, 31, 12345]),
            ("1000. 27. 315", &[1000, 27, 315]),
            ("2¹⁰ - 1, 2 ** 10 or 5! + 1", &[1023, 1024, 121]),
            ("27 *31* **97** **6**", &[27, 31, 97, 6]),
            ("27 31 0 or 1,2,0,5 or 9\u{a0}23", &[27, 31, 1, 2, 5, 9, 23]),
            ("On May 12, 1998 we tried 27", &[27]),
        ] {
            assert_eq!(values(message), expected, "{message}");
        }
    }

    #[test]
    fn markup_times_dates_and_unclear_numbers_are_left_out() {
        for message in [
            "<@123> <@!4> <@&5> <#6> </collatz check:7> <t:1800000000:R>",
            "<:wave2:123> <a:7:8> :100: 1️⃣ 2⃣",
            "https://oeis.org/A006877?n=27 www.example.com/27 youtu.be/27 [this](http://a.b/27)",
            "12:30 1:02:03.5 5pm 7 PM 9.30 a.m. 14h30 18 Uhr 3時15分 3시",
            "2027-01-01 2027-01-01T10:00:00Z 1/2/2027 12/25 1.2.2027 2027年1月1日 1월 1일",
            "May 12, 1998; 12 May 1998; March 2027; 5. März 2027; 5 de mayo de 1998; 1 января 2027",
            "3n+1 mp3 27th v1.2 5m 2.5 1,5 1.000 10-2 -5 0",
            "2 million, 1 Billion, 100万, 1.5億, 1억",
            "1万2000; 1억 5000; 2 Thousand; 2 k; 1.5 x 10^6; 3n + 1; 837 799; 1,00,000; 27:111",
            "may 12, 1998; 5 May, 1998; 12th of May, 1998; 2027. 1. 5. or 12. 5. 1998; 10 h 30",
            "2 500 millions; 1 200 million; 1 000 million; 2027. 1. 5에",
            "3x + 1; 2^k - 1; 3 * n + 1; 2 · 10^6; 1.5 X 10^6",
            "２０２７／１／５ a.com?n=27 example.com:8080",
        ] {
            assert_eq!(values(message), [0; 0], "{message}");
        }
    }
}
