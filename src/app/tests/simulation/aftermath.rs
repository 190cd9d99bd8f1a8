//! What must hold after a long outage or a restore, when the players may have left and the channel may have
//! gone on without the database.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::world::{DailySetting, World};
use crate::games::game::Seat;
use crate::matches::button::{Action, ButtonId};
use crate::matches::clock::Clock;
use crate::matches::phase::Phase;
use crate::matches::state::Match;
use crate::protocol::ids::{MatchId, MessageId, UserId};
use crate::protocol::request::Input;
use crate::protocol::time::Time;
use crate::store::Store;

/// The manual's limit for a short outage.
const LONG_OUTAGE: Duration = Duration::from_mins(2);

pub struct Backup {
    pub store: Store,
    pub daily: Option<DailySetting>,
    /// The users who have used `/forget` since the backup was taken.
    pub forgotten: HashSet<UserId>,
    /// Whether a moderator has set the daily post since. The backup then cannot tell when a post was due.
    pub is_daily_outdated: bool,
}

#[derive(Default)]
pub struct Aftermath {
    pub backup: Option<Backup>,
    pub restored_at: Option<Time>,
    /// The matches that were open in the backup that was last restored.
    pub restored: HashSet<MatchId>,
    /// The messages from before the last restore, except for the boards that have been pressed since.
    pub left_alone: HashSet<MessageId>,
    /// For each match that a long outage or a restore has interrupted, the users who have moved since.
    moved: HashMap<MatchId, HashSet<UserId>>,
    /// The deadline that each slow game had in each outage.
    deadlines: Vec<(MatchId, Time)>,
    /// When a long outage ended in which a slow turn's deadline had passed, by the turn's match and version.
    pub fresh_turns: HashMap<(MatchId, u64), Time>,
    /// The position that each version of each match has stood for.
    positions: HashMap<(MatchId, u64), String>,
}

impl Aftermath {
    /// Notes an outage from `began` to `ended`. `before` holds the matches as they were before the bot learnt
    /// of it.
    pub fn note_outage(&mut self, before: &[Match], began: Time, ended: Time) {
        let is_long = ended.since(began) > LONG_OUTAGE;
        for open in before.iter().filter(|stored| stored.ended().is_none()) {
            if !open.terms.is_slow() && is_long {
                self.moved.insert(open.id, HashSet::new());
            }
            if open.terms.is_slow()
                && let (Phase::Playing { turn, .. }, Clock::Running { deadline }) =
                    (&open.phase, open.clock)
            {
                self.deadlines.push((open.id, deadline));
                if is_long && deadline <= ended {
                    self.fresh_turns.insert((open.id, turn.version), ended);
                }
            }
        }
    }

    /// How often a turn of the match `id` may have begun afresh by `now`. Each time allows another ping.
    pub fn fresh_starts(&self, id: MatchId, now: Time) -> usize {
        let all = self.deadlines.iter();
        all.filter(|&&(of, deadline)| of == id && deadline <= now)
            .count()
    }

    /// Notes a request that `user` is about to make.
    pub fn note_request(&mut self, user: UserId, input: &Input) {
        let Input::Press { button, message } = input else {
            return;
        };
        if let Some(backup) = &mut self.backup
            && button.starts_with("forget:")
        {
            backup.forgotten.insert(user);
        }
        let action = ButtonId::parse(button).map(|button| button.action);
        if action.is_some_and(|action| !action.is_under_a_result() && action != Action::ShowRules) {
            self.left_alone.remove(&message.id);
        }
    }

    /// Notes that `user` has pressed a move's button, which took a match from `before` to `after`.
    pub fn note_move(&mut self, user: UserId, before: &Match, after: &Match) {
        if let Some(moved) = self.moved.get_mut(&before.id)
            && position(before) != position(after)
        {
            moved.insert(user);
        }
    }
}

fn position(stored: &Match) -> String {
    match &stored.phase {
        Phase::Playing { game, .. } => serde_json::to_string(game).unwrap(),
        _ => format!("{} seated", stored.players.len()),
    }
}

pub fn version_has_one_position(world: &mut World, open: &Match) {
    let known = world.aftermath.positions.entry((open.id, open.version));
    let known = known.or_insert_with(|| position(open));
    assert_eq!(*known, position(open), "a version was used twice");
}

/// Notes that `backup` has just been restored, and checks that it has brought back no forgotten user.
pub fn note_restore(world: &mut World, backup_was: &[Match], forgotten: &HashSet<UserId>) {
    let aftermath = &mut world.aftermath;
    aftermath.restored_at = Some(world.now);
    aftermath.left_alone = world.model.messages.keys().copied().collect();
    aftermath.fresh_turns.clear();
    aftermath.restored.clear();
    for open in backup_was.iter().filter(|stored| stored.ended().is_none()) {
        aftermath.restored.insert(open.id);
        aftermath.moved.insert(open.id, HashSet::new());
    }
    for user in forgotten {
        let sql = format!(
            "SELECT count(*) FROM (SELECT user FROM seats UNION SELECT user FROM tallies) WHERE user = {}",
            user.0
        );
        assert_eq!(world.app().store.number(&sql), 0, "an erasure was undone");
        world.tally.count("erasures kept");
    }
    for stored in world.matches() {
        let is_finished = matches!(stored.phase, Phase::Finished { .. });
        let was_open = world.aftermath.restored.contains(&stored.id);
        assert!(!(was_open && is_finished), "a restore made a result");
    }
}

/// Checks a call for the match `id`, which has just edited or deleted `message`.
pub fn old_message_was_left_alone(world: &mut World, id: MatchId, message: MessageId) {
    if world.aftermath.restored.contains(&id) {
        let is_protected = world.aftermath.left_alone.contains(&message);
        assert!(!is_protected, "a message from before the restore changed");
        world.tally.count("woken boards");
    }
}

/// Checks a call that is being made for the match `id`. A restored match gets none until a user asks.
pub fn call_was_asked_for(world: &World, id: MatchId) {
    let is_restored = world.aftermath.restored.contains(&id);
    let is_asked_for = world.answered.contains(&id);
    assert!(!is_restored || is_asked_for, "a dormant match made a call");
}

/// Checks that the clock of `late`, which has just run out, has cost nobody a game that an outage may have
/// kept them from.
pub fn timeout_was_no_outage(world: &mut World, late: &Match) {
    let Phase::Playing { game, turn, .. } = &late.phase else {
        return;
    };
    // Whoever counts alone has nobody to lose to.
    if late.players.len() == 1 {
        return;
    }
    let after = world.find(late.id);
    let is_void = after.is_none_or(|after| matches!(after.phase, Phase::Closed { .. }));
    if let Some(moved) = world.aftermath.moved.get(&late.id) {
        let seats = (0..late.players.len()).map(Seat);
        let remaining = seats.filter(|&seat| game.is_in(seat));
        let mut users = remaining.filter_map(|seat| seat.player(&late.players).user());
        if users.any(|user| !moved.contains(&user)) {
            assert!(is_void, "a player lost to an outage: {late:#?}");
            world.tally.count("void timeouts");
        }
    }
    if let Some(&ended) = world.aftermath.fresh_turns.get(&(late.id, turn.version)) {
        let had = world.now.since(ended);
        assert!(had >= late.time_limit(), "a slow turn did not begin afresh");
        world.tally.count("fresh slow turns");
    }
}
