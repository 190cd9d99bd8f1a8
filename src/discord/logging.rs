//! The log. No setting lets a token into it.

use std::io::IsTerminal;

use anyhow::{Result, anyhow};
use tracing::{Level, Metadata};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::gateway;
use super::gateway::FatalCloses;

pub fn start(filter: &str) -> Result<FatalCloses> {
    let wanted: Targets =
        filter.parse().map_err(|error| anyhow!("RUST_LOG is malformed: {error}. Try RUST_LOG=info"))?;
    let is_shown = filter_fn(move |event| is_safe(event) && wanted.would_enable(event.target(), event.level()));
    let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    let (watch, fatal_closes) = gateway::watch_for_fatal_closes();
    tracing_subscriber::registry()
        .with(log.with_filter(is_shown))
        .with(watch.with_filter(filter_fn(is_shard_warning)))
        .try_init()?;
    Ok(fatal_closes)
}

/// Libraries log whole URLs and payloads, which hold tokens, even in some warnings.
fn is_safe(event: &Metadata) -> bool {
    event.target().starts_with("hailstone") || is_shard_warning(event)
}

fn is_shard_warning(event: &Metadata) -> bool {
    let is_shard = ["serenity::gateway::shard", "serenity::gateway::bridge"]
        .iter()
        .any(|module| event.target().starts_with(module));
    is_shard && event.is_event() && *event.level() <= Level::WARN
}
