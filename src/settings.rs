//! Settings, from the environment or else from `.env` in the working folder.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;

use crate::input::encoding::{decode, numbered_lines};

pub const HOW_TO_GET_A_TOKEN: &str = "To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in the environment, or in a file named .env in this folder.

To try the games without an account, run `hailstone console`.";

pub struct Settings {
    file: HashMap<String, String>,
}

impl Settings {
    pub fn load() -> Result<Self> {
        let file = match std::fs::read(".env") {
            Ok(bytes) => parse(&decode(&bytes))?,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => HashMap::new(),
            Err(error) => return Err(error).context("Cannot read .env"),
        };
        Ok(Self { file })
    }

    /// An empty value counts as none. Quotes go, because `docker run --env-file` passes them on.
    fn get(&self, name: &str) -> Option<String> {
        let values = [std::env::var(name).ok(), self.file.get(name).cloned()]
            .into_iter()
            .flatten();
        values
            .map(|value| unquoted(&value).to_string())
            .find(|value| !value.is_empty())
    }

    pub fn token(&self) -> Result<String> {
        match (self.get("DISCORD_TOKEN"), self.get("DISCORD_TOKEN_FILE")) {
            (Some(pasted), None) => as_token(&pasted, "DISCORD_TOKEN"),
            (None, Some(path)) => {
                // The path is not shown, as it may be the token, put in the wrong setting.
                let bytes = std::fs::read(path)
                    .context("Cannot read the file that DISCORD_TOKEN_FILE names")?;
                as_token(unquoted(&decode(&bytes)), "What is in DISCORD_TOKEN_FILE")
            }
            (Some(_), Some(_)) => {
                bail!("DISCORD_TOKEN and DISCORD_TOKEN_FILE are both set. Keep one of them")
            }
            (None, None) => bail!("DISCORD_TOKEN is not set.\n\n{HOW_TO_GET_A_TOKEN}"),
        }
    }

    pub fn database_path(&self) -> PathBuf {
        self.get("DATABASE_PATH")
            .unwrap_or("hailstone.db".into())
            .into()
    }

    pub fn log_filter(&self) -> String {
        self.get("RUST_LOG").unwrap_or("info".into())
    }

    pub fn api_origin(&self) -> Result<Option<String>> {
        let Some(text) = self.get("DISCORD_API_URL") else {
            return Ok(None);
        };
        let is_web = Url::parse(&text).is_ok_and(|url| ["http", "https"].contains(&url.scheme()));
        ensure!(
            is_web,
            "DISCORD_API_URL must be an origin such as http://127.0.0.1:3000"
        );
        Ok(Some(text))
    }
}

fn unquoted(value: &str) -> &str {
    value.trim().trim_matches(['"', '\'']).trim()
}

fn as_token(pasted: &str, source: &str) -> Result<String> {
    let words: Vec<&str> = pasted
        .split_whitespace()
        .skip_while(|word| word.eq_ignore_ascii_case("bot"))
        .collect();
    match words[..] {
        [token] if token.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(token.into()),
        _ => bail!("{source} does not look like a token.\n\n{HOW_TO_GET_A_TOKEN}"),
    }
}

/// Line by line, so that a fault is named by its number and the secret in it is never shown.
fn parse(text: &str) -> Result<HashMap<String, String>> {
    let mut values = HashMap::new();
    for (number, line) in numbered_lines(text) {
        for entry in dotenvy::from_read_iter(with_literal_value(line.trim()).as_bytes()) {
            let Ok((name, value)) = entry else {
                bail!("Line {number} of .env is malformed. Write it as NAME=value.")
            };
            values.insert(name, value);
        }
    }
    Ok(values)
}

/// Single-quotes the value. dotenvy would refuse `Bot abc`, and find a newline in `C:\new`.
fn with_literal_value(line: &str) -> String {
    let Some((name, value)) = line.split_once('=') else {
        return line.into();
    };
    let value = value.trim_end();
    let (literal, rest) = match value.trim_start().strip_prefix('"') {
        Some(quoted) => match quoted.split_once('"') {
            Some(parts) => parts,
            None => return line.into(),
        },
        None if value.trim_start().starts_with('\'') => return line.into(),
        None => (value.split(" #").next().unwrap_or(value).trim(), ""),
    };
    format!("{name}='{}'{rest}", literal.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_written() {
        let cases = [
            ("A=Bot abc.def ", "Bot abc.def"),
            ("A = \"abc\" # the token", "abc"),
            ("export A='a b'", "a b"),
            (r"A=C:\new\hailstone.db # here", r"C:\new\hailstone.db"),
            (r#"A="C:\Users\O'Neil\$games""#, r"C:\Users\O'Neil\$games"),
            ("# it's A=1\n\n \u{a0}\t\nA=\nA=2", "2"),
            ("A= # nothing yet", ""),
        ];
        for (text, value) in cases {
            assert_eq!(parse(text).unwrap()["A"], value, "{text}");
        }
    }

    #[test]
    fn a_malformed_line_is_named_without_its_contents() {
        for line in [
            "secret",
            "A=\"secret",
            "A='secret",
            "A secret=1",
            "A: secret",
        ] {
            let message = format!(
                "{:#}",
                parse(&format!("B=1\r\n\r\n{line}\r\nC=2")).unwrap_err()
            );
            assert_eq!(
                message,
                "Line 3 of .env is malformed. Write it as NAME=value."
            );
        }
    }
}
