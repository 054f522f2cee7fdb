//! Discord's limits on new gateway sessions: one in five seconds, and so many a day.

use std::time::Duration;

use serenity::{all::BotGateway, http::Route};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use crate::{
    discord::{Application, Error, rest::RequestError},
    store::Shards,
};

const GAP: Duration = Duration::from_millis(5100);
/// Past the day's last identify Discord resets the token, so the bot stops well before it.
const RESERVED_SESSION_STARTS: u64 = 100;

pub(super) struct IdentifyLimiter<'a> {
    app: &'a Application,
    next_turn: Mutex<Instant>,
}

impl<'a> IdentifyLimiter<'a> {
    pub(super) fn new(app: &'a Application, shards: Shards) -> Result<Self, Error> {
        check_session_starts(&app.gateway, shards.len())?;
        Ok(Self {
            app,
            next_turn: Mutex::new(Instant::now()),
        })
    }

    /// Waits until a shard may identify, and returns the gateway URL, or `None` if fetching it failed.
    pub(super) async fn turn(&self, is_reconnect: bool) -> Result<Option<String>, Error> {
        let mut next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        let gateway = match is_reconnect {
            true => self.app.rest.get(Route::GatewayBot).await,
            false => Ok(self.app.gateway.clone()),
        };
        *next_turn = Instant::now()
            + gateway
                .as_ref()
                .map_or_else(|error| GAP.max(error.retry_after()), |_| GAP);
        match gateway {
            Ok(gateway) => check_session_starts(&gateway, 1).map(|()| Some(gateway.url)),
            Err(RequestError::Refused { status: 401, .. }) => Err(Error::WrongToken),
            Err(_) => Ok(None),
        }
    }
}

fn check_session_starts(gateway: &BotGateway, wanted: u32) -> Result<(), Error> {
    let limit = &gateway.session_start_limit;
    if limit.remaining < RESERVED_SESSION_STARTS + u64::from(wanted) {
        let minutes = limit.reset_after.div_ceil(60_000);
        return Err(Error::SessionStartLimit {
            remaining: limit.remaining,
            minutes,
        });
    }
    Ok(())
}
