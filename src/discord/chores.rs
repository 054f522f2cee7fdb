//! What a running bot does by the clock.

use std::{convert::Infallible, time::Duration};

use tokio::time::sleep;

use super::{
    Application, Error, application::check_identifies, gateway::Gateway, outbox::Outbox, rest::call,
};
use crate::{
    bot::{Bot, now},
    shards::Shards,
    store::{self, Erasure},
};

const HEARTBEAT: Duration = Duration::from_secs(1);
const SWEEP: Duration = Duration::from_secs(3600);
/// Allows for a few identifies that collide with those of other processes.
const FIRST_CONNECTION: Duration = Duration::from_secs(45);
/// Short enough that serenity cannot spend the reserve of identifies between two checks.
const IDENTIFY_CHECK: Duration = Duration::from_secs(240);

pub(super) fn log_failure(result: store::Result<()>) -> bool {
    result
        .inspect_err(|error| tracing::error!(%error, "the database failed"))
        .is_err()
}

/// Notes that the bot is alive, so that the next start knows how much time the rounds lost, and
/// learns of erasures that other processes have made.
pub(super) async fn beat(bot: &Bot<Outbox>, shards: Shards) -> Infallible {
    let store = &bot.services.store;
    let mut known: Vec<Erasure> = Vec::new();
    loop {
        sleep(HEARTBEAT).await;
        let beat = async {
            store.beat(shards, now()).await?;
            let erasures = store.erasures().await?;
            erasures
                .iter()
                .filter(|erasure| !known.contains(erasure))
                .for_each(|&erasure| bot.forget(erasure));
            known = erasures;
            Ok(())
        };
        if log_failure(beat.await) {
            sleep(10 * HEARTBEAT).await;
        }
    }
}

/// Waits for every shard's list of servers, so that one that took the bot back is not deleted.
pub(super) async fn sweep(gateway: &Gateway, shards: Shards) -> Infallible {
    gateway.shards_ready(shards.len()).await;
    loop {
        log_failure(gateway.bot.services.store.sweep(shards, now()).await);
        sleep(SWEEP).await;
    }
}

/// Ends a reconnect loop, which serenity would keep up until Discord reset the token.
pub(super) async fn guard_identifies(
    application: &Application,
    gateway: &Gateway,
    shards: Shards,
) -> Error {
    if tokio::time::timeout(FIRST_CONNECTION, gateway.shards_ready(1))
        .await
        .is_err()
    {
        return Error::NoGateway;
    }
    loop {
        sleep(IDENTIFY_CHECK).await;
        if let Ok(limits) = call(application.http.get_bot_gateway()).await
            && let Err(error) = check_identifies(&limits, shards)
        {
            return error;
        }
    }
}
