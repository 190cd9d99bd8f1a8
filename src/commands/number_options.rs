//! Options that hold a number or a range.

use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::options::{CommandOption, Options};
use crate::input::number::{Limit, NumberError, ParsedNumber};
use crate::input::typed;
use crate::protocol::refusal::Refusal;
use crate::text::{Language, lines, text, truncated};

impl Options<'_> {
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
        let parsed = typed::parse(input, limit, self.language)
            .map_err(|error| bad_number(input, error, example))?;
        Ok(NumberOption {
            name: option.name,
            input: input.into(),
            example,
            parsed,
        })
    }

    /// Reads `option` as a range, with the smaller end first. Returns `None` if it is not written as a range.
    /// Two numbers side by side are taken for a mistyped range, and refused.
    pub fn range(self, option: CommandOption) -> Result<Option<RangeInclusive<u64>>, Refusal> {
        if let Some(list) = self.several_numbers(option)?
            && let [first, last] = list.numbers[..]
        {
            return Err(list
                .cause
                .with_example(self.example_with(option, first..=last)));
        }
        self.refuse_range_from_zero(option)?;
        let input = self.text(option).unwrap_or_default();
        let Some([one_end, other_end]) = typed::range_ends(input, self.language) else {
            return Ok(None);
        };
        if one_end.is_empty() || other_end.is_empty() {
            return Err(bad_number(input, NumberError::Incomplete, self.example));
        }
        let one_end = self.parse(option, &one_end, Limit::U64)?.small_value()?;
        let other_end = self.parse(option, &other_end, Limit::U64)?.small_value()?;
        Ok(Some(one_end.min(other_end)..=one_end.max(other_end)))
    }

    /// Refuses `option` if it is a range that begins at 0. For `0-100`, the refusal suggests `1..100`.
    pub fn refuse_range_from_zero(self, option: CommandOption) -> Result<(), Refusal> {
        let Some([0, last]) = self.ends_from_zero_up(option) else {
            return Ok(());
        };
        let example = self.example_with(option, 1..=last.max(1));
        Err(bad_number("0", NumberError::Zero, &example))
    }

    /// Detects a range typed in an `option` that takes one number. Returns that range as `first..last`, with
    /// an end of 0 raised to 1, so that a command that takes ranges would accept it.
    pub fn mistaken_range(self, option: CommandOption) -> Option<String> {
        let [first, last] = self.ends_from_zero_up(option)?.map(|end| end.max(1));
        Some(format!("{first}..{last}"))
    }

    /// Returns the ends of the range typed in `option`, the smaller first, or `None` if it holds no valid
    /// range. An end may be 0 here, although 0 is refused as a number everywhere else.
    fn ends_from_zero_up(self, option: CommandOption) -> Option<[u64; 2]> {
        let value = |end: String| {
            let parsed = typed::parse(&end, Limit::U64, self.language);
            match parsed.ok()?.small_value() {
                Err(NumberError::Zero) => Some(0),
                value => value.ok(),
            }
        };
        let [one_end, other_end] = typed::range_ends(self.text(option)?, self.language)?.map(value);
        Some([one_end?.min(other_end?), one_end?.max(other_end?)])
    }

    /// Reads `option` as a list, if it cannot be read as one number or a range. Refuses a list with a bad
    /// number in it.
    pub fn several_numbers(self, option: CommandOption) -> Result<Option<NumberList>, Refusal> {
        use NumberError::{AmbiguousComma, AmbiguousGroups, Grouping, Letters, SeveralNumbers};
        let input = self.text(option).unwrap_or_default().to_string();
        if typed::range_ends(&input, self.language).is_some() {
            return Ok(None);
        }
        let ends_with_a_group = input.rsplit(',').next().is_some_and(|last| last.len() == 3);
        let error = match typed::parse(&input, Limit::U64, self.language) {
            Err(ambiguous @ (AmbiguousComma | AmbiguousGroups)) => ambiguous,
            // `12,34,567` is one number grouped wrongly, unlike `6,7,27`.
            Err(Grouping) if ends_with_a_group => return Ok(None),
            Err(SeveralNumbers | Grouping | Letters) => SeveralNumbers,
            _ => return Ok(None),
        };
        let Some(items) = typed::listed(&input).filter(|items| items.len() > 1) else {
            return Ok(None);
        };
        let mut numbers = Vec::new();
        for item in items {
            numbers.push(self.parse(option, item, Limit::U64)?.small_value()?);
        }
        Ok(Some(NumberList {
            numbers,
            could_be_one: error != SeveralNumbers,
            cause: Refusal::new(move |language| error.message(&input, language)),
        }))
    }

    /// Returns an example of the current command whose only option is `option`, set to `range`.
    fn example_with(self, option: CommandOption, range: RangeInclusive<u64>) -> String {
        let names = self
            .example
            .split(' ')
            .take_while(|word| !word.contains(':'));
        let command = Vec::from_iter(names).join(" ");
        let (one_end, other_end) = range.into_inner();
        let (first, last) = (one_end.min(other_end), one_end.max(other_end));
        format!("{command} {}:{first}..{last}", option.name)
    }

    /// Reads a pair of bounds from the options `from` and `to`. Either `to` holds a whole range and `from`
    /// must be left out, or each holds one number and `from` is 1 by default.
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

/// Several numbers, typed in one option.
pub struct NumberList {
    pub numbers: Vec<u64>,
    /// Whether the user may have meant one number, as with `192 219`.
    pub could_be_one: bool,
    /// Why the option cannot be read as one number.
    pub cause: Refusal,
}

pub struct Bounds {
    pub from: u64,
    pub to: u64,
    /// A line for each bound that was typed as an expression, showing how it was read.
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

    /// Returns a footer that shows how the typed expression was read. It is empty for a plain number.
    pub fn footnote(&self, language: Language) -> String {
        let Some(read) = self.parsed.read_as(language) else {
            return String::new();
        };
        format!("{} = {}", language.name(self.name), truncated(&read, 200))
    }
}

fn bad_number(input: &str, error: NumberError, example: &str) -> Refusal {
    let input = input.to_string();
    Refusal::new(move |language| error.message(&input, language)).with_example(example)
}
