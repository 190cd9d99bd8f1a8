//! The one path for the bot's HTTP calls to Discord. It applies a timeout, the rate limits and retries. Tests
//! use the same path to reach a local stand-in for Discord: only the `origin` (the scheme, host and port of
//! the URL) differs.

use std::pin::pin;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use reqwest::StatusCode;
use serenity::all::{ApplicationId, CreateAttachment};
use serenity::http::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::error::RestError;
use super::health::ApiHealth;
use super::rate_limits::{Bucket, RateLimits};
use super::retry_policy::RetryPolicy;
use crate::discord::gateway::health::STALL;
use crate::input::batch::check_size;
use crate::protocol::call::CALL_TIMEOUT;
use crate::protocol::message::Attachment;
use crate::protocol::refusal::Refusal;
use crate::text::text;

const SLOWEST_UPLOAD_BYTES_PER_SECOND: f64 = 100_000.0;
const LOOK_UP_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a call waits for a connection. It is shorter than a whole call's timeout, so that a call that
/// could not connect is known to have done nothing.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_BACKOFF: Duration = Duration::from_secs(30);

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    origin: Option<String>,
    pub application: OnceLock<ApplicationId>,
    pub limits: RateLimits,
    pub health: ApiHealth,
}

pub struct Body<'a> {
    pub json: String,
    pub file: Option<&'a Attachment>,
}

impl Rest {
    pub fn new(token: &str, origin: Option<String>) -> Result<Self> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .user_agent(serenity::constants::USER_AGENT)
            .timeout(CALL_TIMEOUT)
            .connect_timeout(CONNECT_TIMEOUT)
            .pool_max_idle_per_host(64)
            .build()?;

        Ok(Self {
            client,
            authorization: format!("Bot {token}"),
            origin,
            application: OnceLock::new(),
            limits: RateLimits::default(),
            health: ApiHealth::default(),
        })
    }

    /// Builds the [`Http`] that serenity's client needs for the one call that it makes itself: a look-up of the
    /// gateway's address, whose answer the bot does not use. It shares no connections with the bot's own HTTP
    /// client, because its connections end with the runtime of serenity's client.
    pub fn serenity_http(&self) -> Result<Http> {
        let client = reqwest::Client::builder()
            .use_rustls_tls()
            .timeout(LOOK_UP_TIMEOUT)
            .pool_max_idle_per_host(0);
        // With its rate limiter on, serenity would ignore `origin` and call discord.com.
        let mut http = HttpBuilder::new(&self.authorization)
            .client(client.build()?)
            .ratelimiter_disabled(true);
        if let Some(origin) = &self.origin {
            http = http.proxy(origin);
        }
        Ok(http.build())
    }

    pub fn application_id(&self) -> ApplicationId {
        self.application.get().copied().unwrap_or_default()
    }

    /// Makes a call to Discord within the rate limits, retries it as `policy` allows, and returns the body of
    /// the response.
    pub async fn call(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<Body<'_>>,
        policy: RetryPolicy,
    ) -> Result<Vec<u8>, RestError> {
        let bucket = bucket(method, route);
        let time_allowed = policy.timeout + upload_time(body.as_ref().and_then(|body| body.file));
        let began = Instant::now();
        let mut backoff = policy.first_backoff;
        let mut attempts = 0;
        loop {
            if let Err(wait) = self.wait_for_turn(&bucket).await {
                wait_to_retry(RestError::RateLimited(wait), wait, began, policy).await?;
                continue;
            }
            attempts += 1;
            let request = request(method, route, body.as_ref());
            let error = match self.attempt(request, &bucket, time_allowed).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            if attempts == 1 && error.is_already_acknowledged() {
                tracing::warn!(
                    "An interaction has been answered already. Another process seems to use this token: stop one of them"
                );
            }
            if !policy.allows_retry(&error, attempts) {
                return Err(error);
            }
            let wait = match error {
                RestError::RateLimited(wait) => wait,
                _ => backoff,
            };
            backoff = MAX_BACKOFF.min(2 * backoff);
            wait_to_retry(error, wait, began, policy).await?;
        }
    }

    /// Whether `error` could mean that players cannot press: either it suggests an outage, or a rate limit is
    /// blocking all answers to interactions.
    pub fn may_be_down(&self, error: &RestError) -> bool {
        error.suggests_outage() || self.limits.are_interactions_closed(Instant::now())
    }

    /// Sends a request once, and notes what that shows of the API's health.
    async fn attempt(
        &self,
        request: Request<'_>,
        bucket: &Bucket,
        time_allowed: Duration,
    ) -> Result<Vec<u8>, RestError> {
        let sent = Instant::now();
        let answer = self.watched(self.send(request, bucket, time_allowed)).await;
        match &answer {
            Ok(_) => self.health.mark_answered(sent),
            Err(error) if self.may_be_down(error) => self.health.mark_failed(),
            Err(_) => {}
        }
        answer
    }

    /// Awaits `call`, and asks for a probe if it takes longer than [`STALL`]. A call that hangs is a sign of an
    /// outage long before it times out.
    async fn watched<T>(&self, call: impl Future<Output = T>) -> T {
        let mut call = pin!(call);
        if let Ok(outcome) = timeout(STALL, &mut call).await {
            return outcome;
        }
        self.health.suspect_outage();
        call.await
    }

    /// Waits until the bot's pacing lets a call go out, and then takes one call from `bucket`. Interactions
    /// are not paced. If a rate limit forbids the call, the error is the time until that limit is lifted.
    async fn wait_for_turn(&self, bucket: &Bucket) -> Result<(), Duration> {
        if !bucket.is_interaction {
            sleep_until(self.limits.next_slot(Instant::now())).await;
        }
        self.limits.acquire(bucket, Instant::now())
    }

    async fn send(
        &self,
        request: Request<'_>,
        bucket: &Bucket,
        timeout: Duration,
    ) -> Result<Vec<u8>, RestError> {
        let built = request.build(&self.client, &self.authorization, self.origin.as_deref());
        let built =
            built.map_err(|_| RestError::Unreachable("the request could not be made".into()))?;
        let mut response = built.timeout(timeout).send().await?;
        let status = response.status();
        let headers = std::mem::take(response.headers_mut());
        self.limits.read_headers(bucket, &headers, Instant::now());
        let body = response.bytes().await?;
        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = self
                .limits
                .read_refusal(bucket, &headers, &body, Instant::now());
            return Err(RestError::RateLimited(wait));
        }
        if !status.is_success() {
            return Err(RestError::from_response(status, &body));
        }
        Ok(body.into())
    }

    /// Downloads a user's upload from `url`. As soon as the file proves too large, stops and returns the
    /// bytes read up to then.
    pub async fn download(&self, url: &str) -> Result<Vec<u8>, Refusal> {
        self.try_download(url).await.map_err(|failure| {
            tracing::warn!("Cannot download an upload: {failure}");
            Refusal::new(text!("download-failed"))
        })
    }

    async fn try_download(&self, url: &str) -> Result<Vec<u8>, RestError> {
        let mut answer = self.client.get(url).send().await?.error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = answer.chunk().await? {
            bytes.extend_from_slice(&chunk);
            if check_size(bytes.len()).is_err() {
                break;
            }
        }
        Ok(bytes)
    }
}

