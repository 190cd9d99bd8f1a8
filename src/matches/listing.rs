//! A match as one line of a player's list.

use super::state::{Match, Phase};
use crate::protocol::ids::UserId;
use crate::protocol::player::Player;
use crate::protocol::time::Time;
use crate::text::{Language, tr};

impl Match {
    pub fn awaits(&self, user: UserId) -> bool {
        self.to_move().or(self.invited()) == Some(Player::Human(user))
    }

    /// Whose turn it is, the time left and a link to the board.
    pub fn listing(&self, user: UserId, language: Language) -> String {
        let name = (self.terms.kind().name)(language);
        let guild = self
            .guild
            .or(self.place.server())
            .map_or("@me".into(), |guild| guild.0.to_string());
        let message = self
            .location
            .message_id()
            .map(|id| format!("/{}", id.0))
            .unwrap_or_default();
        let game = format!(
            "[{name}](<https://discord.com/channels/{guild}/{}{message}>)",
            self.place.channel.0
        );
        let others = Vec::from_iter(
            self.parties()
                .into_iter()
                .filter(|player| player.user() != Some(user)),
        );
        let state = match (&self.phase, self.to_move(), others.first()) {
            (Phase::Playing { .. }, _, Some(opponent))
                if self.awaits(user) && others.len() == 1 =>
            {
                tr!(language, "games-your-move-against", opponent = opponent)
            }
            _ if self.is_playing() && self.awaits(user) => tr!(language, "games-your-move"),
            (_, Some(player), _) => tr!(language, "turn", player = player),
            _ if self.awaits(user) => tr!(language, "games-challenged", host = self.host()),
            _ => self.invited().map_or_else(
                || tr!(language, "games-open"),
                |invited| tr!(language, "games-waiting", invited = invited),
            ),
        };
        format!(
            "{state} · {game} · ⏱️ {}",
            self.shown_deadline()
                .map(Time::countdown)
                .unwrap_or_default()
        )
    }
}
