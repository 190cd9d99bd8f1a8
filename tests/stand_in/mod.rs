//! A stand-in for Discord on loopback, and the real binary connected to it.
//! The end-to-end tests and the load benchmark share it, and each uses only a part.
#![allow(dead_code, unused_imports)]

mod drawings;
mod gateway;
mod message;
mod process;
mod rest;
mod users;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use parking_lot::{Mutex, MutexGuard};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};

use drawings::Drawings;
pub use gateway::{Frame, GatewayFaults};
pub use message::Message;
pub use process::Bot;
pub use rest::{Effect, RestCall};
pub use users::{Callback, Interaction, PlaceKind, User};

pub const BOT_TOKEN: &str = "secret.bot.token";
pub const BOT_ID: u64 = 900;
pub const OTHER_BOT_ID: u64 = 901;
pub const SERVER_ID: u64 = 500;
/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    last_id: u64,
    pub messages: HashMap<u64, Message>,
    interactions: HashMap<String, Pending>,
    /// `None` unless the bot logs its drawings, which it does not in the benchmarks.
    drawings: Option<Drawings>,
    faults: Vec<(String, usize, Effect)>,
    pub calls: Vec<RestCall>,
    /// Calls that broke one of Discord's rules.
    pub refused: Vec<String>,
    pub uploads: HashMap<String, Vec<u8>>,
    pub user_install: bool,
    /// Whether new replies turn private, whatever the bot asks for.
    pub hides_replies: bool,
    pub endpoint_url: Option<&'static str>,
    pub servers: Vec<u64>,
    pub shards: u64,
    sessions: Vec<mpsc::UnboundedSender<Frame>>,
    pub identifies: Vec<Value>,
    pub resumes: usize,
    pub handshakes: usize,
    /// The sequence number that each heartbeat carried, and that of the last event before it.
    pub heartbeats: Vec<(Value, u64)>,
    pub sessions_left: u64,
    pub heartbeat_interval: Duration,
    pub gateway: GatewayFaults,
    /// For the load benchmark: keeps no record of calls, interactions, or messages without buttons.
    pub is_forgetful: bool,
}

struct Pending {
    channel: u64,
    pressed: Option<u64>,
    original: Option<u64>,
    first_answer: Option<oneshot::Sender<Callback>>,
}

impl State {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

impl Discord {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = State {
            last_id: 1 << 60,
            user_install: true,
            servers: vec![SERVER_ID],
            shards: 1,
            sessions_left: 1000,
            heartbeat_interval: Duration::from_millis(41_250),
            ..State::default()
        };
        let discord = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            state: Arc::new(state.into()),
        };
        let routes = Router::new()
            .route("/ws", get(gateway::connect))
            .fallback(rest::serve)
            .with_state(discord.clone());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(async move {
            axum::serve(
                listener,
                routes.layer(axum::extract::DefaultBodyLimit::disable()),
            )
            .await
        });
        discord
    }

    pub async fn with_bot() -> (Self, Bot) {
        let discord = Self::start().await;
        let mut bot = Bot::new(&discord);
        bot.start().await;
        (discord, bot)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn message(&self, id: u64) -> Message {
        self.state().messages[&id].clone()
    }

    /// The newest message with buttons of the same match as this one.
    pub fn newest_board(&self, earlier: &Message) -> Message {
        let state = self.state();
        let messages = state.messages.values();
        let boards = messages.filter(|message| message.match_id() == earlier.match_id());
        boards.max_by_key(|board| board.id).unwrap().clone()
    }

    pub async fn deletes(&self, id: u64) {
        until("a deletion", || !self.state().messages.contains_key(&id)).await;
    }

    /// Waits for a message to say this.
    pub async fn shows(&self, id: u64, text: &str) -> Message {
        until(text, || self.message(id).text().contains(text)).await;
        self.message(id)
    }

    /// The next `times` calls whose "METHOD /path" contains `pattern` meet this fault.
    pub fn fail(&self, pattern: &str, times: usize, effect: Effect) {
        self.state().faults.push((pattern.into(), times, effect));
    }

    pub fn mend(&self) {
        self.state().faults.clear();
    }

    pub fn calls(&self, pattern: &str) -> Vec<RestCall> {
        self.state()
            .calls
            .iter()
            .filter(|call| call.line.contains(pattern))
            .cloned()
            .collect()
    }

    /// Sends a frame on the newest gateway connection.
    pub fn send(&self, frame: Frame) {
        let _ = self
            .state()
            .sessions
            .last()
            .expect("the bot never connected")
            .send(frame);
    }

    /// Sends a frame on the connection that was made after so many others.
    pub fn send_on(&self, connection: usize, frame: Frame) {
        let _ = self.state().sessions[connection].send(frame);
    }

    pub fn connections(&self) -> usize {
        self.state().sessions.len()
    }
}

pub async fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let began = Instant::now();
    while !condition() {
        assert!(began.elapsed() < TIMEOUT, "gave up waiting for: {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

fn user_json(id: u64) -> Value {
    json!({
        "id": id.to_string(), "username": format!("user{id}"), "global_name": "A User", "discriminator": "0",
        "avatar": "0123456789abcdef0123456789abcdef", "avatar_decoration_data": null, "collectibles": null,
        "primary_guild": null, "public_flags": 0, "bot": id == BOT_ID || id == OTHER_BOT_ID,
    })
}
