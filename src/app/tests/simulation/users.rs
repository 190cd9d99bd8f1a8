//! What people do in the channel, and the trouble that comes in between.

use std::time::Duration;

use super::network::Spell;
use super::world::{DailySetting, SERVER, Setting, USERS, World};
use crate::app::tests::find_button;
use crate::app::tests::model::Rights;
use crate::app::{Event, Membership};
use crate::console::names::Names;
use crate::console::parse;
use crate::matches::button::ButtonId;
use crate::protocol::call::{Denial, Outcome};
use crate::protocol::ids::{MessageId, UserId};
use crate::protocol::message::Style;
use crate::protocol::request::Input;
use crate::text::Language;

const NAMES: [&str; 3] = ["alice", "bob", "carol"];
const OPENINGS: [&str; 7] = [
    "collatz chase @ start:8 clock:15",
    "collatz chase @ hour classic start:16",
    "collatz chase @ hour choice start:27",
    "collatz chase hour classic start:8",
    "collatz chase hard start:8 clock:15",
    "collatz chase easy hour classic start:8",
    "clap play",
];

pub fn act(world: &mut World) {
    let people = if world.setting == Setting::BotDm {
        1
    } else {
        USERS.len()
    };
    let user = USERS[world.random.usize(..people)];
    match world.random.u8(..100) {
        0..10 => {
            let opening = world.random.choice(OPENINGS).unwrap();
            command(world, user, opening);
        }
        10..16 => command(world, user, "board"),
        16 => command(world, user, "moderate end @"),
        17 => {
            let button = format!("forget:{}", user.0);
            let message = world.model.sent(MessageId(0));
            world.ask(user, Input::Press { button, message });
        }
        18..20 => {
            let downtime = world.random_pause();
            world.kill(downtime);
        }
        20..22 => {
            let length = world.random_pause();
            world.lose_gateway(length);
        }
        22..25 => set_daily_post(world, user),
        25..27 => begin_spell(world),
        27..29 => delete_something(world),
        29 if world.setting == Setting::Server => close_channel(world),
        30 => {
            let night = Duration::from_mins(world.random.u64(120..1800));
            world.run_for(night);
        }
        31..35 if world.setting == Setting::ServerWithChangingRights => {
            let all = [Rights::Full, Rights::NoPosting, Rights::NoAccess];
            world.model.rights = world.random.choice(all).unwrap();
        }
        35 => {
            begin_game(world, user, people);
            let length = Duration::from_mins(world.random.u64(1..600));
            if world.random.bool() {
                world.kill(length);
            } else {
                world.lose_gateway(length);
            }
            let nobody_comes = Duration::from_mins(world.random.u64(..120));
            world.run_for(nobody_comes);
        }
        36..38 => {
            begin_game(world, user, people);
            world.back_up();
        }
        38..40 => world.restore(),
        _ => press_something(world, people),
    }
}

/// Opens a challenge and presses on, so that a game is likely to be under way in the trouble that follows.
fn begin_game(world: &mut World, user: UserId, people: usize) {
    let challenge = world.random.choice(&OPENINGS[..3]).unwrap();
    command(world, user, challenge);
    for _ in 0..world.random.u8(2..7) {
        world.run_for(Duration::from_secs(1));
        press_something(world, people);
    }
}

fn set_daily_post(world: &mut World, user: UserId) {
    let hour = world
        .random
        .choice([None, Some(1), Some(9), Some(23)])
        .unwrap();
    let options = match hour {
        Some(hour) => format!("post:true hour:{hour}"),
        None => "post:false".into(),
    };
    command(world, user, &format!("moderate daily {options}"));
    let since = world.now;
    world.daily = hour.map(|hour| DailySetting { hour, since });
    if let Some(backup) = &mut world.aftermath.backup {
        backup.is_daily_outdated = true;
    }
}

