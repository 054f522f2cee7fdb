//! Discord's limits on new gateway sessions: one in five seconds for each bucket of shards, and so
//! many a day.

use std::time::Duration;

use serenity::{
    all::{BotGateway, SessionStartLimit},
    http::Route,
};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use super::socket::Disconnect;
use crate::{
    discord::{Application, Error, rest::RequestError},
    store::Shards,
};

const GAP: Duration = Duration::from_millis(5100);
/// Past the day's last identify Discord resets the token, so the bot stops well before it.
const RESERVED_SESSION_STARTS: u64 = 100;

pub(super) struct IdentifyLimiter {
    /// When each bucket's next turn is. A shard's bucket is its number modulo their count.
    buckets: Vec<Mutex<Instant>>,
    /// What Discord last said, less the identifies since.
    limit: parking_lot::Mutex<SessionStartLimit>,
}

impl IdentifyLimiter {
    pub(super) fn new(gateway: &BotGateway, shards: Shards) -> Result<Self, Error> {
        let limit = &gateway.session_start_limit;
        check_reserve(limit, shards.len())?;
        let buckets = limit.max_concurrency.clamp(1, shards.count.into());
        Ok(Self {
            buckets: (0..buckets).map(|_| Mutex::new(Instant::now())).collect(),
            limit: parking_lot::Mutex::new(limit.clone()),
        })
    }

    /// Waits until a shard may identify, and returns the gateway's URL. After a shard's first try,
    /// that and the day's count are fetched afresh, which can fail as a connection can.
    pub(super) async fn turn(
        &self,
        app: &Application,
        shard: u32,
        is_first_try: bool,
    ) -> Result<Result<String, Disconnect>, Error> {
        let mut next_turn = self.buckets[shard as usize % self.buckets.len()]
            .lock()
            .await;
        sleep_until(*next_turn).await;
        let url = match is_first_try {
            true => Ok(app.gateway.url.clone()),
            false => self.refresh(app).await,
        };
        let wait = url.as_ref().err().map(RequestError::retry_after);
        *next_turn = Instant::now() + GAP.max(wait.unwrap_or_default());
        match url {
            Ok(url) => self.spend_one().map(|()| Ok(url)),
            Err(RequestError::Refused { status: 401, .. }) => Err(Error::WrongToken),
            Err(error) => Ok(Err(Disconnect::NotOpened(error.to_string()))),
        }
    }

    async fn refresh(&self, app: &Application) -> Result<String, RequestError> {
        let gateway: BotGateway = app.rest.get(Route::GatewayBot).await?;
        *self.limit.lock() = gateway.session_start_limit;
        Ok(gateway.url)
    }

    fn spend_one(&self) -> Result<(), Error> {
        let mut limit = self.limit.lock();
        check_reserve(&limit, 1)?;
        limit.remaining -= 1;
        Ok(())
    }
}

fn check_reserve(limit: &SessionStartLimit, wanted: u32) -> Result<(), Error> {
    if limit.remaining < RESERVED_SESSION_STARTS + u64::from(wanted) {
        return Err(Error::SessionStartLimit {
            remaining: limit.remaining,
            minutes: limit.reset_after.div_ceil(60_000),
        });
    }
    Ok(())
}
