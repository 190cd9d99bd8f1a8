//! Stops a request before it reaches the app if Discord has delivered it before, or if its user is sending
//! too many.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::commands::{self, Allowance};
use crate::matches::button::{Action, ButtonId};
use crate::protocol::ids::{InteractionId, UserId};
use crate::protocol::refusal::Refusal;
use crate::protocol::request::{Input, Request};
use crate::text::text;

/// The least number of recent interactions whose ids are remembered, in order to recognise a repeated
/// delivery. If an older one is repeated, the match's id and version still stop it from opening a second game
/// or making a second move.
const MIN_REMEMBERED: usize = 20_000;

#[derive(Default)]
pub struct Throttle(Mutex<Memory>);

#[derive(Default)]
struct Memory {
    recent: HashSet<InteractionId>,
    older: HashSet<InteractionId>,
    /// For each user and allowance, the time at which the user will have the whole burst available again.
    full_at: HashMap<(UserId, Allowance), Instant>,
}

pub enum Admission {
    Admitted,
    Repeat,
    Refused(Refusal),
}

struct Rate {
    burst: u32,
    one_more_every: Duration,
}

impl Rate {
    fn of(allowance: Allowance) -> Self {
        let (burst, millis) = match allowance {
            Allowance::Commands => (40, 500),
            // The burst is enough to count all the way to 299, the last number of `/clap play`, twice over at
            // any speed.
            Allowance::Presses => (600, 100),
            Allowance::Invitations => (15, 4000),
            // A slow review or puzzle takes some 25 ms, so a whole burst is half a second of work for one core.
            Allowance::Reviews => (20, 500),
        };
        Self {
            burst,
            one_more_every: Duration::from_millis(millis),
        }
    }
}

impl Throttle {
    pub fn admit(&self, request: &Request, now: Instant) -> Admission {
        let mut memory = self.0.lock();
        if memory.older.contains(&request.id) || memory.recent.contains(&request.id) {
            return Admission::Repeat;
        }
        memory.recent.insert(request.id);
        if memory.recent.len() == MIN_REMEMBERED {
            memory.older = std::mem::take(&mut memory.recent);
            memory.full_at.retain(|_, full_at| *full_at > now);
        }
        let allowance = allowance_for(&request.input);
        let rate = Rate::of(allowance);
        let full_at = memory
            .full_at
            .entry((request.user, allowance))
            .or_insert(now);
        let after_this = now.max(*full_at) + rate.one_more_every;
        if after_this - now > rate.one_more_every * rate.burst {
            return Admission::Refused(Refusal::new(text!("too-fast")));
        }
        *full_at = after_this;
        Admission::Admitted
    }
}

fn allowance_for(input: &Input) -> Allowance {
    match input {
        Input::Press { button, .. } if let Some(id) = ButtonId::parse(button) => match id.action {
            Action::Rematch | Action::Repeat | Action::Harder | Action::TryCards => {
                Allowance::Invitations
            }
            Action::ShowMoves | Action::Practise => Allowance::Reviews,
            _ => Allowance::Presses,
        },
        Input::Press { button, .. } => {
            commands::find_button(button).map_or(Allowance::Presses, |found| found.button.allowance)
        }
        Input::Command { name, .. } => {
            commands::find(name).map_or(Allowance::Commands, |command| command.allowance)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::ids::{ChannelId, InteractionToken};
    use crate::protocol::request::{Place, PlaceKind};
    use crate::text::Language;

    static BEGAN: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);

    fn admit(throttle: &Throttle, id: u64, user: u64, millis: u64) -> Admission {
        let place = Place::new(ChannelId(1), PlaceKind::BotDm);
        let input = Input::Command {
            name: "help".into(),
            options: Vec::new(),
        };
        throttle.admit(
            &Request {
                id: InteractionId(id),
                user: UserId(user),
                place,
                can_manage_server: false,
                obstacle: None,
                language: Language::ENGLISH,
                server_language: None,
                token: InteractionToken(String::new()),
                input,
            },
            *BEGAN + Duration::from_millis(millis),
        )
    }

    #[test]
    fn a_flood_is_cut_off_after_a_burst_and_forgiven_with_time() {
        let throttle = Throttle::default();
        assert_eq!(
            (0..100)
                .filter(|&id| matches!(admit(&throttle, id, 1, 0), Admission::Admitted))
                .count(),
            40
        );
        assert!(matches!(admit(&throttle, 100, 2, 0), Admission::Admitted));
        assert!(matches!(
            admit(&throttle, 101, 1, 499),
            Admission::Refused(_)
        ));
        assert!(matches!(admit(&throttle, 102, 1, 500), Admission::Admitted));
    }

    #[test]
    fn remembers_recent_interactions_in_bounded_memory() {
        let throttle = Throttle::default();
        (0..100_001)
            .for_each(|id| assert!(matches!(admit(&throttle, id, id, id), Admission::Admitted)));
        assert!(matches!(admit(&throttle, 80_001, 1, 0), Admission::Repeat));
        let memory = throttle.0.lock();
        assert!(
            memory.recent.len() + memory.older.len() + memory.full_at.len() < 3 * MIN_REMEMBERED
        );
    }
}
