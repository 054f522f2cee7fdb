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
    #[error("cannot reach Discord ({0}); check the network, and HTTPS_PROXY if it is set")]
    Unreachable(String),
    #[error(
        "cannot connect to Discord's gateway ({0}); check the network, which it reaches with no proxy"
    )]
    NoGateway(String),
    #[error("Discord refused a request ({0}); try again later")]
    Refused(String),
    #[error("Discord's reply could not be read; look for a newer wordfiend")]
    Unreadable,
    #[error("a shard's task failed; start again, and please report this")]
    ShardFailed,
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
    Client(String),
    #[error("cannot resume the stored rounds: {0}")]
    Store(#[from] store::Error),
}

impl From<RequestError> for Error {
    fn from(error: RequestError) -> Self {
        match error {
            RequestError::Network(cause) => Self::Unreachable(cause),
            RequestError::Unreadable => Self::Unreadable,
            RequestError::Refused { status: 401, .. } => Self::WrongToken,
            RequestError::Refused { .. } | RequestError::Cloudflare { .. } => {
                Self::Refused(error.to_string())
            }
        }
    }
}
