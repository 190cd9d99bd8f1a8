//! `hailstone console`, which offers the bot's commands and games in a terminal, on a database in memory.

mod completion;
pub mod locale;
pub mod names;
pub mod parse;
pub mod render;
mod session;

use std::io::{BufRead, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use completion::Completion;
use parking_lot::Mutex;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};
use session::Session;

use crate::input::encoding::decode;
use crate::text::Language;

const TICK_EVERY: Duration = Duration::from_millis(200);

pub fn run(language: Option<Language>) -> Result<()> {
    let is_terminal = std::io::stdin().is_terminal() && std::io::stdout().is_terminal();
    // Only a terminal follows the locale, because a script must get the same output on every machine.
    let language = match language {
        Some(chosen) => chosen,
        None if is_terminal => locale::from_environment(|name| std::env::var(name).ok()),
        None => Language::ENGLISH,
    };
    let has_colour = is_terminal && std::env::var_os("NO_COLOR").is_none();
    let session = Arc::new(Mutex::new(Session::new(language, has_colour)?));
    if is_terminal {
        converse(&session)
    } else {
        follow_pipe(&session)
    }
}

fn converse(session: &Arc<Mutex<Session>>) -> Result<()> {
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .build();
    let mut editor = Editor::<Completion, DefaultHistory>::with_config(config)?;
    editor.set_helper(Some(Completion(session.clone())));
    match editor.create_external_printer() {
        Ok(mut printer) => run_clocks(session.clone(), move |text| Ok(printer.print(text)?)),
        // A dumb terminal has no line editing for output to disturb, so the clocks' output is printed
        // directly.
        Err(_) => run_clocks(session.clone(), print),
    }
    print(session.lock().guide())?;
    loop {
        let prompt = format!("{}> ", session.lock().player());
        let text = match editor.readline(&prompt) {
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            text => text?,
        };
        for line in text.lines() {
            editor.add_history_entry(line)?;
        }
        if enter_lines(session, &text)?.is_break() {
            return Ok(());
        }
    }
}

fn follow_pipe(session: &Arc<Mutex<Session>>) -> Result<()> {
    run_clocks(session.clone(), print);
    for line in std::io::stdin().lock().split(b'\n') {
        if enter_lines(session, &decode(&line?))?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Enters each line of `text` as a command and prints its output. Lines that are pasted together arrive as
/// one text. Returns `Break` when a line asks to quit.
fn enter_lines(session: &Mutex<Session>, text: &str) -> Result<ControlFlow<()>> {
    for line in text.trim_end().split(['\r', '\n']) {
        let mut session = session.lock();
        let Some(output) = session.enter(line) else {
            return Ok(ControlFlow::Break(()));
        };
        print(output)?;
    }
    Ok(ControlFlow::Continue(()))
}

fn run_clocks(
    session: Arc<Mutex<Session>>,
    mut show: impl FnMut(String) -> Result<()> + Send + 'static,
) {
    std::thread::spawn(move || -> Result<()> {
        loop {
            std::thread::sleep(TICK_EVERY);
            let output = session.lock().tick();
            if !output.is_empty() {
                show(output)?;
            }
        }
    });
}

fn print(text: String) -> Result<()> {
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}
