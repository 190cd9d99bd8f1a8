//! Renders a match from its stored state alone.

use anyhow::Result;

use super::actions::{BoardUpdate, Notice};
use super::button::{Action, ButtonId};
use super::state::{Announcement, CloseReason, Match, Phase};
use crate::games::catalog::{Game, Seating};
use crate::games::game::Outcome;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Embed, Message, Style, Tone, lines, paragraphs};
use crate::protocol::player::Player;
use crate::protocol::response::Response;
use crate::text::{counted, listed};

impl Match {
    pub fn render(&self) -> Result<Message> {
        Ok(match (&self.phase, self.terms.kind().seating) {
            (Phase::Inviting { invited }, Seating::Duel) => self.challenge(*invited),
            (Phase::Inviting { .. }, Seating::Table { seats }) => self.table(seats),
            (Phase::Playing { game }, _) => self.board(game),
            (Phase::Finished { game, news, want_rematch, .. }, _) => self.end_card(game, news, want_rematch)?,
            (Phase::Closed { why, .. }, seating) => {
                Message { text: self.closing_line(*why, seating), ..Message::default() }
            }
        })
    }

    /// A message of its own, because an edit notifies nobody.
    pub fn announce_start(&self, to: Vec<UserId>) -> Message {
        let first = match &self.phase {
            Phase::Playing { game } => game.turn().player(&self.players()),
            _ => self.host(),
        };
        let who = if matches!(to[..], [only] if first == Player::Human(only)) {
            "You go".into()
        } else {
            format!("{first} goes")
        };
        Message { text: format!("{}, your game is on. {who} first.", listed(&to)), pings: to, ..Message::default() }
    }

    fn challenge(&self, invited: Option<Player>) -> Message {
        let (host, game) = (self.host(), self.terms.kind().name);
        let text = match invited {
            Some(invited) => format!("{invited}, {host} challenges you to a {game}."),
            None => format!("{host} challenges anyone to a {game}."),
        };
        let ranking = match (self.why_unranked(), invited) {
            (Some(why), _) => format!("**Unranked:** {why}"),
            (None, Some(_)) => "**Ranked:** yes".into(),
            (None, None) => "**Ranked:** yes, up to three games a day for each pair".into(),
        };
        let body = paragraphs([lines([self.terms.describe(), ranking]), self.countdown("⏱️ Expires")]);
        let decline = if invited.is_some() { Style::Quiet } else { Style::Disabled };
        let buttons = vec![
            self.button("Accept", Action::Accept, Style::Main),
            self.button("Decline", Action::Decline, decline),
            self.button("Cancel", Action::Cancel, Style::Quiet),
        ];
        Message { text, buttons: vec![buttons], ..self.embed(Tone::Running, body) }
    }

    fn table(&self, seats: usize) -> Message {
        let ranking = match self.place.server() {
            Some(_) => "**Ranked:** only if played alone",
            None => "**Unranked:** this is not a server that has the bot",
        };
        let body = paragraphs([lines([self.terms.describe(), ranking.into()]), self.countdown("⏱️ Expires")]);
        let buttons = vec![
            self.button("Join", Action::Join, Style::Main),
            self.button("Leave", Action::Leave, Style::Quiet),
            self.button("Start", Action::Start, Style::Main),
        ];
        let (host, seated) = (self.host(), listed(self.players()));
        let text =
            format!("{host} is the host and presses `Start`.\nSeated ({} of {seats}): {seated}", self.entrants.len());
        Message { text, buttons: vec![buttons], ..self.embed(Tone::Running, body) }
    }

    fn board(&self, game: &Game) -> Message {
        let view = game.running(&self.players());
        let moves = view.moves.into_iter().enumerate().map(|(place, option)| {
            self.button(option.label, Action::Move(place), if option.enabled { Style::Main } else { Style::Disabled })
        });
        let buttons = vec![moves.collect(), vec![self.button("Resign", Action::Resign, Style::Quiet)]];
        let body = paragraphs([view.body, self.countdown("⏱️ Time runs out")]);
        Message { text: lines([view.status, self.score()]), buttons, ..self.embed(Tone::Running, body) }
    }

