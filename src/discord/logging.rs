//! Sets up the log. No setting of the log's filter can cause a token to be logged.

use std::io::IsTerminal;

use anyhow::Result;
use tracing::Span;
use tracing_subscriber::filter::{LevelFilter, Targets, filter_fn};
use tracing_subscriber::fmt::format::debug_fn;
use tracing_subscriber::prelude::*;

use crate::protocol::ids::MatchId;

/// The one module of serenity whose warnings are logged, because no other says why a connection failed.
/// serenity has sent no token at that stage, so the warnings cannot contain one.
const CONNECTOR: &str = "serenity::gateway::bridge::shard_queuer";

/// Starts logging to standard error, with `greeting` as the first line. `filter` is the value of `RUST_LOG`,
/// and is ignored with a warning if it cannot be parsed.
pub fn start(filter: &str, greeting: &str) -> Result<()> {
    let parsed: Result<Targets, _> = filter.parse();
    let problem = parsed.as_ref().err().map(ToString::to_string);
    let wanted = with_default_level(parsed.unwrap_or_default());
    // Show only the bot's own events, because libraries log whole URLs and payloads, which hold tokens.
    let is_shown = filter_fn(move |event| {
        event.target().starts_with("hailstone")
            && wanted.would_enable(event.target(), event.level())
    });
    let log = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    let failed_connections = tracing_subscriber::fmt::layer()
        .fmt_fields(debug_fn(|line, _, message| {
            write_cause(line, &format!("{message:?}"))
        }))
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry()
        .with(log.with_filter(is_shown))
        .with(
            failed_connections
                .with_filter(Targets::new().with_target(CONNECTOR, LevelFilter::WARN)),
        )
        .try_init()?;
    tracing::info!("{greeting}");
    if let Some(problem) = problem {
        tracing::warn!("RUST_LOG is ignored: {problem}");
    }
    Ok(())
}

/// A span that puts the match's `id`, if there is one, on every line that is logged inside it.
pub fn match_span(id: Option<MatchId>) -> Span {
    match id {
        Some(id) => tracing::warn_span!("match", id = id.0),
        None => Span::none(),
    }
}

/// Writes serenity's `message` about a failed connection to `line`. For a refused handshake the message
/// quotes the whole HTTP response, so it is cut off after the status.
fn write_cause(mut line: impl std::fmt::Write, message: &str) -> std::fmt::Result {
    let (cause, _) = message.split_once(", version: ").unwrap_or((message, ""));
    line.write_str(cause)
}

/// Gives `targets` a default level of INFO if it has none. In a filter, a word that is not a level, such as
/// `warning`, is read as the name of a target, and without a default it would silence every other target.
fn with_default_level(targets: Targets) -> Targets {
    let level = targets.default_level().unwrap_or(LevelFilter::INFO);
    targets.with_default(level)
}

#[cfg(test)]
mod tests {
    use tracing::Level;

    use super::*;

    #[test]
    fn no_spelling_silences_the_log_by_accident() {
        for (filter, level) in [
            ("WARN", Level::WARN),
            ("error,hailstone=warn", Level::WARN),
            ("hailstone", Level::TRACE),
            ("serenity=debug", Level::INFO),
            ("warning", Level::INFO),
            ("hailstone=loud", Level::INFO),
        ] {
            let targets = with_default_level(filter.parse().unwrap_or_default());
            let levels = [Level::TRACE, Level::DEBUG, Level::INFO, Level::WARN];
            let finest = levels
                .into_iter()
                .find(|level| targets.would_enable("hailstone::app", level));
            assert_eq!(finest, Some(level), "{filter}");
        }
    }
}
