//! Settings, from the environment or else from `.env` in the working folder.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use reqwest::Url;

use crate::input::encoding::{decode, is_garbled};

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

    /// Returns the setting `name` from the environment, or else from `.env`. An empty value counts as not
    /// set. Quotes around the value are removed, because `docker run --env-file` passes them on.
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
                // The error does not show the path, because it may be the token itself, put in the wrong
                // setting.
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

fn parse(text: &str) -> Result<HashMap<String, String>> {
    let lines = Vec::from_iter(text.lines());
    let Some(values) = entries(&lines) else {
        // dotenvy's own error is not used: it quotes the line, which may hold a secret, and gives no line
        // number. The malformed line is the one after the longest run of first lines that parses.
        let sound_lines = (0..lines.len()).rfind(|&count| entries(&lines[..count]).is_some());
        bail!(
            "Line {} of .env is malformed. Write it as NAME=value, \
             with single quotes around a value that has spaces, \\ or $.",
            sound_lines.unwrap_or(0) + 1
        );
    };
    ensure!(
        !values.values().any(|value| is_garbled(value)),
        "A value in .env cannot be decoded. Save the file as UTF-8."
    );
    Ok(values)
}

fn entries(lines: &[&str]) -> Option<HashMap<String, String>> {
    let text = lines.join("\n") + "\n";
    let entries = dotenvy::from_read_iter(text.as_bytes());
    entries.collect::<Result<_, _>>().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(bytes: &[u8]) -> String {
        format!("{:#}", parse(&decode(bytes)).unwrap_err())
    }

    #[test]
    fn single_quotes_keep_a_value_as_it_is_written() {
        let cases = [
            ("A=abc.def ", "abc.def"),
            ("A = \"abc\" # the token", "abc"),
            ("export A='a b'", "a b"),
            (r"A='C:\new\$games.db' # here", r"C:\new\$games.db"),
            ("# it's A=1\n\n \t\nA=\nA=2", "2"),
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
            "A=Bot secret",
            r"A=C:\secret",
        ] {
            let message = refusal(format!("B=1\r\n\r\n{line}\r\nC=2").as_bytes());
            assert!(message.starts_with("Line 3 of .env"), "{line}: {message}");
            assert!(!message.contains("secret"), "{message}");
        }
    }

    #[test]
    fn a_legacy_encoding_matters_only_in_a_value() {
        assert_eq!(parse(&decode(b"# Gr\xf6\xdfe\nA=1")).unwrap()["A"], "1");
        assert!(refusal(b"A=gr\xf6\xdfe.db").ends_with("Save the file as UTF-8."));
    }
}
