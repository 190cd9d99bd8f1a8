//! Glicko-2 ratings. Each game is a rating period of its own.

use anyhow::Result;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::games::game::{GameOutcome, Rules, Seat};
use crate::protocol::ids::{ServerId, UserId};
use crate::store::Tables;

/// A rating whose deviation is above this value is provisional, and is shown with a question mark.
const PROVISIONAL_DEVIATION: f64 = 110.0;

pub enum RatingChange {
    Changed {
        user: UserId,
        from: i32,
        to: i32,
    },
    /// The player's rating would have risen, but stays as it was because the game ended before both players
    /// had moved. Otherwise an accomplice could hand out points by resigning at once.
    GainWithheld,
}

pub fn is_provisional(rating: Glicko2Rating) -> bool {
    rating.deviation > PROVISIONAL_DEVIATION
}

/// Rates a duel that has ended. `users` is in seat order, and so are the changes.
pub fn rate(
    tables: &Tables,
    server: ServerId,
    game: &str,
    users: [UserId; 2],
    ended: &dyn Rules,
) -> Result<Vec<RatingChange>> {
    let server = Some(server);
    let first = tables.rating(server, game, users[0])?.unwrap_or_default();
    let second = tables.rating(server, game, users[1])?.unwrap_or_default();
    let result_for_first = match ended.outcome() {
        Some(GameOutcome::Won(winners)) if winners.contains(&Seat(0)) => Outcomes::WIN,
        Some(GameOutcome::Won(_)) => Outcomes::LOSS,
        _ => Outcomes::DRAW,
    };
    let (new_first, new_second) =
        glicko2(&first, &second, &result_for_first, &Glicko2Config::new());

    let both_moved = ended.has_moved(Seat(0)) && ended.has_moved(Seat(1));
    let mut changes = Vec::new();
    for (user, old, new) in [(users[0], first, new_first), (users[1], second, new_second)] {
        if !both_moved && new.rating > old.rating {
            changes.push(RatingChange::GainWithheld);
            continue;
        }
        tables.set_rating(server, game, user, new)?;
        changes.push(RatingChange::Changed {
            user,
            from: old.rating.round() as i32,
            to: new.rating.round() as i32,
        });
    }
    Ok(changes)
}
