//! The console's language, from a flag or from the environment.

use crate::text::Language;

/// The environment variables that name the locale, in POSIX's order. The first that is set and not empty
/// decides.
const VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

/// Parses the value of `--language`. The error lists the languages that there are.
pub fn parse(name: &str) -> Result<Language, String> {
    nearest(name).ok_or_else(|| {
        format!(
            "the languages are {}",
            Language::ENGLISH.list(Language::all().map(Language::tag))
        )
    })
}

pub fn from_environment(variable: impl Fn(&str) -> Option<String>) -> Language {
    let locale = VARIABLES
        .into_iter()
        .filter_map(variable)
        .find(|locale| !locale.is_empty());
    locale
        .and_then(|locale| nearest(&locale))
        .unwrap_or_default()
}

/// Returns the language nearest to `name`, which is a tag such as `pt-BR` or a POSIX locale such as
/// `de_AT.UTF-8`. If no translation has that exact tag, one of the same language for any region is taken.
fn nearest(name: &str) -> Option<Language> {
    let tag = name.split(['.', '@']).next()?.replace('_', "-");
    let without_region = |tag: &str| tag.split('-').next().map(str::to_lowercase);
    let exact = Language::all().find(|language| language.tag().eq_ignore_ascii_case(&tag));
    exact.or_else(|| {
        Language::all().find(|language| without_region(language.tag()) == without_region(&tag))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_variable_that_is_set_decides() {
        let tag = |values: [&str; 3]| {
            let value = |name: &str| {
                Some(values[VARIABLES.iter().position(|known| *known == name)?].to_string())
            };
            from_environment(value).tag()
        };
        assert_eq!(tag(["", "", "ko_KR.UTF-8"]), "ko");
        assert_eq!(tag(["", "de_AT@euro", "ko_KR.UTF-8"]), "de");
        assert_eq!(tag(["C", "", "ko_KR.UTF-8"]), "en");
        assert_eq!(tag(["", "", "pt_PT.UTF-8"]), "pt-BR");
        assert_eq!(tag(["", "", ""]), "en");
    }
}
