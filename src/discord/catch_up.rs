//! Fetching what was typed while the bot could not hear.

use std::{convert::Infallible, sync::Arc};

use backon::{ExponentialBuilder, Retryable};

use super::{
    Application,
    application::history::PAGE,
    outbox::{Event, HistoryQueue, Outbox},
    payload::snowflake,
    rest::RequestError,
    wire,
};
use crate::{
    bot::{Bot, History, HistoryRequest},
    play::{Abilities, Place},
    session::{HistoryRead, Origin},
};

/// Reads the history of each channel that asks. It has one place in the pacer's queue, so however
/// many channels ask, a card's write waits at most one turn longer.
pub(super) async fn keep_reading(
    queue: &HistoryQueue,
    bot: &Arc<Bot<Outbox>>,
    app: &Arc<Application>,
) -> Infallible {
    loop {
        queue.has_request().await;
        app.rest.pacer.turn().await;
        if let Some((place, request)) = queue.pop() {
            tokio::spawn(read(bot.clone(), app.clone(), place, request));
        }
    }
}

async fn read(bot: Arc<Bot<Outbox>>, app: Arc<Application>, place: Place, request: HistoryRequest) {
    let page = fetch(&app, place, request).await.inspect_err(|error| {
        tracing::warn!(channel = place.session.0, %error, "the history was not read");
    });
    let Some(outbox) = bot.screen(place.session) else {
        return;
    };
    let history = page.ok().map(|page| {
        // These messages may have buried the card.
        for message in &page {
            outbox.handle(Event::MessageCreated(message.summary(app.info.id)));
        }
        let viewer = app.viewer(place, Abilities::ALL);
        let typed = |message: &wire::Message| message.typed(app.info.id, Origin::History, viewer);
        History {
            messages: page
                .iter()
                .filter_map(typed)
                .filter(|message| !message.text.is_empty())
                .collect(),
            extent: HistoryRead {
                after: request.after,
                last: page.last().map_or(request.after, wire::Message::id),
                is_last: page.len() < PAGE,
                listening_since: request.listening_since,
            },
        }
    });
    bot.catch_up(place, history);
}

async fn fetch(
    app: &Application,
    place: Place,
    request: HistoryRequest,
) -> Result<Vec<wire::Message>, RequestError> {
    let mut has_turn = true;
    let attempt = || {
        let needs_turn = !std::mem::take(&mut has_turn);
        async move {
            if needs_turn {
                app.rest.pacer.turn().await;
            }
            app.messages(snowflake(place.session.0), Some(request.after))
                .await
        }
    };
    attempt
        .retry(ExponentialBuilder::new())
        .when(RequestError::is_transient)
        .adjust(|error, pause| Some(pause?.max(error.retry_after())))
        .await
}
