//! What becomes of a call on its way to Discord and back.

use std::time::Duration;

use fastrand::Rng;

use crate::protocol::call::{ApiCall, Denial, Outcome, Target};
use crate::protocol::time::Time;

/// Trouble that lasts for a while, and touches every call of its kind.
#[derive(Clone, Copy, Debug)]
pub enum Spell {
    /// No call gets through.
    Blocked,
    /// Every call fails without being carried out, but the bot cannot tell that it was not carried out.
    Failing,
    /// Posts and follow-ups are carried out, but the bot is told this outcome.
    LosingAnswers(Outcome),
}

#[derive(Default)]
pub struct Network {
    /// While this is set, no call goes wrong.
    pub is_mended: bool,
    /// The latest spell, and when it ends.
    pub spell: Option<(Spell, Time)>,
}

pub struct Fate {
    /// How long the call takes to be carried out. `None` if it never is.
    pub lands_after: Option<Duration>,
    /// What the bot is told in place of the true outcome.
    pub told: Option<Outcome>,
    /// How long the answer takes. It is counted from the call if `told` is set, and otherwise from the
    /// landing.
    pub ends_after: Duration,
}

impl Network {
    pub fn fate(&self, call: &ApiCall, now: Time, random: &mut Rng) -> Fate {
        let is_callback = matches!(
            call,
            ApiCall::Acknowledge(_) | ApiCall::Send(Target::Response(_) | Target::Update(_), _)
        );
        let is_post = matches!(
            call,
            ApiCall::Send(Target::Channel { .. } | Target::FollowUp(_), _)
        );
        let timeout = if is_callback { 3000 } else { 10_000 };
        let spell = self.spell.filter(|&(_, ends)| now < ends);
        let luck = random.u8(..100);
        let mut millis = |range| Duration::from_millis(random.u64(range));
        let refused = Outcome::Refused(Denial::Other(50035));

        let (lands_after, told, ends_after) = match (spell.map(|(spell, _)| spell), luck) {
            _ if self.is_mended => (Some(millis(0..200)), None, millis(0..200)),
            (Some(Spell::Blocked), _) => (None, Some(Outcome::NotMade), millis(0..400)),
            (Some(Spell::Failing), _) => (None, Some(Outcome::Failed), millis(0..400)),
            (Some(Spell::LosingAnswers(told)), _) if is_post => {
                (Some(millis(0..200)), Some(told), millis(200..400))
            }
            (_, 0..4) => (None, Some(Outcome::Failed), millis(0..400)),
            (_, 4..6) => (None, Some(Outcome::NotMade), millis(0..400)),
            (_, 6..12) => (
                Some(millis(0..200)),
                Some(Outcome::Failed),
                millis(200..400),
            ),
            (_, 12..15) => (None, Some(Outcome::TimedOut), millis(timeout..timeout + 1)),
            (_, 15..20) => (
                Some(millis(0..timeout + 9000)),
                Some(Outcome::TimedOut),
                millis(timeout..timeout + 1),
            ),
            (_, 20..23) => (
                None,
                Some(Outcome::RateLimited(millis(500..5000))),
                millis(0..400),
            ),
            (_, 23..25) if is_callback => (None, Some(refused), millis(0..400)),
            (_, 25..35) => (Some(millis(0..timeout / 2)), None, millis(0..timeout / 2)),
            _ => (Some(millis(0..200)), None, millis(0..200)),
        };
        Fate {
            lands_after,
            told,
            ends_after,
        }
    }
}
