//! How a request to Discord can fail, and what each failure means.

use std::time::Duration;

/// A failed request. It holds nothing of the request itself, whose URL can contain a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::discord) enum RequestError {
    #[error("no answer")]
    Network,
    #[error("the request was carried out, but its reply could not be read")]
    Unreadable,
    #[error("HTTP {status}, code {code}")]
    Refused {
        status: u16,
        code: u32,
        retry_after: Duration,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum ErrorKind {
    /// The request may have been carried out.
    OutcomeUnknown,
    /// The request was not carried out, and may succeed later.
    RetryLater,
    ChannelGone,
    MessageGone,
    /// The message is too old to edit, or is in an archived thread, which a new message reopens.
    CannotEdit,
    TokenExpired,
    Forbidden,
    AlreadyAcknowledged,
    /// Refused for what it holds, as by AutoMod, so the same request would fail again.
    Rejected,
}

impl RequestError {
    pub(in crate::discord) fn kind(self) -> ErrorKind {
        let Self::Refused { status, code, .. } = self else {
            return ErrorKind::OutcomeUnknown;
        };
        match (status, code) {
            (_, 30046 | 50083) => ErrorKind::CannotEdit,
            (_, 10015 | 40094 | 50027) => ErrorKind::TokenExpired,
            (401 | 429, _) => ErrorKind::RetryLater,
            (500.., _) => ErrorKind::OutcomeUnknown,
            (_, 10003 | 10004 | 50001 | 160005) => ErrorKind::ChannelGone,
            (_, 10008) => ErrorKind::MessageGone,
            // 50006 is an empty message: what is left once a forbidden embed is stripped.
            (_, 50013 | 50006 | 160002) => ErrorKind::Forbidden,
            (_, 40060) => ErrorKind::AlreadyAcknowledged,
            _ => ErrorKind::Rejected,
        }
    }

    pub(in crate::discord) fn is_transient(self) -> bool {
        matches!(
            self.kind(),
            ErrorKind::OutcomeUnknown | ErrorKind::RetryLater
        )
    }

    /// How long Discord asks for the route to be left alone.
    pub(in crate::discord) fn retry_after(self) -> Duration {
        match self {
            Self::Refused { retry_after, .. } if self.kind() == ErrorKind::RetryLater => {
                retry_after
            }
            _ => Duration::ZERO,
        }
    }
}
