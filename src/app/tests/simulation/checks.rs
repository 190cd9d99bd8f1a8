//! What must hold, whatever has gone wrong.

use std::time::Duration;

use super::world::{Setting, USERS, World};
use crate::games::game::Outcome;
use crate::matches::button::{Action, ButtonId};
use crate::matches::clock::Clock;
use crate::matches::phase::{Attempt, Phase};
use crate::matches::state::Match;
use crate::protocol::ids::{MatchId, MessageId, UserId};
use crate::protocol::player::Player;
use crate::protocol::request::Input;

/// A board may take so long to arrive, at its player's cost.
const DELIVERY: Duration = Duration::from_secs(2);
const BYSTANDER: UserId = UserId(9);

/// How often each check had something to check.
#[derive(Debug, Default)]
pub struct Tally {
    boards: u32,
    results: u32,
    pings: u32,
    timeouts: u32,
    daily_posts: u32,
}

impl Tally {
    pub fn add(&mut self, other: Tally) {
        self.boards += other.boards;
        self.results += other.results;
        self.pings += other.pings;
        self.timeouts += other.timeouts;
        self.daily_posts += other.daily_posts;
    }

    pub fn has_some_of_each(&self) -> bool {
        self.boards
            .min(self.results)
            .min(self.pings)
            .min(self.timeouts)
            .min(self.daily_posts)
            > 0
    }
}

/// The match's messages that have buttons, each with its first.
fn copies(world: &World, id: MatchId) -> Vec<(MessageId, ButtonId)> {
    let all = world.model.messages.iter();
    let with_buttons = all.filter_map(|(&message, shown)| {
        Some((
            message,
            ButtonId::parse(&shown.message.buttons.first()?.first()?.id)?,
        ))
    });
    with_buttons
        .filter(|(_, button)| button.match_id == id)
        .collect()
}

pub fn newest_version_on_show(world: &World, id: MatchId) -> u32 {
    let versions = copies(world, id)
        .into_iter()
        .map(|(_, button)| button.version);
    versions.max().unwrap_or(0)
}

/// Whoever has just lost on time could see their turn, and reach the bot, for the whole of it.
pub fn timeouts_were_fair(world: &mut World, before: &[Match]) {
    for late in before {
        let (Phase::Playing { turn, .. }, Clock::Running { .. }) = (&late.phase, late.clock) else {
            continue;
        };
        if late.deadline() > Some(world.now) {
            continue;
        }
        let history = world.on_show[&late.id].iter().rev();
        let showing = history.take_while(|&&(_, version)| version >= turn.version);
        let (since, _) = *showing
            .last()
            .expect("a player lost on a board that was not shown");
        let outages = world.outages.iter();
        let unreachable: Duration = outages
            .map(|&(began, ended)| ended.since(began.max(since)))
            .sum();
        let had = world.now.since(since).saturating_sub(unreachable);
        assert!(
            had + DELIVERY >= late.time_limit(),
            "a player lost after {had:?}: {late:#?}"
        );
        world.tally.timeouts += 1;
    }
}

pub fn daily_post_is_the_days_first(world: &mut World) {
    let today = Some(world.now.day());
    assert!(world.last_daily_post < today, "a second daily post");
    world.last_daily_post = today;
    world.tally.daily_posts += 1;
}

pub fn at_rest(world: &mut World) {
    let can_post = matches!(world.setting, Setting::Server | Setting::BotDm);
    if can_post {
        slow_turns_were_pinged(world);
    }
    if !can_post || world.model.has_lost_track {
        press_every_copy(world);
    }
    for stored in world.matches() {
        let mut copies = copies(world, stored.id);
        copies.retain(|&(message, _)| !stored.is_shared() || !world.model.sent(message).is_private);
        // Its first answer never landed, and only `/board` can bring it.
        if copies.is_empty() && !can_post {
            continue;
        }
        let versions = Vec::from_iter(copies.iter().map(|(_, button)| button.version));
        let context = format!("{:?}: {copies:?} for {stored:#?}", world.setting);
        match stored.phase {
            Phase::Inviting { .. } | Phase::Playing { .. } => {
                assert_eq!(versions, [stored.version], "{context}");
                if let Clock::Running { deadline } = stored.clock
                    && can_post
                {
                    let text = &world.model.messages[&copies[0].0].message.text;
                    assert!(text.contains(&deadline.countdown()), "{text}\n{context}");
                }
                assert!(stored.deadline().is_some(), "{context}");
                world.tally.boards += 1;
            }
            Phase::Finished { .. } => {
                assert!(versions.contains(&stored.version), "{context}");
                assert!(
                    versions.iter().all(|&version| version == stored.version),
                    "{context}"
                );
                world.tally.results += 1;
            }
            Phase::Closed { .. } => assert_eq!(versions, [0; 0], "{context}"),
        }
    }
    results_were_counted_once(world);
}

/// Where the bot has only tokens, a press is its one way to put things right.
fn press_every_copy(world: &mut World) {
    for _ in 0..3 {
        for stored in world.matches() {
            for (message, button) in copies(world, stored.id) {
                if !button.action.opens_a_match() {
                    let button = ButtonId {
                        action: Action::Resign,
                        ..button
                    }
                    .to_string();
                    let message = world.model.sent(message);
                    world.ask(BYSTANDER, Input::Press { button, message });
                    world.run_until_quiet();
                }
            }
        }
    }
}

fn slow_turns_were_pinged(world: &mut World) {
    for stored in world.matches() {
        let Some(Player::Human(mover)) = stored.to_move() else {
            continue;
        };
        let (_, actor, since) = world.changes[&stored.id];
        if stored.terms.is_slow() && actor != Some(mover) {
            let mut pings = world.pings.iter();
            let is_pinged =
                pings.any(|&(id, user, at)| id == stored.id && user == mover && at >= since);
            assert!(is_pinged, "{stored:#?}");
            world.tally.pings += 1;
        }
    }
}

fn results_were_counted_once(world: &World) {
    let mut counted = world.matches();
    counted.retain(|stored| match &stored.phase {
        Phase::Finished { game, .. } => {
            stored.attempt == Attempt::First
                && matches!(game.outcome(), Some(Outcome::Won(_) | Outcome::Draw))
        }
        _ => false,
    });
    for user in USERS {
        let played = counted
            .iter()
            .filter(|stored| stored.seat_of(user).is_some());
        let sql = format!(
            "SELECT coalesce(sum(wins + losses + draws), 0) FROM tallies WHERE user = {}",
            user.0
        );
        assert_eq!(world.app().store.number(&sql), played.count() as i64);
    }
}
