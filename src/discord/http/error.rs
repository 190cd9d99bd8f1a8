//! The ways in which a call to Discord can fail. No error holds a URL, because the URL may contain an
//! interaction's token.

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
pub const SENDING_DISABLED_FOR_NOW: i64 = 40004;
const TOO_LARGE: i64 = 40005;
const BLOCKED_BY_CLOUDFLARE: i64 = 40333;
const MISSING_ACCESS: i64 = 50001;
const MISSING_PERMISSION: i64 = 50013;
const WOULD_REMOVE_ENTRY_POINT: i64 = 50240;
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
    /// Cloudflare, which stands in front of Discord's API, is turning away every call from this host.
    #[error("Discord's firewall is blocking this host (403)")]
    Blocked,
    #[error("Discord is not taking such calls for now (code 40004)")]
    TryLater,
    #[error("Discord's rate limit is closed for {0:.1?}")]
    RateLimited(Duration),
    /// The call may still be carried out.
    #[error("Discord did not answer in time")]
    TimedOut,
    /// Nothing was sent.
    #[error("Discord could not be reached: {0}")]
    Unreachable(String),
    /// The call may have been carried out.
    #[error("The connection to Discord broke: {0}")]
    Broken(String),
}

#[derive(Deserialize)]
struct ErrorBody {
    code: i64,
    message: String,
    /// With code 50035, which fields were wrong and why.
    errors: Option<serde_json::Value>,
}

impl RestError {
    /// Builds the error for a failed response from its `status` and `body`. A 403 counts as a refusal only if
    /// Discord itself gives a lasting reason for it. Any other 403 becomes [`Self::Blocked`]. Code 40004 becomes
    /// [`Self::TryLater`] with any status, because Discord documents none for it.
    pub fn from_response(status: StatusCode, body: &[u8]) -> Self {
        // A body that is not Discord's own may quote the URL, so nothing of it is kept.
        let body = serde_json::from_slice(body).unwrap_or(ErrorBody {
            code: 0,
            message: "no details".into(),
            errors: None,
        });
        let details = match body.errors {
            Some(fields) => truncated(&format!("{} {fields}", body.message), MAX_DETAILS_LENGTH),
            None => body.message,
        };
        match (status, body.code) {
            (StatusCode::FORBIDDEN, 0 | BLOCKED_BY_CLOUDFLARE) => Self::Blocked,
            (_, SENDING_DISABLED_FOR_NOW) => Self::TryLater,
            (_, code) => Self::Status {
                status,
                code,
                details,
            },
        }
    }

    /// Whether the same call would fail again.
    pub fn is_permanent(&self) -> bool {
        matches!(self, Self::Status { status, .. } if status.is_client_error())
    }

    /// Whether this error could mean that Discord itself is down.
    pub fn suggests_outage(&self) -> bool {
        !self.is_permanent() && !matches!(self, Self::RateLimited(_) | Self::TryLater)
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Status { status, .. } if *status == wanted)
    }

    pub fn is_already_acknowledged(&self) -> bool {
        self.has_code(ALREADY_ACKNOWLEDGED)
    }

    /// Whether Discord refused a list of commands because it lacks the command that launches an Activity.
    pub fn would_remove_entry_point(&self) -> bool {
        self.has_code(WOULD_REMOVE_ENTRY_POINT)
    }

    /// Whether, after this error, the interaction can still be given a different first answer.
    pub fn leaves_interaction_open(&self) -> bool {
        self.is_permanent()
            && !self.has_code(UNKNOWN_INTERACTION)
            && !self.is_already_acknowledged()
    }

    /// Whether Discord might accept the refused message if it were sent again without its file and its embed.
    pub fn may_refuse_only_media(&self) -> bool {
        [TOO_LARGE, MISSING_PERMISSION, UPLOADS_LIMITED]
            .into_iter()
            .any(|code| self.has_code(code))
    }

    pub fn outcome(&self) -> Outcome {
        match *self {
            Self::RateLimited(wait) => Outcome::RateLimited(wait),
            Self::TimedOut => Outcome::TimedOut,
            Self::Blocked | Self::TryLater | Self::Unreachable(_) => Outcome::NotMade,
            Self::Status {
                code: UNKNOWN_MESSAGE,
                ..
            } => Outcome::MessageGone,
            Self::Status {
                code: UNKNOWN_CHANNEL,
                ..
            } => Outcome::ChannelDeleted,
            // These codes are not a refusal, because an earlier try of the same callback may have got
            // through.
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

    /// Turns the failure of a call that the bot cannot do without into the error with which the bot exits.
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
        let is_unreachable = error.is_connect();
        if error.is_timeout() && !is_unreachable {
            return RestError::TimedOut;
        }
        let error = anyhow::Error::new(error.without_url());
        let cause = error.root_cause().to_string();
        if is_unreachable {
            RestError::Unreachable(cause)
        } else {
            RestError::Broken(cause)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_403_is_a_refusal_only_with_a_lasting_reason() {
        let json = |code: i64| format!(r#"{{"code": {code}, "message": "no"}}"#);
        for (body, outcome, is_outage) in [
            ("<html>error 1020</html>".into(), Outcome::NotMade, true),
            (String::new(), Outcome::NotMade, true),
            (json(0), Outcome::NotMade, true),
            (json(40333), Outcome::NotMade, true),
            (json(40004), Outcome::NotMade, false),
            (json(50001), Outcome::Refused(Denial::NoAccess), false),
            (json(50013), Outcome::Refused(Denial::NoPermission), false),
            (json(20001), Outcome::Refused(Denial::Other(20001)), false),
        ] {
            let error = RestError::from_response(StatusCode::FORBIDDEN, body.as_bytes());
            let found = (error.outcome(), error.suggests_outage());
            assert_eq!(found, (outcome, is_outage), "{body}");
        }
    }

    #[test]
    fn code_40004_means_later_with_any_status() {
        for status in [400, 401, 403, 404, 500, 503] {
            let status = StatusCode::from_u16(status).unwrap();
            let error = RestError::from_response(status, br#"{"code": 40004, "message": "no"}"#);
            assert_eq!(error.outcome(), Outcome::NotMade, "{status}");
            assert!(!error.is_permanent() && !error.suggests_outage());
        }
    }
}
