//! Every try at a new message, with what came of it and what the bot learnt of that.

use std::collections::HashSet;
use std::time::Duration;

use crate::matches::phase::Reminder;
use crate::protocol::call::Outcome;
use crate::protocol::ids::{MatchId, MessageId, UserId};
use crate::protocol::time::{Day, Time};

/// How long the manual says that the bot looks for a lost post by its nonce.
const NONCE_HOLDS: Duration = Duration::from_mins(2);
/// How long the manual says that the bot looks for a lost post by its token.
const TOKEN_HOLDS: Duration = Duration::from_mins(14);

/// Tries with the same purpose are repeats of one message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Board {
        id: MatchId,
        version: u64,
        reminder: Reminder,
        /// How often an outage may have made a turn of the match begin afresh.
        fresh_starts: usize,
    },
    Notice(MatchId),
    DailyPost(Day),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    Response,
    Nonce(String),
    FollowUp,
}

#[derive(Debug)]
pub struct Try {
    pub purpose: Purpose,
    pub way: Way,
    pub pings: Vec<UserId>,
    pub made: Time,
    /// The public message that this try added to the channel.
    pub posted: Option<MessageId>,
    /// What the bot was told, and when the app had stored that.
    pub answer: Option<(Outcome, Time)>,
}

#[derive(Default)]
pub struct Record {
    pub tries: Vec<Try>,
    /// Answers that the app has been given but may not have stored, each with its place in `tries`.
    pub unsaved: Vec<(usize, Outcome)>,
    /// Messages that the bot stopped looking for while it could still have found them.
    pub abandoned: HashSet<MessageId>,
}

impl Purpose {
    pub fn match_id(self) -> Option<MatchId> {
        match self {
            Purpose::Board { id, .. } | Purpose::Notice(id) => Some(id),
            Purpose::DailyPost(_) => None,
        }
    }
}

impl Try {
    /// Whether the bot cannot tell from its answer if this try was carried out.
    fn is_in_doubt(&self) -> bool {
        matches!(
            self.answer,
            None | Some((Outcome::Failed | Outcome::TimedOut | Outcome::Done(None), _))
        )
    }
}

impl Record {
    pub fn mark_saved(&mut self, now: Time) {
        for (place, outcome) in self.unsaved.drain(..) {
            self.tries[place].answer = Some((outcome, now));
        }
    }

    /// When an answer to one of the tries first named this message.
    pub fn known_since(&self, message: MessageId) -> Option<Time> {
        let times = self.tries.iter().filter_map(|tried| match tried.answer {
            Some((Outcome::Done(Some(sent)), at)) if sent.id == message => Some(at),
            _ => None,
        });
        times.min()
    }

    /// When the bot first used the nonce of `tried`, not counting tries that surely did nothing. For a try
    /// without a nonce, this is the try's own time.
    fn first_made(&self, tried: &Try) -> Time {
        let Way::Nonce(_) = tried.way else {
            return tried.made;
        };
        let mut all = self.tries.iter();
        let first = all.find(|other| other.way == tried.way && other.is_in_doubt());
        first.map_or(tried.made, |first| first.made.min(tried.made))
    }

    /// Whether the bot could still ask what became of this try, without risking a second message.
    pub fn can_be_traced(&self, tried: &Try, now: Time) -> bool {
        let age = now.since(self.first_made(tried));
        match tried.way {
            Way::Response => age < TOKEN_HOLDS,
            Way::Nonce(_) => age < NONCE_HOLDS,
            Way::FollowUp => false,
        }
    }

    /// Whether two of the chosen tries may each have added a message, for all that the bot knows.
    /// The message then counts as sent, even if neither did.
    pub fn counts_as_sent(&self, is_chosen: impl Fn(&Try) -> bool) -> bool {
        let mut seen = Vec::new();
        let mut copies = 0;
        for tried in &self.tries {
            if !is_chosen(tried) || !tried.is_in_doubt() {
                continue;
            }
            let is_free_repeat =
                seen.contains(&&tried.way) && self.can_be_traced(tried, tried.made);
            if !is_free_repeat {
                copies += 1;
            }
            seen.push(&tried.way);
        }
        copies >= 2
    }
}
