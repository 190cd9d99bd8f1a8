//! The Fluent files, checked against the source and each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::*;
use crate::input::number::{Limit, ParsedNumber};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// Stands for an argument in `Message::wordings`.
const GAP: char = '\u{fffc}';

/// A Fluent message, with any messages that it refers to written out in place.
#[derive(Default)]
struct Message {
    /// The message's text for each combination of its selectors' variants.
    wordings: Vec<String>,
    shown: BTreeSet<String>,
    /// For each argument that the message selects on, the keys of the variants.
    selectors: BTreeMap<String, BTreeSet<String>>,
}

fn file(language: Language) -> String {
    String::from_utf8(
        Files::get(&format!("{}/hailstone.ftl", language.tag()))
            .unwrap()
            .data
            .into(),
    )
    .unwrap()
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let file = file(language);
    let parsed = fluent_syntax::parser::parse(file.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
    let mut patterns = BTreeMap::new();
    for entry in parsed.body {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(
                patterns.insert(id, message.value.unwrap()).is_none(),
                "{language:?} has {id} twice"
            );
        }
    }
    let read = |pattern| {
        let mut message = Message::default();
        message.wordings = message.read(pattern, &patterns);
        message
    };
    patterns
        .iter()
        .map(|(id, pattern)| (id.to_string(), read(pattern)))
        .collect()
}

impl Message {
    fn read(
        &mut self,
        pattern: &Pattern<&str>,
        all: &BTreeMap<&str, Pattern<&str>>,
    ) -> Vec<String> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        let mut wordings = vec![String::new()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => vec![value.to_string()],
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(StringLiteral { value }) => vec![value.to_string()],
                    Expression::Inline(MessageReference { id, .. }) => self.read(
                        all.get(id.name)
                            .unwrap_or_else(|| panic!("{} is not translated", id.name)),
                        all,
                    ),
                    Expression::Inline(VariableReference { id }) => {
                        self.shown.insert(id.name.into());
                        vec![GAP.into()]
                    }
                    Expression::Select {
                        selector: VariableReference { id },
                        variants,
                    } => {
                        self.selectors.entry(id.name.into()).or_default().extend(
                            variants.iter().map(|variant| {
                                let (VariantKey::Identifier { name: key }
                                | VariantKey::NumberLiteral { value: key }) = variant.key;
                                key.to_string()
                            }),
                        );
                        variants
                            .iter()
                            .flat_map(|variant| self.read(&variant.value, all))
                            .collect()
                    }
                    other => panic!("these tests cannot check {other:?}"),
                },
            };
            wordings = wordings
                .iter()
                .flat_map(|start| endings.iter().map(move |end| start.clone() + end))
                .collect();
        }
        wordings
    }

    fn arguments(&self) -> BTreeSet<&String> {
        self.shown.iter().chain(self.selectors.keys()).collect()
    }

    /// Returns each argument and key of a variant that is not a plural form or a number, such as `easy` and
    /// `hard`.
    fn cases(&self) -> BTreeSet<(&String, &String)> {
        let keys = self
            .selectors
            .iter()
            .flat_map(|(argument, keys)| keys.iter().map(move |key| (argument, key)));
        keys.filter(|(_, key)| !PLURALS.contains(&key.as_str()) && key.parse::<u64>().is_err())
            .collect()
    }

    fn code_spans(&self) -> BTreeSet<&str> {
        self.wordings
            .iter()
            .flat_map(|wording| wording.split('`').skip(1).step_by(2))
            .collect()
    }
}

/// Calls `check` for each message of each language, including English. `check` is given the language, the
/// message's id, the message, and the English message with that id.
fn for_each_message(check: impl Fn(Language, &str, &Message, &Message)) {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        for (id, message) in messages(language) {
            check(
                language,
                &id,
                &message,
                english
                    .get(&id)
                    .unwrap_or_else(|| panic!("{language:?}: unknown id {id}")),
            );
        }
    }
}

/// Returns all the source code under `path` without its tests. White space is removed, so that the layout of
/// a call does not matter.
fn source_under(path: &Path) -> String {
    if path.file_stem().is_some_and(|name| name == "tests") {
        return String::new();
    }
    if path.is_dir() {
        let entries = std::fs::read_dir(path).unwrap();
        return entries
            .map(|entry| source_under(&entry.unwrap().path()))
            .collect();
    }
    let source = std::fs::read_to_string(path).unwrap_or_default();
    let before_tests = source.split("mod tests {").next().unwrap();
    before_tests.split_whitespace().collect()
}

#[test]
fn every_folder_is_a_language() {
    for path in Files::iter() {
        assert!(
            path.split_once('/')
                .is_some_and(|(tag, _)| Language::tagged(tag).is_some()),
            "{path}"
        );
    }
}

/// The compiler checks the arguments of a `tr!` call only if the call passes some, so this test finds the
/// calls that wrongly pass none.
#[test]
fn every_message_is_used_and_none_is_left_without_its_arguments() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let file = file(Language::ENGLISH);
    for (id, message) in messages(Language::ENGLISH) {
        let name = id.strip_prefix("name-").or(id.strip_prefix("value-"));
        assert!(
            name.is_none_or(|name| message.wordings == [name]),
            "English names are the ones in the source"
        );
        let is_used =
            source.contains(&format!("\"{id}\"")) || file.contains(&format!("{{ {id} }}"));
        assert!(is_used || name.is_some(), "{id} is never used");
        let is_called_bare = [")", ",)"]
            .iter()
            .any(|end| source.contains(&format!("\"{id}\"{end}")));
        assert!(
            message.arguments().is_empty() || !is_called_bare,
            "{id} needs arguments"
        );
    }
}

