//! What the app holds, and what a front end can tell it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use parking_lot::Mutex;

use super::backlog::{Backlog, Membership, Note};
use crate::commands::CommandIds;
use crate::matches::location::BoardLocation;
use crate::matches::receipt::Receipt;
use crate::matches::tx::MatchTx;
use crate::matches::unattended;
use crate::protocol::address::Address;
use crate::protocol::ids::MatchId;
use crate::protocol::outage::Outage;
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;
use crate::store::{Status, Store};

pub struct App {
    pub(super) store: Arc<Store>,
    pub(super) random: Mutex<Rng>,
    pub(super) last_sweep: Mutex<Option<Time>>,
    pub(super) backlog: Backlog,
    pub(super) command_ids: OnceLock<CommandIds>,
}

impl App {
    pub fn start(store: Store, random: Rng, now: Time) -> Result<Self> {
        let app = Self {
            store: store.into(),
            random: random.into(),
            last_sweep: Mutex::default(),
            backlog: Backlog::default(),
            command_ids: OnceLock::new(),
        };
        app.with_matches(now, |tx| {
            let last = tx.tables.status()?;
            if let Some(last) = last {
                tx.tables.add_outage(Outage {
                    shard: None,
                    began: last.written,
                    ended: now,
                })?;
            }
            tx.tables.set_status(Status {
                written: now,
                shards_connected: 0,
                ..last.unwrap_or_default()
            })?;
            unattended::change_clocks(tx, |live| live.restart_clock(now))
        })?;
        Ok(app)
    }

    /// Leaves the database whole in its one file.
    pub fn finish(&self) -> Result<()> {
        self.save_backlog()?;
        self.store.checkpoint()
    }

    /// With these, `/help` names commands as mentions.
    pub fn note_command_ids(&self, ids: CommandIds) {
        self.command_ids.get_or_init(|| ids);
    }

    /// Notes that players could not move. Call it before telling `expire` of any later time. It never blocks.
    pub fn note_outage(&self, outage: Outage) {
        self.backlog.add(Note::Outage(outage));
    }

    /// Notes what became of an edit of a board. It never blocks.
    pub fn note_receipt(&self, board: BoardVersion, receipt: Receipt, now: Time) {
        self.backlog.add(Note::Receipt {
            board,
            receipt,
            at: now,
        });
    }

    /// Notes what became of a board sent as a new message, and returns any old copy, to be deleted.
    pub fn note_posting(
        &self,
        board: BoardVersion,
        receipt: Receipt,
        now: Time,
    ) -> Result<Option<Address>> {
        let noted = self.with_matches(now, |tx| unattended::note_receipt(tx, board, &receipt));
        if noted.is_err() {
            // Only this receipt says where the board now is.
            self.note_receipt(board, receipt, now);
        }
        noted
    }

    /// Notes the follow-up that pinged a game's players. Returns it if it is to be deleted at once.
    pub fn note_start_notice(
        &self,
        id: MatchId,
        notice: BoardLocation,
        now: Time,
    ) -> Result<Option<Address>> {
        self.with_matches(now, |tx| unattended::note_start_notice(tx, id, notice))
    }

    /// It never blocks, and changes are stored in the order of these calls.
    pub fn note_membership(&self, change: Membership, now: Time) {
        self.backlog.add(Note::Membership { change, at: now });
    }

    pub(super) fn save_backlog(&self) -> Result<()> {
        self.backlog.save(|notes| {
            let random = &mut self.random.lock().fork();
            panic_as_error(|| {
                self.store.bookkeeping(|tables| {
                    let mut tx = MatchTx::new(tables, Time::default(), random);
                    notes.iter().try_for_each(|note| note.apply(&mut tx))
                })
            })
        })
    }

    /// Runs `work` in one transaction, which commits unless it fails.
    pub(super) fn with_matches<T>(
        &self,
        now: Time,
        work: impl FnOnce(&mut MatchTx) -> Result<T>,
    ) -> Result<T> {
        let random = &mut self.random.lock().fork();
        self.store
            .transaction(|tables| work(&mut MatchTx::new(tables, now, random)))
    }
}

pub(super) fn panic_as_error<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("a bug")))
}
