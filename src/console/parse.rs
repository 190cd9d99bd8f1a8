//! Turns a typed line into a command and its options. Names may be in English or in the console's language.

use anyhow::{Context, Result, bail};

use super::names::Names;
use crate::commands;
use crate::commands::{Command, CommandOption, OptionKind, Trigger};
use crate::protocol::request::{Access, Input, Person, Upload, Value};
use crate::text::{DIGIT_SPACE, Language, quoted, tr};

/// Parses `line`, the text after the slash, as a command with its options. An option's value runs up to the
/// next `name:`. Words may also come before the first `name:`. Such a word goes to the option that has it as
/// a choice, and the remaining words go to the command's first option.
pub fn command(line: &str, names: &mut Names, language: Language) -> Result<Input> {
    if let Some((command, target)) = find_menu_command(line, language) {
        let mut options = Vec::new();
        for option in command.options {
            options.push((option.name.into(), value(option, target, names, language)?));
        }
        let name = command.name.into();
        return Ok(Input::Command { name, options });
    }
    let is_gap = |letter: char| letter.is_whitespace() && letter != DIGIT_SPACE;
    let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
    let (command, words) = find_command(&words, language)?;
    let mut given: Vec<(&CommandOption, Vec<&str>)> = Vec::new();
    let mut unnamed = Vec::new();
    for &word in words {
        // An option's name has no capitals, so that the drive letter in a path such as `C:\starts.txt` is not
        // taken for one.
        let is_in_name =
            |letter: char| letter.is_alphabetic() && !letter.is_uppercase() || letter == '_';
        let named = word
            .split_once(':')
            .filter(|(name, _)| !name.is_empty() && name.chars().all(is_in_name));
        match (named, given.last_mut()) {
            (Some((name, value)), _) => {
                given.push((find_option(command, name, language)?, vec![value]))
            }
            (None, Some((_, value))) => value.push(word),
            (None, None) => unnamed.push(word),
        }
    }
    for option in command.options {
        let choices = unnamed.extract_if(.., |word| find_choice(option, word, language).is_some());
        given.extend(choices.map(|word| (option, vec![word])));
    }
    if !unnamed.is_empty() {
        let Some(first) = command.options.first() else {
            let command = spelt(command, language);
            bail!(tr!(language, "console-no-options", command = command));
        };
        given.push((first, unnamed));
    }

    let mut options: Vec<(String, Value)> = Vec::new();
    for (option, words) in given {
        if options.iter().any(|(name, _)| name == option.name) {
            let cause = tr!(
                language,
                "console-option-twice",
                option = language.name(option.name)
            );
            bail!(language.with_example(cause, command.example));
        }
        let typed = words.join(" ");
        let value = value(option, typed.trim().trim_matches('"'), names, language)?;
        options.push((option.name.into(), value));
    }
    Ok(Input::Command {
        name: command.name.into(),
        options,
    })
}

/// Returns the name of `command` as it is typed in `language`, with a slash even if it is in a menu.
pub fn spelt(command: &Command, language: Language) -> String {
    if command.trigger != Trigger::Slash {
        return format!("/{}", (command.description)(language));
    }
    language.command(&format!("/{}", command.name))
}

/// The console has no menus, so a command of a menu is typed by its name, followed by what it is used on.
/// Returns the command with which `line` begins, and the rest of the line.
fn find_menu_command(line: &str, language: Language) -> Option<(&'static Command, &str)> {
    let in_menus = commands::ALL
        .iter()
        .filter(|command| command.trigger != Trigger::Slash);
    for command in in_menus {
        for name in [command.name.into(), (command.description)(language)] {
            if let Some((typed, target)) = line.split_at_checked(name.len())
                && typed.to_lowercase() == name.to_lowercase()
                && target.chars().next().is_none_or(char::is_whitespace)
            {
                return Some((command, target.trim()));
            }
        }
    }
    None
}

fn is_name(typed: &str, english: &str, language: Language) -> bool {
    typed == english || typed == language.name(english)
}

fn find_command<'a>(
    words: &'a [&'a str],
    language: Language,
) -> Result<(&'static Command, &'a [&'a str])> {
    let matching_words = |command: &Command| {
        command
            .name
            .split(' ')
            .zip(words)
            .take_while(|(name, typed)| is_name(typed, name, language))
            .count()
    };
    let group = Vec::from_iter(
        commands::ALL
            .iter()
            .filter(|command| matching_words(command) > 0),
    );
    let is_whole = |command: &Command| matching_words(command) == command.name.split(' ').count();
    match group.iter().find(|command| is_whole(command)) {
        Some(command) => Ok((command, &words[matching_words(command)..])),
        None if group.is_empty() => {
            bail!(commands::unknown(
                words.first().copied().unwrap_or_default()
            ))
        }
        None => {
            let commands = language.list(
                group
                    .iter()
                    .map(|command| format!("`{}`", spelt(command, language))),
            );
            bail!(tr!(language, "console-subcommands", commands = commands))
        }
    }
}

fn find_option(
    command: &'static Command,
    typed: &str,
    language: Language,
) -> Result<&'static CommandOption> {
    command
        .options
        .iter()
        .find(|option| is_name(typed, option.name, language))
        .with_context(|| {
            let cause = tr!(
                language,
                "console-no-such-option",
                command = spelt(command, language),
                option = quoted(typed)
            );
            language.with_example(cause, command.example)
        })
}

fn find_choice(option: &CommandOption, typed: &str, language: Language) -> Option<&'static str> {
    let OptionKind::OneOf(choices) = option.kind else {
        return None;
    };
    choices()
        .into_iter()
        .find(|&choice| typed == choice || typed == language.value(choice))
}

fn value(
    option: &CommandOption,
    text: &str,
    names: &mut Names,
    language: Language,
) -> Result<Value> {
    let name = language.name(option.name);
    Ok(match option.kind {
        OptionKind::Text | OptionKind::OneOf(_) => {
            Value::Text(find_choice(option, text, language).unwrap_or(text).into())
        }
        OptionKind::Integer { .. } => Value::Integer(
            text.parse()
                .ok()
                .with_context(|| tr!(language, "console-not-a-number", option = name))?,
        ),
        OptionKind::Flag => Value::Flag(
            text.to_lowercase()
                .parse()
                .ok()
                .with_context(|| tr!(language, "console-not-a-flag", option = name))?,
        ),
        OptionKind::Person
            if text
                .trim_start_matches('@')
                .eq_ignore_ascii_case("hailstone") =>
        {
            Value::Person(Person::Hailstone)
        }
        OptionKind::Person => Value::Person(Person::Human {
            id: names.id(text, language)?,
            access: Access::SeesChannel,
        }),
        // The size is left at 0 here, because it is checked when the file is read.
        OptionKind::Upload => Value::Upload(Upload {
            location: text.into(),
            bytes: 0,
        }),
    })
}
