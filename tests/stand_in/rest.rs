//! The REST routes that the bot uses, with Discord's rules for them, and faults on demand.

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{BOT_ID, BOT_TOKEN, Callback, Discord, Message, State};

#[derive(Clone, Debug)]
pub struct RestCall {
    /// "METHOD /path"
    pub line: String,
    pub body: Value,
    pub at: std::time::Instant,
}

#[derive(Clone, Copy)]
pub enum Effect {
    /// An HTTP status and one of Discord's error codes.
    Error(u16, u32),
    /// A 403 from Cloudflare, with a web page for its body.
    Block,
    /// A 429, with its `retry_after` in seconds and whether it is global.
    RateLimit(f64, bool),
    /// Not carried out, and never answered.
    Hang,
    /// Carried out after so many milliseconds.
    Delay(u64),
    /// Carried out at once, and answered after so many milliseconds.
    LateAnswer(u64),
    /// A body without end.
    Flood,
}

type Outcome = Result<Value, (u16, u32)>;

pub async fn serve(
    axum::extract::State(discord): axum::extract::State<Discord>,
    request: Request,
) -> Response {
    let line = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10")
    );
    let is_authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|value| *value == format!("Bot {BOT_TOKEN}"));
    let Some((body, file)) = read_body(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let fault = discord.state().note_call(&line, &body);
    match fault {
        Some(Effect::Error(status, code)) => return error(status, code),
        Some(Effect::Block) => {
            return (StatusCode::FORBIDDEN, "<html>Blocked</html>").into_response();
        }
        Some(Effect::RateLimit(retry_after, global)) => {
            return (
                StatusCode::TOO_MANY_REQUESTS,
                Json(json!({ "retry_after": retry_after, "global": global })),
            )
                .into_response();
        }
        Some(Effect::Hang) => std::future::pending().await,
        Some(Effect::Delay(millis)) => {
            tokio::time::sleep(std::time::Duration::from_millis(millis)).await
        }
        Some(Effect::Flood) => {
            return Body::from_stream(tokio_util::io::ReaderStream::new(tokio::io::repeat(b'7')))
                .into_response();
        }
        Some(Effect::LateAnswer(_)) | None => {}
    }
    let response = carry_out(&discord, &line, is_authorised, body, file);
    if let Some(Effect::LateAnswer(millis)) = fault {
        tokio::time::sleep(std::time::Duration::from_millis(millis)).await;
    }
    response
}

fn carry_out(
    discord: &Discord,
    line: &str,
    is_authorised: bool,
    body: Value,
    file: Option<Vec<u8>>,
) -> Response {
    let mut state = discord.state();
    let parts: Vec<&str> = line
        .split([' ', '/'])
        .filter(|part| !part.is_empty())
        .collect();
    let outcome = match parts[..] {
        ["GET", "cdn", name] => return state.uploads[name].clone().into_response(),
        _ if !is_authorised => Err((401, 0)),
        ["GET", "gateway", ..] => {
            let limit = json!({ "total": 1000, "remaining": state.sessions_left, "reset_after": 1000, "max_concurrency": 1 });
            let url = state
                .gateway
                .address
                .clone()
                .unwrap_or(discord.gateway_url());
            Ok(json!({ "url": url, "shards": state.shards, "session_start_limit": limit }))
        }
        _ => state.route(&parts, body, file),
    };
    match outcome {
        Ok(answer) => Json(answer).into_response(),
        Err((status, code)) => {
            if status == 400 {
                state.refused.push(format!("{line}: {code}"));
            }
            error(status, code)
        }
    }
}

fn error(status: u16, code: u32) -> Response {
    let errors = (code == 50035)
        .then(|| json!({ "content": { "_errors": [{ "code": "BASE_TYPE_MAX_LENGTH" }] } }));
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": "no", "errors": errors })),
    )
        .into_response()
}

/// `None` if the bot died while sending it.
async fn read_body(request: Request) -> Option<(Value, Option<Vec<u8>>)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let bytes = Bytes::from_request(request, &()).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), None));
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    let mut body = Value::Null;
    let mut file = None;
    while let Some(part) = parts.next_field().await.ok()? {
        match part.name() {
            Some("payload_json") => {
                body = serde_json::from_slice(&part.bytes().await.ok()?).unwrap()
            }
            _ => file = Some(part.bytes().await.ok()?.into()),
        }
    }
    Some((body, file))
}

impl State {
    fn note_call(&mut self, line: &str, body: &Value) -> Option<Effect> {
        if !self.is_forgetful {
            self.calls.push(RestCall {
                line: line.into(),
                body: body.clone(),
                at: std::time::Instant::now(),
            });
        }
        let (_, times, effect) = self
            .faults
            .iter_mut()
            .find(|(pattern, times, _)| *times > 0 && line.contains(pattern))?;
        *times -= 1;
        Some(*effect)
    }

