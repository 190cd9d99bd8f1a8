//! What a server's daily post says.

use anyhow::Result;

use super::board::own_moves;
use super::calendar::number;
use super::rules::Daily;
use crate::protocol::ids::ServerId;
use crate::protocol::time::Day;
use crate::standings::month;
use crate::store::{DailyPostRow, Tables};
use crate::text::{Language, lines, paragraphs, tr};

const MAX_NAMED: u32 = 20;

/// The post of `day` for the server of `row`.
pub fn text(tables: &Tables, row: &DailyPostRow, day: Day, language: Language) -> Result<String> {
    let puzzle = Daily::new(day)?.solution();
    let title = tr!(language, "daily-title", number = number(day));
    let goal = tr!(
        language,
        "daily-post-goal",
        start = puzzle.deal.start,
        moves = own_moves(&puzzle)
    );

    Ok(paragraphs([
        lines([format!("### 🧩 {title}"), goal]),
        yesterdays_news(tables, row, day.previous(), language)?,
        last_months_winners(tables, row, day, language)?,
    ]))
}

fn yesterdays_news(
    tables: &Tables,
    row: &DailyPostRow,
    yesterday: Day,
    language: Language,
) -> Result<String> {
    let mut rows = solvers(tables, row.server, yesterday, language)?;
    if rows.is_empty() {
        // Before a server's first post, its members may never have heard of the puzzle.
        if row.last_made.is_none() {
            return Ok(String::new());
        }
        rows.push(tr!(language, "daily-post-nobody"));
    }
    if row.streak > 0 {
        rows.push(tr!(language, "daily-post-streak", days = row.streak));
    }
    Ok(lines([tr!(language, "daily-post-yesterday"), lines(rows)]))
}

/// The line that names last month's winners. It is empty unless this is the server's first post of the month.
fn last_months_winners(
    tables: &Tables,
    row: &DailyPostRow,
    day: Day,
    language: Language,
) -> Result<String> {
    if let Some(last) = row.last_made
        && tables.month_name(last.start(), 0)? == tables.month_name(day.start(), 0)?
    {
        return Ok(String::new());
    }
    month::last_winners(tables, row.server, day.start(), language)
}

/// Lines that name the members of `server` who solved the puzzle of `day`, one line for each number of tries
/// taken. Solvers beyond the first [`MAX_NAMED`] are only counted, in a last line.
fn solvers(tables: &Tables, server: ServerId, day: Day, language: Language) -> Result<Vec<String>> {
    let named = tables.solvers(server, day, MAX_NAMED)?;
    let mut rows = Vec::new();
    for group in named.chunk_by(|one, other| one.1 == other.1) {
        let (_, tries) = group[0];
        let players = language.list(group.iter().map(|&(user, _)| user));
        rows.push(tr!(
            language,
            "daily-post-solvers",
            number = tries,
            players = players
        ));
    }
    let more = tables.count_solvers(server, day)?.saturating_sub(MAX_NAMED);
    if more > 0 {
        rows.push(tr!(language, "daily-post-more", more = more));
    }
    Ok(rows)
}
