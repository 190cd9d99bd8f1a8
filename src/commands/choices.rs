//! Options whose value is one of a few choices. A command reads such an option as an enum, and never sees its
//! text.

use std::marker::PhantomData;

use super::options::{CommandOption, OptionKind, Options};
use crate::text::Text;

pub trait Choice: Copy {
    /// Every choice, in the order in which Discord offers them.
    fn all() -> Vec<Self>;

    /// The choice's English name, which Discord sends. Its translations are the messages `value-…`.
    fn key(self) -> &'static str;

    fn with_key(key: &str) -> Option<Self> {
        Self::all().into_iter().find(|choice| choice.key() == key)
    }
}

/// An optional option that offers the choices of `C`.
pub struct ChoiceOption<C> {
    pub option: CommandOption,
    choices: PhantomData<C>,
}

impl<C: Choice> ChoiceOption<C> {
    pub const fn new(name: &'static str, description: Text) -> Self {
        let kind = OptionKind::OneOf(|| C::all().into_iter().map(C::key).collect());
        Self {
            option: CommandOption::optional(name, kind, description),
            choices: PhantomData,
        }
    }
}

impl Options<'_> {
    pub fn choice<C: Choice>(self, declared: ChoiceOption<C>) -> Option<C> {
        C::with_key(self.text(declared.option)?)
    }
}
