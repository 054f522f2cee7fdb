//! The Discord front end. Nothing else names serenity.

mod application;
mod catch_up;
mod custom_id;
mod daily_post;
mod duel_cards;
mod error;
mod events;
mod gateway;
mod interaction;
mod outbox;
mod payload;
mod permissions;
mod responder;
mod rest;
mod token;
mod trial;
mod wire;

use std::{convert::Infallible, future::pending, sync::Arc, time::Duration};

use tokio::time::{sleep, timeout};

pub(crate) use self::{
    application::{Application, ENDPOINT_ADVICE, INTENT_ADVICE},
    error::Error,
    token::Token,
    trial::try_channel,
};
use self::{
    events::Events,
    gateway::Gateway,
    outbox::{Outbox, SavedTokens, Shared},
};
use crate::{
    bot::{Bot, Links},
    services::Services,
};

const FLUSH_TIMEOUT: Duration = Duration::from_secs(4);
const GAUGE_INTERVAL: Duration = Duration::from_millis(500);

/// Plays on Discord until `stop` completes, or something happens that no retry can mend.
pub(crate) async fn serve(
    mut app: Application,
    mut services: Services,
    links: Links,
    requests_per_second: u16,
    stop: impl Future<Output = ()>,
) -> Result<(), Error> {
    app.set_rate_limit(requests_per_second, links.shards);
    let app = Arc::new(app);
    services.shards = links.shards;
    services.roles = Some(app.clone());
    let tokens = SavedTokens::load(&app, &services.store).await?;
    let shared = Arc::new(Shared::new(&app.rest.pacer, tokens));
    let bot = Bot::new(services, {
        let (app, links, shared) = (app.clone(), links.clone(), shared.clone());
        move |place, reporter| {
            let link = links.of(place.home);
            Outbox::open(app.clone(), shared.clone(), place, link, reporter)
        }
    });
    let events = Arc::new(Events::new(bot.clone(), app.clone()));
    let gateway = Arc::new(Gateway::new(events.clone(), links.shards)?);
    log_setup_advice(&app, &links);
    bot.resume_all(links.shards).await?;
    shared.tokens.drop_untaken();

    let register = async {
        application::registration::set_up(&app, links.shards).await;
        pending::<Infallible>().await
    };
    // Waits for every shard's list of servers, so that one that took the bot back is not deleted.
    let sweep = async {
        gateway.servers_synced().await;
        bot.keep_sweeping(links.shards).await
    };
    let mut shards = gateway.start(&links);
    let outcome = tokio::select! {
        Some(ended) = shards.join_next() => ended.unwrap_or(Err(Error::ShardFailed)),
        never = register => match never {},
        never = sweep => match never {},
        never = bot.send_heartbeats(&links) => match never {},
        never = bot.keep_following_claim(&links) => match never {},
        never = bot.keep_running_events(&links) => match never {},
        never = daily_post::run(&bot.services, &app) => match never {},
        never = duel_cards::run(&bot.services, &app, &events.duel_tokens) => match never {},
        never = shared.tokens.keep_saving(&bot.services) => match never {},
        never = catch_up::keep_reading(&shared.histories, &bot, &app) => match never {},
        never = update_gauges(&bot, &app) => match never {},
        () = stop => Ok(()),
    };
    gateway.close();
    let flush = async {
        while shards.join_next().await.is_some() {}
        events.tasks.close();
        tokio::join!(bot.shut_down(), events.tasks.wait());
        let Services { store, health, .. } = &*bot.services;
        health.watch(shared.tokens.flush(store).await);
        store.close().await;
    };
    if timeout(FLUSH_TIMEOUT, flush).await.is_err() {
        tracing::warn!("some cards were not written; the next start writes them");
    }
    outcome
}

fn log_setup_advice(app: &Application, links: &Links) {
    tracing::info!(link = app.invite_link(), "invite the bot");
    if !app.reads_messages() {
        tracing::warn!("typed guesses cannot be read, so cards point to /guess; {INTENT_ADVICE}");
    }
    if app.has_interactions_endpoint() {
        tracing::error!("no command will reach the bot; {ENDPOINT_ADVICE}");
    }
    let recommended = app.recommended_shards().count;
    if links.shards.count < recommended {
        tracing::warn!(
            recommended,
            "the shard count is below what Discord recommends"
        );
    }
}

async fn update_gauges(bot: &Bot<Outbox>, app: &Application) -> Infallible {
    loop {
        bot.measure();
        metrics::gauge!("wordfiend_queue_depth", "queue" => "writes")
            .set(app.rest.pacer.waiting() as f64);
        sleep(GAUGE_INTERVAL).await;
    }
}