#[test]
fn every_language_has_every_message_but_the_bots_name() {
    let english = messages(Language::ENGLISH);
    for language in Language::all() {
        let translated = messages(language);
        let mut missing = Vec::from_iter(english.keys());
        missing.retain(|&id| !translated.contains_key(id) && id != "player-bot");
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
    }
}

#[test]
fn a_translation_has_the_ids_arguments_and_cases_of_the_english() {
    for_each_message(|language, id, message, english| {
        assert!(
            message.arguments().is_subset(&english.arguments()),
            "{language:?} {id} has an unknown argument"
        );
        assert!(
            message.shown.is_superset(&english.shown),
            "{language:?} {id} leaves an argument out"
        );
        assert_eq!(message.cases(), english.cases(), "{language:?} {id}");
    });
}

#[test]
fn a_message_names_commands_and_options_as_its_language_registers_them() {
    for_each_message(|language, id, message, english| {
        let expected = english.code_spans().into_iter().map(|span| match span {
            "Start" => tr!(language, "button-start"),
            "1,000,000" => language.number(1_000_000),
            _ => language.command(span),
        });
        let spans = message.code_spans().into_iter().map(String::from);
        assert_eq!(
            BTreeSet::from_iter(spans),
            BTreeSet::from_iter(expected),
            "{language:?} {id}"
        );
    });
}

/// The app's tests render whole replies. This test also covers the wordings that those tests never reach.
#[test]
fn every_wording_closes_its_markup_and_fits_with_long_arguments() {
    for_each_message(|language, id, message, _| {
        // The longest argument of a button's label is a game's name. The longest argument of any other
        // message is a grouped number of 60 digits.
        let is_label = id.split('-').any(|word| word == "button")
            && id != "unknown-button"
            && !id.starts_with("console");
        let (gap, limit) = if is_label { (25, 80) } else { (80, 2000) };
        for wording in &message.wordings {
            assert!(
                wording
                    .replace(GAP, &"x".repeat(gap))
                    .encode_utf16()
                    .count()
                    <= limit,
                "{language:?} {id}"
            );
            assert!(
                ["**", "`"]
                    .iter()
                    .all(|mark| wording.matches(mark).count() % 2 == 0),
                "{language:?} {id}"
            );
        }
    });
}

#[test]
fn a_missing_message_is_in_english() {
    assert!(!messages(tagged("ko")).contains_key("player-bot"));
    assert_eq!(tr!(tagged("ko"), "player-bot"), "Hailstone");
    assert_eq!(
        tagged("ko").command("/collatz check n:27"),
        "/콜라츠 확인 n:27"
    );
}

#[test]
fn a_locale_with_no_translation_gets_english() {
    let tags = ["ko", "es-ES", "es-419", "pt-BR", "en-GB", "tlh", ""]
        .map(|locale| Language::of_locale(locale).tag());
    assert_eq!(tags, ["ko", "es", "es", "pt-BR", "en", "en", "en"]);
    assert_eq!(
        serde_json::from_str::<[Language; 2]>(r#"["ru", "tlh"]"#).unwrap(),
        [tagged("ru"), Language::ENGLISH]
    );
}

#[test]
fn numbers_are_grouped_exact_and_pick_their_plural() {
    let moves = |tag, moves: u64| tr!(tagged(tag), "chase-moves-left", moves = moves);
    assert_eq!(moves("en", 1), "It is a draw in 1 move.");
    assert_eq!(moves("en", 1000), "It is a draw in 1,000 moves.");
    assert_eq!(
        moves("en", (1 << 53) + 1),
        "It is a draw in 9,007,199,254,740,993 moves."
    );
    assert_eq!(moves("de", 9232), "In 9\u{202f}232 Zügen ist Remis.");
    assert_eq!(moves("ko", 9232), "9,232수 뒤에는 무승부예요.");
    let russian = [0, 1, 2, 5, 11, 21, 22, 111, 1001]
        .map(|n| moves("ru", n).rsplit(' ').next().unwrap().to_string());
    assert_eq!(
        russian.join(" "),
        "ходов. ход. хода. ходов. ходов. ход. хода. ходов. ход."
    );
    assert_eq!(
        tr!(tagged("pt-BR"), "leaderboard-wins", wins = 0u32),
        "**0** vitórias"
    );
}

#[test]
fn a_number_reads_back_as_each_language_writes_it() {
    for language in Language::all() {
        for n in (0..64).map(|shift| u64::MAX >> shift) {
            assert_eq!(
                ParsedNumber::of(&language.number(n), Limit::U64)
                    .unwrap()
                    .small_value(),
                Ok(n)
            );
        }
    }
}

#[test]
fn a_russian_plural_has_all_three_forms() {
    for (id, message) in messages(tagged("ru")) {
        for keys in message.selectors.values() {
            assert!(
                [0, 3].contains(
                    &["one", "few", "many"]
                        .iter()
                        .filter(|form| keys.contains(**form))
                        .count()
                ),
                "{id}"
            );
        }
    }
}

#[test]
fn no_korean_particle_depends_on_how_an_argument_ends() {
    let particles = [
        "이", "가", "은", "는", "을", "를", "과", "와", "으로", "로", "예요", "나", "라", "랑",
        "야", "였",
    ];
    for (id, message) in messages(tagged("ko")) {
        for after in message
            .wordings
            .iter()
            .flat_map(|wording| wording.split(GAP).skip(1))
        {
            let after = after.trim_start_matches(['*', '`', ')']);
            assert!(
                !particles.iter().any(|particle| after.starts_with(particle)),
                "{id}"
            );
        }
    }
}
