//! Settling duels, keeping their invitations current and posting their results. A duel lasts longer
//! than any token, so each write takes whatever route there is, or else waits for the next press.

use std::{
    collections::{BTreeSet, HashMap},
    convert::Infallible,
    sync::Arc,
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use parking_lot::Mutex;
use serenity::{
    all::MessageFlags,
    http::{LightMethod, Route},
};
use tokio::{sync::Notify, time::sleep};

use super::{
    Application,
    payload::{MessageBody, snowflake},
    rest::{InteractionToken, RequestError, nonce},
};
use crate::{
    cards::Card,
    features::duels::{DuelCards, due_duels, note_cards_written, note_result_posted, settle_duel},
    ids::DuelId,
    play::Home,
    services::{Services, now},
    store,
    time::{Millis, SECOND},
};

const LOOK_EVERY: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 16;
const RETRY: Millis = 5 * SECOND;

/// The live tokens of duels' interactions.
#[derive(Default)]
pub(super) struct DuelTokens {
    routes: Mutex<HashMap<DuelId, Routes>>,
    /// The duels that are due, or that have a new token through which a card can be written at last.
    waiting: Mutex<BTreeSet<DuelId>>,
    has_new: Notify,
}

#[derive(Clone)]
struct Routes {
    newest: Arc<InteractionToken>,
    /// A token whose original message is the invitation.
    invitation: Option<Arc<InteractionToken>>,
    /// What the invitation says, if that is known.
    written: Option<String>,
}

impl DuelTokens {
    /// Takes the token of an interaction that has been answered. `posted` is the invitation, if the
    /// answer was that.
    pub(super) fn add(
        &self,
        duel: DuelId,
        token: Arc<InteractionToken>,
        edits_invitation: bool,
        posted: Option<&Card>,
    ) {
        let mut all = self.routes.lock();
        let routes = all.entry(duel).or_insert(Routes {
            newest: token.clone(),
            invitation: None,
            written: posted.map(Card::text),
        });
        routes.invitation = edits_invitation
            .then(|| token.clone())
            .or(routes.invitation.take());
        routes.newest = token;
        self.waiting.lock().insert(duel);
        self.has_new.notify_one();
    }
}

pub(super) async fn run(services: &Services, app: &Application, tokens: &DuelTokens) -> Infallible {
    tokio::select! {
        never = find_due(services, tokens) => never,
        never = keep_updating(services, app, tokens) => never,
    }
}

async fn find_due(services: &Services, tokens: &DuelTokens) -> Infallible {
    loop {
        sleep(LOOK_EVERY).await;
        tokens
            .routes
            .lock()
            .retain(|_, routes| routes.newest.is_live(now()));
        let mut due = services
            .health
            .watch(due_duels(&services.store, now()).await)
            .unwrap_or_default();
        due.retain(|&(_, home)| services.shards.serves(home) && !services.store.is_taken_over());
        tokens
            .waiting
            .lock()
            .extend(due.into_iter().map(|(id, _)| id));
        tokens.has_new.notify_one();
    }
}

/// Updates several duels at once, but never one twice, so that no result is posted twice.
async fn keep_updating(services: &Services, app: &Application, tokens: &DuelTokens) -> Infallible {
    let (mut updates, mut busy) = (FuturesUnordered::new(), BTreeSet::new());
    loop {
        tokio::select! {
            Some(id) = updates.next() => { busy.remove(&id); }
            () = tokens.has_new.notified() => {}
        }
        let waiting = &mut *tokens.waiting.lock();
        for id in Vec::from_iter(
            waiting
                .difference(&busy)
                .copied()
                .take(AT_ONCE - busy.len()),
        ) {
            waiting.remove(&id);
            busy.insert(id);
            updates.push(async move {
                services
                    .health
                    .watch(update(services, app, tokens, id).await);
                id
            });
        }
    }
}

async fn update(
    services: &Services,
    app: &Application,
    tokens: &DuelTokens,
    id: DuelId,
) -> store::Result<()> {
    let Some(cards) = settle_duel(services, id, now()).await? else {
        return Ok(());
    };
    let routes = tokens.routes.lock().get(&id).cloned();
    let mut written = Ok(true);
    if let Some(result) = &cards.result {
        written = post_result(app, &cards, result, routes.as_ref()).await;
        if matches!(written, Ok(true)) {
            note_result_posted(&services.store, id).await?;
        }
    }
    let edited = edit_invitation(app, &cards, routes).await;
    if let (Ok(true), Some(routes)) = (&edited, tokens.routes.lock().get_mut(&id)) {
        routes.written = Some(cards.invitation.text());
    }
    let error = written.and(edited).err();
    if let Some(error) = &error {
        tracing::warn!(channel = cards.place.session.0.abs(), %error, "a duel's card was not written");
    }
    let wait = error
        .filter(RequestError::is_transient)
        .map(|error| RETRY.max(error.retry_after().as_millis() as Millis));
    note_cards_written(services, &cards, wait.map(|wait| now() + wait)).await
}

fn has_channel_route(cards: &DuelCards) -> bool {
    !matches!(cards.place.home, Home::Visited(_))
}

/// Returns false if there is no route.
async fn post_result(
    app: &Application,
    cards: &DuelCards,
    result: &Card,
    routes: Option<&Routes>,
) -> Result<bool, RequestError> {
    let body = || MessageBody::new(result.clone(), cards.may_embed);
    if let Some(token) = routes
        .map(|routes| &routes.newest)
        .filter(|token| token.can_follow_up(now()))
    {
        let payload = body().await.follow_up(MessageFlags::empty());
        match app
            .rest
            .call(
                LightMethod::Post,
                token.take_follow_up_route(),
                Some(&payload),
            )
            .await
        {
            // A follow-up has no nonce, so one that may have arrived is not sent again.
            Err(error) if error.is_transient() && !error.is_safe_to_repeat() => return Ok(true),
            Err(error) if !error.is_transient() => {}
            sent => return sent.map(|_| true),
        }
    }
    if !has_channel_route(cards) {
        return Ok(false);
    }
    let payload = body().await.create(
        nonce::of([cards.place.session.0, cards.id.0, 0]),
        MessageFlags::empty(),
    );
    app.rest.pacer.turn().await;
    let route = Route::ChannelMessages {
        channel_id: snowflake(cards.place.session.0),
    };
    app.rest
        .call(LightMethod::Post, route, Some(&payload))
        .await
        .map(|_| true)
}

/// Returns false if there is no route.
async fn edit_invitation(
    app: &Application,
    cards: &DuelCards,
    routes: Option<Routes>,
) -> Result<bool, RequestError> {
    if routes
        .as_ref()
        .is_some_and(|routes| routes.written == Some(cards.invitation.text()))
    {
        return Ok(true);
    }
    let body = MessageBody::new(cards.invitation.clone(), cards.may_embed).await;
    let token = routes
        .and_then(|routes| routes.invitation)
        .filter(|token| token.is_live(now()));
    let (route, payload) = match (
        &token,
        cards
            .invitation_message
            .filter(|_| has_channel_route(cards)),
    ) {
        (Some(token), _) => (token.original_route(), body.edit_by_token()),
        (None, Some(message)) => {
            app.rest.pacer.turn().await;
            let (channel_id, message_id) = (snowflake(cards.place.session.0), snowflake(message.0));
            (
                Route::ChannelMessage {
                    channel_id,
                    message_id,
                },
                body.edit(),
            )
        }
        (None, None) => return Ok(false),
    };
    app.rest
        .call(LightMethod::Patch, route, Some(&payload))
        .await
        .map(|_| true)
}
