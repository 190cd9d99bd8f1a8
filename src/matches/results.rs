//! What a game's end does to the standings.

use anyhow::Result;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

use super::state::{Announcement, Match};
use crate::games::catalog::Game;
use crate::games::game::{Outcome, Seat};
use crate::games::kind::{Ranking, Seating};
use crate::protocol::ids::UserId;
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::score::Score;
use crate::protocol::time::Time;
use crate::store::{Pairing, RankedGame, Tables, Tally};

const MAX_RANKED_GAMES_PER_DAY: usize = 3;
/// Over the same person, towards the month's leaderboard.
const MAX_COUNTED_WINS_PER_DAY: usize = 3;

/// The stored name for whom a game was against.
pub fn versus(bot: Option<Difficulty>) -> &'static str {
    bot.map_or("people", Difficulty::key)
}

/// Sets `over_daily_limit` for the game to come.
pub fn check_daily_limit(tables: &Tables, duel: &mut Match, now: Time) -> Result<()> {
    duel.over_daily_limit = false;
    if let Some(pairing) = ranked_pairing(duel) {
        duel.over_daily_limit = tables
            .ranked_games_in_last_day(pairing, duel.terms.kind().key, now)?
            .len()
            >= MAX_RANKED_GAMES_PER_DAY;
    }
    Ok(())
}

/// A ranked game counts against the limit from its start, or several at once could all slip in.
pub fn note_begun(tables: &Tables, begun: &mut Match, now: Time) -> Result<()> {
    check_daily_limit(tables, begun, now)?;
    let Some(pairing) = ranked_pairing(begun) else {
        return Ok(());
    };
    // The games of a forgotten opponent stay with this pair, or they would stop counting once it is rated.
    let earlier = tables.ranked_games_in_last_day(pairing, begun.terms.kind().key, now)?;
    let this = RankedGame {
        match_id: begun.id,
        round: begun.round,
        began: now,
    };
    earlier
        .into_iter()
        .chain([this])
        .try_for_each(|game| tables.add_ranked_game(pairing, game))
}

/// Gives the pair back a game that was called off through no fault of theirs.
pub fn note_called_off(tables: &Tables, called_off: &Match) -> Result<()> {
    ranked_pairing(called_off).map_or(Ok(()), |pairing| {
        tables.remove_ranked_game(pairing, called_off.id, called_off.round)
    })
}

fn ranked_pairing(duel: &Match) -> Option<Pairing> {
    let users: Vec<UserId> = duel
        .users()
        .into_iter()
        .chain(duel.invited().and_then(Player::user))
        .collect();
    let (&[a, b], Some(server)) = (users.as_slice(), duel.place.server()) else {
        return None;
    };
    let is_ranked =
        duel.terms.kind().ranking == Some(Ranking::Rating) && duel.why_unranked().is_none();
    is_ranked.then(|| Pairing::new(server, a, b))
}

pub fn record(
    tables: &Tables,
    ended: &mut Match,
    game: &Game,
    outcome: Outcome,
    now: Time,
) -> Result<Vec<Announcement>> {
    let winners = match outcome {
        // It stays counted against the daily limit, or a first player could sit out each start that they dislike.
        Outcome::Void => return Ok(Vec::new()),
        Outcome::Solo(score) => {
            return Ok(record_solo(tables, ended, score)?.into_iter().collect());
        }
        Outcome::Draw => Vec::new(),
        Outcome::Won(winners) => winners,
    };
    let tally = |seat| {
        let (won, is_draw) = (winners.contains(&Seat(seat)), winners.is_empty());
        Tally {
            wins: won.into(),
            losses: (!won && !is_draw).into(),
            draws: is_draw.into(),
        }
    };
    let (server, kind) = (ended.place.server(), ended.terms.kind());
    let bot = ended.bot();
    ended.draws += tally(0).draws;
    for (seat, entrant) in ended.entrants.iter_mut().enumerate() {
        entrant.wins += tally(seat).wins;
        if let Player::Human(user) = entrant.player {
            tables.add_tally(server, user, kind.key, versus(bot), tally(seat))?;
        }
    }
    count_for_month(tables, ended, game, &winners, now)?;
    let (Seating::Duel, &[first, second]) = (kind.seating, ended.users().as_slice()) else {
        return Ok(Vec::new());
    };
    tables.add_rivalry(server, first, second, tally(0))?;
    tables.add_rivalry(server, second, first, tally(1))?;
    match ranked_pairing(ended) {
        Some(_) => rate(
            tables,
            ended,
            [first, second],
            tally(0),
            game.has_moved(Seat(0)) && game.has_moved(Seat(1)),
        ),
        None => Ok(Vec::new()),
    }
}

