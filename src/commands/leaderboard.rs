//! `/leaderboard`

use anyhow::{Context, Result, bail};
use skillratings::glicko2::Glicko2Rating;

use super::choices::{Choice, ChoiceOption};
use super::command::{Command, CommandButton, Invocation};
use super::reply::Reply;
use super::stats;
use crate::games::kind::{GameKind, Ranking};
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::job::{Job, JobReply};
use crate::protocol::message::{Button, Message, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::time::Time;
use crate::standings::leaderboard::Leaderboard;
use crate::standings::places::Entry;
use crate::standings::ratings::is_provisional;
use crate::standings::{month, places};
use crate::store::Tables;
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

const GAME: ChoiceOption<Leaderboard> = ChoiceOption::new("game", text!("leaderboard-option-game"));

pub const COMMAND: Command = Command {
    options: &[GAME.option],
    buttons: &[SHOW],
    ..Command::new(
        "leaderboard",
        text!("leaderboard-description"),
        "/leaderboard game:month",
        run,
    )
};

/// Shows a page of a leaderboard. The argument has these parts, with colons between them: the leaderboard's
/// key, the page counted from 0, an optional mark that only keeps two buttons' ids distinct, and the
/// language's tag.
const SHOW: CommandButton = CommandButton::new("leaderboard", turn_to);

/// The most leaderboard entries that a server may have for a page to be drawn at once. A server with more
/// needs a worker, because finding a user's place means counting the entries above it.
const LIGHT_WORK_ENTRIES: u32 = 10_000;
const PAGE_LENGTH: u32 = 10;
const LEADERBOARDS_PER_ROW: usize = 2;

/// The page of a leaderboard that a command or a press asks for.
struct Wanted {
    /// The leaderboard to show. `None` leaves the choice to [`default_leaderboard`].
    leaderboard: Option<Leaderboard>,
    /// The page's number, counted from 0.
    page: u16,
    language: Language,
}

impl Choice for Leaderboard {
    fn all() -> Vec<Self> {
        Leaderboard::all()
    }

    fn key(self) -> &'static str {
        Leaderboard::key(self)
    }
}

fn run(invocation: &mut Invocation) -> Result<Reply> {
    let wanted = Wanted {
        leaderboard: invocation.options.choice(GAME),
        page: 0,
        language: invocation.request.shared_language(),
    };
    show(invocation, wanted, JobReply::Public)
}

fn turn_to(invocation: &mut Invocation, argument: &str) -> Result<Reply> {
    let wanted = parse_argument(argument).ok_or_else(Refusal::unknown_button)?;
    show(invocation, wanted, JobReply::Update)
}

fn parse_argument(argument: &str) -> Option<Wanted> {
    let mut parts = argument.split(':');
    let leaderboard = Leaderboard::with_key(parts.next()?)?;
    let page = parts.next()?.parse().ok()?;
    let language = parts.next_back().and_then(Language::tagged);
    Some(Wanted {
        leaderboard: Some(leaderboard),
        page,
        language: language.unwrap_or_default(),
    })
}

fn show(invocation: &Invocation, wanted: Wanted, reply: JobReply) -> Result<Reply> {
    let Some(server) = invocation.request.place.server() else {
        bail!(Refusal::new(text!("leaderboard-outside-server")));
    };
    let viewer = invocation.request.user;
    let now = invocation.now;
    let render = move |tables: &Tables| {
        let leaderboard = match wanted.leaderboard {
            Some(leaderboard) => leaderboard,
            None => default_leaderboard(tables, server, now)?,
        };
        let page = Page {
            tables,
            server,
            leaderboard,
            number: wanted.page,
            now,
            language: wanted.language,
        };
        page.render(viewer)
    };
    invocation.store.transaction(|tables| {
        tables.mark_server_used(server, now)?;
        if !tables.has_more_entries_than(server, LIGHT_WORK_ENTRIES)? {
            let page = render(tables)?;
            return Ok(if reply == JobReply::Update {
                Reply::Update(page)
            } else {
                page.into()
            });
        }
        let store = invocation.store.clone();
        let job = Job::new(reply, move |_| store.read(render));
        Ok(Reply::Queued(job))
    })
}

/// Returns the first leaderboard that has anyone on it in `server`, in the order of [`Leaderboard::all`], which
/// begins with the month's. If all are empty, it returns the month's.
fn default_leaderboard(tables: &Tables, server: ServerId, now: Time) -> Result<Leaderboard> {
    for leaderboard in Leaderboard::all() {
        let top = tables.top_scores(server, &leaderboard.ladder(tables, now)?, 0, 1)?;
        if !top.is_empty() {
            return Ok(leaderboard);
        }
    }
    Ok(Leaderboard::Month)
}

struct Page<'a> {
    tables: &'a Tables<'a>,
    server: ServerId,
    leaderboard: Leaderboard,
    number: u16,
    now: Time,
    language: Language,
}

