//! Answering one interaction. These requests are outside the global limit, so they never queue.

use std::{future::ready, pin::pin, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serenity::{
    all::{
        AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse,
        CreateInteractionResponseMessage, MessageFlags,
    },
    http::LightMethod,
};
use tokio::time::{sleep, timeout};

use super::{
    Application,
    duel_cards::DuelTokens,
    interaction::{ResponseTarget, SourceMessage},
    outbox::{Event, Outbox},
    payload::{MessageBody, Payload, modal},
    rest::{ErrorKind, RequestError},
    wire,
};
use crate::{
    cards::{Card, Form, Reply, ReplyKind, say},
    features::Suggestion,
    ids::RoundId,
    services::now,
};

/// How long a reply may take before the response is deferred. Discord allows three seconds, and the
/// network needs some of them.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_factor(3.0)
    .with_max_times(2);
const MAX_SUGGESTIONS: usize = 25;

pub(super) struct Responder {
    pub(super) app: Arc<Application>,
    pub(super) duel_tokens: Arc<DuelTokens>,
    pub(super) target: ResponseTarget,
    /// The outbox of the channel's session, if it has one.
    pub(super) outbox: Option<Arc<Outbox>>,
}

impl Responder {
    pub(super) async fn open_guess_form(self) {
        let (viewer, round) = (
            self.target.viewer,
            self.target.pressed.and_then(|pressed| pressed.round),
        );
        let view = self
            .outbox
            .as_ref()
            .zip(round)
            .and_then(|(outbox, round)| outbox.view(round));
        let form = view.map_or(Form::guess(None, viewer), |view| view.form(viewer));
        ok_or_log(self.respond(modal(form, round)).await);
    }

    pub(super) async fn suggest(self, suggestions: Vec<Suggestion>) {
        let choices = suggestions
            .into_iter()
            .take(MAX_SUGGESTIONS)
            .map(|Suggestion { label, value }| AutocompleteChoice::new(label, value));
        let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
        let response = CreateInteractionResponse::Autocomplete(choices);
        ok_or_log(self.respond(Payload::new(response)).await);
    }

    pub(super) async fn answer(self, reply: impl Future<Output = Reply>) {
        let mut reply = pin!(reply);
        if let Some((outbox, round, pressed)) = self.pressed_card() {
            return self.answer_on_card(reply, outbox, round, pressed).await;
        }
        let (reply, is_deferred, answered) = match timeout(DEFER_AFTER, &mut reply).await {
            Ok(reply) => {
                // Just after a restart, the session may have resumed its card only now.
                if let Some((outbox, round, pressed)) = self.pressed_card() {
                    return self
                        .answer_on_card(ready(reply), outbox, round, pressed)
                        .await;
                }
                let answered = self.answer_at_once(&reply).await;
                (reply, false, answered)
            }
            Err(_) => {
                let private = CreateInteractionResponseMessage::new().ephemeral(true);
                let thinking =
                    self.respond(Payload::new(CreateInteractionResponse::Defer(private)));
                let (thinking, reply) = tokio::join!(thinking, reply);
                let answered =
                    async { self.answer_deferred(thinking.map(|()| &reply)?).await }.await;
                (reply, true, answered)
            }
        };
        let (is_answered, token) = (ok_or_log(answered).is_some(), &self.target.token);
        let aside = reply.aside.as_deref().filter(|_| is_answered).cloned();
        ok_or_log(
            self.follow_up(aside.into_iter(), MessageFlags::EPHEMERAL)
                .await,
        );
        if let Some(duel) = reply.duel.filter(|_| is_answered && reply.form.is_none()) {
            let posted = reply.cards.first().filter(|_| reply.is_public());
            let edits_invitation =
                !is_deferred && (posted.is_some() || self.is_press_on_invitation(&reply));
            self.duel_tokens
                .add(duel, token.clone(), edits_invitation, posted);
        }
        let Some(outbox) = &self.outbox else {
            return;
        };
        let mut posted = None;
        if let ReplyKind::Card(round) = reply.kind {
            let page = reply.cards.first().filter(|_| is_answered && !is_deferred);
            posted = page.and(Some(round));
            outbox.handle(match page {
                Some(page) => Event::StartPosted {
                    round,
                    token: token.clone(),
                    picture: page.alt_text(),
                },
                None => Event::StartNotPosted(round),
            });
        }
        // A token that opened a form can do nothing more.
        if is_answered && reply.form.is_none() {
            outbox.handle(Event::TokenIssued(token.clone()));
        }
        if let Some(round) = posted {
            self.fetch_card_id(outbox, round).await;
        }
    }

    fn is_press_on_invitation(&self, reply: &Reply) -> bool {
        reply.duel.is_some()
            && !reply.is_public()
            && self
                .target
                .pressed
                .is_some_and(|pressed| !pressed.is_private)
    }

    fn pressed_card(&self) -> Option<(&Outbox, RoundId, SourceMessage)> {
        let (outbox, pressed) = (self.outbox.as_deref()?, self.target.pressed?);
        let round = pressed
            .round
            .filter(|&round| outbox.is_card(round, pressed))?;
        Some((outbox, round, pressed))
    }

    /// Answers a press on a round's card. Only a bare acknowledgement leaves the token able to edit
    /// the card, so the reply goes as a follow-up.
    async fn answer_on_card(
        &self,
        reply: impl Future<Output = Reply>,
        outbox: &Outbox,
        round: RoundId,
        pressed: SourceMessage,
    ) {
        let acknowledgement = Payload::new(CreateInteractionResponse::Acknowledge);
        if ok_or_log(self.respond(acknowledgement).await).is_none() {
            return;
        }
        let token = &self.target.token;
        outbox.handle(Event::CardPressed(round, pressed.message, token.clone()));
        outbox.handle(Event::TokenIssued(token.clone()));
        let reply = reply.await;
        // A player who picks letters from a menu is looking at the card, and needs no echo.
        let is_on_card =
            reply.kind == ReplyKind::Receipt || (reply.kind == ReplyKind::Echo && pressed.is_menu);
        if !is_on_card {
            ok_or_log(
                self.follow_up(reply.cards.iter().cloned(), flags(&reply))
                    .await,
            );
        }
    }

    async fn answer_at_once(&self, reply: &Reply) -> Result<(), RequestError> {
        if let Some(form) = reply.form.clone() {
            return self.respond(modal(form, None)).await;
        }
        let mut cards = reply.cards.iter().cloned();
        if self.is_press_on_invitation(reply) {
            // As on a round's card, only a bare acknowledgement leaves the token able to edit.
            self.respond(Payload::new(CreateInteractionResponse::Acknowledge))
                .await?;
            return self.follow_up(cards, flags(reply)).await;
        }
        let first = cards.next().unwrap_or_default();
        let is_only_theirs =
            |pressed: &SourceMessage| pressed.is_private || self.target.place.is_direct();
        if let Some(pressed) = self
            .target
            .pressed
            .filter(is_only_theirs)
            .filter(|_| reply.kind == ReplyKind::InPlace)
        {
            let body = match pressed.has_picture && first.picture.is_some() {
                true => MessageBody::keeping_picture(&first, self.target.abilities.embed),
                false => self.body(first).await,
            };
            return self.respond(body.update_response()).await;
        }
        let response = self.body(first).await.response(!reply.is_public());
        self.respond(response).await?;
        self.follow_up(cards, flags(reply)).await
    }

    /// Completes a deferred response. That had to be private, in case the reply was an error, so
    /// anything public is sent apart from it: a card by the outbox, and the rest as a follow-up.
    async fn answer_deferred(&self, reply: &Reply) -> Result<(), RequestError> {
        let is_card = matches!(reply.kind, ReplyKind::Card(_));
        let mut cards = reply.cards.iter().filter(|_| !is_card).cloned();
        let first = (!reply.is_public()).then(|| cards.next()).flatten();
        let first = first.unwrap_or_else(|| Card::remark(say!(self.target.viewer, reply_follows)));
        let payload = self.body(first).await.edit_by_token();
        let edit = || {
            self.app.rest.call(
                LightMethod::Patch,
                self.target.token.original_route(),
                Some(&payload),
            )
        };
        retry(edit, RequestError::is_transient).await?;
        self.follow_up(cards, flags(reply)).await
    }

    /// Tells the outbox the ID of the card that a start posted. The gateway does too, but only where
    /// the bot receives messages.
    async fn fetch_card_id(&self, outbox: &Outbox, round: RoundId) {
        let look_up = || {
            self.app
                .rest
                .get::<wire::Message>(self.target.token.original_route())
        };
        if let Ok(card) = retry(look_up, RequestError::is_transient).await {
            outbox.handle(Event::CardFound(round, card.id()));
        }
    }

    /// Sends the interaction's first response.
    async fn respond(&self, payload: Payload) -> Result<(), RequestError> {
        let route = self.target.token.callback_route(self.target.id);
        match retry(
            || self.app.rest.call(LightMethod::Post, route, Some(&payload)),
            RequestError::is_transient,
        )
        .await
        {
            // An earlier try did arrive, and only Discord's reply was lost.
            Err(error) if error.kind() == ErrorKind::AlreadyAcknowledged => Ok(()),
            answered => answered.map(drop),
        }
    }

    /// Posts pages as follow-ups. They take no nonce, so one is retried only if it cannot have arrived.
    async fn follow_up(
        &self,
        cards: impl Iterator<Item = Card>,
        flags: MessageFlags,
    ) -> Result<(), RequestError> {
        let (token, mut wait) = (&self.target.token, Duration::ZERO);
        for page in cards.take_while(|_| token.can_follow_up(now())) {
            sleep(wait).await;
            let (route, payload) = (
                token.take_follow_up_route(),
                self.body(page).await.follow_up(flags),
            );
            let post = || self.app.rest.call(LightMethod::Post, route, Some(&payload));
            wait = retry(post, RequestError::is_safe_to_repeat)
                .await?
                .reset_after;
        }
        Ok(())
    }

    async fn body(&self, mut page: Card) -> MessageBody {
        if page.links_commands {
            page.body = self.app.command_links.apply_to(&page.body);
        }
        MessageBody::new(page, self.target.abilities.embed).await
    }
}

fn flags(reply: &Reply) -> MessageFlags {
    match reply.is_public() {
        true => MessageFlags::empty(),
        false => MessageFlags::EPHEMERAL,
    }
}

async fn retry<T, F>(
    attempt: impl FnMut() -> F,
    is_safe: fn(&RequestError) -> bool,
) -> Result<T, RequestError>
where
    F: Future<Output = Result<T, RequestError>>,
{
    let retried = attempt.retry(RETRIES).when(is_safe);
    retried
        .adjust(|error, pause| Some(pause?.max(error.retry_after())))
        .await
}

fn ok_or_log<T>(result: Result<T, RequestError>) -> Option<T> {
    result
        .inspect_err(|error| tracing::warn!(%error, "a command was not answered"))
        .ok()
}
