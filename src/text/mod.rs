//! Numbers, lists and users' words as replies show them.

use std::fmt::Display;
use std::time::Duration;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// A longer number is shown by its ends.
pub const MAX_DIGITS_SHOWN: usize = 60;
const END_DIGITS: usize = 12;

/// 9232 as `9,232`.
pub fn grouped(n: impl Display) -> String {
    let digits = n.to_string();
    let mut text = String::new();
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number in full, or its first and last digits and its length.
pub fn big(n: &UBig) -> String {
    // Converting every digit would be slow, so drop all but a few more than can be shown.
    let about = (n.bit_len() as f64 * std::f64::consts::LOG10_2) as usize;
    let dropped = about.saturating_sub(MAX_DIGITS_SHOWN + 2);
    let head = ((n >> dropped) / UBig::from(5u8).pow(dropped)).to_string();
    let length = dropped + head.len();
    if length <= MAX_DIGITS_SHOWN {
        return grouped(head);
    }
    let tail = n % 10u64.pow(END_DIGITS as u32);
    format!("{head:.END_DIGITS$}…{tail:0END_DIGITS$} ({} digits)", grouped(length))
}

/// `1 step`, `1,000 steps`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Numbers joined by arrows, with the middle left out if there are more than `max`.
pub fn trail(numbers: &[impl Display], max: usize) -> String {
    let arrows = |part: &[_]| part.iter().map(grouped).collect::<Vec<_>>().join(" → ");
    if numbers.len() <= max {
        return arrows(numbers);
    }
    format!("{} → … → {}", arrows(&numbers[..max / 2]), arrows(&numbers[numbers.len() - max / 2..]))
}

/// `42.5 s`, or `3:07.0` from a minute up.
pub fn stopwatch(time: Duration) -> String {
    let tenths = time.as_millis() / 100;
    match (tenths / 600, tenths % 600 / 10, tenths % 10) {
        (0, seconds, tenth) => format!("{seconds}.{tenth} s"),
        (minutes, seconds, tenth) => format!("{minutes}:{seconds:02}.{tenth}"),
    }
}

/// At most `max` UTF-16 units, which is within `max` however Discord counts.
pub fn truncated(text: &str, max: usize) -> String {
    if text.encode_utf16().nth(max).is_none() {
        return text.into();
    }
    let mut used = 0;
    let kept = text.chars().take_while(|letter| {
        used += letter.len_utf16();
        used < max
    });
    kept.chain(['…']).collect()
}

/// A user's words in a code span that they cannot break out of, so they neither format nor ping.
pub fn quoted(text: &str) -> String {
    let tame = |letter: char| match letter {
        '`' => 'ˋ',
        '\\' => '⧵',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '�',
        _ if letter.is_control() => '�',
        _ => letter,
    };
    match truncated(text.trim(), 60).as_str() {
        "" => "` `".into(),
        text => format!("`{}`", text.chars().map(tame).collect::<String>()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_of_over_60_digits_is_shown_by_its_ends() {
        let power = |exponent| UBig::from(10u8).pow(exponent);
        assert_eq!(big(&9232u32.into()), "9,232");
        assert_eq!(big(&(power(60) - 1u8)), ["999"; 20].join(","));
        assert_eq!(big(&power(60)), "100000000000…000000000000 (61 digits)");
        assert_eq!(big(&(power(5000) - 1u8)), "999999999999…999999999999 (5,000 digits)");
        assert_eq!(big(&UBig::ones(100_000)), "999002093014…389883109375 (30,103 digits)");
    }

    #[test]
    fn quoted_text_cannot_leave_its_code_span() {
        assert_eq!(quoted("`@everyone`\n**x**\\"), "`ˋ@everyoneˋ�**x**⧵`");
        assert_eq!(quoted(""), "` `");
    }

    #[test]
    fn clipping_counts_as_discord_may() {
        assert_eq!([truncated("abcd", 4), truncated("abcde", 4), truncated("👏👏👏", 4)], ["abcd", "abc…", "👏…"]);
    }

    #[test]
    fn times_and_trails_read_well() {
        assert_eq!([42_590, 187_000].map(|ms| stopwatch(Duration::from_millis(ms))), ["42.5 s", "3:07.0"]);
        assert_eq!(trail(&[1000, 2, 3, 4, 5], 4), "1,000 → 2 → … → 4 → 5");
    }
}
