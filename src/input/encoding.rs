//! Text files as editors and spreadsheets save them.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

/// UTF-8, or what a byte-order mark says. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains('\r') {
        return text;
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// Whether `decode` met another encoding here. UTF-16 with no byte-order mark leaves NULs.
pub fn is_garbled(text: &str) -> bool {
    text.contains([REPLACEMENT_CHARACTER, '\0'])
}