/// A win counts if the start was not chosen, and it is over someone who moved and whom the winner
/// has not beaten too often today.
fn count_for_month(
    tables: &Tables,
    ended: &Match,
    game: &Game,
    winners: &[Seat],
    now: Time,
) -> Result<()> {
    let Some(server) = ended
        .place
        .server()
        .filter(|_| !ended.terms.has_chosen_start())
    else {
        return Ok(());
    };
    let players = ended.players();
    let losers = (0..players.len())
        .map(Seat)
        .filter(|seat| !winners.contains(seat) && game.has_moved(*seat));
    let losers: Vec<UserId> = losers
        .filter_map(|seat| seat.player(&players).user())
        .collect();
    for winner in winners
        .iter()
        .filter_map(|seat| seat.player(&players).user())
    {
        let earlier = losers
            .iter()
            .map(|&loser| tables.counted_wins(server, winner, loser, now.day()));
        if earlier
            .collect::<Result<Vec<_>>>()?
            .iter()
            .any(|&wins| wins < MAX_COUNTED_WINS_PER_DAY)
        {
            tables.add_monthly_win(server, winner, &losers, now)?;
        }
    }
    Ok(())
}

/// Each game is a rating period of its own. One that ends before both have moved gains the winner
/// nothing, or an accomplice could hand out points.
fn rate(
    tables: &Tables,
    ended: &Match,
    users: [UserId; 2],
    first_players: Tally,
    both_moved: bool,
) -> Result<Vec<Announcement>> {
    let (server, game) = (ended.place.server(), ended.terms.kind().key);
    let [first, second] = users.map(|user| {
        tables
            .rating(server, game, user)
            .map(Option::unwrap_or_default)
    });
    let before = [first?, second?];
    let result = match first_players {
        Tally { wins: 1, .. } => Outcomes::WIN,
        Tally { losses: 1, .. } => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    };
    let after: [_; 2] = glicko2(&before[0], &before[1], &result, &Glicko2Config::new()).into();
    let changes = users
        .into_iter()
        .zip(before)
        .zip(after)
        .map(|((user, from), to)| {
            if !both_moved && to.rating > from.rating {
                return Ok(Announcement::NoRatingGained);
            }
            tables.set_rating(server, game, user, to)?;
            Ok(Announcement::Rated {
                user,
                from: from.rating.round() as i32,
                to: to.rating.round() as i32,
            })
        });
    changes.collect()
}

fn record_solo(tables: &Tables, ended: &Match, score: Score) -> Result<Option<Announcement>> {
    let (server, game) = (ended.place.server(), ended.terms.kind().key);
    let Player::Human(user) = ended.host() else {
        return Ok(None);
    };
    if score.count == 0
        || ended.terms.why_unranked().is_some()
        || tables
            .best(server, game, user)?
            .is_some_and(|best| !score.beats(best))
    {
        return Ok(None);
    }
    let is_record = match server {
        Some(server) => tables
            .server_record(server, game)?
            .is_none_or(|record| score.beats(record)),
        None => false,
    };
    tables.set_best(server, game, user, score)?;
    Ok(Some(if is_record {
        Announcement::ServerRecord
    } else {
        Announcement::PersonalBest
    }))
}
