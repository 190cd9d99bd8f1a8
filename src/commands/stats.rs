//! `/stats`

use anyhow::Result;
use skillratings::glicko2::Glicko2Rating;

use super::{Command, CommandOption, Invocation, OptionKind};
use crate::games::catalog::GameKind;
use crate::matches::results::versus;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::message::{Embed, Message, Tone, lines, paragraphs};
use crate::protocol::player::Difficulty;
use crate::protocol::refusal::refuse;
use crate::protocol::request::Person;
use crate::protocol::response::Handled;
use crate::protocol::score::Score;
use crate::store::{Tables, Tally};
use crate::text::{counted, grouped, stopwatch};

pub const COMMAND: Command = Command {
    name: "stats",
    description: "Wins, losses, rating and best count",
    example: "",
    options: &[CommandOption::optional(
        "user",
        OptionKind::Person,
        "Whose to show, with your record against them (default: yours)",
    )],
    run,
};

/// A rating that is less sure than this gets a question mark.
const SETTLED_DEVIATION: f64 = 110.0;

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let (asker, server) = (invocation.request.user, invocation.request.place.server());
    let user = match invocation.person("user") {
        None => asker,
        Some(Person::Human { id, .. }) => id,
        Some(_) => {
            refuse!("Bots have no stats. `/stats` shows your own, with your games against me.")
        }
    };
    // Outside a server, what someone played elsewhere is their own business.
    let may_see_all = server.is_some() || user == asker;
    let (sections, rivalry) = invocation.store.transaction(|tables| {
        let sections = GameKind::ALL.map(|kind| section(tables, server, user, kind));
        Ok((sections.into_iter().collect::<Result<Vec<_>>>()?, tables.rivalry(server, asker, user)?))
    })?;
    let mut body = paragraphs(sections);
    if body.is_empty() {
        body = "No games yet. Start one with `/collatz chase` or `/clap play`.".into();
    }
    let mut text = format!("Stats for {user}");
    if user != asker {
        text += &format!("\n{asker} against {user}: {}", rivalry.map_or("no games yet".into(), record));
    }
    let title = if server.is_some() { "In this server" } else { "In DMs and servers without the bot" };
    Ok(Message { text, embed: may_see_all.then(|| Embed::new(Tone::Plain, title, body)), ..Message::default() }.into())
}

fn section(tables: &Tables, server: Option<ServerId>, user: UserId, kind: GameKind) -> Result<String> {
    let mut rows = Vec::new();
    rows.extend(tables.rating(server, kind.key, user)?.map(|value| format!("Rating: {}", rating(value))));
    rows.extend(tables.best(server, kind.key, user)?.map(|value| format!("Best count: {}", score(value))));
    for bot in [None].into_iter().chain(Difficulty::ALL.map(Some)) {
        let against = bot.map(|level| format!("Against the {} bot: ", level.key())).unwrap_or_default();
        rows.extend(tables.tally(server, user, kind.key, versus(bot))?.map(|tally| against + &record(tally)));
    }
    Ok(if rows.is_empty() { String::new() } else { format!("**{}**\n{}", kind.name, lines(rows)) })
}

fn record(Tally { wins, losses, draws }: Tally) -> String {
    let losses = format!("{} {}", grouped(losses), if losses == 1 { "loss" } else { "losses" });
    format!("{}, {losses}, {}", counted(wins, "win"), counted(draws, "draw"))
}

pub fn rating(rating: Glicko2Rating) -> String {
    format!("**{}**{}", rating.rating.round(), if rating.deviation > SETTLED_DEVIATION { "?" } else { "" })
}

pub fn score(score: Score) -> String {
    format!("**{}** in {}", score.count, stopwatch(score.time))
}
