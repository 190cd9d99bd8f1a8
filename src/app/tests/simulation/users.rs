//! What people do in the channel.

use std::time::Duration;

use super::world::{Setting, USERS, World};
use crate::console::names::Names;
use crate::console::parse;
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
        18..20 => world.kill(),
        20..22 => world.lose_gateway(),
        22..24 => {
            let setting = ["true", "true hour:9", "true hour:1", "false"];
            let setting = world.random.choice(setting).unwrap();
            command(world, user, &format!("moderate daily post:{setting}"));
        }
        _ => press_something(world, people),
    }
}

/// `@` stands for anyone.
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

/// Mostly on the newest message, and mostly by the first person whom it names.
fn press_something(world: &mut World, people: usize) {
    let random = &mut world.random;
    let all = world.model.messages.iter().rev();
    let with_buttons = Vec::from_iter(all.filter(|(_, shown)| !shown.message.buttons.is_empty()));
    let Some(&(&id, shown)) = with_buttons.iter().find(|_| random.u8(..3) > 0) else {
        return;
    };
    let mentions = USERS
        .into_iter()
        .filter_map(|user| Some((shown.message.text.find(&user.to_string())?, user)));
    let named = mentions
        .min()
        .map(|(_, user)| user)
        .filter(|_| random.u8(..4) > 0);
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
