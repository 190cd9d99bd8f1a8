//! Renders a match from its stored state alone.

use std::time::Duration;

use anyhow::Result;

use super::button::{Action, ButtonId};
use super::reminder::Reminder;
use super::state::{Announcement, Attempt, CloseReason, Match, Phase};
use crate::games::catalog::Game;
use crate::games::game::{Description, Outcome};
use crate::games::kind::Seating;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Embed, Message, Style, Tone, rows};
use crate::protocol::player::Player;
use crate::protocol::time::{DAY, Time};
use crate::text::{Argument, Language, lines, subtext, tr};

impl Match {
    pub fn render(&self) -> Result<Message> {
        let message = match &self.phase {
            Phase::Inviting { invited } => match self.terms.kind().seating {
                Seating::Duel => self.challenge(*invited),
                Seating::Table { seats } => self.table(seats),
            },
            Phase::Playing { game } => self.board(game),
            Phase::Finished {
                game,
                news,
                want_rematch,
                ..
            } => self.end_card(game, news, want_rematch)?,
            Phase::Closed { why, .. } => Message::public(self.closing_line(*why)),
        };
        Ok(message)
    }

    /// An end card as it stays in the channel once the next game has begun.
    pub fn render_result(mut self) -> Result<Message> {
        if let Phase::Finished { want_rematch, .. } = &mut self.phase {
            want_rematch.clear();
        }
        Ok(Message {
            buttons: Vec::new(),
            ..self.render()?
        })
    }

    fn challenge(&self, invited: Option<Player>) -> Message {
        let language = self.language;
        let host = self.host();
        let game = self.game_name();
        let text = match invited {
            Some(invited) => tr!(
                language,
                "challenge-to-player",
                invited = invited,
                host = host,
                game = game
            ),
            None => tr!(language, "challenge-to-anyone", host = host, game = game),
        };
        let ranking = match (self.why_unranked(), invited) {
            (Some(why), _) => why.message(language),
            (None, Some(_)) => tr!(language, "ranked"),
            (None, None) => tr!(language, "ranked-within-limit"),
        };
        let alternative = match invited {
            Some(_) => self.button(
                tr!(language, "button-decline"),
                Action::Decline,
                Style::Quiet,
            ),
            None => self.button(
                tr!(language, "button-play-bot"),
                Action::PlayBot,
                Style::Quiet,
            ),
        };
        let buttons = vec![
            self.button(tr!(language, "button-accept"), Action::Accept, Style::Main),
            alternative,
            self.button(tr!(language, "button-cancel"), Action::Cancel, Style::Quiet),
        ];
        Message {
            buttons: vec![buttons, vec![self.rules_button()]],
            ..self.invitation(text, ranking)
        }
    }

    fn table(&self, seats: usize) -> Message {
        let language = self.language;
        let text = tr!(
            language,
            "table-open",
            host = self.host(),
            game = self.game_name(),
            seated = self.entrants.len(),
            seats = seats,
            players = language.list(self.players())
        );
        let ranking = match self.why_unranked() {
            Some(why) => why.message(language),
            None => tr!(language, "ranked-if-alone"),
        };
        let mut buttons = vec![vec![
            self.button(tr!(language, "button-join"), Action::Join, Style::Main),
            self.button(tr!(language, "button-leave"), Action::Leave, Style::Quiet),
            self.button(tr!(language, "button-start"), Action::Start, Style::Main),
        ]];
        if let Some(terms) = self.other_terms() {
            let game = (terms.kind().name)(language);
            let label = tr!(language, "button-switch-rules", game = game);
            buttons.push(vec![self.button(label, Action::SwitchRules, Style::Quiet)]);
        }
        buttons.push(vec![self.rules_button()]);
        Message {
            buttons,
            ..self.invitation(text, ranking)
        }
    }

    fn invitation(&self, text: String, ranking: String) -> Message {
        let language = self.language;
        let Description { rules, terms } = self.terms.describe(language);
        let expiry = tr!(
            language,
            "invitation-expires",
            countdown = self.countdown(),
            time = self.time_allowed(language)
        );
        self.message(lines([text, terms, ranking, expiry]), Tone::Running, rules)
    }

