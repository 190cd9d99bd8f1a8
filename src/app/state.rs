//! What the app holds, and what it notes in memory until the next transaction.

use anyhow::Result;
use fastrand::Rng;
use parking_lot::Mutex;

use crate::matches::delivery::{Address, Receipt};
use crate::matches::timer;
use crate::matches::tx::MatchTx;
use crate::protocol::outage::Outage;
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;
use crate::store::{Status, Store, Unavailable};

pub struct App {
    pub(super) store: Store,
    pub(super) random: Mutex<Rng>,
    pub(super) last_sweep: Mutex<Option<Time>>,
    pub(super) outages: Mutex<Vec<Outage>>,
    /// Written several to a transaction, since one each would double the cost of a move. If they
    /// are lost to a kill, their boards are merely sent again.
    pub(super) receipts: Mutex<Vec<(BoardVersion, Receipt, Time)>>,
}

impl App {
    pub fn start(store: Store, random: Rng, now: Time) -> Result<Self> {
        let (last_sweep, outages, receipts) = Default::default();
        let app = Self { store, random: random.into(), last_sweep, outages, receipts };
        app.with_matches(now, |tx| {
            let last = tx.tables.status()?;
            if let Some(last) = last {
                tx.tables.add_outage(Outage { shard: None, began: last.written, ended: now })?;
            }
            tx.tables.set_status(Status { written: now, shards_connected: 0, ..last.unwrap_or_default() })?;
            timer::change_clocks(tx, |live| live.restart_clock(now))
        })?;
        Ok(app)
    }

    /// Leaves the database whole in its one file.
    pub fn finish(&self) -> Result<()> {
        self.write_receipts_if(|_| true)?;
        self.store.checkpoint().map(drop)
    }

    /// Notes that players could not move. Call it before telling `expire` of any later time. It never blocks.
    pub fn note_outage(&self, outage: Outage) {
        self.outages.lock().push(outage);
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
    pub(super) fn write_receipts_if(&self, matters: impl Fn(&BoardVersion) -> bool) -> Result<()> {
        if !self.receipts.lock().iter().any(|(board, ..)| matters(board)) {
            return Ok(());
        }
        let mut receipts = Vec::new();
        let written = self.with_matches(Time::default(), |tx| {
            receipts = std::mem::take(&mut *self.receipts.lock());
            receipts.iter().cloned().try_for_each(|(board, receipt, at)| {
                tx.now = at;
                timer::note_receipt(tx, board, receipt).map(drop)
            })
        });
        if written.as_ref().is_err_and(|error| error.is::<Unavailable>()) {
            self.receipts.lock().splice(..0, receipts);
        }
        written
    }

    pub(super) fn with_matches<T>(&self, now: Time, work: impl FnOnce(&mut MatchTx) -> Result<T>) -> Result<T> {
        let random = &mut self.random.lock().fork();
        self.store.transaction(|tables| work(&mut MatchTx::new(tables, now, random)))
    }
}
