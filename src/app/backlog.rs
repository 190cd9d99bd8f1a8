//! What a front end has told the app, kept in order until it is in the database.
//!
//! Adding to it never blocks. It is saved many notes to a transaction, since one for each receipt
//! would double the cost of a move. If a kill loses it, boards are merely sent again, the downtime
//! covers the outages, and the next session lists the servers.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;
use parking_lot::Mutex;

use crate::matches::receipt::Receipt;
use crate::matches::tx::MatchTx;
use crate::matches::unattended;
use crate::protocol::ids::{ChannelId, MatchId, ServerId};
use crate::protocol::outage::{Outage, Shard};
use crate::protocol::response::BoardVersion;
use crate::protocol::time::Time;
use crate::store::Unavailable;

#[derive(Clone)]
pub enum Note {
    Outage(Outage),
    Receipt {
        board: BoardVersion,
        receipt: Receipt,
        at: Time,
    },
    Membership {
        change: Membership,
        at: Time,
    },
}

/// News of which servers have the bot, and of their channels.
#[derive(Clone)]
pub enum Membership {
    Joined(ServerId),
    Left(ServerId),
    /// Or a thread.
    ChannelDeleted(ServerId, ChannelId),
    /// Of this shard's servers, the bot is in these and no others.
    Listed {
        shard: Shard,
        servers: HashSet<ServerId>,
    },
}

#[derive(Default)]
pub struct Backlog {
    notes: Mutex<VecDeque<Note>>,
    /// Held by whoever is saving, so that no note is saved twice or out of order.
    saving: Mutex<()>,
}

impl Backlog {
    pub fn add(&self, note: Note) {
        self.notes.lock().push_back(note);
    }

    pub fn has_receipt_for(&self, id: MatchId) -> bool {
        self.notes
            .lock()
            .iter()
            .any(|note| matches!(note, Note::Receipt { board, .. } if board.match_id == id))
    }

    /// `save` stores some notes in one transaction. Whatever the database cannot take now stays for the next call.
    pub fn save(&self, save: impl Fn(&[Note]) -> Result<()>) -> Result<()> {
        if self.notes.lock().is_empty() {
            return Ok(());
        }
        let _turn = self.saving.lock();
        let notes = Vec::from(self.notes.lock().clone());
        match save(&notes) {
            Ok(()) => {
                self.notes.lock().drain(..notes.len());
                Ok(())
            }
            Err(error) if error.is::<Unavailable>() => Err(error),
            Err(_) => self.save_one_by_one(&notes, save),
        }
    }

    /// One note is at fault, and must not take the others with it.
    fn save_one_by_one(&self, notes: &[Note], save: impl Fn(&[Note]) -> Result<()>) -> Result<()> {
        for note in notes.chunks(1) {
            match save(note) {
                Ok(()) => {}
                Err(error) if error.is::<Unavailable>() => return Err(error),
                Err(error) => tracing::error!("{error:#}"),
            }
            self.notes.lock().pop_front();
        }
        Ok(())
    }
}

impl Note {
    pub fn apply(&self, tx: &mut MatchTx) -> Result<()> {
        match self {
            Note::Outage(outage) => tx.tables.add_outage(*outage),
            Note::Receipt { board, receipt, at } => {
                tx.now = *at;
                unattended::note_receipt(tx, *board, receipt)?;
                Ok(())
            }
            Note::Membership { change, at } => {
                tx.now = *at;
                change.apply(tx)
            }
        }
    }
}

impl Membership {
    fn apply(&self, tx: &mut MatchTx) -> Result<()> {
        let tables = tx.tables;
        match self {
            Membership::Joined(server) => tables.note_server_present(*server),
            Membership::Left(server) => note_removal(tx, *server),
            Membership::ChannelDeleted(server, channel) => {
                unattended::void_matches(tx, *server, Some(*channel))
            }
            Membership::Listed { shard, servers } => {
                for server in tables.present_servers()? {
                    if shard.serves(server) && !servers.contains(&server) {
                        note_removal(tx, server)?;
                    }
                }
                for &server in servers {
                    tables.note_server_present(server)?;
                }
                Ok(())
            }
        }
    }
}

fn note_removal(tx: &mut MatchTx, server: ServerId) -> Result<()> {
    tx.tables.note_server_removed(server, tx.now)?;
    unattended::void_matches(tx, server, None)
}
