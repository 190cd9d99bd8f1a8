//! The command line.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::{Parser, Subcommand};

use crate::input::batch::{Layout, Switches, read_capped, read_file};
use crate::operator::{backup, restore, status};
use crate::settings::Settings;
use crate::text::{Language, batch_output};
use crate::{console, discord};

/// A Discord bot for three number games: 3-6-9, fascinating numbers and Collatz Chase.
///
/// With no command, it connects to Discord. It reads DISCORD_TOKEN or DISCORD_TOKEN_FILE,
/// DATABASE_PATH, RUST_LOG and DISCORD_API_URL from the environment or from .env.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Task>,
}

#[derive(Subcommand)]
enum Task {
    /// Try the commands and games in this terminal, with no account
    Console {
        /// Such as ko or pt-BR [default: LANG on a terminal, and otherwise English]
        #[arg(long, value_parser = console::locale::parse)]
        language: Option<Language>,
    },
    /// Print who wins the Collatz Chase from each start in a file
    Batch {
        /// A table, or the count and then one start a line [default: standard input]
        file: Option<PathBuf>,
        /// Take a plain list, with no count on its first line
        #[arg(long)]
        no_count: bool,
        /// The name or number of the table's column that holds the starts
        #[arg(long)]
        column: Option<String>,
        /// Print CSV with start, steps, peak and winner
        #[arg(long)]
        details: bool,
    },
    /// Copy the database to a new file, even while the bot runs
    Backup {
        /// Where to write the copy, or - for standard output
        file: PathBuf,
    },
    /// Put a backup in the database's place, while the bot is stopped
    Restore {
        /// The backup, or - for standard input
        file: PathBuf,
    },
    /// Report on the running bot, and exit 0 only if it is healthy
    Status,
}

/// Runs the `hailstone` program with this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        None => Settings::load().and_then(|settings| discord::run(&settings)),
        Some(Task::Console { language }) => console::run(language),
        Some(Task::Batch {
            file,
            no_count,
            column,
            details,
        }) => {
            let layout = Layout {
                has_count: !no_count,
                column: column.as_deref(),
            };
            let write_out = if details {
                batch_output::details
            } else {
                batch_output::answers
            };
            batch(file.as_deref(), layout, write_out)
        }
        Some(Task::Backup { file }) => {
            Settings::load().and_then(|settings| backup::run(settings.database_path(), file))
        }
        Some(Task::Restore { file }) => {
            Settings::load().and_then(|settings| restore::run(settings.database_path(), file))
        }
        Some(Task::Status) => {
            Settings::load().and_then(|settings| status::report(&settings.database_path()))
        }
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            let _ = writeln!(std::io::stderr(), "hailstone: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Whether `error` comes from writing to a closed pipe. That does not count as a failure, because the pipe's
/// reader, such as `head`, has read all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn batch(file: Option<&Path>, layout: Layout, write_out: fn(&[u64]) -> String) -> Result<()> {
    let bytes = match file.filter(|&path| path != "-") {
        Some(path) => std::fs::File::open(path)
            .and_then(read_capped)
            .with_context(|| format!("Cannot read {}", path.display()))?,
        None => read_capped(std::io::stdin()).context("Cannot read standard input")?,
    };
    let (starts, skipped) = read_file(&bytes, layout)
        .map_err(|error| anyhow!(error.message(Switches::COMMAND_LINE, Language::ENGLISH)))?;
    if let Some(notice) = skipped.notice(Language::ENGLISH) {
        let _ = writeln!(std::io::stderr(), "hailstone: {notice}");
    }
    let output = write_out(&starts);
    Ok(std::io::stdout().write_all(output.as_bytes())?)
}
