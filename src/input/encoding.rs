//! Text files as editors and spreadsheets save them.

use std::borrow::Cow;
use std::char::REPLACEMENT_CHARACTER;

/// Decodes `bytes` as UTF-8, or in the encoding that a byte-order mark names. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if !text.contains('\r') {
        return text;
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// Whether `text`, which came from `decode`, shows that the file was in some other encoding. Invalid bytes
/// leave replacement characters, and UTF-16 with no byte-order mark leaves NULs.
pub fn is_garbled(text: &str) -> bool {
    text.contains([REPLACEMENT_CHARACTER, '\0'])
}
