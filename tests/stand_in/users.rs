//! Users, and the interactions that they send.

use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{BOT_ID, Discord, Frame, Message, Pending, SERVER_ID, TIMEOUT, user_json};

const VIEW_CHANNEL: u64 = 1 << 10;
const USE_EXTERNAL_APPS: u64 = 1 << 50;

#[derive(Clone)]
pub struct User {
    discord: Discord,
    pub id: u64,
    pub channel: u64,
    /// Changes each payload before it is sent.
    pub tamper: Option<fn(&mut Value)>,
    pub setting: PlaceKind,
    pub locale: &'static str,
    pub server_locale: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlaceKind {
    Server,
    BotDm,
    FriendsDm,
    ServerWithoutBot { allows_external_apps: bool },
}

/// The first answer to an interaction: 4 a message, 5 a defer, 7 an update.
#[derive(Debug)]
pub struct Callback {
    pub kind: u64,
    pub message: Message,
}

pub struct Interaction {
    pub payload: Value,
    answer: oneshot::Receiver<Callback>,
}

impl IntoFuture for Interaction {
    type Output = Callback;
    type IntoFuture = std::pin::Pin<Box<dyn Future<Output = Callback> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async {
            tokio::time::timeout(TIMEOUT, self.answer)
                .await
                .expect("no answer")
                .unwrap()
        })
    }
}

impl Callback {
    /// The text of an answer that has to be private.
    #[track_caller]
    pub fn private_text(&self) -> String {
        assert!(
            self.kind == 4 && self.message.is_private,
            "not private: {self:?}"
        );
        self.message.text()
    }
}

impl Discord {
    pub fn user(&self, id: u64) -> User {
        User {
            discord: self.clone(),
            id,
            channel: 600,
            tamper: None,
            setting: PlaceKind::Server,
            locale: "en-GB",
            server_locale: "en-US",
        }
    }

    pub fn users<const N: usize>(&self) -> [User; N] {
        std::array::from_fn(|index| self.user(index as u64 + 1))
    }
}

impl User {
    pub fn at(self, setting: PlaceKind) -> Self {
        Self { setting, ..self }
    }

    /// An option named `opponent` or `user` takes an id, and `file` the name of an upload.
    pub fn slash(&self, command: &str, options: Value) -> Interaction {
        let mut resolved = json!({});
        let options = options.as_object().unwrap().iter().map(|(name, value)| {
            let (kind, value) = match (name.as_str(), value) {
                ("opponent" | "user", id) => {
                    resolved["users"] = json!({ id.to_string(): user_json(id.as_u64().unwrap()) });
                    resolved["members"] = json!({ id.to_string(): { "roles": [] } });
                    (6, id.to_string().into())
                }
                ("file", Value::String(name)) => {
                    let size = self.discord.state().uploads[name].len();
                    let url = format!("{}/cdn/{name}", self.discord.url);
                    resolved["attachments"] =
                        json!({ "7": { "id": "7", "filename": name, "size": size, "url": url, "proxy_url": url } });
                    (11, "7".into())
                }
                (_, Value::Number(_)) => (4, value.clone()),
                (_, Value::Bool(_)) => (5, value.clone()),
                _ => (3, value.clone()),
            };
            json!({ "name": name, "type": kind, "value": value })
        });
        let options: Value = options.collect();
        let (name, options) = match command.split_once(' ') {
            Some((name, sub)) => (
                name,
                json!([{ "name": sub, "type": 1, "options": options }]),
            ),
            None => (command, options),
        };
        self.interact(
            json!({ "id": "8", "type": 1, "name": name, "options": options, "resolved": resolved }),
            None,
        )
    }

    /// Uses `command` from the menu of the member `target`.
    pub fn use_on_member(&self, command: &str, target: &User) -> Interaction {
        let id = target.id.to_string();
        let resolved =
            json!({ "users": { &id: user_json(target.id) }, "members": { &id: { "roles": [] } } });
        let data =
            json!({ "id": "8", "type": 2, "name": command, "target_id": id, "resolved": resolved });
        self.interact(data, None)
    }

    /// Uses `command` from the menu of a message that says `content`.
    pub fn use_on_message(&self, command: &str, content: &str) -> Interaction {
        let message = json!({
            "id": "77", "channel_id": self.channel.to_string(), "author": user_json(self.id), "content": content,
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
            "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0,
        });
        let resolved = json!({ "messages": { "77": message } });
        let data = json!({ "id": "8", "type": 3, "name": command, "target_id": "77", "resolved": resolved });
        self.interact(data, None)
    }

