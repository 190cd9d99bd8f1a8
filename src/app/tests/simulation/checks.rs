//! What must hold throughout a run, whatever goes wrong.

use std::collections::BTreeMap;
use std::time::Duration;

use super::aftermath;
use super::record::{Purpose, Try, Way};
use super::world::{Setting, World};
use crate::matches::button::ButtonId;
use crate::matches::clock::Clock;
use crate::matches::phase::Phase;
use crate::matches::state::Match;
use crate::protocol::call::Address;
use crate::protocol::ids::{MatchId, MessageId};
use crate::protocol::time::{DAY, Time};

/// How much of a player's time the board's delivery may take.
const DELIVERY: Duration = Duration::from_secs(2);
/// Longer than the longest pause between two tries at the daily post.
const TIME_TO_POST: Duration = Duration::from_mins(20);

/// How often each check had something to check.
#[derive(Debug, Default)]
pub struct Tally(BTreeMap<&'static str, u32>);

impl Tally {
    const CHECKS: [&str; 15] = [
        "boards",
        "results",
        "pings",
        "repeats",
        "timeouts",
        "daily posts",
        "deleted notices",
        "replaced boards",
        "closed channels",
        "strays",
        "deleted copies",
        "void timeouts",
        "fresh slow turns",
        "woken boards",
        "erasures kept",
    ];

    pub fn count(&mut self, check: &'static str) {
        assert!(Self::CHECKS.contains(&check));
        *self.0.entry(check).or_default() += 1;
    }

    pub fn add(&mut self, other: Tally) {
        for (check, times) in other.0 {
            *self.0.entry(check).or_default() += times;
        }
    }

    pub fn has_some_of_each(&self) -> bool {
        self.0.len() == Self::CHECKS.len()
    }
}

/// The messages of the match `id` that have buttons, each with the id of its first button. The messages that
/// the bot must leave alone after a restore are left out.
pub fn copies(world: &World, id: MatchId) -> Vec<(MessageId, ButtonId)> {
    let all = world.model.messages.iter();
    let with_buttons = all.filter_map(|(&message, shown)| {
        Some((
            message,
            ButtonId::parse(&shown.message.buttons.first()?.first()?.id)?,
        ))
    });
    with_buttons
        .filter(|(_, button)| button.match_id == id)
        .filter(|(message, _)| !world.aftermath.left_alone.contains(message))
        .collect()
}

pub fn newest_version_on_show(world: &World, id: MatchId) -> u64 {
    let versions = copies(world, id)
        .into_iter()
        .map(|(_, button)| button.version);
    versions.max().unwrap_or(0)
}

/// Checks that each player who has just lost on time could see their turn, and reach the bot, for the whole
/// time limit. `before` holds the matches as they were before the timeouts.
pub fn timeouts_were_fair(world: &mut World, before: &[Match]) {
    for late in before {
        let (Phase::Playing { turn, .. }, Clock::Running { .. }) = (&late.phase, late.clock) else {
            continue;
        };
        if late.deadline() > Some(world.now) {
            continue;
        }
        aftermath::timeout_was_no_outage(world, late);
        // The bot cannot know that a user has deleted the board until it next edits it.
        if world.vandalised.contains(&late.id) {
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
        world.tally.count("timeouts");
    }
}

/// Checks a call that is about to delete the message at `address`. If that is a copy of the board of the
/// match `id`, the match must have been shown as it now stands. Until then, the copy may be the players' only
/// way to play on.
pub fn deleted_copy_is_spare(world: &mut World, id: MatchId, address: &Address) {
    let deleted = world.model.find(address, world.now).ok();
    let mut copies = copies(world, id).into_iter();
    let is_public_copy =
        copies.any(|(copy, _)| Some(copy) == deleted && !world.model.sent(copy).is_private);
    let Some(open) = world.find(id).filter(|stored| stored.ended().is_none()) else {
        return;
    };
    if is_public_copy {
        let mut history = world.on_show[&id].iter();
        let was_shown = history.any(|&(_, version)| version == open.version);
        assert!(was_shown, "a copy was deleted too soon: {open:#?}");
        world.tally.count("deleted copies");
    }
}

/// Checks the try at `place` in the record, which has just added a message. A ping, a notice or a daily post
/// may come a second time only if the bot did not know of the first, and never a third time.
pub fn repeat_is_allowed(world: &mut World, place: usize) {
    let record = &world.record;
    let new = &record.tries[place];
    let is_daily_post = matches!(new.purpose, Purpose::DailyPost(_));
    let is_same_message = |other: &&Try| {
        let pings_again = other.pings.iter().any(|user| new.pings.contains(user));
        other.purpose == new.purpose && other.posted.is_some() && (is_daily_post || pings_again)
    };
    let copies = Vec::from_iter(record.tries.iter().filter(is_same_message));
    for copy in &copies {
        let known = record.known_since(copy.posted.unwrap());
        assert!(
            known.is_none_or(|since| since > new.made),
            "a message that had arrived was repeated: {copies:#?}"
        );
    }
    // Responses do not count towards the limit, because a user asked for each one with `/board`.
    let unasked = copies.iter().filter(|copy| copy.way != Way::Response);
    assert!(unasked.count() <= 2, "a third message: {copies:#?}");
    if copies.len() > 1 {
        world.tally.count("repeats");
    }
}

/// Notes each posted board that the bot does not know of and could still trace, but has no call due to look
/// for.
pub fn note_abandoned_posts(world: &mut World) {
    let mut abandoned = Vec::new();
    for tried in &world.record.tries {
        let (Some(message), Some(id)) = (tried.posted, tried.purpose.match_id()) else {
            continue;
        };
        if !world.record.can_be_traced(tried, world.now) {
            continue;
        }
        if world.record.known_since(message).is_some() {
            continue;
        }
        let sql = format!("SELECT count(call_due) FROM matches WHERE id = {}", id.0);
        if world.app().store.number(&sql) == 0 {
            abandoned.push(message);
        }
    }
    world.record.abandoned.extend(abandoned);
}

/// Checks that today's post has come, once `TIME_TO_POST` has passed since both its hour and the last
/// trouble.
pub fn daily_post_has_come(world: &mut World) {
    let Some(daily) = world.daily.filter(|_| world.setting == Setting::Server) else {
        return;
    };
    let today = world.now.day();
    let is_todays = |tried: &Try| tried.purpose == Purpose::DailyPost(today);
    let tries = Vec::from_iter(world.record.tries.iter().filter(|tried| is_todays(tried)));
    // Changing the setting gives up a post that is under way, and a post rests after a quiet week.
    let was_changed = tries.first().is_some_and(|first| first.made <= daily.since);
    // The day of a restore may have no post.
    let is_day_of_restore = world.aftermath.restored_at.map(Time::day) == Some(today);
    if was_changed || is_day_of_restore || world.now.since(daily.since) > 6 * DAY {
        return;
    }

    let mut calm_since = daily
        .since
        .max(today.start() + Duration::from_hours(daily.hour));
    if let Some(&(_, ended)) = world.outages.last() {
        calm_since = calm_since.max(ended);
    }
    if let Some(last) = tries.last() {
        calm_since = calm_since.max(last.made);
    }
    if world.now.since(calm_since) < TIME_TO_POST {
        return;
    }
    let has_come = tries.iter().any(|tried| tried.posted.is_some());
    assert!(
        has_come || world.record.counts_as_sent(is_todays),
        "the daily post did not come: {tries:#?}"
    );
    world.tally.count("daily posts");
}
