//! Turns a typed line into a command and its options. Names may be in English or in the console's language.

use anyhow::{Context, Result, bail};

use crate::commands;
use crate::commands::{Command, CommandOption, OptionKind};
use crate::protocol::ids::UserId;
use crate::protocol::request::{Input, Person, Upload, Value};
use crate::text::{DIGIT_SPACE, Language, quoted, tr};

/// The players' names. A name that is new gets the next id.
#[derive(Default)]
pub struct Names(Vec<String>);

impl Names {
    pub fn id(&mut self, typed: &str, language: Language) -> Result<UserId> {
        let name = typed.trim_start_matches('@').to_lowercase();
        if !(1..=32).contains(&name.chars().count())
            || !name.chars().all(char::is_alphanumeric)
            || name == "hailstone"
        {
            bail!(tr!(language, "console-bad-name", name = quoted(typed)));
        }
        let known = self.0.iter().position(|known| *known == name);
        let index = known.unwrap_or_else(|| {
            self.0.push(name);
            self.0.len() - 1
        });
        Ok(UserId(index as u64 + 1))
    }

    pub fn name(&self, id: UserId) -> &str {
        self.0
            .get(id.0.saturating_sub(1) as usize)
            .map_or("someone", String::as_str)
    }

    pub fn all(&self) -> &[String] {
        &self.0
    }
}

/// `line` is what follows the slash. A value runs up to the next `name:`. Before the first, a
/// word that is one of an option's choices goes to that option, and the rest to the first option.
pub fn command(line: &str, names: &mut Names, language: Language) -> Result<Input> {
    let is_gap = |letter: char| letter.is_whitespace() && letter != DIGIT_SPACE;
    let words = Vec::from_iter(line.split(is_gap).filter(|word| !word.is_empty()));
    let (command, words) = find_command(&words, language)?;
    let mut given: Vec<(&CommandOption, Vec<&str>)> = Vec::new();
    let mut unnamed = Vec::new();
    for &word in words {
        // In lower case, so that a drive letter is none.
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
    match command.options.first() {
        _ if unnamed.is_empty() => {}
        Some(first) => given.push((first, unnamed)),
        None => bail!(tr!(
            language,
            "console-no-options",
            command = spelt(command, language)
        )),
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
        options.push((
            option.name.into(),
            value(
                option,
                words.join(" ").trim().trim_matches('"'),
                names,
                language,
            )?,
        ));
    }
    Ok(Input::Command {
        name: command.name.into(),
        options,
    })
}

/// With its slash.
pub fn spelt(command: &Command, language: Language) -> String {
    language.command(&format!("/{}", command.name))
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
    match group
        .iter()
        .find(|command| matching_words(command) == command.name.split(' ').count())
    {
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
            can_see_channel: true,
        }),
        // The size is checked when the file is read.
        OptionKind::Upload => Value::Upload(Upload {
            location: text.into(),
            bytes: 0,
        }),
    })
}
