//! Why the bot cannot play on Discord at all.

use super::rest::RequestError;
use crate::store;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "Discord refused the token; reset it under Bot at \
         https://discord.com/developers/applications, and set DISCORD_TOKEN to the new one"
    )]
    WrongToken,
    #[error("cannot reach Discord; check the network, and HTTPS_PROXY if it is set")]
    Unreachable,
    #[error(
        "cannot connect to Discord's gateway; check the network, which it reaches with no proxy"
    )]
    NoGateway,
    #[error("Discord refused a request ({0}); try again later")]
    Refused(String),
    #[error("Discord's reply could not be read; look for a newer wordfiend")]
    Unreadable,
    #[error("Discord refused the Message Content intent; restart, and the bot will do without it")]
    IntentRefused,
    #[error("Discord refused the shard settings; unset them, or raise the shard count")]
    ShardsRefused,
    #[error("Discord closed the gateway for good (code {0}); look for a newer wordfiend")]
    Closed(u16),
    #[error(
        "only {remaining} of the day's gateway connections are left; \
         start again in {minutes} minutes"
    )]
    SessionStartLimit { remaining: u64, minutes: u64 },
    #[error("cannot set up HTTPS: {0}")]
    Client(reqwest::Error),
    #[error("cannot resume the stored rounds: {0}")]
    Store(#[from] store::Error),
}

impl From<RequestError> for Error {
    fn from(error: RequestError) -> Self {
        match error {
            RequestError::Network => Self::Unreachable,
            RequestError::Unreadable => Self::Unreadable,
            RequestError::Refused { status: 401, .. } => Self::WrongToken,
            RequestError::Refused { .. } => Self::Refused(error.to_string()),
        }
    }
}