    fn end_card(&self, game: &Game, news: &[Announcement], want_rematch: &[UserId]) -> Result<Message> {
        let summary = game.finished(&self.players())?;
        let news = news.iter().map(|news| match news {
            Announcement::Rated { user, from, to } => format!("{user} is rated **{to}** ({:+})", to - from),
            Announcement::PersonalBest => "⭐ **A new personal best!**".into(),
            Announcement::ServerRecord => "🥇 **A new server record!**".into(),
        });
        let offer = match want_rematch {
            [] => String::new(),
            _ => {
                let waiting = listed(self.users().into_iter().filter(|user| !want_rematch.contains(user)));
                format!("🔁 **Rematch?** Waiting for {waiting}. {}", self.countdown("The offer ends"))
            }
        };
        let tone = if matches!(game.outcome(), Some(Outcome::Void | Outcome::Draw)) { Tone::Plain } else { Tone::Yes };
        let text = lines([summary.status, lines(news), self.score(), offer]);
        let style = if self.players().contains(&Player::Forgotten) { Style::Disabled } else { Style::Main };
        let buttons = vec![vec![self.button("Rematch", Action::Rematch, style)]];
        Ok(Message { text, buttons, file: summary.chart, ..self.embed(tone, summary.body) })
    }

    fn closing_line(&self, why: CloseReason, seating: Seating) -> String {
        let (host, game) = (self.host(), self.terms.kind().name);
        let what = if seating == Seating::Duel { "challenge" } else { "table" };
        match why {
            CloseReason::Declined => {
                format!("{} declined {host}'s challenge.", self.invited().unwrap_or(Player::Forgotten))
            }
            CloseReason::Cancelled => format!("{host} cancelled the {game} {what}."),
            CloseReason::Expired => format!("{host}'s {game} {what} expired."),
            CloseReason::BoardLost => {
                format!("The game of {} is void: its board could not be updated.", listed(self.players()))
            }
        }
    }

    /// The running score, from the first rematch on.
    fn score(&self) -> String {
        if self.round < 2 || self.entrants.len() < 2 {
            return String::new();
        }
        let wins = self.entrants.iter().map(|entrant| format!("{} **{}**", entrant.player, entrant.wins));
        let draws = (self.draws > 0).then(|| counted(self.draws, "draw"));
        format!("Score: {}", wins.chain(draws).collect::<Vec<_>>().join(" · "))
    }

    fn countdown(&self, what: &str) -> String {
        self.shown_deadline().map(|deadline| format!("{what} {}", deadline.countdown())).unwrap_or_default()
    }

    fn embed(&self, tone: Tone, body: String) -> Message {
        let kind = self.terms.kind();
        let bot = self.bot().map(|difficulty| format!("Bot: {}", difficulty.key()));
        let is_void = matches!(&self.phase, Phase::Finished { game, .. } if game.outcome() == Some(Outcome::Void));
        let ranking = if self.why_unranked().is_none() && !is_void { "Ranked" } else { "Unranked" };
        let ranking = (self.round > 0 && kind.seating == Seating::Duel).then(|| ranking.to_string());
        let round = (self.round > 1).then(|| format!("Game {}", self.round));
        let footer: Vec<String> = [round, bot, ranking].into_iter().flatten().collect();
        Embed::new(tone, kind.name, body).footer(footer.join(" · ")).into()
    }

    fn button(&self, label: impl Into<String>, action: Action, style: Style) -> Button {
        let id = ButtonId { match_id: self.id, version: self.version, action };
        Button { id: id.to_string(), label: label.into(), style }
    }
}

impl Response {
    pub fn board(BoardUpdate { shown, notice }: BoardUpdate) -> Result<Self> {
        let mut response = Self { board: Some(shown.board_version()), ..shown.render()?.into() };
        match notice {
            Some(Notice::Challenge(target)) => response.message.pings.push(target),
            Some(Notice::Begun(others)) => response.follow_up = Some(shown.announce_start(others)),
            Some(Notice::Refused(refusal)) => response.follow_up = Some(Message::private(refusal.0)),
            None => {}
        }
        Ok(response)
    }
}
