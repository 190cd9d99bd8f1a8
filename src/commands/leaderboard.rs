//! `/leaderboard`

use anyhow::{Context, Result};

use super::command::{Command, CommandButton, Invocation};
use super::options::{CommandOption, OptionKind};
use super::stats;
use crate::games::catalog;
use crate::games::daily::streaks;
use crate::games::kind::{GameKind, Ranking};
use crate::games::standings::places::Entry;
use crate::games::standings::ratings::is_provisional;
use crate::games::standings::{month, places};
use crate::protocol::ids::{ServerId, UserId};
use crate::protocol::message::{Button, Message, Style};
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Handled, Job, JobReply};
use crate::protocol::time::Time;
use crate::store::{Ladder, Tables};
use crate::text::{Language, lines, paragraphs, subtext, text, tr};

const GAME: CommandOption = CommandOption::optional(
    "game",
    OptionKind::OneOf(|| Leaderboard::all().map(Leaderboard::key).collect()),
    text!("leaderboard-option-game"),
);

pub const COMMAND: Command = Command {
    options: &[GAME],
    buttons: &[SHOW],
    ..Command::new(
        "leaderboard",
        text!("leaderboard-description"),
        "/leaderboard game:month",
        run,
    )
};

/// Its argument is the leaderboard, the page from 0, anything that keeps two ids apart, and the language.
const SHOW: CommandButton = CommandButton::new("leaderboard", turn_to);

/// Finding a place means counting those above it, so a server with more entries needs a worker.
const LIGHT_WORK_ENTRIES: u32 = 10_000;
const PAGE_LENGTH: u32 = 10;
const LEADERBOARDS_PER_ROW: usize = 2;
const MAX_WINNERS_NAMED: u32 = 5;

#[derive(Clone, Copy)]
enum Leaderboard {
    Month,
    Daily,
    Game(GameKind, Ranking),
}

impl Leaderboard {
    fn all() -> impl Iterator<Item = Leaderboard> {
        [Leaderboard::Month, Leaderboard::Daily]
            .into_iter()
            .chain(catalog::kinds().filter_map(|kind| Some(Leaderboard::Game(kind, kind.ranking?))))
    }

    fn named(key: &str) -> Option<Leaderboard> {
        Leaderboard::all().find(|leaderboard| leaderboard.key() == key)
    }

    fn key(self) -> &'static str {
        match self {
            Leaderboard::Month => "month",
            Leaderboard::Daily => "daily",
            Leaderboard::Game(kind, _) => kind.key,
        }
    }

    fn name(self, language: Language) -> String {
        match self {
            Leaderboard::Month => tr!(language, "leaderboard-month"),
            Leaderboard::Daily => tr!(language, "leaderboard-daily"),
            Leaderboard::Game(kind, _) => (kind.name)(language),
        }
    }

    fn ladder(self, tables: &Tables, now: Time) -> Result<Ladder> {
        Ok(match self {
            Leaderboard::Month => month::ladder(tables, now, 0)?,
            Leaderboard::Daily => streaks::ladder(now.day()),
            Leaderboard::Game(kind, Ranking::Rating) => Ladder::Ratings(kind.key),
            Leaderboard::Game(kind, Ranking::BestCount) => Ladder::Bests(kind.key),
        })
    }

    fn how_to_join(self, language: Language) -> String {
        match self {
            Leaderboard::Month => tr!(language, "leaderboard-join-month"),
            Leaderboard::Daily => tr!(language, "leaderboard-join-daily"),
            Leaderboard::Game(kind, Ranking::Rating) => {
                tr!(
                    language,
                    "leaderboard-join-rating",
                    command = language.command(kind.command)
                )
            }
            Leaderboard::Game(kind, Ranking::BestCount) => {
                tr!(
                    language,
                    "leaderboard-join-count",
                    command = language.command(kind.command)
                )
            }
        }
    }
}

fn run(invocation: &mut Invocation) -> Result<Handled> {
    let leaderboard = invocation.options.text(GAME).and_then(Leaderboard::named);
    show(
        invocation,
        leaderboard,
        0,
        invocation.request.shared_language(),
        JobReply::Public,
    )
}

fn turn_to(invocation: &mut Invocation, argument: &str) -> Result<Handled> {
    let mut parts = argument.split(':');
    let (leaderboard, page) = (
        parts.next().and_then(Leaderboard::named),
        parts.next().and_then(|page| page.parse().ok()),
    );
    let (leaderboard, page) = leaderboard.zip(page).ok_or_else(Refusal::unknown_button)?;
    let language = parts
        .next_back()
        .and_then(Language::tagged)
        .unwrap_or_default();
    show(
        invocation,
        Some(leaderboard),
        page,
        language,
        JobReply::Update,
    )
}

