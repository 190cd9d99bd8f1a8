//! A command's options: as they are declared, and as a user gave them.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use crate::input::number::{Limit, NumberError, ParsedNumber, range_ends};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Person, Upload, Value};
use crate::text::{Language, Text, lines, quoted, text, tr, truncated};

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
    /// For refusals to end with.
    example: &'static str,
    language: Language,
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

    pub fn number(self, option: CommandOption, limit: Limit) -> Result<NumberOption, Refusal> {
        self.parse(option, self.text(option).unwrap_or_default(), limit)
    }

    fn parse(
        self,
        option: CommandOption,
        input: &str,
        limit: Limit,
    ) -> Result<NumberOption, Refusal> {
        let example = self.example;
        let parsed = ParsedNumber::typed(input, limit, self.language)
            .map_err(|error| bad_number(input, error, example))?;
        Ok(NumberOption {
            name: option.name,
            input: input.into(),
            example,
            parsed,
        })
    }

    /// `None` unless the option is written as a range.
    pub fn range(self, option: CommandOption) -> Result<Option<RangeInclusive<u64>>, Refusal> {
        let input = self.text(option).unwrap_or_default();
        let Some([one_end, other_end]) = range_ends(input) else {
            return Ok(None);
        };
        if one_end.trim().is_empty() || other_end.trim().is_empty() {
            return Err(bad_number(input, NumberError::Incomplete, self.example));
        }
        let one_end = self.parse(option, one_end, Limit::U64)?.small_value()?;
        let other_end = self.parse(option, other_end, Limit::U64)?.small_value()?;
        Ok(Some(one_end.min(other_end)..=one_end.max(other_end)))
    }

    /// A range in `to` alone, or else `from`, which is 1 by default, and `to`.
    pub fn bounds(self, from: CommandOption, to: CommandOption) -> Result<Bounds, Refusal> {
        if let Some(range) = self.range(to)? {
            if self.text(from).is_some() {
                return Err(Refusal::new(text!("range-and-from")).with_example(self.example));
            }
            return Ok(Bounds {
                from: *range.start(),
                to: *range.end(),
                footnotes: String::new(),
            });
        }
        let to = self.number(to, Limit::U64)?;
        let from = self.optional_number(from, Limit::U64)?;
        let typed = from.iter().chain([&to]);
        Ok(Bounds {
            footnotes: lines(typed.map(|option| option.footnote(self.language))),
            from: from.map_or(Ok(1), |from| from.small_value())?,
            to: to.small_value()?,
        })
    }

    pub fn optional_number(
        self,
        option: CommandOption,
        limit: Limit,
    ) -> Result<Option<NumberOption>, Refusal> {
        if self.text(option).is_none() {
            return Ok(None);
        }
        Ok(Some(self.number(option, limit)?))
    }
}

pub struct Bounds {
    pub from: u64,
    pub to: u64,
    /// How any expression in them was read.
    pub footnotes: String,
}

/// A number option that has been parsed but not yet computed.
pub struct NumberOption {
    name: &'static str,
    input: String,
    example: &'static str,
    pub parsed: ParsedNumber,
}

impl NumberOption {
    pub fn value(&self) -> Result<UBig, Refusal> {
        self.parsed
            .value()
            .map_err(|error| bad_number(&self.input, error, self.example))
    }

    pub fn small_value(&self) -> Result<u64, Refusal> {
        self.parsed
            .small_value()
            .map_err(|error| bad_number(&self.input, error, self.example))
    }

    /// A footer that shows how an expression was read. Empty for a plain number.
    pub fn footnote(&self, language: Language) -> String {
        let Some(read) = self.parsed.read_as(language) else {
            return String::new();
        };
        format!("{} = {}", language.name(self.name), truncated(&read, 200))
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

fn bad_number(input: &str, error: NumberError, example: &str) -> Refusal {
    let input = input.to_string();
    Refusal::new(move |language| error.message(&input, language)).with_example(example)
}
