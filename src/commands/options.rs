//! A command's options: as they are declared, and as a user gave them.

use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Person, Upload, Value};
use crate::text::{Language, Text, quoted, tr};

#[derive(Clone, Copy)]
pub struct CommandOption {
    pub name: &'static str,
    pub description: Text,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Copy)]
pub enum OptionKind {
    Text,
    OneOf(fn() -> Vec<&'static str>),
    Integer { min: u16, max: u16 },
    Flag,
    Person,
    Upload,
}

impl CommandOption {
    pub const fn required(name: &'static str, kind: OptionKind, description: Text) -> Self {
        Self {
            name,
            description,
            kind,
            required: true,
        }
    }

    pub const fn optional(name: &'static str, kind: OptionKind, description: Text) -> Self {
        Self {
            name,
            description,
            kind,
            required: false,
        }
    }

    fn check(&self, value: Option<&Value>) -> Result<(), Refusal> {
        let option = self.name;
        match (self.kind, value) {
            (_, None) if self.required => Err(missing(option)),
            (OptionKind::OneOf(choices), Some(Value::Text(text))) => {
                if !choices().contains(&text.as_str()) {
                    return Err(not_a_choice(option, choices()));
                }
                Ok(())
            }
            (OptionKind::Integer { min, max }, Some(&Value::Integer(n))) => {
                if n < min.into() || n > max.into() {
                    return Err(out_of_range(option, min, max));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// The options that a user gave, checked against the declaration.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    given: &'a [(String, Value)],
    /// The example of the command that a refusal of these options ends with.
    pub(super) example: &'static str,
    pub(super) language: Language,
}

impl<'a> Options<'a> {
    pub fn check(
        given: &'a [(String, Value)],
        declared: &[CommandOption],
        example: &'static str,
        language: Language,
    ) -> Result<Self, Refusal> {
        let options = Self {
            given,
            example,
            language,
        };
        for &option in declared {
            option
                .check(options.value(option))
                .map_err(|cause| cause.with_example(example))?;
        }
        Ok(options)
    }

    pub fn with_example(self, example: &'static str) -> Self {
        Self { example, ..self }
    }

    fn value(self, option: CommandOption) -> Option<&'a Value> {
        self.given
            .iter()
            .find(|(given, _)| given == option.name)
            .map(|(_, value)| value)
    }

    pub fn text(self, option: CommandOption) -> Option<&'a str> {
        if let Value::Text(text) = self.value(option)? {
            Some(text)
        } else {
            None
        }
    }

    pub fn integer(self, option: CommandOption) -> Option<u16> {
        if let &Value::Integer(n) = self.value(option)? {
            n.try_into().ok()
        } else {
            None
        }
    }

    pub fn flag(self, option: CommandOption) -> bool {
        self.given_flag(option) == Some(true)
    }

    pub fn given_flag(self, option: CommandOption) -> Option<bool> {
        if let &Value::Flag(flag) = self.value(option)? {
            Some(flag)
        } else {
            None
        }
    }

    pub fn person(self, option: CommandOption) -> Option<Person> {
        if let &Value::Person(person) = self.value(option)? {
            Some(person)
        } else {
            None
        }
    }

    pub fn upload(self, option: CommandOption) -> Option<Upload> {
        if let Value::Upload(upload) = self.value(option)? {
            Some(upload.clone())
        } else {
            None
        }
    }
}

fn missing(option: &'static str) -> Refusal {
    Refusal::new(move |language| tr!(language, "option-missing", option = language.name(option)))
}

fn out_of_range(option: &'static str, min: u16, max: u16) -> Refusal {
    Refusal::new(move |language| {
        tr!(
            language,
            "option-out-of-range",
            option = language.name(option),
            min = min,
            max = max
        )
    })
}

fn not_a_choice(option: &'static str, choices: Vec<&'static str>) -> Refusal {
    Refusal::new(move |language| {
        let choices: Vec<String> = choices
            .iter()
            .map(|choice| quoted(&language.value(choice)))
            .collect();
        let separator = tr!(language, "option-choice-separator");
        tr!(
            language,
            "option-not-a-choice",
            option = language.name(option),
            choices = choices.join(&separator)
        )
    })
}
