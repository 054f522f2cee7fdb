//! The Discord front end. Nothing else names serenity.

mod application;
mod chores;
mod gateway;
mod interaction;
mod outbox;
mod pacer;
mod payload;
mod permissions;
mod registration;
mod responder;
mod rest;

use std::{convert::Infallible, num::NonZeroU64, pin::pin, sync::Arc, time::Duration};

use serenity::all::{
    ClientBuilder, ConnectionStage, GatewayError, GatewayIntents, GuildId, ShardManager, User,
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

pub(crate) use self::application::{Application, INTENT_ADVICE};
use self::{
    application::check_identifies, gateway::Gateway, outbox::Outbox, pacer::Pacer, rest::Rest,
};
use crate::{
    app::config::Settings,
    bot::{Bot, Services, now},
    place::{ChannelId, Home, Millis, Place, SECOND, ServerId, UserId},
    shards::Shards,
    store,
};

/// Serenity identifies at most once in this time, so later shards are back later.
const SHARD_START_GAP: Millis = 5 * SECOND;
const FLUSH_TIME: Duration = Duration::from_secs(4);
const STATUS_CHECK: Duration = Duration::from_millis(500);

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
        "only {remaining} of the day's gateway connections are left; \
         start again in {minutes} minutes"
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
    settings: &Settings,
    gateway_up: watch::Sender<bool>,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    let shards = settings
        .shards
        .unwrap_or(Shards::all(application.gateway.shards));
    let mut stop = pin!(stop);
    tokio::select! {
        introduced = introduce(&application, shards) => introduced?,
        () = &mut stop => return Ok(()),
    }
    let share = f64::from(shards.len()) / f64::from(shards.count);
    let rest = Arc::new(Rest {
        credentials: application.credentials.clone(),
        application: application.id,
        pacer: Arc::new(Pacer::new(
            f64::from(settings.requests_per_second.get()) * share,
        )),
        reads_messages: application.reads_messages,
    });
    let for_outboxes = rest.clone();
    let bot = Bot::new(services, move |place, reporter| {
        Outbox::open(for_outboxes.clone(), place, reporter)
    });
    resume(&bot, shards).await?;

    let gateway = Gateway::new(bot.clone(), rest, shards);
    let outcome = tokio::select! {
        error = connect(&application, &gateway, shards, gateway_up) => Err(error),
        error = chores::guard_identifies(&application, &gateway, shards) => Err(error),
        never = chores::beat(&bot, shards) => match never {},
        never = chores::sweep(&gateway, shards) => match never {},
        () = stop => Ok(()),
    };
    gateway.tasks.close();
    let flush = async {
        tokio::join!(bot.shut_down(), gateway.tasks.wait());
        bot.services.store.close().await;
    };
    if timeout(FLUSH_TIME, flush).await.is_err() {
        tracing::warn!("some cards were not written; the next start writes them");
    }
    outcome
}

async fn introduce(application: &Application, shards: Shards) -> Result<(), Error> {
    check_identifies(&application.gateway, shards)?;
    if shards.first == 0 {
        application.register_commands().await?;
    }
    tracing::info!(link = application.invite_link(), "invite the bot");
    if !application.reads_messages {
        tracing::warn!("typed guesses cannot be read, so cards point to /guess; {INTENT_ADVICE}");
    }
    let recommended = application.gateway.shards;
    if shards.count < recommended {
        tracing::warn!(
            recommended,
            "the shard count is below what Discord recommends"
        );
    }
    Ok(())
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

/// Serenity reconnects by itself, so this ends only with a refusal.
async fn connect(
    application: &Application,
    gateway: &Gateway,
    shards: Shards,
    up: watch::Sender<bool>,
) -> Error {
    let mut intents =
        GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    intents.set(GatewayIntents::MESSAGE_CONTENT, application.reads_messages);
    let run = async {
        let http = application.credentials.builder().build();
        let mut client = ClientBuilder::new_with_http(http, intents)
            .event_handler(gateway.clone())
            .await?;
        // Serenity would fall back on a fixed address if its own look-up failed.
        client
            .ws_url
            .lock()
            .await
            .clone_from(&application.gateway.url);
        let manager = client.shard_manager.clone();
        tokio::select! {
            // Despite its type, this range includes its end.
            ended = client.start_shard_range(shards.first..shards.last, shards.count) => ended,
            never = publish_status(&manager, gateway, shards, up) => match never {},
        }
    };
    match run.await {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Error::WrongToken,
        Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) => {
            Error::IntentRefused
        }
        _ => Error::NoGateway,
    }
}

async fn publish_status(
    manager: &ShardManager,
    gateway: &Gateway,
    shards: Shards,
    up: watch::Sender<bool>,
) -> Infallible {
    loop {
        let stages: Vec<_> = manager
            .runners
            .lock()
            .await
            .values()
            .map(|runner| runner.stage)
            .collect();
        let connected = stages
            .iter()
            .filter(|&&stage| stage == ConnectionStage::Connected)
            .count();
        up.send_replace(connected == shards.len() as usize);
        gateway.measure();
        sleep(STATUS_CHECK).await;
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
