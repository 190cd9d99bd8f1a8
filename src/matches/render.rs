//! Renders a match from its stored state alone.

use anyhow::Result;

use super::actions::{BoardUpdate, Occasion};
use super::button::{Action, ButtonId};
use super::state::{Announcement, CloseReason, Match, Phase};
use crate::games::catalog::Game;
use crate::games::game::{Description, Outcome};
use crate::games::kind::Seating;
use crate::protocol::ids::UserId;
use crate::protocol::message::{Button, Embed, Message, Style, Tone, rows};
use crate::protocol::player::Player;
use crate::protocol::refusal::Refusal;
use crate::protocol::response::{Placement, Response};
use crate::protocol::time::Time;
use crate::text::{Argument, Language, lines, subtext, text, tr};

impl BoardUpdate {
    /// `language` is the user's, for a refusal. The board has its own.
    pub fn into_response(self, placement: Placement, language: Language) -> Result<Response> {
        let BoardUpdate { shown, occasion } = self;
        let mut response = Response {
            placement,
            board: Some(shown.board_version()),
            ..shown.render()?.into()
        };
        response.if_private = shown.why_others_need_it();
        match occasion {
            Some(Occasion::Challenge(target)) => response.message.pings.push(target),
            Some(Occasion::Turn) => {
                response.message.pings = shown.pings();
                if !response.message.pings.is_empty() {
                    response.placement = Placement::Repost;
                }
            }
            Some(Occasion::Begun(others)) => {
                response.follow_up = Some(shown.announce_start(others))
            }
            Some(Occasion::Refused(refusal)) => {
                response.follow_up = Some(Message::private(refusal.message(language)))
            }
            None => {}
        }
        Ok(response)
    }
}

impl Match {
    pub fn render(&self) -> Result<Message> {
        let language = self.language;
        Ok(match (&self.phase, self.terms.kind().seating) {
            (Phase::Inviting { invited }, Seating::Duel) => self.challenge(*invited, language),
            (Phase::Inviting { .. }, Seating::Table { seats }) => self.table(seats, language),
            (Phase::Playing { game }, _) => self.board(game, language),
            (
                Phase::Finished {
                    game,
                    news,
                    want_rematch,
                    ..
                },
                _,
            ) => self.end_card(game, news, want_rematch, language)?,
            (Phase::Closed { why, .. }, seating) => {
                Message::public(self.closing_line(*why, seating, language))
            }
        })
    }

    fn why_others_need_it(&self) -> Option<Refusal> {
        if self.is_challenge() {
            Some(Refusal::new(text!("challenge-unseen")).with_bot_offer())
        } else if self.users().len() > 1 {
            Some(Refusal::new(text!("board-unseen")))
        } else {
            None
        }
    }

    /// A message of its own, because an edit notifies nobody.
    fn announce_start(&self, to: Vec<UserId>) -> Message {
        let (first, language) = (self.to_move().unwrap_or(self.host()), self.language);
        let text = match to[..] {
            [only] if first == Player::Human(only) => {
                tr!(language, "begun-you-first", players = only)
            }
            _ => tr!(
                language,
                "begun",
                players = language.list(&to),
                first = first
            ),
        };
        Message {
            pings: to,
            ..Message::public(text)
        }
    }