    fn board(&self, game: &Game) -> Message {
        let language = self.language;
        let view = game.running(&self.players(), language);
        let mut moves = Vec::new();
        for (place, option) in view.moves.into_iter().enumerate() {
            let style = if option.enabled {
                Style::Main
            } else {
                Style::Disabled
            };
            moves.push(self.button(option.label, Action::Move(place), style));
        }
        let resign = self.button(tr!(language, "button-resign"), Action::Resign, Style::Quiet);
        let mut buttons = rows(moves);
        buttons.push(vec![resign, self.rules_button()]);

        let clock = tr!(
            language,
            "clock-runs-out",
            countdown = self.countdown(),
            allowance = self.allowance(language)
        );
        let warning = match self.reminder {
            Reminder::Pending => String::new(),
            Reminder::Given => {
                let player = game.turn().player(&self.players());
                tr!(language, "time-is-short", player = player)
            }
        };
        let text = lines([
            warning,
            view.status,
            clock,
            self.score(),
            subtext(view.rules),
        ]);
        Message {
            buttons,
            ..self.message(text, Tone::Running, view.body)
        }
    }

    fn end_card(
        &self,
        game: &Game,
        news: &[Announcement],
        want_rematch: &[UserId],
    ) -> Result<Message> {
        let language = self.language;
        let view = game.finished(&self.players(), language)?;
        let news = lines(news.iter().map(|news| news.message(language)));
        let offer = self.rematch_offer(want_rematch);
        let text = lines([view.status, news, self.score(), offer]);
        let tone = match game.outcome() {
            Some(Outcome::Void | Outcome::Draw) => Tone::Plain,
            _ => Tone::Yes,
        };
        Ok(Message {
            buttons: vec![self.end_card_buttons()],
            file: view.chart,
            ..self.message(text, tone, view.body)
        })
    }

    fn rematch_offer(&self, want_rematch: &[UserId]) -> String {
        if want_rematch.is_empty() {
            return String::new();
        }
        let mut awaited = self.users();
        awaited.retain(|user| !want_rematch.contains(user));
        tr!(
            self.language,
            "rematch-offer",
            players = self.language.list(awaited),
            countdown = self.countdown()
        )
    }

    fn end_card_buttons(&self) -> Vec<Button> {
        let language = self.language;
        let rematch = tr!(language, "button-rematch");
        let is_duel = self.terms.kind().seating == Seating::Duel;
        if is_duel && self.players().contains(&Player::Forgotten) {
            return vec![self.button(rematch, Action::Rematch, Style::Disabled)];
        }
        let mut buttons = vec![self.button(rematch, Action::Rematch, Style::Main)];
        if self.offers_another_attempt() {
            let label = tr!(language, "button-try-again");
            buttons.push(self.button(label, Action::TryAgain, Style::Quiet));
        }
        if self.offers_harder_bot() {
            let label = tr!(language, "button-harder");
            buttons.push(self.button(label, Action::Harder, Style::Quiet));
        }
        if self.terms.with_cards().is_some() {
            let label = tr!(language, "button-try-cards");
            buttons.push(self.button(label, Action::TryCards, Style::Quiet));
        }
        buttons
    }

    fn closing_line(&self, why: CloseReason) -> String {
        let language = self.language;
        let host = self.host();
        let game = self.game_name();
        let is_duel = self.terms.kind().seating == Seating::Duel;
        match why {
            CloseReason::Declined => {
                let invited = self.invited().unwrap_or(Player::Forgotten);
                tr!(
                    language,
                    "challenge-declined",
                    invited = invited,
                    host = host
                )
            }
            CloseReason::Cancelled if is_duel => {
                tr!(language, "challenge-cancelled", host = host, game = game)
            }
            CloseReason::Cancelled => tr!(language, "table-cancelled", host = host, game = game),
            CloseReason::Expired if is_duel => {
                tr!(language, "challenge-expired", host = host, game = game)
            }
            CloseReason::Expired => tr!(language, "table-expired", host = host, game = game),
            CloseReason::Moderated => {
                let players = language.list(self.parties());
                tr!(
                    language,
                    "ended-by-moderator",
                    game = game,
                    players = players
                )
            }
            CloseReason::BoardLost => {
                let players = language.list(self.players());
                tr!(language, "board-lost", players = players)
            }
        }
    }

