//! The one way in for both front ends. It is synchronous, and is handed the time.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use parking_lot::Mutex;

use crate::commands;
use crate::commands::{Invocation, Options};
use crate::matches::button::ButtonId;
use crate::matches::delivery::{Address, Receipt};
use crate::matches::tx::MatchTx;
use crate::matches::{actions, timer};
use crate::protocol::ids::ServerId;
use crate::protocol::message::Message;
use crate::protocol::request::{Input, Request};
use crate::protocol::response::{BoardVersion, Handled, Response};
use crate::protocol::time::Time;
use crate::store::Store;
use crate::text::Language;

const SWEEP_EVERY: Duration = Duration::from_hours(1);

pub struct App {
    store: Store,
    random: Mutex<Rng>,
    had_outage: AtomicBool,
    next_sweep: Mutex<Time>,
    /// Written several to a transaction, since one each would double the cost of a move. If they
    /// are lost to a kill, their boards are merely sent again.
    receipts: Mutex<Vec<(BoardVersion, Receipt, Time)>>,
}

/// A board that the timer wants edited. The app wants a receipt for it.
pub struct BoardEdit {
    pub address: Address,
    pub board: BoardVersion,
    pub message: Message,
}

impl App {
    pub fn start(store: Store, random: Rng, now: Time) -> Result<Self> {
        let (had_outage, receipts) = Default::default();
        let app = Self { store, random: random.into(), had_outage, next_sweep: now.into(), receipts };
        app.with_matches(now, timer::restart_clocks)?;
        Ok(app)
    }

    pub fn handle(&self, request: &Request, now: Time) -> Handled {
        self.try_handle(request, now).unwrap_or_else(|error| Message::for_error(error, request.language).into())
    }

    fn try_handle(&self, request: &Request, now: Time) -> Result<Handled> {
        match &request.input {
            Input::Command { name, options } => {
                let command = commands::find(name)?;
                let options = Options::check(options, command.options, command.example)?;
                (command.run)(&mut self.invocation(request, options, now)?)
            }
            Input::Press { button, message_id } => match ButtonId::parse(button) {
                Some(button) => {
                    self.write_receipts_if(|board| board.match_id == button.match_id)?;
                    let update = self.with_matches(now, |tx| actions::press(tx, request, button, *message_id))??;
                    let is_update = update.shown.id == button.match_id;
                    Ok(Response { is_update, ..update.into_response(request.language)? }.into())
                }
                None => {
                    let (button, argument) = commands::find_button(button)?;
                    (button.run)(&mut self.invocation(request, Options::default(), now)?, argument)
                }
            },
        }
    }

    fn invocation<'a>(&'a self, request: &'a Request, options: Options<'a>, now: Time) -> Result<Invocation<'a>> {
        self.write_receipts_if(|_| true)?;
        let (language, random) = (request.language, self.random.lock().fork());
        Ok(Invocation { request, language, options, commands: commands::ALL, store: &self.store, now, random })
    }

    /// Players may have been unable to move, so the next tick starts every clock afresh.
    pub fn note_outage(&self) {
        self.had_outage.store(true, Ordering::Relaxed);
    }

    /// Whether a tick would find something to do.
    pub fn is_due(&self, now: Time) -> Result<bool> {
        self.write_receipts_if(|_| true)?;
        if self.store.take_failure() {
            self.note_outage();
        }
        Ok(self.had_outage.load(Ordering::Relaxed)
            || now >= *self.next_sweep.lock()
            || !self.store.transaction(|tables| tables.matches_due(now, 1))?.is_empty())
    }

    /// Settles some of what was due by `heard_until`, up to when every press is known to have
    /// come in. Call it until it returns nothing.
    pub fn tick(&self, heard_until: Time, now: Time) -> Result<Vec<BoardEdit>> {
        self.write_receipts_if(|_| true)?;
        if self.had_outage.swap(false, Ordering::Relaxed) | self.store.take_failure() {
            self.with_matches(now, timer::restart_clocks).inspect_err(|_| self.note_outage())?;
        }
        if now >= *self.next_sweep.lock() {
            *self.next_sweep.lock() = now + SWEEP_EVERY;
            self.store.transaction(|tables| tables.sweep(now))?;
        }
        let mut edits = Vec::new();
        for due in self.with_matches(now, |tx| timer::settle(tx, heard_until))? {
            let (address, board) = (due.delivery.address(due.place, now), due.board_version());
            match due.render(Language::English) {
                Ok(message) => edits.push(BoardEdit { address, board, message }),
                Err(error) => {
                    tracing::error!("Cannot render {:?}: {error:#}", due.id);
                    self.note_receipt(board, Receipt::Unreachable, now);
                }
            }
        }
        Ok(edits)
    }

    /// Notes what became of an edit of a board. It never blocks.
    pub fn note_receipt(&self, board: BoardVersion, receipt: Receipt, now: Time) {
        self.receipts.lock().push((board, receipt, now));
    }

    /// Notes what became of a board sent as a new message, and returns any old copy, to be retired.
    pub fn note_posting(&self, board: BoardVersion, receipt: Receipt, now: Time) -> Result<Option<Address>> {
        self.with_matches(now, |tx| timer::note_receipt(tx, board, receipt))
    }

    /// Writes all waiting receipts, if one of them matters now.
    fn write_receipts_if(&self, matters: impl Fn(&BoardVersion) -> bool) -> Result<()> {
        if !self.receipts.lock().iter().any(|(board, ..)| matters(board)) {
            return Ok(());
        }
        self.with_matches(Time::default(), |tx| {
            let receipts = std::mem::take(&mut *self.receipts.lock());
            receipts.into_iter().try_for_each(|(board, receipt, at)| {
                tx.now = at;
                timer::note_receipt(tx, board, receipt).map(drop)
            })
        })
    }

    /// Of the servers that `covers` picks out, the bot is in those `present` and no others.
    pub fn note_servers(
        &self,
        present: &HashSet<ServerId>,
        covers: impl Fn(ServerId) -> bool,
        now: Time,
    ) -> Result<()> {
        self.store.transaction(|tables| {
            let mut gone =
                tables.present_servers()?.into_iter().filter(|server| covers(*server) && !present.contains(server));
            gone.try_for_each(|server| tables.note_server_removed(server, now))?;
            present.iter().try_for_each(|&server| tables.note_server_present(server))
        })
    }

    pub fn note_server_joined(&self, server: ServerId) -> Result<()> {
        self.store.transaction(|tables| tables.note_server_present(server))
    }

    pub fn note_server_left(&self, server: ServerId, now: Time) -> Result<()> {
        self.store.transaction(|tables| tables.note_server_removed(server, now))
    }

    /// Leaves the database whole in its one file.
    pub fn finish(&self) -> Result<()> {
        self.write_receipts_if(|_| true)?;
        self.store.checkpoint()
    }

    fn with_matches<T>(&self, now: Time, work: impl FnOnce(&mut MatchTx) -> Result<T>) -> Result<T> {
        let random = &mut self.random.lock().fork();
        self.store.transaction(|tables| work(&mut MatchTx::new(tables, now, random)))
    }
}

#[cfg(test)]
mod tests;
