//! HTTP calls to Discord: each with a timeout, bounded retries, and errors that hold no token.

use std::time::{Duration, SystemTime};

use anyhow::{Result, anyhow, bail};
use reqwest::StatusCode;
use serenity::all::{ApplicationId, CreateAttachment};
use serenity::http::{
    Http, HttpBuilder, HttpError, LightMethod, Multipart, MultipartUpload, Ratelimiter, Request, Route,
};
use tokio::time::{sleep, timeout};

use crate::input::batch::check_size;
use crate::protocol::refusal::Refusal;
use crate::settings::HOW_TO_GET_A_TOKEN;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Keeps under the 50 requests a second that serenity's limiter only learns of by a 429.
const LIMITED_CALL_EVERY: Duration = Duration::from_millis(25);

pub struct Rest {
    client: reqwest::Client,
    token: String,
    origin: Option<String>,
    /// For routes that count against the bot's rate limits.
    limited: Http,
    /// For interaction routes, which do not. The limiter would make all their edits share a bucket.
    unlimited: Http,
    pub application: std::sync::OnceLock<ApplicationId>,
    /// Held for `LIMITED_CALL_EVERY` before each limited call.
    pace: tokio::sync::Mutex<()>,
}

pub struct Body {
    pub json: String,
    pub file: Option<CreateAttachment>,
}

#[derive(Clone, Copy)]
pub struct RetryPolicy {
    attempts: u32,
    /// Doubles after each failure.
    first_wait: Duration,
    timeout: Duration,
    /// Off where a call that went unanswered may yet have posted something.
    retries_timeouts: bool,
}

impl RetryPolicy {
    /// About a minute in all.
    pub const START_UP: Self =
        Self { attempts: 8, first_wait: Duration::from_millis(500), timeout: REQUEST_TIMEOUT, retries_timeouts: true };
    /// Within an interaction's three seconds.
    pub const CALLBACK: Self = Self {
        attempts: 3,
        first_wait: Duration::from_millis(200),
        timeout: Duration::from_secs(3),
        retries_timeouts: false,
    };
    pub const MESSAGE: Self = Self { attempts: 4, retries_timeouts: false, ..Self::START_UP };
    /// For boards, whose retries are kept in the database.
    pub const ONCE: Self = Self { attempts: 1, ..Self::MESSAGE };
}

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}: {message} (code {code})")]
    Answered { status: StatusCode, code: isize, message: String },
    #[error("Discord did not answer in time")]
    TimedOut,
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
}

impl RestError {
    /// Whether the same call would fail again.
    pub fn is_permanent(&self) -> bool {
        matches!(self, RestError::Answered { status, .. } if status.is_client_error() && *status != StatusCode::TOO_MANY_REQUESTS)
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, RestError::Answered { status, .. } if *status == wanted)
    }

    pub fn is_already_acknowledged(&self) -> bool {
        matches!(self, RestError::Answered { code: 40060, .. })
    }

    pub fn at_start_up(self) -> anyhow::Error {
        if self.has_status(StatusCode::UNAUTHORIZED) {
            anyhow!("Discord rejected DISCORD_TOKEN.\n\n{HOW_TO_GET_A_TOKEN}")
        } else {
            anyhow!("Cannot start: {self}")
        }
    }
}

// serenity's and reqwest's errors carry the URL, and an interaction's token is part of it.
impl From<serenity::Error> for RestError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(answer)) => {
                let (status, code) = (answer.status_code, answer.error.code);
                // serenity's stand-in for a body that it could not read may quote the URL.
                RestError::Answered {
                    status,
                    code,
                    message: if code < 0 { "no details".into() } else { answer.error.message },
                }
            }
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            _ => RestError::Unreachable("the request could not be made".into()),
        }
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return RestError::TimedOut;
        }
        RestError::Unreachable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

impl Rest {
    pub fn new(token: &str, origin: Option<String>) -> Result<Self> {
        let client =
            reqwest::Client::builder().use_rustls_tls().timeout(REQUEST_TIMEOUT).pool_max_idle_per_host(64).build()?;
        let [limited, unlimited] = [true, false].map(|limited| http(&client, token, origin.as_deref(), limited));
        Ok(Self {
            client,
            token: token.into(),
            origin,
            limited,
            unlimited,
            application: Default::default(),
            pace: Default::default(),
        })
    }

    pub fn client_for_gateway(&self) -> Http {
        http(&self.client, &self.token, self.origin.as_deref(), false)
    }