    fn challenge(&self, invited: Option<Player>, language: Language) -> Message {
        let (host, game) = (self.host(), (self.terms.kind().name)(language));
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
            buttons: vec![buttons],
            ..self.invitation(text, ranking, language)
        }
    }

    fn table(&self, seats: usize, language: Language) -> Message {
        let ranking = self.why_unranked().map_or_else(
            || tr!(language, "ranked-if-alone"),
            |why| why.message(language),
        );
        let buttons = vec![
            self.button(tr!(language, "button-join"), Action::Join, Style::Main),
            self.button(tr!(language, "button-leave"), Action::Leave, Style::Quiet),
            self.button(tr!(language, "button-start"), Action::Start, Style::Main),
        ];
        let (host, seated, players) = (
            self.host(),
            self.entrants.len(),
            language.list(self.players()),
        );
        let text = tr!(
            language,
            "table-open",
            host = host,
            game = (self.terms.kind().name)(language),
            seated = seated,
            seats = seats,
            players = players
        );
        let switch = self.other_terms().map(|terms| {
            let label = tr!(
                language,
                "button-switch-rules",
                game = (terms.kind().name)(language)
            );
            vec![self.button(label, Action::SwitchRules, Style::Quiet)]
        });
        Message {
            buttons: [buttons].into_iter().chain(switch).collect(),
            ..self.invitation(text, ranking, language)
        }
    }

    fn invitation(&self, text: String, ranking: String, language: Language) -> Message {
        let Description { rules, terms } = self.terms.describe(language);
        let text = lines([
            text,
            terms,
            ranking,
            tr!(language, "invitation-expires", countdown = self.countdown()),
        ]);
        self.message(text, Tone::Running, rules, language)
    }

    fn board(&self, game: &Game, language: Language) -> Message {
        let view = game.running(&self.players(), language);
        let moves = view.moves.into_iter().enumerate().map(|(place, option)| {
            self.button(
                option.label,
                Action::Move(place),
                if option.enabled {
                    Style::Main
                } else {
                    Style::Disabled
                },
            )
        });
        let resign = self.button(tr!(language, "button-resign"), Action::Resign, Style::Quiet);
        let clock = tr!(language, "clock-runs-out", countdown = self.countdown());
        let (text, body) = (
            lines([
                view.status,
                clock,
                self.score(language),
                subtext(view.reminder),
            ]),
            view.body,
        );
        Message {
            buttons: [rows(moves.collect()), vec![vec![resign]]].concat(),
            ..self.message(text, Tone::Running, body, language)
        }
    }

    fn end_card(
        &self,
        game: &Game,
        news: &[Announcement],
        want_rematch: &[UserId],
        language: Language,
    ) -> Result<Message> {
        let view = game.finished(&self.players(), language)?;
        let news = news.iter().map(|news| match news {
            Announcement::Rated { user, from, to } => {
                tr!(
                    language,
                    "new-rating",
                    user = user,
                    rating = to.to_string(),
                    change = format!("{:+}", to - from)
                )
            }
            Announcement::NoRatingGained => tr!(language, "no-rating-gained"),
            Announcement::PersonalBest => tr!(language, "new-personal-best"),
            Announcement::ServerRecord => tr!(language, "new-server-record"),
        });
        let offer = match want_rematch {
            [] => String::new(),
            _ => {
                let waiting = language.list(
                    self.users()
                        .into_iter()
                        .filter(|user| !want_rematch.contains(user)),
                );
                tr!(
                    language,
                    "rematch-offer",
                    players = waiting,
                    countdown = self.countdown()
                )
            }
        };
        let tone = if matches!(game.outcome(), Some(Outcome::Void | Outcome::Draw)) {
            Tone::Plain
        } else {
            Tone::Yes
        };
        let text = lines([view.status, lines(news), self.score(language), offer]);
        let style = if self.terms.kind().seating == Seating::Duel
            && self.players().contains(&Player::Forgotten)
        {
            Style::Disabled
        } else {
            Style::Main
        };
        let suggested = self
            .terms
            .suggested_next()
            .filter(|_| style != Style::Disabled)
            .map(|terms| {
                self.button(
                    tr!(
                        language,
                        "button-suggested",
                        game = (terms.kind().name)(language)
                    ),
                    Action::PlaySuggested,
                    Style::Quiet,
                )
            });
        let buttons = vec![
            [self.button(tr!(language, "button-rematch"), Action::Rematch, style)]
                .into_iter()
                .chain(suggested)
                .collect(),
        ];
        Ok(Message {
            buttons,
            file: view.chart,
            ..self.message(text, tone, view.body, language)
        })
    }

    fn closing_line(&self, why: CloseReason, seating: Seating, language: Language) -> String {
        let (host, game) = (self.host(), (self.terms.kind().name)(language));
        match (why, seating) {
            (CloseReason::Declined, _) => {
                tr!(
                    language,
                    "challenge-declined",
                    invited = self.invited().unwrap_or(Player::Forgotten),
                    host = host
                )
            }
            (CloseReason::Cancelled, Seating::Duel) => {
                tr!(language, "challenge-cancelled", host = host, game = game)
            }
            (CloseReason::Cancelled, _) => {
                tr!(language, "table-cancelled", host = host, game = game)
            }
            (CloseReason::Expired, Seating::Duel) => {
                tr!(language, "challenge-expired", host = host, game = game)
            }
            (CloseReason::Expired, _) => tr!(language, "table-expired", host = host, game = game),
            (CloseReason::Moderated, _) => {
                tr!(
                    language,
                    "ended-by-moderator",
                    game = game,
                    players = language.list(self.parties())
                )
            }
            (CloseReason::BoardLost, _) => tr!(
                language,
                "board-lost",
                players = language.list(self.players())
            ),
        }
    }

    /// The running score, from the first rematch on.
    fn score(&self, language: Language) -> String {
        if self.round < 2 || self.entrants.len() < 2 {
            return String::new();
        }
        let wins = self
            .entrants
            .iter()
            .map(|entrant| format!("{} **{}**", entrant.player.text(language), entrant.wins));
        let draws =
            (self.draws > 0).then(|| tr!(language, "running-score-draws", draws = self.draws));
        tr!(
            language,
            "running-score",
            scores = wins.chain(draws).collect::<Vec<_>>().join(" · ")
        )
    }

    fn countdown(&self) -> String {
        self.shown_deadline()
            .map(Time::countdown)
            .unwrap_or_default()
    }

    fn message(&self, text: String, tone: Tone, body: String, language: Language) -> Message {
        let kind = self.terms.kind();
        let round = (self.round > 1 && !matches!(self.phase, Phase::Inviting { .. }))
            .then(|| tr!(language, "footer-game", round = self.round));
        let bot = self
            .bot()
            .map(|difficulty| tr!(language, "footer-bot", difficulty = difficulty.key()));
        let is_void = matches!(&self.phase, Phase::Finished { game, .. } if game.outcome() == Some(Outcome::Void));
        let ranking =
            (self.round > 0 && kind.seating == Seating::Duel).then(|| match self.why_unranked() {
                None if !is_void => tr!(language, "footer-ranked"),
                _ => tr!(language, "footer-unranked"),
            });
        let footer: Vec<String> = [round, bot, ranking].into_iter().flatten().collect();
        let name = (kind.name)(language);
        // An embed with nothing in it would only take up room.
        if body.is_empty() {
            return Message::public(lines([
                text,
                subtext([vec![name], footer].concat().join(" · ")),
            ]));
        }
        Message {
            embed: Some(Embed::new(tone, name, body).footer(footer.join(" · "))),
            ..Message::public(text)
        }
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
