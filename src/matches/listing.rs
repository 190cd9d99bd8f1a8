//! A match as one line of a player's list.

use super::state::Match;
use crate::protocol::ids::UserId;
use crate::protocol::player::Player;
use crate::text::{Language, tr};

impl Match {
    pub fn awaits(&self, user: UserId) -> bool {
        self.to_move().or(self.invited()) == Some(Player::Human(user))
    }

    /// Whose turn it is, the time left and a link to the board.
    pub fn listing(&self, user: UserId, language: Language) -> String {
        let state = self.state_for(user, language);
        let name = (self.terms.kind().name)(language);
        let link = self.link();
        let countdown = self.countdown();
        format!("{state} · [{name}](<{link}>) · ⏱️ {countdown}")
    }

    fn state_for(&self, user: UserId, language: Language) -> String {
        let mut others = self.parties();
        others.retain(|player| player.user() != Some(user));
        if self.is_playing() && self.awaits(user) {
            match others[..] {
                [opponent] => tr!(language, "games-your-move-against", opponent = opponent),
                _ => tr!(language, "games-your-move"),
            }
        } else if let Some(player) = self.to_move() {
            tr!(language, "turn", player = player)
        } else if self.awaits(user) {
            tr!(language, "games-challenged", host = self.host())
        } else if let Some(invited) = self.invited() {
            tr!(language, "games-waiting", invited = invited)
        } else {
            tr!(language, "games-open")
        }
    }

    /// To the board or, if its message is not known, to its channel.
    fn link(&self) -> String {
        let guild = match self.guild.or(self.place.server()) {
            Some(guild) => guild.0.to_string(),
            None => "@me".into(),
        };
        let channel = format!(
            "https://discord.com/channels/{guild}/{}",
            self.place.channel.0
        );
        match self.location.message_id() {
            Some(message) => format!("{channel}/{}", message.0),
            None => channel,
        }
    }
}
