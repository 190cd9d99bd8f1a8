//! What a server's daily post says.

use anyhow::Result;

use super::board::{own_moves, winning_line};
use super::calendar::number;
use super::rules::Daily;
use crate::protocol::ids::ServerId;
use crate::protocol::time::Day;
use crate::store::Tables;
use crate::text::{Language, lines, paragraphs, tr};

const MAX_NAMED: u32 = 20;

pub fn text(
    tables: &Tables,
    server: ServerId,
    day: Day,
    streak: u32,
    language: Language,
) -> Result<String> {
    let puzzle = Daily::new(day)?.solution();
    let title = tr!(language, "daily-title", number = number(day));
    let goal = tr!(
        language,
        "daily-post-goal",
        start = puzzle.deal.start,
        moves = own_moves(&puzzle)
    );

    let yesterday = day.previous();
    let mut rows = vec![tr!(language, "daily-post-yesterday")];
    rows.extend(solvers(tables, server, yesterday, language)?);
    if streak > 0 {
        rows.push(tr!(language, "daily-post-streak", days = streak));
    }
    rows.push(winning_line(&Daily::new(yesterday)?.solution(), language));
    Ok(paragraphs([
        lines([format!("### 🧩 {title}"), goal]),
        lines(rows),
    ]))
}

/// A line for each count of tries.
fn solvers(tables: &Tables, server: ServerId, day: Day, language: Language) -> Result<Vec<String>> {
    let named = tables.solvers(server, day, MAX_NAMED)?;
    if named.is_empty() {
        return Ok(vec![tr!(language, "daily-post-nobody")]);
    }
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