    /// Presses a button of this copy of a message, which may be out of date.
    pub fn press(&self, message: &Message, label: &str) -> Interaction {
        self.press_id(message, message.button(label))
    }

    pub fn press_id(&self, message: &Message, custom_id: &str) -> Interaction {
        self.interact(
            json!({ "component_type": 2, "custom_id": custom_id }),
            Some(message),
        )
    }

    /// The first of the two presses that resign a game between people, and the wait for the second.
    pub async fn ask_to_resign(&self, board: &Message) {
        assert!(
            self.press(board, "Resign")
                .await
                .private_text()
                .contains("again")
        );
        tokio::time::sleep(std::time::Duration::from_millis(1050)).await;
    }

    /// Challenges someone who accepts, and returns the board.
    pub async fn chase(&self, opponent: &User, mut options: Value) -> Message {
        options["opponent"] = opponent.id.into();
        let challenge = self.slash("collatz chase", options).await.message;
        opponent.press(&challenge, "Accept").await.message
    }

    /// With the objects that Discord sends along, since parsing them is a large part of the load.
    fn interact(&self, data: Value, pressed: Option<&Message>) -> Interaction {
        let (first_answer, answer) = oneshot::channel();
        let id = self.discord.state().next_id();
        let token = format!("secret-interaction-{id}");
        let (context, installs, external_apps) = match self.setting {
            PlaceKind::Server => (0, json!({ "0": SERVER_ID.to_string() }), false),
            PlaceKind::BotDm => (1, json!({ "0": "0" }), false),
            PlaceKind::FriendsDm => (2, json!({ "1": self.id.to_string() }), false),
            PlaceKind::ServerWithoutBot {
                allows_external_apps,
            } => (0, json!({ "1": self.id.to_string() }), allows_external_apps),
        };
        let mut payload = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": 2, "token": token, "version": 1,
            "data": data, "channel_id": self.channel.to_string(), "locale": self.locale, "entitlements": [],
            "attachment_size_limit": 10 << 20, "context": context, "authorizing_integration_owners": installs,
            "app_permissions": "50176",
        });
        if context == 0 {
            let permissions =
                (VIEW_CHANNEL | if external_apps { USE_EXTERNAL_APPS } else { 0 }).to_string();
            payload["guild_id"] = SERVER_ID.to_string().into();
            payload["guild"] = json!({ "id": SERVER_ID.to_string(), "locale": self.server_locale, "features": [] });
            payload["guild_locale"] = self.server_locale.into();
            payload["channel"] = json!({
                "id": self.channel.to_string(), "guild_id": SERVER_ID.to_string(), "type": 0, "name": "games",
                "topic": null, "position": 0, "parent_id": "599", "nsfw": false, "flags": 0,
                "rate_limit_per_user": 0, "last_message_id": id.to_string(), "permissions": permissions,
            });
            payload["member"] = json!({
                "user": user_json(self.id), "nick": null, "avatar": null, "banner": null, "roles": [],
                "joined_at": "2026-01-01T00:00:00Z", "premium_since": null, "deaf": false, "mute": false, "flags": 0,
                "pending": false, "communication_disabled_until": null, "permissions": permissions,
            });
        } else {
            payload["user"] = user_json(self.id);
        }
        if let Some(message) = pressed {
            payload["type"] = 3.into();
            payload["message"] = json!({
                "id": message.id.to_string(), "channel_id": message.channel.to_string(), "author": user_json(BOT_ID),
                "content": message.body["content"], "embeds": message.body["embeds"], "components": message.body["components"],
                "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [],
                "mention_roles": [], "attachments": [], "pinned": false, "type": 20, "flags": 0,
                "edited_timestamp": null, "application_id": BOT_ID.to_string(), "webhook_id": BOT_ID.to_string(),
                "interaction_metadata": {
                    "id": "9", "type": 2, "user": user_json(self.id), "authorizing_integration_owners": installs,
                },
            });
        }
        if let Some(tamper) = self.tamper {
            tamper(&mut payload);
        }
        let pressed = pressed.map(|message| message.id);
        let pending = Pending {
            channel: self.channel,
            pressed,
            original: None,
            first_answer: Some(first_answer),
        };
        let is_forgetful = {
            let mut state = self.discord.state();
            state.interactions.insert(token, pending);
            state.is_forgetful
        };
        let copy = if is_forgetful {
            Value::Null
        } else {
            payload.clone()
        };
        self.discord
            .send(Frame::Event("INTERACTION_CREATE", payload));
        Interaction {
            payload: copy,
            answer,
        }
    }
}
