//! The running score, which each rematch takes over from the match before it.

use serde::{Deserialize, Serialize};

use crate::protocol::player::Player;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    /// The number of this game within the series, counted from 1.
    pub number: u32,
    pub draws: u32,
    /// Each player's number of wins. The players of the last game to begin come first, in seat order. After
    /// them come earlier winners who are not in that game.
    pub wins: Vec<(Player, u32)>,
}

impl Series {
    pub fn new() -> Self {
        Self {
            number: 1,
            draws: 0,
            wins: Vec::new(),
        }
    }

    pub fn continued(&self) -> Self {
        Self {
            number: self.number + 1,
            ..self.clone()
        }
    }

    pub fn wins_of(&self, player: Player) -> u32 {
        let found = self.wins.iter().find(|&&(listed, _)| listed == player);
        found.map_or(0, |&(_, wins)| wins)
    }

    pub fn went_first(&self) -> Option<Player> {
        self.wins.first().map(|&(player, _)| player)
    }

    /// Reorders `wins` for a game that begins with `players`. Anyone else stays listed only if they are a
    /// user who has won a game.
    pub fn seat(&mut self, players: &[Player]) {
        let seated = players.iter().map(|&player| (player, self.wins_of(player)));
        let mut wins = Vec::from_iter(seated);
        self.wins.retain(|(player, wins)| {
            *wins > 0 && player.user().is_some() && !players.contains(player)
        });
        wins.append(&mut self.wins);
        self.wins = wins;
    }
}