fn begin_spell(world: &mut World) {
    let spells = [
        Spell::Blocked,
        Spell::Failing,
        Spell::LosingAnswers(Outcome::Failed),
        Spell::LosingAnswers(Outcome::TimedOut),
        Spell::LosingAnswers(Outcome::Done(None)),
    ];
    let spell = world.random.choice(spells).unwrap();
    let length = Duration::from_secs(world.random.u64(..400));
    world.network.spell = Some((spell, world.now + length));
}

/// A moderator deletes one of the bot's public messages.
fn delete_something(world: &mut World) {
    let all = world.model.messages.iter().rev();
    let mut public = all.filter(|(_, shown)| shown.only_for.is_none());
    let Some((&id, _)) = public.find(|_| world.random.bool()) else {
        return;
    };
    let deleted = world.model.messages.remove(&id).unwrap();
    let buttons = deleted.message.buttons.iter().flatten();
    let of_matches = buttons.filter_map(|button| ButtonId::parse(&button.id));
    world
        .vandalised
        .extend(of_matches.map(|button| button.match_id));
}

/// Deletes or locks the channel, and moves the users to another. Half of the time the bot is down, and is not
/// told.
fn close_channel(world: &mut World) {
    let channel = world.channel;
    let closings = [
        (
            Outcome::ChannelDeleted,
            Membership::ChannelDeleted(SERVER, channel),
        ),
        (
            Outcome::Refused(Denial::LockedThread),
            Membership::ThreadLocked(SERVER, channel),
        ),
    ];
    let (answer, news) = world.random.choice(closings).unwrap();
    world.model.closed.insert(channel, answer);
    world.closings.insert(channel, world.now);
    world.channel.0 += 1;
    world.daily = None;
    // A restore would bring back the closed channel's games, and nothing would tell the bot of the closing.
    world.aftermath.backup = None;
    if world.random.bool() {
        world.app().report(Event::Membership(news), world.now);
    } else {
        let downtime = world.random_pause();
        world.kill(downtime);
    }
}

/// Has `user` run the command `line`, in which `@` stands for a user chosen at random.
pub fn command(world: &mut World, user: UserId, line: &str) {
    let mut names = Names::default();
    for name in NAMES {
        names.id(name, Language::ENGLISH).unwrap();
    }
    let line = line.replace('@', world.random.choice(NAMES).unwrap());
    world.ask(
        user,
        parse::command(&line, &mut names, Language::ENGLISH).unwrap(),
    );
}

/// Presses a random button: usually on the newest message, and usually as the user whom that message asks to
/// act.
fn press_something(world: &mut World, people: usize) {
    let random = &mut world.random;
    let all = world.model.messages.iter().rev();
    let here = all.filter(|(_, shown)| shown.channel == world.channel);
    let with_buttons = Vec::from_iter(here.filter(|(_, shown)| !shown.message.buttons.is_empty()));
    let Some(&(&id, shown)) = with_buttons.iter().find(|_| random.u8(..3) > 0) else {
        return;
    };
    let mentions = USERS
        .into_iter()
        .filter_map(|user| Some((shown.message.text.find(&user.to_string())?, user)));
    let is_challenge = find_button(&shown.message, "Accept").is_some();
    let named = if is_challenge {
        mentions.max()
    } else {
        mentions.min()
    };
    let named = named.map(|(_, user)| user).filter(|_| random.u8(..4) > 0);
    let user = shown
        .only_for
        .or(named)
        .unwrap_or(USERS[random.usize(..people)]);
    let is_bold = random.u8(..8) == 0;
    let buttons = shown.message.buttons.iter().flatten();
    let buttons = Vec::from_iter(buttons.filter(|button| button.style == Style::Main || is_bold));
    let Some(button) = random.choice(buttons) else {
        return;
    };
    let press = Input::Press {
        button: button.id.clone(),
        message: world.model.sent(id),
    };
    let second = shown.only_for.unwrap_or(USERS[random.usize(..people)]);
    world.ask(user, press.clone());
    if world.random.u8(..5) == 0 {
        let gap = world.random.u64(..1500);
        world.run_for(Duration::from_millis(gap));
        let again = world.random.choice([user, second]).unwrap();
        world.ask(again, press);
    }
}
