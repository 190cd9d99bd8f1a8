//! The values that go into messages.

use fluent_bundle::FluentValue;

use super::language::Language;

/// A value that can be passed as an argument of a translated message.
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

            /// Passes the integer as a number, because only a number can select a plural form. Fluent's
            /// numbers are floats, so an integer too large for a float to hold exactly is passed as text.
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
