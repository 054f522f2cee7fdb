//! The Discord front end. Nothing else names serenity.

mod application;
mod gateway;
mod interaction;
mod outbox;
mod pacer;
mod payload;
mod permissions;
mod registration;
mod responder;
mod rest;

use std::{num::NonZeroU64, sync::Arc, time::Duration};

use serenity::all::{ClientBuilder, GatewayError, GatewayIntents, GuildId, User};
use tokio::time::{sleep, timeout};

pub(crate) use self::application::{Application, INTENT_ADVICE};
use self::{
    application::check_identifies,
    gateway::Gateway,
    outbox::Outbox,
    pacer::Pacer,
    rest::{Rest, call},
};
use crate::{
    bot::{Bot, Services, now},
    place::{ChannelId, Home, Millis, Place, SECOND, ServerId, UserId},
    shards::Shards,
    store,
};

const FIRST_CONNECTION_TIMEOUT: Duration = Duration::from_secs(20);
/// Serenity identifies at most once in this time, so later shards are back later.
const SHARD_START_GAP: Millis = 5 * SECOND;
/// Short enough that serenity cannot spend the reserve of identifies between two checks.
const IDENTIFY_CHECK: Duration = Duration::from_secs(240);
const FLUSH_TIME: Duration = Duration::from_secs(4);
const HEARTBEAT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "Discord refused the token; reset it under Bot at \
         https://discord.com/developers/applications, and set DISCORD_TOKEN to the new one"
    )]
    WrongToken,
    #[error("cannot reach Discord; check the network, and HTTPS_PROXY if it is set")]
    NoRoute,
    #[error("cannot connect to Discord's gateway; check the network and the shard settings")]
    NoGateway,
    #[error("Discord refused a request ({0}); try again later")]
    Refused(String),
    #[error("Discord refused the Message Content intent; restart, and the bot will do without it")]
    IntentRefused,
    #[error(
        "only {remaining} of the day's gateway connections are left; start again in {minutes} minutes"
    )]
    FewIdentifies { remaining: u64, minutes: u64 },
    #[error("cannot set up HTTPS: {0}")]
    Client(reqwest::Error),
    #[error("cannot resume the stored rounds: {0}")]
    Store(#[from] store::Error),
}

/// Plays on Discord until `stop` completes, or something happens that no retry can mend.
pub(crate) async fn serve(
    application: Application,
    services: Services,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let shards = Shards::all(application.gateway.shards);
    check_identifies(&application.gateway, shards)?;
    if shards.first == 0 {
        application.register_commands().await?;
    }
    tracing::info!(link = application.invite_link(), "invite the bot");
    if !application.reads_messages {
        tracing::warn!("typed guesses cannot be read, so cards point to /guess; {INTENT_ADVICE}");
    }
    let rest = Arc::new(Rest {
        credentials: application.credentials.clone(),
        application: application.id,
        pacer: Arc::new(Pacer::new(50.0)),
        reads_messages: application.reads_messages,
    });
    let for_outboxes = rest.clone();
    let bot = Bot::new(services, move |place, reporter| {
        Outbox::open(for_outboxes.clone(), place, reporter)
    });
    resume(&bot, shards).await?;

    let gateway = Gateway::new(bot.clone(), rest);
    let outcome = tokio::select! {
        error = connect(&application, gateway.clone(), shards) => Err(error),
        error = watch(&application, &gateway, shards) => Err(error),
        () = beat(&bot, shards) => Ok(()),
        () = stop => Ok(()),
    };
    gateway.answers.close();
    let flush = async {
        tokio::join!(bot.shut_down(), gateway.answers.wait());
        bot.services.store.close().await;
    };
    if timeout(FLUSH_TIME, flush).await.is_err() {
        tracing::warn!("some cards were not written; the next start writes them");
    }
    outcome
}

async fn resume(bot: &Arc<Bot<Outbox>>, shards: Shards) -> Result<(), Error> {
    let store = &bot.services.store;
    let last_alive = store.last_beat(shards).await?;
    let sessions = store.open_sessions(shards).await?;
    tracing::info!(rounds = sessions.len(), "resuming");
    for (place, session) in sessions {
        let wait = Millis::from(shards.shard_of(place.home) - shards.first) * SHARD_START_GAP;
        bot.resume(place, session, last_alive, now() + wait);
    }
    Ok(())
}

/// Notes that the bot is alive, so that the next start knows how much time the rounds lost.
async fn beat(bot: &Bot<Outbox>, shards: Shards) {
    loop {
        sleep(HEARTBEAT).await;
        if let Err(error) = bot.services.store.beat(shards, now()).await {
            tracing::error!(%error, "the database failed");
            sleep(10 * HEARTBEAT).await;
        }
    }
}

/// Serenity reconnects by itself, so this ends only with a refusal.
async fn connect(application: &Application, gateway: Gateway, shards: Shards) -> Error {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, application.reads_messages);
    let run = async {
        let http = application.credentials.builder().build();
        let mut client = ClientBuilder::new_with_http(http, intents)
            .event_handler(gateway)
            .await?;
        // Serenity would fall back on a fixed address if its own look-up failed.
        client
            .ws_url
            .lock()
            .await
            .clone_from(&application.gateway.url);
        // Despite its type, this range includes its end.
        client
            .start_shard_range(shards.first..shards.last, shards.count)
            .await
    };
    match run.await {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Error::WrongToken,
        Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
            Error::IntentRefused
        }
        _ => Error::NoGateway,
    }
}

/// Ends a reconnect loop, which serenity would keep up until Discord reset the token.
async fn watch(application: &Application, gateway: &Gateway, shards: Shards) -> Error {
    if timeout(FIRST_CONNECTION_TIMEOUT, gateway.ready.cancelled())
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

fn place_of(channel: serenity::all::ChannelId, server: Option<GuildId>, user: &User) -> Place {
    let home = match server {
        Some(server) => Home::Server(ServerId(server.into())),
        None => Home::Direct(UserId(user.id.into())),
    };
    Place {
        channel: ChannelId(channel.into()),
        home,
    }
}

/// One of serenity's ids, whose own constructors panic on 0.
fn snowflake<Id: From<NonZeroU64>>(number: i64) -> Id {
    NonZeroU64::new(number.cast_unsigned())
        .unwrap_or(NonZeroU64::MIN)
        .into()
}
