//! The leaderboards that a server has.

use anyhow::Result;

use super::month;
use crate::daily::streaks;
use crate::games::catalog;
use crate::games::kind::{GameKind, Ranking};
use crate::protocol::time::Time;
use crate::store::{Ladder, Tables};
use crate::text::{Language, tr};

#[derive(Clone, Copy)]
pub enum Leaderboard {
    Month,
    Daily,
    Game(GameKind, Ranking),
}

impl Leaderboard {
    pub fn all() -> Vec<Leaderboard> {
        let mut all = vec![Leaderboard::Month, Leaderboard::Daily];
        for kind in catalog::kinds() {
            if let Some(ranking) = kind.ranking {
                all.push(Leaderboard::Game(kind, ranking));
            }
        }
        all
    }

    pub fn key(self) -> &'static str {
        match self {
            Leaderboard::Month => "month",
            Leaderboard::Daily => "daily",
            Leaderboard::Game(kind, _) => kind.key,
        }
    }

    pub fn name(self, language: Language) -> String {
        match self {
            Leaderboard::Month => tr!(language, "leaderboard-month"),
            Leaderboard::Daily => tr!(language, "leaderboard-daily"),
            Leaderboard::Game(kind, _) => (kind.name)(language),
        }
    }

    pub fn ladder(self, tables: &Tables, now: Time) -> Result<Ladder> {
        Ok(match self {
            Leaderboard::Month => month::ladder(tables, now, 0)?,
            Leaderboard::Daily => streaks::ladder(now.day()),
            Leaderboard::Game(kind, Ranking::Rating) => Ladder::Ratings(kind.key),
            Leaderboard::Game(kind, Ranking::BestCount) => Ladder::Bests(kind.key),
        })
    }

    pub fn how_to_join(self, language: Language) -> String {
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
