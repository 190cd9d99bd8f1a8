//! `/leaderboard`

use anyhow::{Context, Result};

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use super::stats;
use crate::games::catalog;
use crate::games::kind::{GameKind, Ranking};
use crate::protocol::ids::UserId;
use crate::protocol::message::Message;
use crate::protocol::refusal::Refusal;
use crate::protocol::response::Handled;
use crate::store::Entry;
use crate::text::{Language, lines, paragraphs, text, tr};

pub const COMMAND: Command = Command {
    options: &[CommandOption::optional(
        "game",
        OptionKind::OneOf(|| ranked_games().map(|kind| kind.key).collect()),
        text!("leaderboard-option-game"),
    )],
    ..Command::new("leaderboard", text!("leaderboard-description"), "/leaderboard game:choice", run)
};

const TOP: u32 = 10;

/// The first is the default.
fn ranked_games() -> impl Iterator<Item = GameKind> {
    catalog::kinds().filter(|kind| kind.ranking.is_some())
}

fn run(&mut Invocation { request, options, store, now, language, .. }: &mut Invocation) -> Result<Handled> {
    let (server, user) = (request.place.server().ok_or(Refusal::LeaderboardOutsideServer)?, request.user);
    store.transaction(|tables| tables.note_server_used(server, now))?;
    let kind = ranked_games().find(|kind| options.text("game").is_none_or(|key| key == kind.key));
    let GameKind { key, name, command, ranking, .. } = kind.context("no such game")?;
    let table = if ranking == Some(Ranking::Rating) {
        let entries = store.transaction(|tables| tables.top_ratings(server, key, TOP, user))?;
        let how_to_join = match entries[..] {
            [] => tr!(language, "leaderboard-no-ratings", command = command),
            _ => tr!(language, "leaderboard-not-rated", command = command),
        };
        let is_provisional = entries.iter().any(|entry| entry.place <= TOP && stats::is_provisional(entry.value));
        let legend = if is_provisional { tr!(language, "leaderboard-provisional") } else { String::new() };
        lines([table(&entries, stats::rating, user, how_to_join, language), legend])
    } else {
        let entries = store.transaction(|tables| tables.top_bests(server, key, TOP, user))?;
        let how_to_join = match entries[..] {
            [] => tr!(language, "leaderboard-no-counts", command = command),
            _ => tr!(language, "leaderboard-not-counted", command = command),
        };
        table(&entries, |best| stats::score(best, language), user, how_to_join, language)
    };
    // No embed: inside one, a phone may show a mention as a bare id.
    Ok(Message::public(format!("### {}\n{table}", tr!(language, "leaderboard-title", game = name(language)))).into())
}

fn table<T: Copy>(
    entries: &[Entry<T>],
    show: impl Fn(T) -> String,
    user: UserId,
    how_to_join: String,
    language: Language,
) -> String {
    let top = entries.iter().filter(|entry| entry.place <= TOP).map(|entry| {
        let medal = ["🥇", "🥈", "🥉"].get(entry.place as usize - 1).map(|medal| medal.to_string());
        format!("{} {} · {}", medal.unwrap_or(format!("#{}", entry.place)), entry.user, show(entry.value))
    });
    let own = entries.iter().find(|entry| entry.user == user);
    let own = own.map(|own| tr!(language, "leaderboard-own-place", place = own.place, value = show(own.value)));
    paragraphs([lines(top), own.unwrap_or(how_to_join)])
}