fn show(
    &mut Invocation {
        request,
        store,
        now,
        ..
    }: &mut Invocation,
    leaderboard: Option<Leaderboard>,
    page: u16,
    language: Language,
    reply: JobReply,
) -> Result<Handled> {
    let server = request
        .place
        .server()
        .ok_or_else(|| Refusal::new(text!("leaderboard-outside-server")))?;
    let viewer = request.user;
    let render = move |tables: &Tables| {
        let choice = Leaderboard::named("choice").context("there is no choice mode")?;
        let leaderboard = match leaderboard {
            Some(leaderboard) => leaderboard,
            None if places::entries(tables, server, &choice.ladder(tables, now)?, 0, 1)?
                .is_empty() =>
            {
                Leaderboard::Month
            }
            None => choice,
        };
        Page {
            tables,
            server,
            leaderboard,
            number: page,
            now,
            language,
        }
        .render(viewer)
    };
    store.transaction(|tables| {
        tables.note_server_used(server, now)?;
        if !tables.has_more_entries_than(server, LIGHT_WORK_ENTRIES)? {
            return Ok(reply.response(render(tables)?).into());
        }
        let store = store.clone();
        Ok(Handled::Queued(Job::new(reply, move |_| {
            store.read(render)
        })))
    })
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
    /// No embed: inside one, a phone may show a mention as a bare id.
    fn render(&self, viewer: UserId) -> Result<Message> {
        let Self {
            tables,
            server,
            leaderboard,
            language,
            ..
        } = *self;
        let ladder = leaderboard.ladder(tables, self.now)?;
        let mut entries = places::entries(
            tables,
            server,
            &ladder,
            u32::from(self.number) * PAGE_LENGTH,
            PAGE_LENGTH + 1,
        )?;
        let has_more = entries.len() > PAGE_LENGTH as usize;
        entries.truncate(PAGE_LENGTH as usize);
        let own = match entries.iter().any(|entry| entry.user == viewer) {
            true => None,
            false => Some(places::entry(tables, server, &ladder, viewer)?),
        };

        let mut any_provisional = false;
        let mut row = |entry: &Entry| {
            let (value, is_provisional) = self.value(entry)?;
            any_provisional |= is_provisional;
            let medal = ["🥇", "🥈", "🥉"]
                .get(entry.place as usize - 1)
                .map(|medal| medal.to_string());
            Ok(format!(
                "{} {} · {value}",
                medal.unwrap_or(format!("#{}", language.number(entry.place))),
                entry.user
            ))
        };
        let rows = lines(entries.iter().map(&mut row).collect::<Result<Vec<_>>>()?);
        let own = match own {
            None => String::new(),
            Some(Some(own)) => row(&own)?,
            Some(None) if entries.is_empty() && self.number == 0 => lines([
                tr!(language, "leaderboard-empty"),
                leaderboard.how_to_join(language),
            ]),
            Some(None) => lines([
                tr!(language, "leaderboard-not-ranked", user = viewer),
                leaderboard.how_to_join(language),
            ]),
        };
        let legend = if any_provisional {
            subtext(tr!(language, "leaderboard-provisional"))
        } else {
            String::new()
        };
        let title = format!(
            "### {}",
            tr!(
                language,
                "leaderboard-title",
                game = leaderboard.name(language)
            )
        );
        let text = lines([
            title,
            paragraphs([rows, lines([own, self.last_winners()?, legend])]),
        ]);
        Ok(Message {
            buttons: self.buttons(has_more),
            ..Message::public(text)
        })
    }

    /// As it is shown, and whether it is a provisional rating.
    fn value(&self, &Entry { user, score, .. }: &Entry) -> Result<(String, bool)> {
        let (server, language) = (Some(self.server), self.language);
        Ok(match self.leaderboard {
            Leaderboard::Month => (
                tr!(language, "leaderboard-wins", wins = score.unsigned_abs()),
                false,
            ),
            Leaderboard::Daily => (
                tr!(language, "leaderboard-days", days = score.unsigned_abs()),
                false,
            ),
            Leaderboard::Game(kind, Ranking::Rating) => {
                let rating = self
                    .tables
                    .rating(server, kind.key, user)?
                    .context("a rating is missing")?;
                (stats::rating(rating), is_provisional(rating))
            }
            Leaderboard::Game(kind, Ranking::BestCount) => (
                stats::score(
                    self.tables
                        .best(server, kind.key, user)?
                        .context("a best count is missing")?,
                    language,
                ),
                false,
            ),
        })
    }

    fn last_winners(&self) -> Result<String> {
        let Leaderboard::Month = self.leaderboard else {
            return Ok(String::new());
        };
        let mut top = places::entries(
            self.tables,
            self.server,
            &month::ladder(self.tables, self.now, 1)?,
            0,
            MAX_WINNERS_NAMED,
        )?;
        top.retain(|entry| entry.place == 1);
        let Some(first) = top.first() else {
            return Ok(String::new());
        };
        let (players, value) = (
            self.language.list(top.iter().map(|entry| entry.user)),
            self.value(first)?.0,
        );
        Ok(tr!(
            self.language,
            "leaderboard-last-month",
            players = players,
            wins = value
        ))
    }

    fn buttons(&self, has_more: bool) -> Vec<Vec<Button>> {
        let (key, language) = (self.leaderboard.key(), self.language);
        let turn = |page: Option<u16>, arrow, label| {
            SHOW.with(
                format!("{key}:{}:{arrow}:{}", page.unwrap_or(0), language.tag()),
                label,
                if page.is_some() {
                    Style::Quiet
                } else {
                    Style::Disabled
                },
            )
        };
        let (previous, next) = (
            self.number.checked_sub(1),
            self.number.checked_add(1).filter(|_| has_more),
        );
        let pages = vec![
            turn(previous, '<', tr!(language, "leaderboard-previous")),
            turn(next, '>', tr!(language, "leaderboard-next")),
        ];
        let switch = |leaderboard: Leaderboard| {
            SHOW.with(
                format!("{}:0:{}", leaderboard.key(), language.tag()),
                leaderboard.name(language),
                if leaderboard.key() == key {
                    Style::Main
                } else {
                    Style::Quiet
                },
            )
        };
        let switches = Vec::from_iter(Leaderboard::all().map(switch));
        previous
            .or(next)
            .map(|_| pages)
            .into_iter()
            .chain(switches.chunks(LEADERBOARDS_PER_ROW).map(Vec::from))
            .collect()
    }
}
