//! The commands as Discord wants them registered, with their translations.

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};

use crate::commands;
use crate::commands::{Command, CommandOption, OptionKind, Trigger};
use crate::text::{Language, Text, tr};

/// The choices that decide how the commands are registered: for which kinds of install, and in which
/// languages.
pub struct Definitions<'a> {
    pub installs: &'a [InstallationContext],
    /// The languages to translate into.
    pub languages: Vec<Language>,
}

impl Definitions<'_> {
    pub fn json(&self) -> Value {
        let mut all = Vec::from_iter(commands::ALL);
        all.retain(|command| {
            !command.is_for_moderators || self.installs.contains(&InstallationContext::Guild)
        });
        all.sort_by_key(|command| root(command));
        let groups = all.chunk_by(|a, b| root(a) == root(b));
        groups
            .map(|group| with_numeric_permissions(self.top_level(group)))
            .collect()
    }

    /// Builds one top-level command from `group`, which is either a single command or all the subcommands
    /// that share a first word.
    fn top_level(&self, group: &[&Command]) -> CreateCommand {
        let first = group[0];
        let built = match first.trigger {
            Trigger::Slash => self.slash_command(group),
            Trigger::UserMenu => self.menu_command(first).kind(CommandType::User),
            Trigger::MessageMenu => self.menu_command(first).kind(CommandType::Message),
        };
        self.with_places(built, first)
    }

    fn menu_command(&self, command: &Command) -> CreateCommand {
        let mut built = CreateCommand::new(command.name);
        for (locale, text) in self.translations(command.description) {
            built = built.name_localized(locale, text);
        }
        built
    }

    fn slash_command(&self, group: &[&Command]) -> CreateCommand {
        let first = group[0];
        let name = root(first);
        let description = |language| match name {
            "collatz" => tr!(language, "collatz-description"),
            "clap" => tr!(language, "clap-description"),
            "moderate" => tr!(language, "moderate-description"),
            _ => (first.description)(language),
        };
        let mut built = CreateCommand::new(name).description(description(Language::ENGLISH));
        for (locale, text) in self.translations(|language| language.name(name)) {
            built = built.name_localized(locale, text);
        }
        for (locale, text) in self.translations(description) {
            built = built.description_localized(locale, text);
        }
        built.set_options(
            group
                .iter()
                .flat_map(|command| self.contents(command))
                .collect(),
        )
    }

    /// Adds to `built` where `command` can be used, and by whom.
    fn with_places(&self, mut built: CreateCommand, command: &Command) -> CreateCommand {
        built = built.add_context(InteractionContext::Guild);
        if command.is_for_moderators {
            built = built.add_integration_type(InstallationContext::Guild);
            return built.default_member_permissions(Permissions::MANAGE_GUILD);
        }
        built = built.add_context(InteractionContext::BotDm);
        if self.installs.contains(&InstallationContext::User) {
            built = built.add_context(InteractionContext::PrivateChannel);
        }
        built.integration_types(self.installs.to_vec())
    }

    /// Returns the options of `command`. For a subcommand, returns a single option that holds them, which is
    /// how Discord represents a subcommand.
    fn contents(&self, command: &Command) -> Vec<CreateCommandOption> {
        let options = command.options.iter().map(|option| self.option(option));
        let Some((_, name)) = command.name.split_once(' ') else {
            return options.collect();
        };
        vec![
            self.named(CommandOptionType::SubCommand, name, command.description)
                .set_sub_options(options),
        ]
    }

    fn option(&self, option: &CommandOption) -> CreateCommandOption {
        let of_type = |kind| {
            self.named(kind, option.name, option.description)
                .required(option.required)
        };
        match option.kind {
            OptionKind::Text => of_type(CommandOptionType::String),
            OptionKind::OneOf(choices) => {
                let mut built = of_type(CommandOptionType::String);
                for choice in choices() {
                    let names = self.translations(|language| language.value(choice));
                    built = built.add_string_choice_localized(choice, choice, names);
                }
                built
            }
            OptionKind::Integer { min, max } => of_type(CommandOptionType::Integer)
                .min_int_value(min.into())
                .max_int_value(max.into()),
            OptionKind::Flag => of_type(CommandOptionType::Boolean),
            OptionKind::Person => of_type(CommandOptionType::User),
            OptionKind::Upload => of_type(CommandOptionType::Attachment),
        }
    }

    fn named(&self, kind: CommandOptionType, name: &str, description: Text) -> CreateCommandOption {
        let mut built = CreateCommandOption::new(kind, name, description(Language::ENGLISH));
        for (locale, text) in self.translations(|language| language.name(name)) {
            built = built.name_localized(locale, text);
        }
        for (locale, text) in self.translations(description) {
            built = built.description_localized(locale, text);
        }
        built
    }

    /// Returns each locale with its translation of `text`, leaving out translations that are the same as the
    /// English.
    fn translations(&self, text: impl Fn(Language) -> String) -> Vec<(&'static str, String)> {
        let english = text(Language::ENGLISH);
        let mut translations = Vec::new();
        for &language in &self.languages {
            let translated = text(language);
            if translated != english {
                translations.extend(
                    language
                        .locales()
                        .map(|locale| (locale, translated.clone())),
                );
            }
        }
        translations
    }
}

