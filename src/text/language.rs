//! The languages: one for each folder of `i18n/`, which is built into the binary.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::grouping::Grouping;

#[derive(rust_embed::RustEmbed)]
#[folder = "i18n"]
struct Files;

/// An index into `TRANSLATIONS`. It is stored as its tag.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Language(usize);

struct Translation {
    /// The name of its folder, such as `pt-BR`.
    tag: String,
    conventions: Conventions,
    /// Falls back to English for a message that is missing.
    loader: FluentLanguageLoader,
}

/// A folder's `language.json`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Conventions {
    /// Discord's names for the locales that get this language.
    locales: Vec<String>,
    grouping: Grouping,
    #[serde(default)]
    plays_korean_rules: bool,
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

/// As `tr!`, for when the language is not yet known: a function from a language to the message.
/// With no arguments, it is a `Text`.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        move |language| $crate::text::tr!(language, $id $(, $name = $value)*)
    };
}

pub(crate) use text;
pub(crate) use tr;

/// English comes first, and is there whatever has gone wrong with the files.
static TRANSLATIONS: LazyLock<Vec<Translation>> = LazyLock::new(|| {
    let all = fluent_language_loader!();
    let mut ids = all.available_languages(&Files).unwrap_or_default();
    ids.retain(|id| id != all.fallback_language());
    ids.insert(0, all.fallback_language().clone());
    all.load_languages(&Files, &ids)
        .unwrap_or_else(|error| tracing::error!("{error}"));
    all.with_bundles_mut(|bundle| {
        // Isolation marks would break mentions, timestamps and Markdown.
        bundle.set_use_isolating(false);
        bundle.set_formatter(
            bundle
                .locales
                .first()
                .map(|id| conventions(id).grouping.formatter()),
        );
    });
    let load = |id| Translation {
        conventions: conventions(id),
        loader: all.select_languages(&[id]),
        tag: id.to_string(),
    };
    ids.iter().map(load).collect()
});

fn conventions(id: &LanguageIdentifier) -> Conventions {
    let path = format!("{id}/language.json");
    let file = Files::get(&path).map(|file| file.data).unwrap_or_default();
    serde_json::from_slice(&file)
        .inspect_err(|error| tracing::error!("i18n/{path}: {error}"))
        .unwrap_or_default()
}

impl Language {
    pub const ENGLISH: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> + Clone {
        (0..TRANSLATIONS.len()).map(Language)
    }

    pub fn tagged(tag: &str) -> Option<Language> {
        Language::all().find(|language| language.tag() == tag)
    }

    /// For one of Discord's locales. English if there is no translation.
    pub fn of_locale(locale: &str) -> Language {
        Language::all()
            .find(|language| language.locales().any(|known| known == locale))
            .unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        &TRANSLATIONS[self.0].tag
    }

    pub fn locales(self) -> impl Iterator<Item = &'static str> {
        TRANSLATIONS[self.0]
            .conventions
            .locales
            .iter()
            .map(String::as_str)
    }

    /// Whether its speakers expect 3-6-9 to be played by the Korean rules.
    pub fn plays_korean_rules(self) -> bool {
        TRANSLATIONS[self.0].conventions.plays_korean_rules
    }

    pub fn loader(self) -> &'static FluentLanguageLoader {
        &TRANSLATIONS[self.0].loader
    }

    pub fn groups_with_spaces(self) -> bool {
        TRANSLATIONS[self.0].conventions.grouping == Grouping::Space
    }

    /// 9232 as `9,232` or `9 232`.
    pub fn number(self, n: impl Display) -> String {
        TRANSLATIONS[self.0].conventions.grouping.apply(n)
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(serializer)
    }
}

/// A language that this build lacks reads as English, so adding one needs no new format.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Language::tagged(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}

#[cfg(test)]
pub fn tagged(tag: &str) -> Language {
    Language::tagged(tag).unwrap()
}

#[cfg(test)]
mod tests;
