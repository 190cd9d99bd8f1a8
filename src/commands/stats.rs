//! `/stats`

use anyhow::{Result, bail};
use skillratings::glicko2::Glicko2Rating;

use super::command::{Command, Invocation};
use super::options::{CommandOption, OptionKind};
use super::reply::Reply;
use crate::daily::{MAX_TRIES, streaks};
use crate::games::catalog;
use crate::games::kind::GameKind;
use crate::matches::results::versus;
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::message::Message;
use crate::protocol::player::Difficulty;
use crate::protocol::refusal::Refusal;
use crate::protocol::request::Person;
use crate::protocol::score::Score;
use crate::protocol::time::Time;
use crate::puzzle::level::Level;
use crate::standings::ratings::is_provisional;
use crate::store::{RETENTION, Tables, Tally};
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

/// The most squares in a bar of the daily puzzle's history.
const LONGEST_BAR: usize = 10;

const USER: CommandOption =
    CommandOption::optional("user", OptionKind::Person, text!("stats-option-user"));

pub const COMMAND: Command = Command {
    options: &[USER],
    ..Command::new("stats", text!("stats-description"), "/stats", run)
};

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let asker = invocation.request.user;
    let server = invocation.request.place.server();
    let user = match invocation.options.person(USER) {
        None => asker,
        Some(Person::Human { id, .. }) => id,
        Some(_) => bail!(Refusal::new(text!("stats-of-bot"))),
    };
    let message = invocation.store.transaction(|tables| {
        if let Some(server) = server {
            tables.mark_server_used(server, invocation.now)?;
        }
        let page = StatsPage {
            tables,
            server,
            asker,
            user,
            now: invocation.now,
            language: invocation.language,
        };
        let private_rows = match invocation.options.person(USER) {
            None => page.private_rows()?,
            Some(_) => PrivateRows::default(),
        };
        Ok(Message {
            private: !private_rows.is_empty(),
            ..Message::public(page.text(private_rows)?)
        })
    })?;
    Ok(message.into())
}

/// The statistics of `user` as they are shown to `asker`. The two may be the same person.
struct StatsPage<'a> {
    tables: &'a Tables<'a>,
    server: Option<ServerId>,
    asker: UserId,
    user: UserId,
    now: Time,
    language: Language,
}

/// The rows that show a user's failures at puzzles, and so are for that user alone.
#[derive(Default)]
struct PrivateRows {
    daily_history: String,
    puzzle_level: String,
}

impl PrivateRows {
    fn is_empty(&self) -> bool {
        self.daily_history.is_empty() && self.puzzle_level.is_empty()
    }
}

