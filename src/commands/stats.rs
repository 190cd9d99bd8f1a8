//! `/stats`

use anyhow::{Result, bail};
use skillratings::glicko2::Glicko2Rating;

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use crate::games::catalog;
use crate::games::daily::streaks;
use crate::games::kind::GameKind;
use crate::games::standings::ratings::is_provisional;
use crate::matches::results::versus;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::message::Message;
use crate::protocol::player::Difficulty;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Person;
use crate::protocol::response::Handled;
use crate::protocol::score::Score;
use crate::protocol::time::Time;
use crate::store::{Tables, Tally};
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

const USER: CommandOption =
    CommandOption::optional("user", OptionKind::Person, text!("stats-option-user"));

pub const COMMAND: Command = Command {
    options: &[USER],
    ..Command::new("stats", text!("stats-description"), "/stats", run)
};

fn run(
    &mut Invocation {
        request,
        options,
        store,
        now,
        language,
        ..
    }: &mut Invocation,
) -> Result<Handled> {
    let (asker, server) = (request.user, request.place.server());
    let user = match options.person(USER) {
        None => asker,
        Some(Person::Human { id, .. }) => id,
        Some(_) => bail!(Refusal::new(text!("stats-of-bot"))),
    };
    let (sections, rivalry) = store.transaction(|tables| {
        server.map_or(Ok(()), |server| tables.note_server_used(server, now))?;
        let sections = catalog::kinds().map(|kind| section(tables, server, user, kind, language));
        // A streak is shown to others only in a server where it has been played.
        let is_known_here = tables
            .puzzle_servers(user)?
            .into_iter()
            .any(|played| Some(played) == server);
        let streaks =
            (user == asker || is_known_here).then(|| streaks(tables, user, now, language));
        Ok((
            sections.chain(streaks).collect::<Result<Vec<_>>>()?,
            tables.rivalry(server, asker, user)?,
        ))
    })?;
    let rivalry = match rivalry {
        _ if user == asker => String::new(),
        Some(tally) => tr!(
            language,
            "stats-rivalry",
            asker = asker,
            user = user,
            record = record(tally, language)
        ),
        None => tr!(language, "stats-no-rivalry", asker = asker, user = user),
    };
    let title = if server.is_some() {
        tr!(language, "stats-in-server")
    } else {
        tr!(language, "stats-elsewhere")
    };
    let body = if sections.iter().all(String::is_empty) {
        tr!(language, "stats-empty")
    } else {
        paragraphs(sections)
    };
    // Outside a server, what someone played elsewhere is their own business.
    let details = if server.is_some() || user == asker {
        paragraphs([subtext(title), body])
    } else {
        String::new()
    };
    Ok(Message::public(lines([
        tr!(language, "stats-heading", user = user),
        rivalry,
        details,
    ]))
    .into())
}

fn section(
    tables: &Tables,
    server: Option<ServerId>,
    user: UserId,
    kind: GameKind,
    language: Language,
) -> Result<String> {
    let mut rows = Vec::new();
    rows.extend(
        tables
            .rating(server, kind.key, user)?
            .map(|value| tr!(language, "stats-rating", rating = rating(value))),
    );
    rows.extend(
        tables
            .best(server, kind.key, user)?
            .map(|best| tr!(language, "stats-best", score = score(best, language))),
    );
    for bot in [None].into_iter().chain(Difficulty::ALL.map(Some)) {
        let Some(tally) = tables.tally(server, user, kind.key, versus(bot))? else {
            continue;
        };
        rows.push(match bot {
            Some(bot) => tr!(
                language,
                "stats-against-bot",
                difficulty = bot.key(),
                record = record(tally, language)
            ),
            None => record(tally, language),
        });
    }
    Ok(if rows.is_empty() {
        String::new()
    } else {
        format!("**{}**\n{}", (kind.name)(language), lines(rows))
    })
}

fn streaks(tables: &Tables, user: UserId, now: Time, language: Language) -> Result<String> {
    let Some(best) = tables.best_streak(user)? else {
        return Ok(String::new());
    };
    Ok(tr!(
        language,
        "stats-streaks",
        days = streaks::current(tables, user, now.day())?,
        best = best
    ))
}

fn record(
    Tally {
        wins,
        losses,
        draws,
    }: Tally,
    language: Language,
) -> String {
    tr!(
        language,
        "stats-record",
        wins = wins,
        losses = losses,
        draws = draws
    )
}

pub fn rating(rating: Glicko2Rating) -> String {
    format!(
        "**{}**{}",
        rating.rating.round(),
        if is_provisional(rating) { "?" } else { "" }
    )
}

pub fn score(score: Score, language: Language) -> String {
    tr!(
        language,
        "stats-score",
        count = score.count,
        time = score.time
    )
}
