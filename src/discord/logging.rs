//! The log. No setting lets a token into it.

use std::io::{IsTerminal, Write};

use anyhow::Result;
use tracing_subscriber::filter::{LevelFilter, Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// `greeting` is the first line.
pub fn start(filter: &str, greeting: &str) -> Result<()> {
    let (wanted, unknown) = parse(filter);
    // Libraries log whole URLs and payloads, which hold tokens.
    let is_shown = filter_fn(move |event| {
        event.target().starts_with("hailstone")
            && wanted.would_enable(event.target(), event.level())
    });
    let log = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry()
        .with(log.with_filter(is_shown))
        .try_init()?;
    tracing::info!("{greeting}");
    if !unknown.is_empty() {
        // Past the filter, which the rest of the setting may have closed.
        let _ = writeln!(
            std::io::stderr(),
            "RUST_LOG: ignoring {}. The levels are error, warn, info and debug",
            unknown.join(" and ")
        );
    }
    Ok(())
}

/// The filter, and the parts of it that were not understood.
fn parse(filter: &str) -> (Targets, Vec<String>) {
    let mut targets = Targets::new();
    let mut unknown = Vec::new();
    for part in filter
        .split(',')
        .map(str::trim)
        .filter(|part| !part.is_empty())
    {
        if let Some((target, name)) = part.split_once('=') {
            match level(name) {
                Some(level) => targets = targets.with_target(target, level),
                None => unknown.push(format!("{part:?}")),
            }
        } else if let Some(level) = level(part) {
            targets = targets.with_default(level);
        } else if part.starts_with("hailstone") {
            targets = targets.with_target(part, LevelFilter::TRACE);
        } else {
            unknown.push(format!("{part:?}"));
        }
    }
    if targets.default_level().is_none() {
        targets = targets.with_default(LevelFilter::INFO);
    }
    (targets, unknown)
}

fn level(name: &str) -> Option<LevelFilter> {
    if name.eq_ignore_ascii_case("warning") {
        Some(LevelFilter::WARN)
    } else {
        name.parse().ok()
    }
}

#[cfg(test)]
mod tests {
    use tracing::Level;

    use super::*;

    #[test]
    fn no_spelling_silences_the_log_by_accident() {
        for (filter, level, unknown) in [
            ("warning", Level::WARN, ""),
            ("WARN", Level::WARN, ""),
            ("error, hailstone=Warning", Level::WARN, ""),
            ("hailstone", Level::TRACE, ""),
            ("serenity=debug", Level::INFO, ""),
            ("verbose", Level::INFO, "\"verbose\""),
            ("hailstone=loud", Level::INFO, "\"hailstone=loud\""),
        ] {
            let (targets, ignored) = parse(filter);
            let levels = [
                Level::TRACE,
                Level::DEBUG,
                Level::INFO,
                Level::WARN,
                Level::ERROR,
            ];
            let finest = levels
                .into_iter()
                .find(|level| targets.would_enable("hailstone::app", level));
            assert_eq!(
                (finest, ignored.concat().as_str()),
                (Some(level), unknown),
                "{filter}"
            );
        }
    }
}
