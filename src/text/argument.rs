//! The values that go into messages.

use fluent_bundle::FluentValue;

use super::language::Language;

/// What can fill a gap in a message.
pub trait Argument {
    fn text(&self, language: Language) -> String;

    fn fluent_value(&self, language: Language) -> FluentValue<'static> {
        self.text(language).into()
    }
}

impl Argument for str {
    fn text(&self, _: Language) -> String {
        self.into()
    }
}

impl Argument for String {
    fn text(&self, _: Language) -> String {
        self.clone()
    }
}

impl Argument for char {
    fn text(&self, _: Language) -> String {
        self.to_string()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn text(&self, language: Language) -> String {
        T::text(self, language)
    }

    fn fluent_value(&self, language: Language) -> FluentValue<'static> {
        T::fluent_value(self, language)
    }
}

macro_rules! integer_arguments {
    ($($integer:ty),*) => {$(
        impl Argument for $integer {
            fn text(&self, language: Language) -> String {
                language.number(self)
            }

            /// Only a number can pick a plural form. Fluent's are floats, so a large one goes as text.
            fn fluent_value(&self, language: Language) -> FluentValue<'static> {
                if (*self as u128) < 1 << f64::MANTISSA_DIGITS {
                    (*self as f64).into()
                } else {
                    self.text(language).into()
                }
            }
        }
    )*};
}

integer_arguments!(u16, u32, u64, u128, usize);
