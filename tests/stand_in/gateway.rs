//! The gateway: hello, identify, resume, heartbeats and events, with faults on demand.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::{BOT_ID, BOT_TOKEN, Discord, user_json};

pub enum Frame {
    Event(&'static str, Value),
    Close(u16),
    /// A close frame with no code.
    BareClose,
    /// The socket ends with no close frame.
    Cut,
    /// The session cannot be resumed, so the bot has to identify again.
    Invalidate,
    /// Everything behind it is held up for this long.
    Stall(Duration),
    Ack,
}

/// What goes wrong with the gateway.
#[derive(Default)]
pub struct GatewayFaults {
    /// So many of the next handshakes never end.
    pub hanging_handshakes: usize,
    pub refuses_connections: bool,
    pub refuses_sessions: bool,
    pub closes_resumes_with: Option<u16>,
    /// Acks only a heartbeat that comes about an interval after the last that it acked.
    pub ignores_extra_heartbeats: bool,
    /// Where the bot is told that the gateway is, in place of its true address.
    pub address: Option<String>,
}

pub async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    let (hangs, is_refused) = {
        let mut state = discord.state();
        state.handshakes += 1;
        let hangs = state.gateway.hanging_handshakes > 0;
        state.gateway.hanging_handshakes -= usize::from(hangs);
        (hangs, state.gateway.refuses_connections)
    };
    match (hangs, is_refused) {
        (true, _) => std::future::pending().await,
        (_, true) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        _ => upgrade.on_upgrade(async move |socket| {
            converse(discord, socket).await;
        }),
    }
}

async fn converse(discord: Discord, mut socket: WebSocket) -> Option<()> {
    let text = |payload: Value| Message::text(payload.to_string());
    let (sender, mut frames) = mpsc::unbounded_channel();
    let mut sequence = 0;
    let mut last_acked = std::time::Instant::now();
    let interval = discord.state().heartbeat_interval;
    socket
        .send(text(
            json!({ "op": 10, "d": { "heartbeat_interval": interval.as_millis() } }),
        ))
        .await
        .ok()?;
    loop {
        let frame = tokio::select! {
            biased;
            frame = frames.recv() => frame?,
            incoming = socket.recv() => {
                let payload: Value = serde_json::from_str(incoming?.ok()?.to_text().ok()?).ok()?;
                if payload["op"] != 1 {
                    begin_session(&discord, &payload, &sender);
                    continue;
                }
                discord.state().heartbeats.push((payload["d"].clone(), sequence));
                let is_extra = last_acked.elapsed() < interval - Duration::from_millis(500);
                if payload["d"].is_null() || is_extra && discord.state().gateway.ignores_extra_heartbeats {
                    continue;
                }
                last_acked = std::time::Instant::now();
                Frame::Ack
            }
        };
        let outgoing = match frame {
            Frame::Event(name, data) => {
                if let Some(pressed) = data["message"]["id"].as_str() {
                    discord.hold_press_on(pressed.parse().unwrap()).await;
                }
                sequence += 1;
                Message::text(format!(
                    r#"{{"op":0,"t":"{name}","s":{sequence},"d":{}}}"#,
                    serde_json::to_string(&data).unwrap()
                ))
            }
            Frame::Close(code) => Message::Close(Some(CloseFrame {
                code,
                reason: "".into(),
            })),
            Frame::BareClose => Message::Close(None),
            Frame::Cut => return None,
            Frame::Invalidate => text(json!({ "op": 9, "d": false })),
            Frame::Ack => text(json!({ "op": 11 })),
            Frame::Stall(time) => {
                sleep(time).await;
                continue;
            }
        };
        socket.send(outgoing).await.ok()?;
    }
}

fn begin_session(discord: &Discord, payload: &Value, sender: &mpsc::UnboundedSender<Frame>) {
    let mut state = discord.state();
    let token = payload["d"]["token"].as_str().unwrap_or_default();
    let greeting = match payload["op"].as_u64() {
        _ if !token.ends_with(BOT_TOKEN) => Frame::Close(4004),
        Some(6) => {
            state.resumes += 1;
            state
                .gateway
                .closes_resumes_with
                .map_or(Frame::Event("RESUMED", json!({})), Frame::Close)
        }
        _ => {
            state.identifies.push(payload["d"].clone());
            state.sessions_left -= 1;
            if state.gateway.refuses_sessions {
                let _ = sender.send(Frame::Invalidate);
                return;
            }
            let guilds = Vec::from_iter(
                state
                    .servers
                    .iter()
                    .map(|id| json!({ "id": id.to_string(), "unavailable": true })),
            );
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
