//! The gateway: hello, identify, resume, heartbeats and events.

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT_ID, BOT_TOKEN, Discord, user_json};

pub enum Frame {
    Event(&'static str, Value),
    Close(u16),
    /// The session cannot be resumed, so the bot has to identify again.
    Invalidate,
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async move |socket| {
        converse(discord, socket).await;
    })
}

async fn converse(discord: Discord, mut socket: WebSocket) -> Option<()> {
    let text = |payload: Value| Message::text(payload.to_string());
    let (sender, mut frames) = mpsc::unbounded_channel();
    let mut sequence = 0;
    socket.send(text(json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } }))).await.ok()?;
    loop {
        let outgoing = tokio::select! {
                    biased;
                    frame = frames.recv() => match frame? {
                        Frame::Event(name, data) => {
                            sequence += 1;
        let data = serde_json::to_string(&data).unwrap();
                            Message::text(format!(r#"{{"op":0,"t":"{name}","s":{sequence},"d":{data}}}"#))
                        }
                        Frame::Close(code) => Message::Close(Some(CloseFrame { code, reason: "".into() })),
                        Frame::Invalidate => text(json!({ "op": 9, "d": false })),
                    },
                    incoming = socket.recv() => {
                        let payload: Value = serde_json::from_str(incoming?.ok()?.to_text().ok()?).ok()?;
                        if payload["op"] != 1 {
                            begin_session(&discord, &payload, &sender);
                            continue;
                        }
                        text(json!({ "op": 11 }))
                    }
                };
        if !discord.state().is_silent {
            socket.send(outgoing).await.ok()?;
        }
    }
}

fn begin_session(discord: &Discord, payload: &Value, sender: &mpsc::UnboundedSender<Frame>) {
    let mut state = discord.state();
    let greeting = match payload["op"].as_u64() {
        _ if !payload["d"]["token"].as_str().is_some_and(|token| token.ends_with(BOT_TOKEN)) => Frame::Close(4004),
        Some(6) => {
            state.resumes += 1;
            Frame::Event("RESUMED", json!({}))
        }
        _ => {
            state.identifies.push(payload["d"].clone());
            let guilds =
                Vec::from_iter(state.servers.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })));
            let application = json!({ "id": BOT_ID.to_string(), "flags": 0 });
            Frame::Event(
                "READY",
                json!({
                    "v": 10, "session_id": "session", "resume_gateway_url": discord.gateway_url(),
                    "user": user_json(BOT_ID), "guilds": guilds, "application": application,
                }),
            )
        }
    };
    let _ = sender.send(greeting);
    state.sessions.push(sender.clone());
}

impl Discord {
    pub fn gateway_url(&self) -> String {
        self.url.replace("http", "ws") + "/ws"
    }
}
