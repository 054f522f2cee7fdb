//! Discord's limits on new sessions: one in five seconds, and so many a day.

use std::time::Duration;

use serenity::{all::BotGateway, http::Route};
use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until},
};

use crate::{
    discord::{Application, Error, rest::error::Fault},
    store::Shards,
};

const GAP: Duration = Duration::from_millis(5100);
/// Past the day's last identify Discord resets the token, so the bot stops well before it.
const RESERVE: u64 = 100;

pub(super) struct Identifier<'a> {
    app: &'a Application,
    next_turn: Mutex<Instant>,
}

impl<'a> Identifier<'a> {
    pub(super) fn new(app: &'a Application, shards: Shards) -> Result<Self, Error> {
        check(&app.gateway, shards.len())?;
        Ok(Self {
            app,
            next_turn: Mutex::new(Instant::now()),
        })
    }

    /// Waits until a shard may identify, and returns where. `None` if Discord cannot be asked.
    pub(super) async fn turn(&self, is_repeat: bool) -> Result<Option<String>, Error> {
        let mut next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        let gateway = match is_repeat {
            true => self.app.rest.get(Route::GatewayBot).await,
            false => Ok(self.app.gateway.clone()),
        };
        *next_turn = Instant::now()
            + gateway
                .as_ref()
                .map_or_else(|fault| GAP.max(fault.wait()), |_| GAP);
        match gateway {
            Ok(gateway) => check(&gateway, 1).map(|()| Some(gateway.url)),
            Err(Fault::Refused { status: 401, .. }) => Err(Error::WrongToken),
            Err(_) => Ok(None),
        }
    }
}

fn check(gateway: &BotGateway, wanted: u32) -> Result<(), Error> {
    let limit = &gateway.session_start_limit;
    if limit.remaining < RESERVE + u64::from(wanted) {
        let minutes = limit.reset_after.div_ceil(60_000);
        return Err(Error::FewIdentifies {
            remaining: limit.remaining,
            minutes,
        });
    }
    Ok(())
}
