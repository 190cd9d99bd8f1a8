//! Loads and saves matches inside one transaction.

use std::collections::HashMap;

use anyhow::{Context, Result};
use fastrand::Rng;

use super::results;
use super::state::{Match, Phase};
use crate::protocol::ids::{MatchId, UserId};
use crate::protocol::time::Time;
use crate::store::{MatchRow, Role, Tables};

/// A transaction, with the time and the random source that its changes may use.
pub struct MatchTx<'a> {
    pub tables: &'a Tables<'a>,
    pub now: Time,
    pub random: &'a mut Rng,
    /// The user whose request this is.
    pub actor: Option<UserId>,
    /// Each match as it was read, so that `save` can tell whether it has moved on.
    stored: HashMap<MatchId, Match>,
}

/// Who takes the board to the players once its match is saved.
#[derive(Clone, Copy, PartialEq)]
pub enum SentBy {
    /// The caller is about to render and send it.
    Caller,
    /// The timer will, if the board has changed.
    Timer,
}

impl<'a> MatchTx<'a> {
    pub fn new(tables: &'a Tables<'a>, now: Time, random: &'a mut Rng) -> Self {
        Self {
            tables,
            now,
            random,
            actor: None,
            stored: HashMap::new(),
        }
    }

    pub fn find(&mut self, id: MatchId) -> Result<Option<Match>> {
        let Some(state) = self.tables.match_state(id)? else {
            return Ok(None);
        };
        let found: Match =
            serde_json::from_str(&state).with_context(|| format!("{id:?} is damaged"))?;
        self.stored.insert(id, found.clone());
        Ok(Some(found))
    }

    /// For work on many matches, which one damaged row must not stop. The timer then leaves that one alone.
    pub fn find_or_quarantine(&mut self, id: MatchId) -> Result<Option<Match>> {
        match self.find(id) {
            Err(error) if error.is::<serde_json::Error>() => {
                tracing::error!("{error:#}");
                self.tables.quarantine_match(id, self.now)?;
                Ok(None)
            }
            found => found,
        }
    }

    pub fn load(&mut self, id: MatchId) -> Result<Match> {
        self.find(id)?.with_context(|| format!("{id:?} is missing"))
    }

    /// A user's matches in which they have these roles, role by role and the newest first.
    pub fn matches_as(&mut self, user: UserId, roles: &[Role]) -> Result<Vec<Match>> {
        let mut found = Vec::new();
        for &role in roles {
            for id in self.tables.matches_as(user, role)? {
                found.extend(self.find_or_quarantine(id)?);
            }
        }
        Ok(found)
    }

    /// The one way to save a match, new or loaded. If it has moved on, this counts any result and
    /// gives it a new version. It returns what it wrote. To change the match further, load it again.
    pub fn save(&mut self, mut after: Match, sent_by: SentBy) -> Result<Match> {
        let before = self.stored.remove(&after.id);
        let before = before.as_ref();
        if before.is_none_or(|before| after.has_moved_on_from(before)) {
            self.count_result(before, &mut after)?;
            after.advance_version(before, self.actor, self.now);
        }
        if sent_by == SentBy::Caller {
            after.note_sending(self.now);
        }
        if after.is_abandoned() {
            self.tables.delete_match(after.id)?;
        } else {
            self.tables.save_match(&row(&after)?)?;
        }
        Ok(after)
    }

    fn count_result(&self, before: Option<&Match>, after: &mut Match) -> Result<()> {
        match &after.phase {
            Phase::Playing { game } => {
                if let Some(outcome) = game.outcome() {
                    let game = game.clone();
                    let news = results::record(self.tables, after, &game, outcome, self.now)?;
                    after.finish(game, news, self.now);
                }
            }
            Phase::Closed { .. } if before.is_some_and(Match::is_playing) => {
                results::note_called_off(self.tables, after)?
            }
            _ => {}
        }
        Ok(())
    }
}

fn row(saved: &Match) -> Result<MatchRow> {
    Ok(MatchRow {
        id: saved.id,
        server: saved.place.server(),
        channel: saved.place.channel,
        opened: saved.opened,
        deadline: saved.reminder_due().or(saved.deadline()),
        edit_due: saved.delivery.edit_due(),
        ended: saved.ended(),
        state: serde_json::to_string(saved)?,
        roles: saved.roles(),
    })
}
