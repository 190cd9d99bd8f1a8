//! What must hold once the trouble is over, and the bot has nothing left to do.

use std::time::Duration;

use super::checks::{copies, newest_version_on_show};
use super::record::{Purpose, Try};
use super::world::{USERS, World};
use crate::games::game::GameOutcome;
use crate::matches::button::{Action, ButtonId};
use crate::matches::clock::Clock;
use crate::matches::phase::{Attempt, Phase};
use crate::matches::state::Match;
use crate::protocol::call::Outcome;
use crate::protocol::ids::{MatchId, MessageId, UserId};
use crate::protocol::player::Player;
use crate::protocol::request::Input;

const BYSTANDER: UserId = UserId(9);

pub fn check(world: &mut World) {
    closed_channels_cost_nobody_a_game(world);
    if world.setting.can_post() {
        slow_turns_were_pinged(world);
    }
    if world.setting.can_edit() {
        notices_were_deleted(world);
    }
    press_allowed_strays(world);
    for stored in matches_here(world) {
        if !world.vandalised.contains(&stored.id) {
            has_one_true_board(world, &stored);
        }
    }
    if world.setting.can_post() {
        deleted_boards_are_replaced(world);
    }
    results_were_counted_once(world);
}

/// The matches in the channel that is still open, whose messages the bot must keep right.
fn matches_here(world: &World) -> Vec<Match> {
    let mut all = world.matches();
    all.retain(|stored| stored.place.channel == world.channel);
    // The bot does not look after the messages of a match from before a restore, until a user asks for it.
    let restored_at = world.aftermath.restored_at;
    all.retain(|stored| {
        let is_woken =
            world.aftermath.restored.contains(&stored.id) && world.answered.contains(&stored.id);
        restored_at.is_none_or(|at| stored.opened >= at) || is_woken
    });
    all
}

fn has_one_true_board(world: &mut World, stored: &Match) {
    let mut copies = copies(world, stored.id);
    copies.retain(|&(message, _)| !stored.is_shared() || !world.model.sent(message).is_private);
    let is_its = |tried: &Try| tried.purpose.match_id() == Some(stored.id);
    let posts = world.record.tries.iter().filter(|tried| is_its(tried));
    let answered = posts.filter(|tried| matches!(tried.answer, Some((Outcome::Done(Some(_)), _))));
    let last_answered = answered.map(|tried| tried.made).max();
    let is_since = |tried: &Try| is_its(tried) && Some(tried.made) > last_answered;
    let has_given_up = !world.setting.can_post() || world.record.counts_as_sent(is_since);
    // No post has landed, and only `/board` can bring one.
    if copies.is_empty() && has_given_up {
        return;
    }
    let versions = Vec::from_iter(copies.iter().map(|(_, button)| button.version));
    let context = format!("{:?}: {copies:?} for {stored:#?}", world.setting);
    match stored.phase {
        Phase::Inviting { .. } | Phase::Playing { .. } => {
            assert_eq!(versions, [stored.version], "{context}");
            if let Clock::Running { deadline } = stored.clock
                && world.setting.can_post()
            {
                let text = &world.model.messages[&copies[0].0].message.text;
                assert!(text.contains(&deadline.countdown()), "{text}\n{context}");
            }
            assert!(stored.deadline().is_some(), "{context}");
            world.tally.count("boards");
        }
        Phase::Finished { .. } => {
            assert!(versions.contains(&stored.version), "{context}");
            assert!(
                versions.iter().all(|&version| version == stored.version),
                "{context}"
            );
            world.tally.count("results");
        }
        Phase::Closed { .. } => assert_eq!(versions, [0; 0], "{context}"),
    }
}

/// Whether the manual allows `message` to stay out of date until it is pressed. It does if the bot may be
/// unable to reach the message, or never learnt of it and could not have.
fn may_be_stray(world: &World, message: MessageId) -> bool {
    let record = &world.record;
    let is_unknown = record.known_since(message).is_none();
    let is_private = world.model.sent(message).is_private;
    !world.setting.can_edit() || is_private || (is_unknown && !record.abandoned.contains(&message))
}

fn press_allowed_strays(world: &mut World) {
    // A pressed stray can become the board, which makes a stray of the old board. So it takes several rounds.
    for _ in 0..3 {
        for stored in matches_here(world) {
            for (message, button) in copies(world, stored.id) {
                let is_there = world.model.messages.contains_key(&message);
                if is_there && !button.action.is_under_a_result() && may_be_stray(world, message) {
                    press_stray(world, message, button);
                }
            }
        }
    }
}