    /// The running score, from the first rematch on.
    fn score(&self) -> String {
        if self.round < 2 || self.entrants.len() < 2 {
            return String::new();
        }
        let language = self.language;
        let mut scores = Vec::new();
        for entrant in &self.entrants {
            let player = entrant.player.text(language);
            scores.push(format!("{player} **{}**", entrant.wins));
        }
        if self.draws > 0 {
            scores.push(tr!(language, "running-score-draws", draws = self.draws));
        }
        tr!(language, "running-score", scores = scores.join(" · "))
    }

    pub(super) fn countdown(&self) -> String {
        self.shown_deadline()
            .map(Time::countdown)
            .unwrap_or_default()
    }

    /// A phone does not count a timestamp down, so a board also says how long a turn is.
    pub(super) fn allowance(&self, language: Language) -> String {
        let time = self.time_allowed(language);
        match self.terms.kind().seating {
            Seating::Duel => tr!(language, "time-a-move", time = time),
            Seating::Table { .. } => tr!(language, "time-a-call", time = time),
        }
    }

    fn time_allowed(&self, language: Language) -> String {
        let time = self.time_limit().shown;
        let seconds = time.as_secs();
        if time == DAY {
            tr!(language, "time-day")
        } else if time == Duration::from_hours(1) {
            tr!(language, "time-hour")
        } else if seconds > 60 && seconds.is_multiple_of(60) {
            tr!(language, "time-minutes", minutes = seconds / 60)
        } else {
            tr!(language, "time-seconds", seconds = seconds)
        }
    }

    fn game_name(&self) -> String {
        (self.terms.kind().name)(self.language)
    }

    fn message(&self, text: String, tone: Tone, body: String) -> Message {
        let mut footer = self.footer();
        // An embed with nothing in it would only take up room.
        if body.is_empty() {
            footer.insert(0, self.game_name());
            return Message::public(lines([text, subtext(footer.join(" · "))]));
        }
        let embed = Embed::new(tone, self.game_name(), body).footer(footer.join(" · "));
        Message {
            embed: Some(embed),
            ..Message::public(text)
        }
    }

    fn footer(&self) -> Vec<String> {
        let language = self.language;
        let mut parts = Vec::new();
        if self.round > 1 && !matches!(self.phase, Phase::Inviting { .. }) {
            parts.push(tr!(language, "footer-game", round = self.round));
        }
        if let Some(difficulty) = self.bot() {
            parts.push(tr!(language, "footer-bot", difficulty = difficulty.key()));
        }
        if self.round > 0 && self.terms.kind().seating == Seating::Duel {
            if self.attempt == Attempt::Repeat {
                parts.push(tr!(language, "footer-practice"));
            } else if self.why_unranked().is_none() && !self.is_void() {
                parts.push(tr!(language, "footer-ranked"));
            } else {
                parts.push(tr!(language, "footer-unranked"));
            }
        }
        parts
    }

    fn is_void(&self) -> bool {
        match &self.phase {
            Phase::Finished { game, .. } => game.outcome() == Some(Outcome::Void),
            _ => false,
        }
    }

    fn rules_button(&self) -> Button {
        let label = tr!(self.language, "button-rules");
        self.button(label, Action::ShowRules, Style::Quiet)
    }

    fn button(&self, label: String, action: Action, style: Style) -> Button {
        let id = ButtonId {
            match_id: self.id,
            version: self.version,
            action,
        };
        Button {
            id: id.to_string(),
            label,
            style,
        }
    }
}

impl Announcement {
    fn message(self, language: Language) -> String {
        match self {
            Announcement::Rated { user, from, to } => tr!(
                language,
                "new-rating",
                user = user,
                rating = to.to_string(),
                change = format!("{:+}", to - from)
            ),
            Announcement::NoRatingGained => tr!(language, "no-rating-gained"),
            Announcement::PersonalBest => tr!(language, "new-personal-best"),
            Announcement::ServerRecord => tr!(language, "new-server-record"),
        }
    }
}
