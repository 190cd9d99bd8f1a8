//! How a call to Discord fails. No error holds a URL, since an interaction's token is part of it.

use std::time::Duration;

use anyhow::anyhow;
use reqwest::StatusCode;
use serde::Deserialize;

use crate::protocol::call::{Denial, Outcome};
use crate::settings::HOW_TO_GET_A_TOKEN;
use crate::text::truncated;

const UNKNOWN_CHANNEL: i64 = 10003;
const UNKNOWN_MESSAGE: i64 = 10008;
const UNKNOWN_INTERACTION: i64 = 10062;
const TOO_LARGE: i64 = 40005;
const MISSING_ACCESS: i64 = 50001;
const MISSING_PERMISSION: i64 = 50013;
const LOCKED_THREAD: i64 = 160_005;
const BLOCKED_BY_AUTOMOD: i64 = 200_000;
const UPLOADS_LIMITED: i64 = 400_001;
const ALREADY_ACKNOWLEDGED: i64 = 40060;
const MAX_DETAILS_LENGTH: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}: {details} (code {code})")]
    Status {
        status: StatusCode,
        code: i64,
        details: String,
    },
    #[error("Discord's rate limit is closed for {0:.1?}")]
    RateLimited(Duration),
    /// The call may still be carried out.
    #[error("Discord did not answer in time")]
    TimedOut,
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
}

#[derive(Default, Deserialize)]
struct ErrorBody {
    code: i64,
    message: String,
    /// With code 50035, which fields were wrong and why.
    errors: Option<serde_json::Value>,
}

impl RestError {
    pub fn from_response(status: StatusCode, body: &[u8]) -> Self {
        let Ok(body) = serde_json::from_slice::<ErrorBody>(body) else {
            // A body that is not Discord's own may quote the URL.
            return Self::Status {
                status,
                code: 0,
                details: "no details".into(),
            };
        };
        let details = match body.errors {
            Some(fields) => truncated(&format!("{} {fields}", body.message), MAX_DETAILS_LENGTH),
            None => body.message,
        };
        Self::Status {
            status,
            code: body.code,
            details,
        }
    }

    /// Whether the same call would fail again.
    pub fn is_permanent(&self) -> bool {
        matches!(self, Self::Status { status, .. } if status.is_client_error())
    }

    /// Whether Discord itself may be down.
    pub fn suggests_outage(&self) -> bool {
        !self.is_permanent() && !matches!(self, Self::RateLimited(_))
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Status { status, .. } if *status == wanted)
    }

    pub fn is_already_acknowledged(&self) -> bool {
        self.has_code(ALREADY_ACKNOWLEDGED)
    }

    /// Whether the interaction can still be given another first answer.
    pub fn leaves_interaction_open(&self) -> bool {
        self.is_permanent()
            && !self.has_code(UNKNOWN_INTERACTION)
            && !self.is_already_acknowledged()
    }

    /// Whether the same message might be taken without its file and its embed.
    pub fn may_refuse_only_media(&self) -> bool {
        [TOO_LARGE, MISSING_PERMISSION, UPLOADS_LIMITED]
            .into_iter()
            .any(|code| self.has_code(code))
    }

    pub fn outcome(&self) -> Outcome {
        match *self {
            Self::RateLimited(wait) => Outcome::RateLimited(wait),
            Self::TimedOut => Outcome::TimedOut,
            Self::Status {
                code: UNKNOWN_MESSAGE,
                ..
            } => Outcome::MessageGone,
            Self::Status {
                code: UNKNOWN_CHANNEL,
                ..
            } => Outcome::ChannelDeleted,
            // An earlier try may have got through.
            Self::Status {
                code: ALREADY_ACKNOWLEDGED | UNKNOWN_INTERACTION,
                ..
            } => Outcome::Failed,
            Self::Status { code, .. } if self.is_permanent() => Outcome::Refused(denial(code)),
            _ => Outcome::Failed,
        }
    }

    fn has_code(&self, wanted: i64) -> bool {
        matches!(self, Self::Status { code, .. } if *code == wanted)
    }

    /// For a call that the bot cannot do without.
    pub fn into_fatal(self) -> anyhow::Error {
        if self.has_status(StatusCode::UNAUTHORIZED) {
            return anyhow!("Discord rejected DISCORD_TOKEN.\n\n{HOW_TO_GET_A_TOKEN}");
        }
        anyhow!("Cannot start: {self}")
    }
}

fn denial(code: i64) -> Denial {
    match code {
        MISSING_ACCESS => Denial::NoAccess,
        MISSING_PERMISSION => Denial::NoPermission,
        LOCKED_THREAD => Denial::LockedThread,
        BLOCKED_BY_AUTOMOD => Denial::AutoMod,
        _ => Denial::Other(code),
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() {
            return RestError::TimedOut;
        }
        RestError::Unreachable(
            anyhow::Error::new(error.without_url())
                .root_cause()
                .to_string(),
        )
    }
}
