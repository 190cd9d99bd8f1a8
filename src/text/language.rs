//! The languages: one for each folder of `i18n/`, which is built into the binary.

use std::collections::HashMap;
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

/// One of the bot's languages, held as an index into [`TRANSLATIONS`]. It is serialised as its tag, such as
/// `pt-BR`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Language(usize);

struct Translation {
    /// The name of the language's folder in `i18n/`, such as `pt-BR`.
    tag: String,
    conventions: Conventions,
    /// Looks up the language's messages, and falls back to English for a message that is missing.
    loader: FluentLanguageLoader,
}

/// The contents of the `language.json` in a language's folder.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Conventions {
    /// Discord's names for the locales that get this language.
    locales: Vec<String>,
    grouping: Grouping,
    #[serde(default)]
    types_points_between_groups: bool,
    /// The zeros that each word for a large number stands for. The words are in lower case.
    #[serde(default)]
    scale_words: HashMap<String, usize>,
    /// The names of the months, as they are spelt in a date.
    #[serde(default)]
    months: Vec<String>,
    #[serde(default)]
    plays_korean_rules: bool,
}

/// A message with no arguments, for a declaration to hold until the language is known.
pub type Text = fn(Language) -> String;

/// Returns a message translated into a language, as in `tr!(language, "table-full", seats = 10)`. The
/// compiler checks the id and the arguments against the English file.
macro_rules! tr {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let language: $crate::text::Language = $language;
        i18n_embed_fl::fl!(language.loader(), $id $(, $name = $crate::text::Argument::fluent_value(&($value), language))*)
    }};
}

/// Returns a closure that takes a language and translates the message as `tr!` does, for use where the
/// language is not yet known. If the message has no arguments, the closure is a [`Text`].
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        move |language| $crate::text::tr!(language, $id $(, $name = $value)*)
    };
}

pub(crate) use text;
pub(crate) use tr;

/// The translations of all the languages. English comes first, and is present even if the files fail to load.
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

    /// Returns the language for `locale`, which is one of Discord's locales, or English if it has no
    /// translation.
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

    /// Whether speakers of this language expect 3-6-9 to be played by the Korean rules.
    pub fn plays_korean_rules(self) -> bool {
        TRANSLATIONS[self.0].conventions.plays_korean_rules
    }

    pub fn loader(self) -> &'static FluentLanguageLoader {
        &TRANSLATIONS[self.0].loader
    }

    pub fn groups_with_spaces(self) -> bool {
        TRANSLATIONS[self.0].conventions.grouping == Grouping::Space
    }

    /// Whether speakers of this language mean a hundred thousand by `100.000`.
    pub fn types_points_between_groups(self) -> bool {
        TRANSLATIONS[self.0].conventions.types_points_between_groups
    }

    /// Returns how many zeros `word` stands for after a number, such as 12 for the German `Billion`.
    pub fn zeros_of(self, word: &str) -> Option<usize> {
        let words = &TRANSLATIONS[self.0].conventions.scale_words;
        words.get(&word.to_lowercase()).copied()
    }

    pub fn has_month(self, word: &str) -> bool {
        let months = &TRANSLATIONS[self.0].conventions.months;
        let word = word.to_lowercase();
        months.iter().any(|month| month.to_lowercase() == word)
    }

    /// Writes `n` with its digits grouped as this language groups them, such as `9,232` or `9 232`.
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

/// Reads a language from its tag. A tag that this build lacks is read as English, so adding a language needs
/// no new format of the database.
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
