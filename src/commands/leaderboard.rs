//! `/leaderboard`

use anyhow::Result;

use super::{Call, Command, Parameter, Takes, stats};
use crate::games::catalog::{Kind, Ladder};
use crate::ids::UserId;
use crate::refusal::refuse;
use crate::reply::{Reply, lines, paragraphs};
use crate::response::Answer;
use crate::store::Entry;
use crate::text::grouped;

pub const COMMAND: Command = Command {
    name: "leaderboard",
    about: "This server's top ten, and your own place",
    example: "game:choice",
    options: &[Parameter::optional(
        "game",
        Takes::OneOf(&[Kind::CHOICE.key, Kind::CLAP_CLASSIC.key, Kind::CLAP_KOREAN.key]),
        "choice (default) ranks by rating, the others by best count",
    )],
    run,
};

const TOP: u32 = 10;

fn run(call: &mut Call) -> Result<Answer> {
    let Some(server) = call.request.place.server() else {
        refuse!("Leaderboards belong to servers that have Hailstone. `/stats` works here.");
    };
    let user = call.request.user;
    let kind = Kind::ALL.into_iter().find(|kind| call.text("game") == Some(kind.key)).unwrap_or(Kind::CHOICE);
    let table = call.store.transaction(|tables| {
        Ok(if kind.ladder == Some(Ladder::Rating) {
            let entries = tables.rating_ladder(server, kind.key, TOP, user)?;
            table(entries, stats::rating, user, "play someone with `/collatz chase mode:choice`")
        } else {
            let entries = tables.best_ladder(server, kind.key, TOP, user)?;
            table(entries, stats::score, user, "start a `/clap play` table alone")
        })
    })?;
    // No card: inside one, a phone may show a mention as a bare id.
    Ok(Reply { text: format!("### {} leaderboard\n{table}", kind.name), ..Reply::default() }.into())
}

fn table<T: Copy>(entries: Vec<Entry<T>>, show: fn(T) -> String, user: UserId, how_to_enter: &str) -> String {
    let top = entries.iter().filter(|entry| entry.place <= TOP).map(|entry| {
        let medal = ["🥇", "🥈", "🥉"].get(entry.place as usize - 1).map(|medal| medal.to_string());
        format!("{} {} · {}", medal.unwrap_or(format!("#{}", entry.place)), entry.user, show(entry.value))
    });
    let own = match entries.iter().find(|entry| entry.user == user) {
        Some(own) => format!("Your place: #{} · {}", grouped(own.place), show(own.value)),
        None if entries.is_empty() => format!("Nobody is ranked yet. To be first, {how_to_enter}."),
        None => format!("You're not ranked yet. To join, {how_to_enter}."),
    };
    let top = lines(top);
    let key = if top.contains('?') { "A rating with ? rests on few games so far." } else { "" };
    paragraphs([top, lines([own, key.into()])])
}