impl StatsPage<'_> {
    fn text(&self, private_rows: PrivateRows) -> Result<String> {
        let is_own = self.user == self.asker;
        let mut parts = vec![tr!(self.language, "stats-heading", user = self.user)];
        if !is_own {
            parts.push(self.rivalry()?);
        }
        // Outside a server, another user's details stay private, because they come from games played
        // elsewhere.
        if is_own || self.server.is_some() {
            parts.push(self.details(private_rows)?);
        }
        Ok(lines(parts))
    }

    fn rivalry(&self) -> Result<String> {
        let Self {
            asker,
            user,
            language,
            ..
        } = *self;
        let Some(tally) = self.tables.rivalry(self.server, asker, user)? else {
            return Ok(tr!(
                language,
                "stats-no-rivalry",
                asker = asker,
                user = user
            ));
        };
        Ok(tr!(
            language,
            "stats-rivalry",
            asker = asker,
            user = user,
            record = record(tally, language)
        ))
    }

    fn details(&self, private_rows: PrivateRows) -> Result<String> {
        let language = self.language;
        let title = match self.server {
            Some(_) => tr!(language, "stats-in-server"),
            None => tr!(language, "stats-elsewhere"),
        };
        let mut sections = Vec::new();
        for kind in catalog::kinds() {
            sections.push(self.section(kind)?);
        }
        sections.push(self.daily_puzzle(private_rows.daily_history)?);
        sections.push(private_rows.puzzle_level);
        if sections.iter().all(String::is_empty) {
            sections.push(tr!(language, "stats-empty"));
        }
        sections.push(self.legend()?);
        Ok(paragraphs([subtext(title), paragraphs(sections)]))
    }

    /// Returns the small print that explains the question mark on a provisional rating. It is empty if the
    /// user has no such rating.
    fn legend(&self) -> Result<String> {
        for kind in catalog::kinds() {
            let rating = self.tables.rating(self.server, kind.key, self.user)?;
            if rating.is_some_and(is_provisional) {
                return Ok(subtext(tr!(self.language, "rating-provisional")));
            }
        }
        Ok(String::new())
    }

    fn section(&self, kind: GameKind) -> Result<String> {
        let Self {
            tables,
            server,
            user,
            language,
            ..
        } = *self;
        let mut rows = Vec::new();
        if let Some(value) = tables.rating(server, kind.key, user)? {
            rows.push(tr!(language, "stats-rating", rating = rating(value)));
        }
        if let Some(best) = tables.best(server, kind.key, user)? {
            rows.push(tr!(language, "stats-best", score = score(best, language)));
        }
        if let Some(tally) = tables.tally(server, user, kind.key, versus(None))? {
            rows.push(record(tally, language));
        }
        for bot in Difficulty::ALL {
            if let Some(tally) = tables.tally(server, user, kind.key, versus(Some(bot)))? {
                rows.push(tr!(
                    language,
                    "stats-against-bot",
                    difficulty = bot.key(),
                    record = record(tally, language)
                ));
            }
        }
        if rows.is_empty() {
            return Ok(String::new());
        }
        Ok(format!("**{}**\n{}", (kind.name)(language), lines(rows)))
    }

    fn daily_puzzle(&self, history: String) -> Result<String> {
        let rows = lines([self.streaks()?, history]);
        if rows.is_empty() {
            return Ok(rows);
        }
        Ok(lines([tr!(self.language, "stats-daily"), rows]))
    }

    fn private_rows(&self) -> Result<PrivateRows> {
        Ok(PrivateRows {
            daily_history: self.daily_history()?,
            puzzle_level: self.puzzle_level()?,
        })
    }

    /// Returns how many of the recent daily puzzles the user has played and solved, with a bar for each try.
    fn daily_history(&self) -> Result<String> {
        let first_day = (self.now - RETENTION).day().next();
        let played = self.tables.solving_tries_from(self.user, first_day)?;
        if played.is_empty() {
            return Ok(String::new());
        }
        let solved = played.iter().flatten().count();
        let mut rows = vec![tr!(
            self.language,
            "stats-daily-history",
            played = played.len(),
            solved = solved
        )];
        if solved == 0 {
            return Ok(lines(rows));
        }
        for number in 1..=MAX_TRIES as u32 {
            let count = played.iter().filter(|&&on| on == Some(number)).count();
            let squares = (count * LONGEST_BAR).div_ceil(solved.max(LONGEST_BAR));
            let bar = "🟩".repeat(squares) + &format!(" {count}");
            let bar = bar.trim_start().to_string();
            rows.push(tr!(
                self.language,
                "stats-daily-try",
                number = number,
                bar = bar
            ));
        }
        Ok(lines(rows))
    }

    fn puzzle_level(&self) -> Result<String> {
        let Some(level) = Level::load(self.tables, self.user)? else {
            return Ok(String::new());
        };
        Ok(tr!(
            self.language,
            "stats-puzzles",
            moves = level.moves,
            solved = level.solved
        ))
    }

    /// Returns the user's current and best streaks at the daily puzzle. Other people are shown these only in
    /// a server where the user has opened a puzzle. The text is empty if there is nothing to show.
    fn streaks(&self) -> Result<String> {
        let played_in = self.tables.puzzle_servers(self.user)?;
        let is_known_here = self
            .server
            .is_some_and(|server| played_in.contains(&server));
        if self.user != self.asker && !is_known_here {
            return Ok(String::new());
        }
        let Some(best) = self.tables.best_streak(self.user)? else {
            return Ok(String::new());
        };
        let days = streaks::current(self.tables, self.user, self.now.day())?;
        Ok(tr!(
            self.language,
            "stats-streaks",
            days = days,
            best = best
        ))
    }
}

fn record(tally: Tally, language: Language) -> String {
    let Tally {
        wins,
        losses,
        draws,
    } = tally;
    if draws == 0 {
        return tr!(language, "stats-record", wins = wins, losses = losses);
    }
    tr!(
        language,
        "stats-record-with-draws",
        wins = wins,
        losses = losses,
        draws = draws
    )
}

pub fn rating(rating: Glicko2Rating) -> String {
    let mark = if is_provisional(rating) { "?" } else { "" };
    format!("**{}**{mark}", rating.rating.round())
}

pub fn score(score: Score, language: Language) -> String {
    tr!(
        language,
        "stats-score",
        count = score.count,
        time = score.time
    )
}
