//! Loads and saves matches inside one transaction.

use anyhow::{Context, Result};
use fastrand::Rng;

use super::results;
use super::state::{Match, Phase};
use crate::protocol::ids::MatchId;
use crate::protocol::time::Time;
use crate::store::{MatchRow, Tables};

/// A transaction, with the time and the chance that its changes may use.
pub struct MatchTx<'a> {
    pub tables: &'a Tables<'a>,
    pub now: Time,
    pub random: &'a mut Rng,
}

impl MatchTx<'_> {
    pub fn find(&self, id: MatchId) -> Result<Option<Match>> {
        let state = self.tables.match_state(id)?;
        state.map(|state| serde_json::from_str(&state).with_context(|| format!("{id:?} is damaged"))).transpose()
    }

    /// For work on many matches, which one damaged row must not stop.
    pub fn find_or_shelve(&self, id: MatchId) -> Result<Option<Match>> {
        match self.find(id) {
            Err(error) if error.is::<serde_json::Error>() => {
                tracing::error!("{error:#}");
                self.tables.shelve_match(id, self.now).map(|()| None)
            }
            found => found,
        }
    }

    pub fn load(&self, id: MatchId) -> Result<Match> {
        self.find(id)?.with_context(|| format!("{id:?} is missing"))
    }

    /// Makes a change final: counts the result if it ended the game, and gives it a version that
    /// the board has yet to show. Save the match afterwards.
    pub fn seal(&self, changed: &mut Match) -> Result<()> {
        if let Phase::Playing { game } = &changed.phase
            && let Some(outcome) = game.outcome()
        {
            let game = game.clone();
            let news = results::record(self.tables, changed, outcome)?;
            changed.finish(game, news, self.now);
        }
        changed.version += 1;
        changed.delivery.seen = false;
        changed.delivery.schedule_edit(self.now);
        Ok(())
    }

    /// Saves a match that the caller is about to render and send.
    pub fn save_for_sending(&self, mut shown: Match) -> Result<Match> {
        shown.note_sending(self.now);
        self.save(&shown)?;
        Ok(shown)
    }

    /// A quicker `save_for_sending`, for a game that goes on with the same players. The timer keeps
    /// its old appointment until the board's receipt brings the new one.
    pub fn save_move(&self, mut moved: Match) -> Result<Match> {
        moved.note_sending(self.now);
        self.tables.save_state(moved.id, &serde_json::to_string(&moved)?)?;
        Ok(moved)
    }

    /// A quicker `save`, for when only the screen or the clock has changed.
    pub fn save_timing(&self, saved: &Match) -> Result<()> {
        if saved.is_abandoned() {
            return self.tables.delete_match(saved.id);
        }
        self.tables.save_state_and_due(saved.id, &serde_json::to_string(saved)?, saved.due())
    }

    pub fn save(&self, saved: &Match) -> Result<()> {
        if saved.is_abandoned() {
            return self.tables.delete_match(saved.id);
        }
        self.tables.save_match(&MatchRow {
            id: saved.id,
            server: saved.place.server(),
            channel: saved.place.channel,
            opened: saved.opened,
            due: saved.due(),
            ended: saved.ended(),
            state: serde_json::to_string(saved)?,
            roles: saved.roles(),
        })
    }
}
