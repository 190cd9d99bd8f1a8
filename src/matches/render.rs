//! Renders a match from its stored state alone.

use std::time::Duration;

use anyhow::Result;

use super::button::{Action, ButtonId};
use super::phase::{Announcement, Attempt, CloseReason, Phase, Reminder};
use super::state::Match;
use crate::games::catalog::Game;
use crate::games::game::{Description, GameOutcome, Seat, Study};
use crate::games::kind::Seating;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Message, Style, rows};
use crate::protocol::player::{Difficulty, Player};
use crate::protocol::time::{DAY, Time};
use crate::text::{Argument, Language, lines, paragraphs, subtext, tr};

/// A match as it looks at one time, in one language.
#[derive(Clone, Copy)]
pub struct MatchView<'a> {
    shown: &'a Match,
    language: Language,
    now: Time,
}

impl<'a> MatchView<'a> {
    pub fn of(shown: &'a Match, now: Time) -> Self {
        let language = shown.language;
        Self {
            shown,
            language,
            now,
        }
    }

    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn render(&self) -> Result<Message> {
        let message = match &self.shown.phase {
            Phase::Inviting { invited } => match self.shown.terms.kind().seating {
                Seating::Duel => self.challenge(*invited),
                Seating::Table { seats } => self.table(seats),
            },
            Phase::Playing { game, turn, .. } => self.board(game, turn.reminder),
            Phase::Finished { game, news, .. } => self.result(game, news)?,
            Phase::Closed { why, .. } => Message::public(self.closing_line(*why)),
        };
        Ok(message)
    }

    /// The message that tells the users in `to` that their game has begun, and pings them. It is separate
    /// from the board, because an edit notifies nobody.
    pub fn start_notice(&self, to: Vec<UserId>) -> Message {
        let language = self.language;
        let first = self.shown.to_move().unwrap_or(self.shown.host());
        let players = language.list(&to);
        let text = match to[..] {
            [only] if first == Player::Human(only) => {
                tr!(language, "begun-you-first", players = players)
            }
            _ => tr!(language, "begun", players = players, first = first),
        };
        let hint = subtext(tr!(language, "begun-board"));
        Message {
            pings: to,
            ..Message::public(lines([text, hint]))
        }
    }

