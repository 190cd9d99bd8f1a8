//! Tracks Discord's rate limits, from what its responses say about them.

use std::collections::HashMap;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use tokio::time::Instant;

use super::error::SENDING_DISABLED_FOR_NOW;

/// The least time between two calls that do not use an interaction's token. It keeps those calls under
/// Discord's limit of 50 requests a second.
const PACE: Duration = Duration::from_millis(25);
const MAX_QUEUE: Duration = Duration::from_millis(250);
/// How long to wait after a 429 (Too Many Requests) that names no time.
const DEFAULT_RETRY_AFTER: Duration = Duration::from_secs(1);
/// The shortest wait after a 429, even one that says not to wait at all, because every 429 counts towards a
/// ban.
const MIN_RETRY_AFTER: Duration = Duration::from_millis(500);

/// Calls that share a limit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bucket {
    pub key: String,
    /// Whether the calls use an interaction's token, which exempts them from the bot's global limit.
    pub is_interaction: bool,
}

#[derive(Default)]
pub struct RateLimits(Mutex<State>);

#[derive(Default)]
struct State {
    buckets: HashMap<String, Window>,
    /// Until when a global limit or a ban forbids all calls that do not use an interaction's token.
    bot_closed_until: Option<Instant>,
    interactions_closed_until: Option<Instant>,
    next_slot: Option<Instant>,
}

struct Window {
    remaining: u32,
    resets: Instant,
}

#[derive(Deserialize)]
struct TooManyRequests {
    code: Option<i64>,
    retry_after: Option<f64>,
    #[serde(default)]
    global: bool,
}

impl RateLimits {
    /// Counts one call against `bucket`. If a limit forbids the call at `now`, the error is the time until
    /// that limit is lifted.
    pub fn acquire(&self, bucket: &Bucket, now: Instant) -> Result<(), Duration> {
        let mut state = self.0.lock();
        let closed_until = if bucket.is_interaction {
            state.interactions_closed_until
        } else {
            state.bot_closed_until
        };
        let window = state
            .buckets
            .get_mut(&bucket.key)
            .filter(|window| window.resets > now);
        let empty_until = window
            .as_ref()
            .filter(|window| window.remaining == 0)
            .map(|window| window.resets);
        if let Some(opens) = closed_until.max(empty_until).filter(|&opens| opens > now) {
            return Err(opens - now);
        }
        if let Some(window) = window {
            window.remaining -= 1;
        }
        Ok(())
    }

    /// Reserves a time at which one call without an interaction's token may go out, and returns that time.
    /// The reserved times are at least [`PACE`] apart.
    pub fn next_slot(&self, now: Instant) -> Instant {
        let mut state = self.0.lock();
        let slot = state.next_slot.map_or(now, |next| next.max(now));
        state.next_slot = Some(slot + PACE);
        slot
    }

    /// Waits until the calls that are now queued for a slot have no more than [`MAX_QUEUE`] left to wait. The
    /// timer does this before adding a call, so that an urgent call, such as a probe, never finds a long
    /// queue ahead of it.
    pub async fn wait_for_short_queue(&self) {
        let next_slot = self.0.lock().next_slot;
        if let Some(soon) = next_slot.and_then(|slot| slot.checked_sub(MAX_QUEUE)) {
            tokio::time::sleep_until(soon).await;
        }
    }

    pub fn are_interactions_closed(&self, now: Instant) -> bool {
        let closed_until = self.0.lock().interactions_closed_until;
        closed_until.is_some_and(|until| until > now)
    }

    pub fn read_headers(&self, bucket: &Bucket, headers: &HeaderMap, now: Instant) {
        let remaining = number(headers, "x-ratelimit-remaining");
        let reset_after = number(headers, "x-ratelimit-reset-after").and_then(seconds);
        if let (Some(remaining), Some(reset_after)) = (remaining, reset_after) {
            let window = Window {
                remaining: remaining as u32,
                resets: now + reset_after,
            };
            self.0.lock().narrow(bucket, window, now);
        }
    }

    /// Records the limit that a 429 response announces, and returns how long to wait before trying again.
    pub fn read_refusal(
        &self,
        bucket: &Bucket,
        headers: &HeaderMap,
        body: &[u8],
        now: Instant,
    ) -> Duration {
        let body = serde_json::from_slice::<TooManyRequests>(body).ok();
        let retry_after = body.as_ref().and_then(|body| body.retry_after);
        let wait = retry_after
            .or(number(headers, "retry-after"))
            .and_then(seconds)
            .unwrap_or(DEFAULT_RETRY_AFTER)
            .max(MIN_RETRY_AFTER);
        let is_shared = headers
            .get("x-ratelimit-scope")
            .is_some_and(|scope| scope == "shared");
        let is_sending_disabled =
            body.as_ref().and_then(|body| body.code) == Some(SENDING_DISABLED_FOR_NOW);
        // A 429 with no `retry_after` in its body comes from the network in front of Discord's API, which has
        // banned this host's address. One exception is a 429 whose scope is `shared`. That is Discord's limit
        // on a resource which other bots and users draw on too. The other is code 40004, Discord's "later".
        let is_ban = retry_after.is_none() && !is_shared && !is_sending_disabled;
        let is_global =
            headers.contains_key("x-ratelimit-global") || body.is_some_and(|body| body.global);
        let mut state = self.0.lock();
        state.narrow(
            bucket,
            Window {
                remaining: 0,
                resets: now + wait,
            },
            now,
        );
        let until = Some(now + wait);
        if is_ban || is_global {
            state.bot_closed_until = state.bot_closed_until.max(until);
        }
        if is_ban || (is_global && bucket.is_interaction) {
            state.interactions_closed_until = state.interactions_closed_until.max(until);
        }
        wait
    }
}

