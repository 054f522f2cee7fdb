//! How a request to Discord can fail, and what each failure means.

use std::{error::Error, iter::successors, time::Duration};

use serde::Deserialize;
use serde_json::Value;

use crate::words::abridged;

/// A failed request. It holds nothing of the request itself, whose URL can contain a token.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::discord) enum RequestError {
    #[error("no answer: {0}")]
    Network(String),
    #[error("the request was carried out, but its reply could not be read")]
    Unreadable,
    #[error("HTTP {status}, code {code}: {message}")]
    Refused {
        status: u16,
        code: u32,
        /// Discord's own words.
        message: String,
        retry_after: Duration,
    },
    /// The request never reached Discord, so this says nothing of its channel or its token.
    #[error("HTTP {status} from Cloudflare")]
    Cloudflare { status: u16, retry_after: Duration },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    /// Which fields were wrong, and how.
    errors: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::discord) enum ErrorKind {
    /// The request may have been carried out.
    OutcomeUnknown,
    /// The request was not carried out, and may succeed later.
    RetryLater,
    /// As `RetryLater`, but no other route would fare better.
    Blocked,
    ChannelGone,
    /// The bot has no access to the channel, which may pass, as while a moderator edits permissions.
    ChannelClosed,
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
    /// Reads an error response. `secrets` are taken out of its message.
    pub(super) fn of_response(
        status: u16,
        body: &[u8],
        retry_after: Duration,
        secrets: &[&str],
    ) -> Self {
        let body: ErrorBody = match serde_json::from_slice(body) {
            Err(_) if matches!(status, 403 | 429) => {
                return Self::Cloudflare {
                    status,
                    retry_after,
                };
            }
            read => read.unwrap_or_default(),
        };
        let details = body.errors.map(|errors| format!(" {errors}"));
        let said = body.message + &details.unwrap_or_default();
        let hide = |text: String, secret: &&str| text.replace(secret, "[token]");
        Self::Refused {
            status,
            code: body.code,
            message: abridged(secrets.iter().fold(said, hide)).replace('\n', " "),
            retry_after,
        }
    }

    pub(super) fn of_transport(error: reqwest::Error) -> Self {
        Self::Network(root_cause(&error.without_url()))
    }

    pub(in crate::discord) fn kind(&self) -> ErrorKind {
        let (status, code) = match *self {
            Self::Refused { status, code, .. } => (status, code),
            Self::Cloudflare { .. } => return ErrorKind::Blocked,
            Self::Network(_) | Self::Unreadable => return ErrorKind::OutcomeUnknown,
        };
        match (status, code) {
            (_, 30046 | 50083) => ErrorKind::CannotEdit,
            (_, 10015 | 40094 | 50027) => ErrorKind::TokenExpired,
            (401 | 429, _) => ErrorKind::RetryLater,
            (500.., _) => ErrorKind::OutcomeUnknown,
            (_, 10003 | 10004 | 160005) => ErrorKind::ChannelGone,
            (_, 50001) => ErrorKind::ChannelClosed,
            (_, 10008) => ErrorKind::MessageGone,
            // 50006 is an empty message: what is left once a forbidden embed is stripped.
            (_, 50013 | 50006 | 160002) => ErrorKind::Forbidden,
            (_, 40060) => ErrorKind::AlreadyAcknowledged,
            _ => ErrorKind::Rejected,
        }
    }

    pub(in crate::discord) fn is_transient(&self) -> bool {
        self.is_safe_to_repeat() || self.kind() == ErrorKind::OutcomeUnknown
    }

    /// Whether the request was not carried out, and may succeed later.
    pub(in crate::discord) fn is_safe_to_repeat(&self) -> bool {
        matches!(self.kind(), ErrorKind::RetryLater | ErrorKind::Blocked)
    }

    /// How long Discord asks for the route to be left alone.
    pub(in crate::discord) fn retry_after(&self) -> Duration {
        match *self {
            Self::Refused { retry_after, .. } | Self::Cloudflare { retry_after, .. }
                if self.is_safe_to_repeat() =>
            {
                retry_after
            }
            _ => Duration::ZERO,
        }
    }
}

/// The innermost error, such as a bad certificate. Those around it say only that a request failed.
pub(in crate::discord) fn root_cause(error: &(dyn Error + 'static)) -> String {
    let causes = successors(Some(error), |&error| error.source());
    abridged(causes.last().unwrap_or(error))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(status: u16, body: &str) -> RequestError {
        RequestError::of_response(status, body.as_bytes(), Duration::ZERO, &["s3cret"])
    }

    #[test]
    fn a_refusal_gives_discords_words_on_one_line_and_no_token() {
        let body = r#"{"code": 50035, "message": "Bad\nform s3cret", "errors": {"name": "long"}}"#;
        assert_eq!(
            read(400, body).to_string(),
            r#"HTTP 400, code 50035: Bad form [token] {"name":"long"}"#
        );
    }

    #[test]
    fn only_an_html_403_or_429_is_cloudflares() {
        let kinds = [403, 429, 502].map(|status| read(status, "<html>").kind());
        assert_eq!(
            kinds,
            [
                ErrorKind::Blocked,
                ErrorKind::Blocked,
                ErrorKind::OutcomeUnknown
            ]
        );
        assert_eq!(read(403, r#"{"code": 50013}"#).kind(), ErrorKind::Forbidden);
    }
}
