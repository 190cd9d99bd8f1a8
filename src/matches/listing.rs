//! A match as one line of a player's list.

use super::render::MatchView;
use super::state::Match;
use crate::protocol::ids::UserId;
use crate::protocol::player::Player;
use crate::protocol::time::Time;
use crate::text::{Language, tr};

pub fn awaits(listed: &Match, user: UserId) -> bool {
    listed.to_move().or(listed.invited()) == Some(Player::Human(user))
}

/// The line for `listed` in the list of `user`: whose turn it is, a link to the board, and the time left.
pub fn line(listed: &Match, user: UserId, language: Language, now: Time) -> String {
    let state = state_for(listed, user, language);
    let name = (listed.terms.kind().name)(language);
    let link = link(listed);
    let countdown = MatchView::of(listed, now).countdown();
    format!("{state} · [{name}](<{link}>) · ⏱️ {countdown}")
}

fn state_for(listed: &Match, user: UserId, language: Language) -> String {
    let mut others = listed.parties();
    others.retain(|player| player.user() != Some(user));
    if listed.is_playing() && awaits(listed, user) {
        match others[..] {
            [opponent] => tr!(language, "games-your-move-against", opponent = opponent),
            _ => tr!(language, "games-your-move"),
        }
    } else if let Some(player) = listed.to_move() {
        tr!(language, "turn", player = player)
    } else if awaits(listed, user) {
        tr!(language, "games-challenged", host = listed.host())
    } else if let Some(invited) = listed.invited() {
        tr!(language, "games-waiting", invited = invited)
    } else {
        tr!(language, "games-open")
    }
}

/// A link to the match's board or, if the board's message is not known, to its channel.
fn link(listed: &Match) -> String {
    let guild = match listed.place.guild {
        Some(guild) => guild.0.to_string(),
        None => "@me".into(),
    };
    let channel = format!(
        "https://discord.com/channels/{guild}/{}",
        listed.place.channel.0
    );
    match listed.delivery.board_id() {
        Some(message) => format!("{channel}/{}", message.0),
        None => channel,
    }
}