    fn route(&mut self, parts: &[&str], mut body: Value, file: Option<Vec<u8>>) -> Outcome {
        let original = |state: &Self, token| {
            state
                .interactions
                .get(token)
                .and_then(|pending| pending.original)
                .ok_or((404, 10015))
        };
        match *parts {
            ["GET", "oauth2", "applications", "@me"] => {
                let installs = if self.user_install {
                    json!({ "0": {}, "1": {} })
                } else {
                    json!({ "0": {} })
                };
                Ok(
                    json!({ "id": BOT_ID.to_string(), "integration_types_config": installs, "interactions_endpoint_url": self.endpoint_url }),
                )
            }
            ["GET", "users", "@me"] => Ok(super::user_json(BOT_ID)),
            ["PUT", "applications", _, "commands"] => {
                let wants_users = body
                    .as_array()
                    .unwrap()
                    .iter()
                    .any(|command| command["integration_types"] != json!([0]));
                if wants_users && !self.user_install {
                    Err((400, 50035))
                } else {
                    for (id, command) in (7000..).zip(body.as_array_mut().unwrap()) {
                        command["id"] = id.to_string().into();
                    }
                    Ok(body)
                }
            }
            ["POST", "interactions", _, token, "callback"] => self.callback(
                token,
                body["type"].as_u64().unwrap(),
                body["data"].take(),
                file,
            ),
            ["POST", "webhooks", ..] if self.is_forgetful => Ok(json!({ "id": "1" })),
            ["POST", "webhooks", _, token] => {
                original(self, token)?;
                let id = self.post(self.interactions[token].channel, body, file)?;
                Ok(
                    json!({ "id": id.to_string(), "flags": if self.messages[&id].is_private { 64 } else { 0 } }),
                )
            }
            ["PATCH", "webhooks", _, token, "messages", "@original"] => {
                self.edit(original(self, token)?, body, file)
            }
            ["DELETE", "webhooks", _, token, "messages", "@original"] => self
                .messages
                .remove(&original(self, token)?)
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            ["DELETE", "webhooks", _, _, "messages", id]
            | ["DELETE", "channels", _, "messages", id] => self
                .messages
                .remove(&id.parse().unwrap())
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            ["PATCH", "webhooks", _, _, "messages", id] => {
                self.edit(id.parse().unwrap(), body, file)
            }
            ["POST", "channels", channel, "messages"] => self
                .post(channel.parse().unwrap(), body, file)
                .map(|id| json!({ "id": id.to_string() })),
            ["PATCH", "channels", _, "messages", id] => self.edit(id.parse().unwrap(), body, file),
            _ => Err((400, 0)),
        }
    }

    fn callback(&mut self, token: &str, kind: u64, body: Value, file: Option<Vec<u8>>) -> Outcome {
        let pending = self.interactions.get(token).ok_or((404, 10062))?;
        if pending.first_answer.is_none() {
            return Err((409, 40060));
        }
        let id = match (kind, pending.pressed) {
            (4, _) => self.post(pending.channel, body, file)?,
            (5, _) => self.post(
                pending.channel,
                json!({ "flags": body["flags"], "allowed_mentions": { "parse": [] } }),
                None,
            )?,
            (6, Some(pressed)) => pressed,
            (7, Some(pressed)) => self.edit(pressed, body, file).map(|_| pressed)?,
            _ => return Err((400, 50035)),
        };
        let message = self.messages[&id].clone();
        let answer = json!({ "response_message_id": id.to_string(), "response_message_ephemeral": message.is_private });
        let pending = self.interactions.get_mut(token).unwrap();
        pending.original = Some(id);
        if self.is_forgetful
            && kind == 4
            && let Some(result) = pending.pressed
        {
            self.messages.remove(&result);
        }
        if self.is_forgetful && message.buttons().is_empty() {
            self.messages.remove(&id);
        }
        let _ = pending
            .first_answer
            .take()
            .unwrap()
            .send(Callback { kind, message });
        if self.is_forgetful {
            self.interactions.remove(token);
        }
        Ok(json!({ "interaction": answer }))
    }

    fn post(
        &mut self,
        channel: u64,
        body: Value,
        file: Option<Vec<u8>>,
    ) -> Result<u64, (u16, u32)> {
        let id = self.next_id();
        let message = Message {
            id,
            channel,
            is_private: body["flags"] == 64 || self.hides_replies,
            newest_version: 0,
            body: Default::default(),
            file: None,
        };
        self.messages.insert(id, message);
        self.edit(id, body, file).map(|_| id)
    }

    fn edit(&mut self, id: u64, body: Value, file: Option<Vec<u8>>) -> Outcome {
        let message = self.messages.get_mut(&id).ok_or((404, 10008))?;
        // Stricter than Discord: every send and edit must say whom it may ping.
        let attachments = body["attachments"].as_array().map_or(0, Vec::len);
        if body["allowed_mentions"]["parse"] != json!([])
            || attachments != usize::from(file.is_some())
        {
            return Err((400, 50035));
        }
        message.body = body.into();
        message.file = file.map(Into::into);
        message.newest_version = message.newest_version.max(message.version());
        if let Some(drawings) = &mut self.drawings
            && message.match_id().is_some()
        {
            drawings.add(id);
        }
        Ok(json!({ "id": id.to_string() }))
    }
}
