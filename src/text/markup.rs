//! Puts text together, and keeps what users typed from acting as markup.

/// Joins the parts that are not empty, with a blank line between them.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// Joins the parts that are not empty, one to a line.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n")
}

/// Marks each line of `text` as Discord's small print.
pub fn subtext(text: String) -> String {
    lines(text.lines().map(|line| format!("-# {line}")))
}

/// The length of `text` in UTF-16 units, which is the most that Discord may count.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Shortens `text` to at most `max` UTF-16 units, ending it with `…` if anything was cut. The result is
/// within `max` whether Discord counts characters or UTF-16 units.
pub fn truncated(text: &str, max: usize) -> String {
    if text.encode_utf16().nth(max).is_none() {
        return text.into();
    }
    let mut kept = String::new();
    let mut used = 0;
    for letter in text.chars() {
        used += letter.len_utf16();
        if used >= max {
            break;
        }
        kept.push(letter);
    }
    kept + "…"
}

/// Puts a user's `text` in a code span that it cannot break out of, so that it neither formats nor pings.
/// Text of over 60 UTF-16 units is shortened.
pub fn quoted(text: &str) -> String {
    let tame = |letter: char| match letter {
        '`' => 'ˋ',
        '\\' => '⧵',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '�',
        control if control.is_control() => '�',
        other => other,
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
    fn quoted_text_cannot_leave_its_code_span() {
        assert_eq!(quoted("`@everyone`\n**x**\\"), "`ˋ@everyoneˋ�**x**⧵`");
        assert_eq!(quoted(""), "` `");
    }

    #[test]
    fn truncating_counts_as_discord_may() {
        assert_eq!(
            [
                truncated("abcd", 4),
                truncated("abcde", 4),
                truncated("👏👏👏", 4)
            ],
            ["abcd", "abc…", "👏…"]
        );
    }
}
