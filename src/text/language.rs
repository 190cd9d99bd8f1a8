//! The Fluent files in `i18n/`, built into the binary.

use std::fmt::Display;
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

#[derive(rust_embed::RustEmbed)]
#[folder = "i18n"]
struct Files;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
}

/// A message with no arguments, for a declaration to hold until the language is known.
pub type Text = fn(Language) -> String;

/// A message in a language: `tr!(language, "table-full", seats = 10)`.
/// The compiler checks the id and the arguments against the English file.
macro_rules! tr {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let language: $crate::text::Language = $language;
        i18n_embed_fl::fl!(language.loader(), $id $(, $name = $crate::text::Argument::fluent_value(&($value), language))*)
    }};
}

/// The `Text` with this id.
macro_rules! text {
    ($id:literal) => {
        |language| $crate::text::tr!(language, $id)
    };
}

pub(crate) use text;
pub(crate) use tr;

static ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
    let loader = fluent_language_loader!();
    loader.load_fallback_language(&Files).unwrap_or_else(|error| tracing::error!("{error}"));
    loader.with_bundles_mut(|bundle| {
        // Isolation marks would break mentions, timestamps and Markdown.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(Language::English.number(number.value)),
            _ => None,
        }));
    });
    loader
});

impl Language {
    pub fn loader(self) -> &'static FluentLanguageLoader {
        &ENGLISH
    }

    /// 9232 as `9,232`.
    pub fn number(self, n: impl Display) -> String {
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
}

/// What can fill a gap in a message.
pub trait Argument {
    fn text(&self, language: Language) -> String;

    fn fluent_value(&self, language: Language) -> FluentValue<'static> {
        self.text(language).into()
    }
}

impl Argument for str {
    fn text(&self, _: Language) -> String {
        self.into()
    }
}

impl Argument for String {
    fn text(&self, _: Language) -> String {
        self.clone()
    }
}

impl Argument for char {
    fn text(&self, _: Language) -> String {
        self.to_string()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn text(&self, language: Language) -> String {
        T::text(self, language)
    }

    fn fluent_value(&self, language: Language) -> FluentValue<'static> {
        T::fluent_value(self, language)
    }
}

macro_rules! integer_arguments {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn text(&self, language: Language) -> String {
                language.number(self)
            }

            /// Only a number can pick a plural form. Fluent's are floats, so a large one goes as text.
            fn fluent_value(&self, language: Language) -> FluentValue<'static> {
                if (*self as u128) < 1 << f64::MANTISSA_DIGITS { (*self as f64).into() } else { self.text(language).into() }
            }
        }
    )*};
}

integer_arguments!(u16, u32, u64, u128, usize);

#[cfg(test)]
mod tests;