impl State {
    /// Merges `new` into what is known of the limit on `bucket`. Responses can arrive in any order, so until
    /// the window resets, the lower count and the later reset are kept.
    fn narrow(&mut self, bucket: &Bucket, new: Window, now: Instant) {
        if self.buckets.len() == self.buckets.capacity() {
            self.buckets.retain(|_, window| window.resets > now);
            self.buckets.shrink_to(2 * self.buckets.len());
            self.buckets.reserve(self.buckets.len());
        }
        let merged = match self.buckets.get(&bucket.key).filter(|old| old.resets > now) {
            Some(old) => Window {
                remaining: old.remaining.min(new.remaining),
                resets: old.resets.max(new.resets),
            },
            None => new,
        };
        self.buckets.insert(bucket.key.clone(), merged);
    }
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Converts `count` seconds to a [`Duration`]. The result is capped at a year, so that adding it to an
/// [`Instant`] cannot overflow.
fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count.min(365.0 * 86_400.0)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bucket(key: impl ToString, is_interaction: bool) -> Bucket {
        Bucket {
            key: key.to_string(),
            is_interaction,
        }
    }

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs
            .iter()
            .map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect()
    }

    #[test]
    fn a_bucket_gives_out_what_remains_and_then_waits_for_its_reset() {
        let limits = RateLimits::default();
        let channel = bucket("a", false);
        let now = Instant::now();
        for remaining in ["2", "3"] {
            limits.read_headers(
                &channel,
                &headers(&[
                    ("x-ratelimit-remaining", remaining),
                    ("x-ratelimit-reset-after", "4.5"),
                ]),
                now,
            );
        }
        assert_eq!(
            [(); 3].map(|()| limits.acquire(&channel, now)),
            [Ok(()), Ok(()), Err(Duration::from_millis(4500))]
        );
        assert_eq!(limits.acquire(&bucket("b", false), now), Ok(()));
        assert_eq!(
            limits.acquire(&channel, now + Duration::from_millis(4500)),
            Ok(())
        );
    }

    #[test]
    fn a_429_closes_its_bucket_or_every_route_that_it_speaks_for() {
        for (is_interaction, body, closed) in [
            (false, r#"{"retry_after": 7200}"#, [true, false, false]),
            (
                false,
                r#"{"code": 0, "message": "You are being blocked"}"#,
                [true; 3],
            ),
            (
                false,
                r#"{"retry_after": 7200, "global": true}"#,
                [true, true, false],
            ),
            (true, r#"{"retry_after": 7200, "global": true}"#, [true; 3]),
            (false, r#"{"code": 40004}"#, [true, false, false]),
            (false, "error code: 1015", [true; 3]),
        ] {
            let limits = RateLimits::default();
            let own = bucket("own", is_interaction);
            let now = Instant::now();
            limits.read_refusal(
                &own,
                &headers(&[("retry-after", "7200")]),
                body.as_bytes(),
                now,
            );
            let waits = [own, bucket("bot", false), bucket("token", true)]
                .map(|bucket| limits.acquire(&bucket, now).err());
            assert_eq!(
                waits,
                closed.map(|is_closed| is_closed.then_some(Duration::from_hours(2))),
                "{body}"
            );
        }
    }

    #[test]
    fn a_429_that_says_not_to_wait_is_not_retried_at_once() {
        let limits = RateLimits::default();
        let own = bucket("own", false);
        let now = Instant::now();
        limits.read_refusal(&own, &headers(&[]), br#"{"retry_after": 0}"#, now);
        assert_eq!(limits.acquire(&own, now), Err(Duration::from_millis(500)));
    }

    #[test]
    fn a_shared_limit_is_no_ban() {
        let limits = RateLimits::default();
        let own = bucket("own", false);
        let now = Instant::now();
        limits.read_refusal(
            &own,
            &headers(&[("retry-after", "5"), ("x-ratelimit-scope", "shared")]),
            b"{}",
            now,
        );
        assert_eq!(limits.acquire(&own, now), Err(Duration::from_secs(5)));
        assert_eq!(limits.acquire(&bucket("other", false), now), Ok(()));
    }

    #[test]
    fn buckets_that_have_reset_are_dropped() {
        let limits = RateLimits::default();
        let began = Instant::now();
        let window = headers(&[
            ("x-ratelimit-remaining", "4"),
            ("x-ratelimit-reset-after", "1"),
        ]);
        for call in 0..20_000 {
            limits.read_headers(
                &bucket(call, true),
                &window,
                began + Duration::from_millis(10 * call),
            );
        }
        assert!(limits.0.lock().buckets.capacity() < 1000);
    }
}
