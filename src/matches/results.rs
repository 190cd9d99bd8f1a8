//! Records a match's result in the standings. The rules of the standings are in the `standings` module.

use anyhow::Result;

use super::phase::{Announcement, Attempt};
use super::state::Match;
use crate::games::catalog::Game;
use crate::games::game::{GameOutcome, Seat};
use crate::games::kind::Ranking;
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::score::Score;
use crate::protocol::time::Time;
use crate::standings::bests::NewBest;
use crate::standings::ratings::RatingChange;
use crate::standings::{bests, daily_limit, month, ratings};
use crate::store::{Pairing, RankedGame, Tables, Tally};

/// The name under which a tally stores the kind of opponent: the bot's difficulty, or "people".
pub fn versus(bot: Option<Difficulty>) -> &'static str {
    bot.map_or("people", Difficulty::key)
}

/// Sets `duel.over_daily_limit` to whether its two players have used up their ranked games for the day.
pub fn check_daily_limit(tables: &Tables, duel: &mut Match, now: Time) -> Result<()> {
    duel.over_daily_limit = false;
    if let Some(pair) = ranked_pairing(duel) {
        duel.over_daily_limit = daily_limit::is_reached(tables, pair, duel.terms.kind().key, now)?;
    }
    Ok(())
}

pub fn count_ranked_game(tables: &Tables, begun: &mut Match, now: Time) -> Result<()> {
    check_daily_limit(tables, begun, now)?;
    let Some(pair) = ranked_pairing(begun) else {
        return Ok(());
    };
    let game = RankedGame {
        match_id: begun.id,
        round: begun.series.number,
        began: now,
    };
    daily_limit::count(tables, pair, begun.terms.kind().key, game)
}

/// Removes `called_off` from its players' daily count of ranked games, as it ended through no fault of
/// theirs.
pub fn uncount_ranked_game(tables: &Tables, called_off: &Match) -> Result<()> {
    if let Some(pair) = ranked_pairing(called_off) {
        tables.remove_ranked_game(pair, called_off.id, called_off.series.number)?;
    }
    Ok(())
}

/// The two players of `duel` and their server, if the game counts for a rating.
fn ranked_pairing(duel: &Match) -> Option<Pairing> {
    if duel.terms.kind().ranking != Some(Ranking::Rating) || duel.why_unranked().is_some() {
        return None;
    }
    let users: Vec<UserId> = duel
        .parties()
        .into_iter()
        .filter_map(Player::user)
        .collect();
    let [one, other] = users[..] else {
        return None;
    };
    Some(Pairing::new(duel.place.server()?, one, other))
}

/// Records `outcome` in the running score of `ended` and in the standings. Returns what is to be announced
/// beside the result.
pub fn record(
    tables: &Tables,
    ended: &mut Match,
    game: &Game,
    outcome: GameOutcome,
    now: Time,
) -> Result<Vec<Announcement>> {
    if ended.attempt == Attempt::Repeat {
        return Ok(Vec::new());
    }
    let winners = match outcome {
        // A void game still counts against the daily limit. Otherwise the first player could let the clock
        // run out on each start that they dislike, at no cost.
        GameOutcome::Void => return Ok(Vec::new()),
        GameOutcome::Solo(score) => return record_solo(tables, ended, score),
        GameOutcome::Draw => Vec::new(),
        GameOutcome::Won(winners) => winners,
    };
    add_tallies(tables, ended, &winners)?;
    count_for_month(tables, ended, game, &winners, now)?;
    if ended.is_duel()
        && let [first, second] = ended.users()[..]
    {
        let server = ended.place.server();
        tables.add_rivalry(server, first, second, tally(Seat(0), &winners))?;
        tables.add_rivalry(server, second, first, tally(Seat(1), &winners))?;
        return rate(tables, ended, [first, second], game);
    }
    Ok(Vec::new())
}

/// The result of one game for `seat`, as a win, a loss or a draw. It is a draw if `winners` is empty.
fn tally(seat: Seat, winners: &[Seat]) -> Tally {
    let mut tally = Tally::default();
    if winners.is_empty() {
        tally.draws = 1;
    } else if winners.contains(&seat) {
        tally.wins = 1;
    } else {
        tally.losses = 1;
    }
    tally
}

/// Adds the result to the series' running score, and to each user's record of wins, losses and draws.
fn add_tallies(tables: &Tables, ended: &mut Match, winners: &[Seat]) -> Result<()> {
    let server = ended.place.server();
    let game = ended.terms.kind().key;
    let versus = versus(ended.bot());
    if winners.is_empty() {
        ended.series.draws += 1;
    }
    let seated = ended.series.wins.iter_mut().take(ended.players.len());
    for (seat, (player, wins)) in seated.enumerate() {
        let tally = tally(Seat(seat), winners);
        *wins += tally.wins;
        if let Player::Human(user) = *player {
            tables.add_tally(server, user, game, versus, tally)?;
        }
    }
    Ok(())
}

/// Counts the game's wins for the server's monthly leaderboard. A win counts only against a person who has
/// made a move, and only if the players did not choose the starting number.
fn count_for_month(
    tables: &Tables,
    ended: &Match,
    game: &Game,
    winners: &[Seat],
    now: Time,
) -> Result<()> {
    let Some(server) = ended.place.server() else {
        return Ok(());
    };
    if ended.terms.has_chosen_start() {
        return Ok(());
    }
    let players = &ended.players;
    let losers: Vec<UserId> = (0..players.len())
        .map(Seat)
        .filter(|seat| !winners.contains(seat) && game.has_moved(*seat))
        .filter_map(|seat| seat.player(players).user())
        .collect();
    for seat in winners {
        if let Player::Human(winner) = seat.player(players) {
            month::count_win(tables, server, winner, &losers, now)?;
        }
    }
    Ok(())
}

fn rate(
    tables: &Tables,
    ended: &Match,
    users: [UserId; 2],
    game: &Game,
) -> Result<Vec<Announcement>> {
    let Some(pair) = ranked_pairing(ended) else {
        return Ok(Vec::new());
    };
    let changes = ratings::rate(tables, pair.server, ended.terms.kind().key, users, &**game)?;
    let news = changes.into_iter().map(|change| match change {
        RatingChange::Changed { user, from, to } => Announcement::Rated { user, from, to },
        RatingChange::GainWithheld => Announcement::NoRatingGained,
    });
    Ok(news.collect())
}

fn record_solo(tables: &Tables, ended: &Match, score: Score) -> Result<Vec<Announcement>> {
    let Player::Human(user) = ended.host() else {
        return Ok(Vec::new());
    };
    if ended.terms.why_unranked().is_some() {
        return Ok(Vec::new());
    }
    let game = ended.terms.kind().key;
    match bests::record(tables, ended.place.server(), game, user, score)? {
        Some(NewBest::Personal) => Ok(vec![Announcement::PersonalBest]),
        Some(NewBest::ServerRecord) => Ok(vec![Announcement::ServerRecord]),
        None => Ok(Vec::new()),
    }
}
