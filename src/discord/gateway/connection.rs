//! One socket, from its handshake to its end. Every wait on it has a limit.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);
/// Discord's code for a close frame that has none.
const NO_CODE: u16 = 1005;

pub struct Connection(WebSocketStream<MaybeTlsStream<TcpStream>>);

pub enum Incoming {
    Event { name: String, sequence: u64, data: Box<RawValue> },
    Hello { interval: Duration },
    HeartbeatRequest,
    Ack,
    Reconnect,
    InvalidSession { can_resume: bool },
    Closed { code: u16 },
}

pub enum Outgoing {
    Heartbeat = 1,
    Identify = 2,
    Resume = 6,
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    s: Option<u64>,
    t: Option<String>,
    d: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Hello {
    heartbeat_interval: u32,
}

impl Connection {
    /// Returns it with the interval for its heartbeats.
    pub async fn open(address: &str) -> Result<(Self, Duration)> {
        let mut url = Url::parse(address)?;
        url.set_query(Some("v=10&encoding=json"));
        // A large server comes as one message.
        let config = WebSocketConfig::default().max_message_size(None).max_frame_size(None);
        let handshake = async {
            let mut connection = Self(connect_async_with_config(url.as_str(), Some(config), true).await?.0);
            let Incoming::Hello { interval } = connection.receive().await? else { bail!("the gateway sent no hello") };
            Ok((connection, interval))
        };
        timeout(HANDSHAKE_TIMEOUT, handshake).await.context("the handshake hung")?
    }

    pub async fn send(&mut self, op: Outgoing, data: Value) -> Result<()> {
        let message = Message::text(json!({ "op": op as u8, "d": data }).to_string());
        Ok(timeout(SEND_TIMEOUT, self.0.send(message)).await.context("sending hung")??)
    }

    /// Nothing is lost if it is cancelled.
    pub async fn receive(&mut self) -> Result<Incoming> {
        loop {
            match self.0.next().await.context("the socket ended")?? {
                Message::Close(frame) => {
                    return Ok(Incoming::Closed { code: frame.map_or(NO_CODE, |frame| frame.code.into()) });
                }
                Message::Text(text) => match serde_json::from_str(&text).ok().and_then(Payload::read) {
                    Some(incoming) => return Ok(incoming),
                    None => tracing::warn!("Cannot read a frame from the gateway"),
                },
                _ => {}
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let frame = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = timeout(Duration::from_secs(1), self.0.close(Some(frame))).await;
    }
}

impl Payload {
    fn read(self) -> Option<Incoming> {
        Some(match self.op {
            0 => Incoming::Event { name: self.t?, sequence: self.s?, data: self.d.unwrap_or_default() },
            1 => Incoming::HeartbeatRequest,
            7 => Incoming::Reconnect,
            9 => Incoming::InvalidSession { can_resume: self.d.is_some_and(|data| data.get() == "true") },
            10 => {
                let millis = serde_json::from_str::<Hello>(self.d?.get()).ok()?.heartbeat_interval;
                Incoming::Hello { interval: Duration::from_millis(millis.max(1000).into()) }
            }
            11 => Incoming::Ack,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;

    use super::*;

    /// Nothing else reaches the TLS library, which panics if it was built without a crypto provider.
    #[tokio::test]
    async fn a_secure_address_begins_a_tls_handshake() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = format!("wss://{}", listener.local_addr().unwrap());
        let first_byte = async { listener.accept().await.unwrap().0.read_u8().await.unwrap() };
        let (opened, first_byte) = tokio::join!(Connection::open(&address), first_byte);
        assert!(opened.is_err() && first_byte == 0x16);
    }
}