/// Sleeps for `wait` before a call is tried again. Returns `error` at once instead if the wait would end more
/// than `policy.max_wait` after `began`, the time at which the call began.
async fn wait_to_retry(
    error: RestError,
    wait: Duration,
    began: Instant,
    policy: RetryPolicy,
) -> Result<(), RestError> {
    if began.elapsed() + wait > policy.max_wait {
        return Err(error);
    }
    tracing::warn!("{error}. Trying again in {wait:.1?}");
    sleep(wait).await;
    Ok(())
}

fn upload_time(file: Option<&Attachment>) -> Duration {
    let bytes = file.map_or(0, |file| file.bytes().len());
    Duration::from_secs_f64(bytes as f64 / SLOWEST_UPLOAD_BYTES_PER_SECOND)
}

fn request<'a>(method: LightMethod, route: Route<'a>, body: Option<&Body>) -> Request<'a> {
    // `with_response` makes Discord's response to a callback give the message's id. With the id, the message
    // can still be edited after the interaction's token has lapsed.
    let params = matches!(route, Route::InteractionResponse { .. })
        .then(|| vec![("with_response", "true".into())]);
    let request = Request::new(route, method).params(params);
    match body {
        Some(Body {
            json,
            file: Some(file),
        }) => {
            let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(
                file.bytes(),
                file.name(),
            )]);
            request.multipart(Some(Multipart {
                upload,
                fields: Vec::new(),
                payload_json: Some(json.clone()),
            }))
        }
        body => request.body(body.map(|body| body.json.clone().into())),
    }
}

/// Returns the rate-limit bucket that a call belongs to. Discord counts calls separately for each channel,
/// and for each interaction's token.
fn bucket(method: LightMethod, route: Route) -> Bucket {
    let of_interaction = |key| Bucket {
        key,
        is_interaction: true,
    };
    let of_bot = |key| Bucket {
        key,
        is_interaction: false,
    };
    match route {
        Route::InteractionResponse { .. } => of_interaction(route.path().into()),
        Route::WebhookOriginalInteractionResponse { token, .. }
        | Route::WebhookFollowupMessages { token, .. }
        | Route::WebhookFollowupMessage { token, .. } => of_interaction(token.into()),
        Route::ChannelMessage { channel_id, .. } => of_bot(format!("{method:?} in {channel_id}")),
        _ => of_bot(format!("{method:?} {}", route.path())),
    }
}