fn press_stray(world: &mut World, message: MessageId, button: ButtonId) {
    let harmless = ButtonId {
        action: Action::Resign,
        ..button
    };
    let message = world.model.sent(message);
    let button_id = harmless.to_string();
    world.ask(
        BYSTANDER,
        Input::Press {
            button: button_id,
            message,
        },
    );
    world.run_until_quiet();
    world.tally.count("strays");
    if !message.is_private {
        press_has_shown_the_game(world, button.match_id);
    }
}

/// Checks that some message shows the match `id` as it stands after a press. A press on any copy brings a
/// token, so the bot always has a way to show the match.
fn press_has_shown_the_game(world: &World, id: MatchId) {
    let stored = world.matches().into_iter().find(|stored| stored.id == id);
    if let Some(open) = stored.filter(|stored| stored.ended().is_none())
        && !world.vandalised.contains(&id)
    {
        let shown = newest_version_on_show(world, id);
        assert_eq!(shown, open.version, "a press showed nothing: {open:#?}");
    }
}

/// Checks that boards which users deleted are replaced. The bot finds out that a board is gone only when it
/// next draws it, so this causes an outage, after which the boards are drawn again.
fn deleted_boards_are_replaced(world: &mut World) {
    world.lose_gateway(Duration::from_secs(1));
    world.run_until_quiet();
    for stored in matches_here(world) {
        if world.vandalised.contains(&stored.id) && stored.ended().is_none() {
            has_one_true_board(world, &stored);
            world.tally.count("replaced boards");
        }
    }
}

fn closed_channels_cost_nobody_a_game(world: &mut World) {
    for stored in world.matches() {
        let Some(&closed) = world.closings.get(&stored.place.channel) else {
            continue;
        };
        // A match that knows of no board is not told of the closing, and ends void when its clock runs out.
        let is_without_board = matches!(
            stored.clock,
            Clock::BoardLost { .. } | Clock::Dormant { .. }
        );
        assert!(stored.ended().is_some() || is_without_board, "{stored:#?}");
        // Whoever uses `/forget` resigns, wherever their game is.
        if let Phase::Finished { at, .. } = stored.phase
            && !stored.players.contains(&Player::Forgotten)
        {
            assert!(at <= closed, "{stored:#?}");
        }
        world.tally.count("closed channels");
    }
}

fn notices_were_deleted(world: &mut World) {
    for stored in matches_here(world) {
        let all = world.record.tries.iter();
        let notices = all.filter(|tried| tried.purpose == Purpose::Notice(stored.id));
        for message in notices.filter_map(|notice| notice.posted) {
            if stored.has_everyone_moved() && world.record.known_since(message).is_some() {
                let is_there = world.model.messages.contains_key(&message);
                assert!(!is_there, "a start notice is left: {stored:#?}");
                world.tally.count("deleted notices");
            }
        }
    }
}

fn slow_turns_were_pinged(world: &mut World) {
    for stored in matches_here(world) {
        let (Some(Player::Human(mover)), Phase::Playing { turn, .. }) =
            (stored.to_move(), &stored.phase)
        else {
            continue;
        };
        let (_, mut actor, mut since) = world.changes[&stored.id];
        if let Some(&ended) = world.aftermath.fresh_turns.get(&(stored.id, turn.version)) {
            (actor, since) = (None, ended);
        } else if world.aftermath.restored_at > Some(turn.began) {
            continue;
        }
        if !stored.terms.is_slow() || actor == Some(mover) {
            continue;
        }
        let is_its = |tried: &Try| tried.purpose.match_id() == Some(stored.id);
        let is_the_ping =
            |tried: &Try| is_its(tried) && tried.pings.contains(&mover) && tried.made >= since;
        let mut tries = world.record.tries.iter();
        let is_pinged = tries.any(|tried| is_the_ping(tried) && tried.posted.is_some());
        assert!(
            is_pinged || world.record.counts_as_sent(is_the_ping),
            "a turn was not pinged: {stored:#?}"
        );
        world.tally.count("pings");
    }
}

fn results_were_counted_once(world: &World) {
    let mut counted = world.matches();
    counted.retain(|stored| match &stored.phase {
        Phase::Finished { game, .. } => {
            stored.attempt == Attempt::First
                && matches!(
                    game.outcome(),
                    Some(GameOutcome::Won(_) | GameOutcome::Draw)
                )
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
