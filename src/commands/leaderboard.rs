//! `/leaderboard`

use anyhow::Result;

use super::{Command, CommandOption, Invocation, OptionKind, stats};
use crate::games::catalog::{GameKind, Ranking};
use crate::protocol::ids::UserId;
use crate::protocol::message::{Message, lines, paragraphs};
use crate::protocol::refusal::refuse;
use crate::protocol::response::Handled;
use crate::store::Entry;
use crate::text::grouped;

pub const COMMAND: Command = Command {
    name: "leaderboard",
    description: "This server's top ten, and your own place",
    example: "game:choice",
    options: &[CommandOption::optional(
        "game",
        OptionKind::OneOf(&[GameKind::CHOICE.key, GameKind::CLAP_CLASSIC.key, GameKind::CLAP_KOREAN.key]),
        "choice (default) ranks by rating, the others by best count",
    )],
    run,
};

const TOP: u32 = 10;

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let Some(server) = invocation.request.place.server() else {
        refuse!("Leaderboards belong to servers that have Hailstone. `/stats` works here.");
    };
    let user = invocation.request.user;
    let kind =
        GameKind::ALL.into_iter().find(|kind| invocation.text("game") == Some(kind.key)).unwrap_or(GameKind::CHOICE);
    let table = invocation.store.transaction(|tables| {
        Ok(if kind.ranking == Some(Ranking::Rating) {
            let entries = tables.top_ratings(server, kind.key, TOP, user)?;
            table(entries, stats::rating, user, "play someone with `/collatz chase mode:choice`")
        } else {
            let entries = tables.top_bests(server, kind.key, TOP, user)?;
            table(entries, stats::score, user, "start a `/clap play` table alone")
        })
    })?;
    // No card: inside one, a phone may show a mention as a bare id.
    Ok(Message { text: format!("### {} leaderboard\n{table}", kind.name), ..Message::default() }.into())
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