    fn challenge(&self, invited: Option<Player>) -> Message {
        let language = self.language;
        let host = self.shown.host();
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
        let ranking = match (self.shown.why_unranked(), invited) {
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
        self.invitation(text, ranking, buttons)
    }

    fn table(&self, seats: usize) -> Message {
        let language = self.language;
        let text = tr!(
            language,
            "table-open",
            host = self.shown.host(),
            game = self.game_name(),
            seated = self.shown.players.len(),
            seats = seats,
            players = language.list(&self.shown.players)
        );
        let ranking = match self.shown.why_unranked() {
            Some(why) => why.message(language),
            None => tr!(language, "ranked-if-alone"),
        };
        let buttons = vec![
            self.button(tr!(language, "button-join"), Action::Join, Style::Main),
            self.button(tr!(language, "button-leave"), Action::Leave, Style::Quiet),
            self.button(tr!(language, "button-start"), Action::Start, Style::Main),
        ];
        let text = lines([text, self.earlier_players(seats)]);
        self.invitation(text, ranking, buttons)
    }

    /// The line that names who has played earlier in this table's series and has not joined yet. It names up
    /// to `seats` players, the last table's first. A ping reaches only those whom the message mentions.
    fn earlier_players(&self, seats: usize) -> String {
        let earlier = self.shown.series.wins.iter().take(seats);
        let mut absent = Vec::from_iter(earlier.filter_map(|(player, _)| player.user()));
        absent.retain(|&user| self.shown.seat_of(user).is_none());
        if absent.is_empty() {
            return String::new();
        }
        let players = self.language.list(absent);
        tr!(self.language, "table-rematch", players = players)
    }

    /// An invitation that begins with `text`, and has `answers` as its first row of buttons.
    fn invitation(&self, text: String, ranking: String, answers: Vec<Button>) -> Message {
        let language = self.language;
        let Description { rules, terms, .. } = self.shown.terms.describe(language);
        let expiry = tr!(
            language,
            "invitation-expires",
            countdown = self.countdown(),
            time = self.time_allowed(language)
        );
        // Both players of a duel's rematch already know the rules, so show the running score instead.
        let opening = if self.shown.is_duel() && self.shown.series.number > 1 {
            self.score()
        } else {
            rules
        };
        let small_print = subtext(lines([terms, ranking, expiry]));
        let mut buttons = vec![answers];
        if let Some(terms) = self.shown.other_terms() {
            let game = (terms.kind().name)(language);
            let label = tr!(language, "button-switch-rules", game = game);
            buttons.push(vec![self.button(label, Action::SwitchRules, Style::Quiet)]);
        }
        buttons.push(vec![self.rules_button()]);
        Message {
            buttons,
            ..Message::public(lines([text, opening, small_print]))
        }
    }

    fn board(&self, game: &Game, reminder: Reminder) -> Message {
        let language = self.language;
        let view = game.running(&self.shown.players, language);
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

        let player = game.turn().player(&self.shown.players);
        let warning = match reminder {
            Reminder::Pending => String::new(),
            Reminder::Given => tr!(language, "time-is-short", player = player),
        };
        let turn = match self.shown.terms.kind().seating {
            Seating::Duel => tr!(language, "turn", player = player),
            Seating::Table { .. } => tr!(language, "clap-turn", player = player),
        };
        let score = if self.shown.has_everyone_moved() {
            String::new()
        } else {
            self.score()
        };
        let text = lines([
            warning,
            view.position,
            format!("{turn} · ⏱️ {}", self.countdown()),
            view.detail,
            score,
            subtext(self.rules_if_unseen(game)),
            self.footer(Some(self.allowance(language))),
        ]);
        Message {
            buttons,
            ..Message::public(text)
        }
    }

    /// The rules to print on the board, or an empty string if the players have already seen them. A game
    /// against the bot has no invitation, so its first board states them. A game that is played under older
    /// rules always states those.
    fn rules_if_unseen(&self, game: &Game) -> String {
        if let Some(own) = game.own_rules(self.language) {
            return own;
        }
        let is_first_board = self.shown.series.number == 1 && !self.shown.has_everyone_moved();
        if is_first_board && self.shown.bot().is_some() {
            return self.shown.terms.describe(self.language).rules;
        }
        String::new()
    }

    fn result(&self, game: &Game, news: &[Announcement]) -> Result<Message> {
        let language = self.language;
        let view = game.finished(&self.shown.players, language)?;
        let news = lines(news.iter().map(|&news| announce(news, language)));
        let small_print = lines([subtext(view.record), self.footer(None)]);
        let standing = lines([news, self.score(), small_print]);
        let text = paragraphs([view.verdict, standing]);
        Ok(Message {
            buttons: self.result_buttons(view.study),
            file: view.chart,
            ..Message::public(text)
        })
    }

    fn could_win_on_another_try(&self) -> bool {
        let (Some(game), Some(difficulty)) = (self.shown.game_to_repeat(), self.shown.bot()) else {
            return false;
        };
        let mut players = self.shown.players.iter();
        let human = players.position(|player| player.bot().is_none());
        human.is_some_and(|seat| game.is_winnable(Seat(seat), difficulty))
    }

    /// The buttons under a result: a row that starts another game and, if `study` offers any, a row for
    /// reviewing this one.
    fn result_buttons(&self, study: Study) -> Vec<Vec<Button>> {
        let language = self.language;
        let try_again = self.button(
            tr!(language, "button-try-again"),
            Action::Practise,
            Style::Quiet,
        );
        let moves = self.button(
            tr!(language, "button-moves"),
            Action::ShowMoves,
            Style::Quiet,
        );
        let next_game = self.next_game_buttons();
        match study {
            Study::Nothing => vec![next_game],
            Study::Moves => vec![next_game, vec![moves]],
            Study::TurningPoint => vec![next_game, vec![try_again, moves]],
        }
    }

    fn next_game_buttons(&self) -> Vec<Button> {
        let language = self.language;
        let rematch = tr!(language, "button-rematch");
        let is_duel = self.shown.is_duel();
        if is_duel && self.shown.players.contains(&Player::Forgotten) {
            return vec![self.button(rematch, Action::Rematch, Style::Disabled)];
        }
        let mut buttons = vec![self.button(rematch, Action::Rematch, Style::Main)];
        if self.could_win_on_another_try() {
            let label = tr!(language, "button-try-again");
            buttons.push(self.button(label, Action::Repeat, Style::Quiet));
        }
        let has_beaten_bot = matches!(self.shown.winner(), Some(Player::Human(_)));
        if has_beaten_bot && self.shown.bot() == Some(Difficulty::Easy) {
            let label = tr!(language, "button-harder");
            buttons.push(self.button(label, Action::Harder, Style::Quiet));
        }
        if self.shown.terms.with_cards().is_some() {
            let label = tr!(language, "button-try-cards");
            buttons.push(self.button(label, Action::TryCards, Style::Quiet));
        }
        buttons
    }

    fn closing_line(&self, why: CloseReason) -> String {
        let language = self.language;
        let host = self.shown.host();
        let game = self.game_name();
        let is_duel = self.shown.is_duel();
        match why {
            CloseReason::Declined => {
                let invited = self.shown.invited().unwrap_or(Player::Forgotten);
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
            CloseReason::Superseded => tr!(language, "invitation-superseded", host = host),
            CloseReason::Moderated => {
                let players = language.list(self.shown.parties());
                tr!(
                    language,
                    "ended-by-moderator",
                    game = game,
                    players = players
                )
            }
            CloseReason::BoardLost => {
                let players = language.list(&self.shown.players);
                tr!(language, "board-lost", players = players)
            }
            CloseReason::Interrupted => {
                let players = language.list(&self.shown.players);
                tr!(language, "game-interrupted", players = players)
            }
        }
    }

    /// The running score, from the first rematch on.
    fn score(&self) -> String {
        let series = &self.shown.series;
        if series.number < 2 || self.shown.parties().len() < 2 {
            return String::new();
        }
        let language = self.language;
        let mut scores = Vec::new();
        for (player, wins) in series.wins.iter().take(self.shown.parties().len()) {
            scores.push(format!("{} **{wins}**", player.text(language)));
        }
        if series.draws > 0 {
            scores.push(tr!(language, "running-score-draws", draws = series.draws));
        }
        tr!(language, "running-score", scores = scores.join(" · "))
    }

    pub(super) fn countdown(&self) -> String {
        let deadline = self
            .shown
            .clock
            .countdown(self.shown.time_limit(), self.now);
        deadline.map(Time::countdown).unwrap_or_default()
    }

    /// The text that says how long a turn lasts. A board shows it as well as the countdown, because Discord
    /// does not count a timestamp down on a phone.
    pub(super) fn allowance(&self, language: Language) -> String {
        let time = self.time_allowed(language);
        match self.shown.terms.kind().seating {
            Seating::Duel => tr!(language, "time-a-move", time = time),
            Seating::Table { .. } => tr!(language, "time-a-call", time = time),
        }
    }

    fn time_allowed(&self, language: Language) -> String {
        let time = self.shown.time_limit();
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
        (self.shown.terms.kind().name)(self.language)
    }

    fn footer(&self, allowance: Option<String>) -> String {
        let language = self.language;
        let mut parts = vec![self.game_name()];
        parts.extend(allowance);
        let number = self.shown.series.number;
        if number > 1 {
            parts.push(tr!(language, "footer-game", round = number));
        }
        if let Some(difficulty) = self.shown.bot() {
            parts.push(tr!(language, "footer-bot", difficulty = difficulty.key()));
        }
        if self.shown.is_duel() {
            if self.shown.attempt == Attempt::Repeat {
                parts.push(tr!(language, "footer-practice"));
            } else if self.shown.why_unranked().is_none() && !self.is_void() {
                parts.push(tr!(language, "footer-ranked"));
            } else if self.shown.bot().is_none() {
                parts.push(tr!(language, "footer-unranked"));
            }
        }
        subtext(parts.join(" · "))
    }

    fn is_void(&self) -> bool {
        match &self.shown.phase {
            Phase::Finished { game, .. } => game.outcome() == Some(GameOutcome::Void),
            _ => false,
        }
    }

    fn rules_button(&self) -> Button {
        let label = tr!(self.language, "button-rules");
        self.button(label, Action::ShowRules, Style::Quiet)
    }

    fn button(&self, label: String, action: Action, style: Style) -> Button {
        let id = ButtonId {
            match_id: self.shown.id,
            version: self.shown.version,
            action,
        };
        Button {
            id: id.to_string(),
            label,
            style,
        }
    }
}

fn announce(news: Announcement, language: Language) -> String {
    match news {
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
