//! The one kind of error that users get to read.

/// Why a request was turned down. It travels inside `anyhow::Error` and is shown privately.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub String);

/// Returns a `Refusal` with a formatted message.
macro_rules! refuse {
    ($($message:tt)+) => {
        return Err($crate::protocol::refusal::Refusal(format!($($message)+)).into())
    };
}

pub(crate) use refuse;