    /// Returns the body of the answer.
    pub async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body>,
        policy: RetryPolicy,
    ) -> Result<Vec<u8>, RestError> {
        let mut request = Request::new(route, method);
        request = match body {
            Some(Body { json, file: Some(file) }) => {
                let upload = MultipartUpload::Attachments(vec![file]);
                request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(json) }))
            }
            body => request.body(body.map(|body| body.json.into())),
        };
        let http = match route {
            Route::InteractionResponse { .. } => {
                // The answer then names the message, which can be edited after the token lapses.
                request = request.params(Some(vec![("with_response", "true".into())]));
                &self.unlimited
            }
            Route::WebhookOriginalInteractionResponse { .. } | Route::WebhookFollowupMessages { .. } => &self.unlimited,
            _ => {
                let _turn = self.pace.lock().await;
                sleep(LIMITED_CALL_EVERY).await;
                &self.limited
            }
        };
        let mut waits = (0..policy.attempts - 1).map(|failures| policy.first_wait * (1 << failures));
        loop {
            let attempt = async { Ok(http.request(request.clone()).await?.bytes().await?.into()) };
            let failure = match timeout(policy.timeout, attempt).await.unwrap_or(Err(RestError::TimedOut)) {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            };
            let may_retry =
                !failure.is_permanent() && (policy.retries_timeouts || !matches!(failure, RestError::TimedOut));
            let Some(wait) = waits.next().filter(|_| may_retry) else { return Err(failure) };
            tracing::warn!("{failure}. Trying again in {wait:?}");
            sleep(wait).await;
        }
    }

    /// Fetches an upload, and stops as soon as it is too large.
    pub async fn download(&self, url: &str) -> Result<Vec<u8>> {
        let fetch = async {
            let (mut answer, mut bytes) = (self.client.get(url).send().await?.error_for_status()?, Vec::new());
            while check_size(bytes.len()).is_ok()
                && let Some(chunk) = answer.chunk().await?
            {
                bytes.extend_from_slice(&chunk);
            }
            Ok(bytes)
        };
        fetch.await.or_else(|failure: RestError| {
            tracing::warn!("Cannot download an upload: {failure}");
            bail!(Refusal::DownloadFailed)
        })
    }

    pub async fn prune_rate_limits(&self) {
        if let Some(limiter) = &self.limited.ratelimiter {
            prune(limiter).await;
        }
    }
}

fn http(client: &reqwest::Client, token: &str, origin: Option<&str>, limited: bool) -> Http {
    let builder = HttpBuilder::new(token).client(client.clone());
    match origin {
        // With its limiter on, serenity ignores the proxy and calls discord.com.
        Some(origin) => builder.proxy(origin).ratelimiter_disabled(true).build(),
        None => builder.ratelimiter_disabled(!limited).build(),
    }
}

/// serenity keeps each bucket for ever. This drops those that are idle and have reset.
async fn prune(limiter: &Ratelimiter) {
    let (routes, now) = (limiter.routes(), SystemTime::now());
    let mut buckets = routes.write().await;
    buckets.retain(|_, bucket| {
        let is_counting = bucket.try_lock().map_or(true, |limit| limit.reset().is_some_and(|reset| reset > now));
        is_counting || std::sync::Arc::strong_count(bucket) > 1
    });
    buckets.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;

    use super::*;

    #[tokio::test]
    async fn pruning_keeps_only_the_buckets_in_use_or_still_counting() {
        let limiter = Ratelimiter::new(reqwest::Client::new(), "token");
        let route = |id| Route::ChannelMessages { channel_id: ChannelId::new(id) };
        let routes = limiter.routes();
        let mut in_use = None;
        for id in 1..=10_000 {
            let bucket = routes.write().await.entry(route(id).ratelimiting_bucket()).or_default().clone();
            let answer =
                axum::http::Response::builder().header("x-ratelimit-reset-after", if id == 1 { "600" } else { "0" });
            let (answer, request) = (answer.body("").unwrap().into(), Request::new(route(id), LightMethod::Get));
            bucket.lock().await.post_hook(&answer, &request, &|_| (), false).await.unwrap();
            in_use = Some(bucket);
        }
        prune(&limiter).await;
        let left = routes.read().await;
        assert!([1, 10_000].iter().all(|&id| left.contains_key(&route(id).ratelimiting_bucket())));
        assert!(left.len() == 2 && left.capacity() < 10);
        drop(in_use);
    }

    #[test]
    fn a_stand_in_is_never_paired_with_the_limiter() {
        let rest = Rest::new("token", Some("http://127.0.0.1:1".into())).unwrap();
        for http in [&rest.limited, &rest.unlimited, &rest.client_for_gateway()] {
            assert!(http.ratelimiter.is_none() && http.proxy.is_some());
        }
        assert!(Rest::new("token", None).unwrap().limited.ratelimiter.is_some());
    }
}