/// Converts `command` to JSON, with its default permissions as a number. serenity writes them as a string,
/// but Discord's OpenAPI file asks for a number.
fn with_numeric_permissions(command: CreateCommand) -> Value {
    let mut definition = json!(command);
    if let Some(permissions) = definition.get_mut("default_member_permissions") {
        *permissions = permissions
            .as_str()
            .and_then(|bits| bits.parse::<u64>().ok())
            .into();
    }
    definition
}

fn root(command: &Command) -> &'static str {
    command.name.split(' ').next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The locales that Discord supports, from its OpenAPI file.
    const LOCALES: &str = "ar bg cs da de el en-GB en-US es-419 es-ES fi fr he hi hr hu id it ja ko lt nl no pl pt-BR \
                           ro ru sv-SE th tr uk vi zh-CN zh-TW";

    fn definitions() -> Value {
        Definitions {
            installs: &[InstallationContext::Guild],
            languages: Language::all().collect(),
        }
        .json()
    }

    fn list(value: &Value) -> &[Value] {
        value.as_array().map_or(&[], Vec::as_slice)
    }

    /// Returns the text of `field` in `node`, in English and in each translation.
    fn spellings<'a>(node: &'a Value, field: &str) -> Vec<&'a str> {
        let translations = node[format!("{field}_localizations")]
            .as_object()
            .into_iter()
            .flat_map(|map| map.values());
        [&node[field]]
            .into_iter()
            .chain(translations)
            .filter_map(Value::as_str)
            .collect()
    }

    /// Returns the length of `node` and all that is inside it, as Discord counts it: by the longest
    /// translation of each field.
    fn length(node: &Value) -> usize {
        let longest = |field| {
            spellings(node, field)
                .iter()
                .map(|text| text.chars().count())
                .max()
                .unwrap_or(0)
        };
        let inside = list(&node["options"])
            .iter()
            .chain(list(&node["choices"]))
            .map(length);
        ["name", "description", "value"]
            .map(longest)
            .into_iter()
            .chain(inside)
            .sum()
    }

    /// Asserts that `siblings`, a list of commands, options or choices, and all that is inside them keep
    /// Discord's rules for names, descriptions and order.
    fn assert_within_rules(siblings: &[Value]) {
        for node in siblings {
            let is_choice = node.get("value").is_some();
            let is_in_menu = node.get("contexts").is_some() && node.get("type").is_some();
            assert!(!is_in_menu || spellings(node, "description").is_empty());
            for name in spellings(node, "name") {
                let is_word = name
                    .chars()
                    .all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                assert!((1..=32).contains(&name.chars().count()), "{name}");
                assert!(is_word || is_in_menu, "{name}");
                assert!(
                    is_choice || is_in_menu || name == name.to_lowercase(),
                    "{name}"
                );
            }
            for description in spellings(node, "description") {
                assert!(
                    (1..=100).contains(&description.chars().count()),
                    "{description}"
                );
            }
            for (locale, name) in node["name_localizations"].as_object().into_iter().flatten() {
                let others = siblings.iter().filter(|other| *other != node);
                let mut taken =
                    others.flat_map(|other| [&other["name"], &other["name_localizations"][locale]]);
                assert!(
                    taken.all(|taken| taken != name),
                    "{locale} has {name} twice"
                );
            }
            assert!(list(&node["options"]).is_sorted_by_key(|option| option["required"] != true));
            assert_within_rules(list(&node["options"]));
            assert_within_rules(list(&node["choices"]));
        }
    }

    #[test]
    fn every_translation_keeps_discords_rules() {
        assert_within_rules(list(&definitions()));
        for command in list(&definitions()) {
            assert!(
                length(command) <= 8000,
                "/{} has {} characters",
                command["name"],
                length(command)
            );
        }
    }

    #[test]
    fn each_locale_is_one_of_discords_and_has_one_language() {
        for language in Language::all() {
            assert!(
                language.locales().count() > 0,
                "{language:?} has no locale, or a bad language.json"
            );
            for locale in language.locales() {
                assert!(LOCALES.split(' ').any(|known| known == locale), "{locale}");
                assert_eq!(Language::of_locale(locale), language);
            }
        }
    }

    #[test]
    fn a_translation_changes_what_is_shown_and_not_what_is_sent_back() {
        let definitions = definitions();
        let clap = list(&definitions)
            .iter()
            .find(|command| command["name"] == "clap")
            .unwrap();
        let korean = &clap["options"][0]["options"][0]["choices"][1];
        assert_eq!(
            [
                &korean["name"],
                &korean["value"],
                &korean["name_localizations"]["ko"]
            ],
            ["korean", "korean", "한국식"]
        );
        assert_eq!(
            ["es-ES", "es-419"].map(|locale| &clap["name_localizations"][locale]),
            ["palmada"; 2]
        );
    }
}
