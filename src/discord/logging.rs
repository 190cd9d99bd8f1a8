//! The log. No setting lets a token into it.

use std::io::IsTerminal;

use anyhow::{Result, anyhow};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

pub fn start(filter: &str) -> Result<()> {
    let wanted: Targets =
        filter.parse().map_err(|error| anyhow!("RUST_LOG is malformed: {error}. Try RUST_LOG=info"))?;
    // Libraries log whole URLs and payloads, which hold tokens.
    let is_shown = filter_fn(move |event| {
        event.target().starts_with("hailstone") && wanted.would_enable(event.target(), event.level())
    });
    let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    Ok(tracing_subscriber::registry().with(log.with_filter(is_shown)).try_init()?)
}