impl Page<'_> {
    /// Draws the page, and adds the place of `viewer` if it is on another page. The message has no embed,
    /// because a phone may show a mention inside an embed as a bare id.
    fn render(&self, viewer: UserId) -> Result<Message> {
        let language = self.language;
        let ladder = self.leaderboard.ladder(self.tables, self.now)?;
        let offset = u32::from(self.number) * PAGE_LENGTH;
        // Fetching one more entry than is shown tells whether there is a next page.
        let mut entries =
            places::entries(self.tables, self.server, &ladder, offset, PAGE_LENGTH + 1)?;
        let mut next_page = None;
        if entries.len() > PAGE_LENGTH as usize {
            entries.pop();
            next_page = self.number.checked_add(1);
        }
        let mut rows = Vec::new();
        for entry in &entries {
            rows.push(self.row(entry)?);
        }

        let mut notes = Vec::new();
        if entries.iter().all(|entry| entry.user != viewer) {
            if let Some(own) = places::entry(self.tables, self.server, &ladder, viewer)? {
                notes.push(self.row(&own)?);
                entries.push(own);
            } else if entries.is_empty() && self.number == 0 {
                notes.push(tr!(language, "leaderboard-empty"));
                notes.push(self.leaderboard.how_to_join(language));
            } else {
                notes.push(tr!(language, "leaderboard-not-ranked", user = viewer));
                notes.push(self.leaderboard.how_to_join(language));
            }
        }
        if let Leaderboard::Month = self.leaderboard {
            notes.push(month::last_winners(
                self.tables,
                self.server,
                self.now,
                language,
            )?);
        }
        notes.push(self.legend(&entries)?);

        let game = self.leaderboard.name(language);
        let title = tr!(language, "leaderboard-title", game = game);
        let body = paragraphs([lines(rows), lines(notes)]);
        Ok(Message {
            buttons: self.buttons(next_page),
            ..Message::public(lines([format!("### {title}"), body]))
        })
    }

    fn row(&self, entry: &Entry) -> Result<String> {
        let place = match entry.place {
            1 => "🥇".into(),
            2 => "🥈".into(),
            3 => "🥉".into(),
            place => format!("#{}", self.language.number(place)),
        };
        Ok(format!("{place} {} · {}", entry.user, self.value(entry)?))
    }

    fn value(&self, entry: &Entry) -> Result<String> {
        let language = self.language;
        let score = entry.score.unsigned_abs();
        match self.leaderboard {
            Leaderboard::Month => Ok(tr!(language, "leaderboard-wins", wins = score)),
            Leaderboard::Daily => Ok(tr!(language, "leaderboard-days", days = score)),
            Leaderboard::Game(kind, Ranking::Rating) => {
                Ok(stats::rating(self.rating(kind, entry)?))
            }
            Leaderboard::Game(kind, Ranking::BestCount) => {
                let best = self.tables.best(Some(self.server), kind.key, entry.user)?;
                let best = best.context("a best count is missing")?;
                Ok(stats::score(best, language))
            }
        }
    }

    fn rating(&self, kind: GameKind, entry: &Entry) -> Result<Glicko2Rating> {
        let rating = self
            .tables
            .rating(Some(self.server), kind.key, entry.user)?;
        rating.context("a rating is missing")
    }

    /// Returns the small print under the page. On the month's leaderboard it explains the limit on wins. On a
    /// leaderboard of ratings it explains the question mark, if any of `entries` has a provisional rating.
    fn legend(&self, entries: &[Entry]) -> Result<String> {
        if let Leaderboard::Month = self.leaderboard {
            return Ok(subtext(tr!(self.language, "leaderboard-month-limit")));
        }
        if let Leaderboard::Game(kind, Ranking::Rating) = self.leaderboard {
            for entry in entries {
                if is_provisional(self.rating(kind, entry)?) {
                    return Ok(subtext(tr!(self.language, "rating-provisional")));
                }
            }
        }
        Ok(String::new())
    }

    fn buttons(&self, next_page: Option<u16>) -> Vec<Vec<Button>> {
        let language = self.language;
        let previous_page = self.number.checked_sub(1);
        let mut rows = Vec::new();
        if previous_page.is_some() || next_page.is_some() {
            rows.push(vec![
                self.page_button(previous_page, '<', tr!(language, "leaderboard-previous")),
                self.page_button(next_page, '>', tr!(language, "leaderboard-next")),
            ]);
        }
        for row in Leaderboard::all().chunks(LEADERBOARDS_PER_ROW) {
            rows.push(row.iter().map(|&other| self.switch_button(other)).collect());
        }
        rows
    }

    /// Returns a button that turns to `page`, or a disabled button if `page` is `None`. `arrow` goes into the
    /// id, to keep the ids of the two page buttons distinct.
    fn page_button(&self, page: Option<u16>, arrow: char, label: String) -> Button {
        let key = self.leaderboard.key();
        let argument = format!(
            "{key}:{}:{arrow}:{}",
            page.unwrap_or(0),
            self.language.tag()
        );
        let style = match page {
            Some(_) => Style::Quiet,
            None => Style::Disabled,
        };
        SHOW.with(argument, label, style)
    }

    fn switch_button(&self, to: Leaderboard) -> Button {
        let argument = format!("{}:0:{}", to.key(), self.language.tag());
        let style = if to.key() == self.leaderboard.key() {
            Style::Main
        } else {
            Style::Quiet
        };
        SHOW.with(argument, to.name(self.language), style)
    }
}
