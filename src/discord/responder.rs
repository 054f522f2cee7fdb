//! Answering one interaction. These requests are outside the global limit, so they never queue.

use std::{future::ready, pin::pin, sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde_json::{Value, json};
use serenity::{all::MessageFlags, http::LightMethod};
use tokio::time::{sleep, timeout};

use super::{
    Application,
    interaction::{Origin, Pressed},
    outbox::Outbox,
    payload::{Payload, form_of},
    rest::error::{Fault, Meaning},
    wire,
};
use crate::play::{Form, Page, Reply, ReplyKind, RoundId, say};

/// Discord allows three seconds for a first answer, and the network needs some of them.
const THINKING_TIME: Duration = Duration::from_millis(1500);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_factor(3.0)
    .with_max_times(2);
const MOST_SUGGESTIONS: usize = 25;
const PRIVATE: u64 = MessageFlags::EPHEMERAL.bits();

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    Replace = 7,
    Suggest = 8,
    Form = 9,
}

pub(super) struct Responder {
    pub(super) app: Arc<Application>,
    pub(super) origin: Origin,
    /// That of the table, if it is in use.
    pub(super) outbox: Option<Arc<Outbox>>,
}

impl Responder {
    pub(super) async fn open_guess_form(self) {
        let (look, round) = (
            self.origin.look,
            self.origin.pressed.and_then(|pressed| pressed.round),
        );
        let scene = self
            .outbox
            .as_ref()
            .zip(round)
            .and_then(|(outbox, round)| outbox.scene(round));
        let form = scene.map_or(Form::guess(None, look), |scene| scene.form(look));
        log(self
            .first_answer(Callback::Form, form_of(form, round))
            .await);
    }

    pub(super) async fn suggest(self, names: Vec<String>) {
        let choices = names
            .iter()
            .take(MOST_SUGGESTIONS)
            .map(|name| json!({"name": name, "value": name}));
        log(self
            .first_answer(
                Callback::Suggest,
                Payload::json(json!({"choices": Vec::from_iter(choices)})),
            )
            .await);
    }

    pub(super) async fn answer(self, reply: impl Future<Output = Reply>) {
        let mut reply = pin!(reply);
        if let Some((outbox, round, pressed)) = self.pressed_card() {
            return self.answer_on_card(reply, outbox, round, pressed).await;
        }
        let (reply, is_late, answered) = match timeout(THINKING_TIME, &mut reply).await {
            Ok(reply) => {
                // Just after a restart, the table may have taken up its card only now.
                if let Some((outbox, round, pressed)) = self.pressed_card() {
                    return self
                        .answer_on_card(ready(reply), outbox, round, pressed)
                        .await;
                }
                let answered = self.answer_at_once(&reply).await;
                (reply, false, answered)
            }
            Err(_) => {
                let thinking =
                    self.first_answer(Callback::Thinking, Payload::json(json!({"flags": PRIVATE})));
                let (thinking, reply) = tokio::join!(thinking, reply);
                let answered = async { self.answer_late(thinking.map(|()| &reply)?).await }.await;
                (reply, true, answered)
            }
        };
        let (Some(outbox), is_answered) = (&self.outbox, log(answered).is_some()) else {
            return;
        };
        let started = match reply.kind {
            ReplyKind::Card(round) => Some(round),
            _ => None,
        };
        let posted = started.filter(|_| is_answered && !is_late);
        if let Some(round) = started {
            outbox.answered(
                round,
                posted
                    .and(reply.pages.first())
                    .map(|page| (page, self.origin.hook.clone())),
            );
        }
        // A token that opened a form can do nothing more.
        if is_answered && reply.form.is_none() {
            outbox.lend(&self.origin.hook);
        }
        if let Some(round) = posted {
            self.look_up_card(outbox, round).await;
        }
    }

    fn pressed_card(&self) -> Option<(&Outbox, RoundId, Pressed)> {
        let (outbox, pressed) = (self.outbox.as_deref()?, self.origin.pressed?);
        let round = pressed
            .round
            .filter(|&round| outbox.is_card(round, pressed))?;
        Some((outbox, round, pressed))
    }

    /// Only a bare acknowledgement leaves the token able to edit the card, so the reply follows it.
    async fn answer_on_card(
        &self,
        reply: impl Future<Output = Reply>,
        outbox: &Outbox,
        round: RoundId,
        pressed: Pressed,
    ) {
        if log(self
            .first_answer(Callback::Acknowledge, Payload::json(Value::Null))
            .await)
        .is_none()
        {
            return;
        }
        outbox.renew(round, pressed.message, self.origin.hook.clone());
        outbox.lend(&self.origin.hook);
        let reply = reply.await;
        // One who taps letters is looking at the card.
        let is_on_card =
            reply.kind == ReplyKind::Receipt || (reply.kind == ReplyKind::Echo && pressed.is_menu);
        if !is_on_card {
            log(self
                .follow_up(reply.pages.iter().cloned(), flags(&reply))
                .await);
        }
    }

    async fn answer_at_once(&self, reply: &Reply) -> Result<(), Fault> {
        if let Some(form) = reply.form.clone() {
            return self.first_answer(Callback::Form, form_of(form, None)).await;
        }
        let mut pages = reply.pages.iter().cloned();
        let first = pages.next().unwrap_or_default();
        let is_theirs = |pressed: &Pressed| pressed.is_private || self.origin.place.is_direct();
        if let Some(pressed) = self
            .origin
            .pressed
            .filter(is_theirs)
            .filter(|_| reply.kind == ReplyKind::InPlace)
        {
            let payload = match pressed.has_picture && first.picture.is_some() {
                true => Payload::without_files(&first, self.origin.abilities.embed, true),
                false => self.payload(first).await,
            };
            return self.first_answer(Callback::Replace, payload).await;
        }
        let first = self.payload(first).await;
        self.first_answer(Callback::Message, first.with("flags", flags(reply)))
            .await?;
        self.follow_up(pages, flags(reply)).await
    }

    /// The first answer had to be private, since it might have led to a mistake. So whatever is
    /// public follows apart from it: a card through the outbox, and the rest as a follow-up.
    async fn answer_late(&self, reply: &Reply) -> Result<(), Fault> {
        let is_card = matches!(reply.kind, ReplyKind::Card(_));
        let mut pages = reply.pages.iter().filter(|_| !is_card).cloned();
        let first = (!reply.is_public()).then(|| pages.next()).flatten();
        let first = first.unwrap_or_else(|| Page::remark(say!(self.origin.look, reply_follows)));
        let payload = self.payload(first).await;
        let edit = || {
            self.app.rest.call(
                LightMethod::Patch,
                self.origin.hook.original(),
                Some(&payload),
            )
        };
        retry(edit, Fault::may_pass).await?;
        self.follow_up(pages, flags(reply)).await
    }

    /// The gateway names the card too, but only where the bot hears messages.
    async fn look_up_card(&self, outbox: &Outbox, round: RoundId) {
        let look_up = || {
            self.app
                .rest
                .get::<wire::Message>(self.origin.hook.original())
        };
        if let Ok(card) = retry(look_up, Fault::may_pass).await {
            outbox.sighted(round, card.id());
        }
    }

    async fn first_answer(
        &self,
        kind: Callback,
        Payload { body, files }: Payload,
    ) -> Result<(), Fault> {
        let payload = Payload {
            body: json!({"type": kind as u8, "data": body}),
            files,
        };
        let route = self.origin.hook.callback(self.origin.id);
        match retry(
            || self.app.rest.call(LightMethod::Post, route, Some(&payload)),
            Fault::may_pass,
        )
        .await
        {
            // An earlier try did arrive, and only Discord's reply was lost.
            Err(fault) if fault.meaning() == Meaning::AnsweredAlready => Ok(()),
            answered => answered.map(drop),
        }
    }

    /// A follow-up takes no nonce, so it is tried again only when it certainly did not arrive.
    async fn follow_up(&self, pages: impl Iterator<Item = Page>, flags: u64) -> Result<(), Fault> {
        let (hook, mut wait) = (&self.origin.hook, Duration::ZERO);
        for page in pages.take_while(|_| hook.can_follow_up()) {
            sleep(wait).await;
            let (route, payload) = (
                hook.new_follow_up(),
                self.payload(page).await.with("flags", flags),
            );
            let post = || self.app.rest.call(LightMethod::Post, route, Some(&payload));
            wait = retry(post, |fault| fault.meaning() == Meaning::NotNow)
                .await?
                .wait;
        }
        Ok(())
    }

    async fn payload(&self, page: Page) -> Payload {
        Payload::new(page, self.origin.abilities.embed).await
    }
}

fn flags(reply: &Reply) -> u64 {
    if reply.is_public() { 0 } else { PRIVATE }
}

async fn retry<T, F>(attempt: impl FnMut() -> F, is_safe: fn(Fault) -> bool) -> Result<T, Fault>
where
    F: Future<Output = Result<T, Fault>>,
{
    let retried = attempt.retry(RETRIES).when(|&fault| is_safe(fault));
    retried
        .adjust(|fault, pause| Some(pause?.max(fault.wait())))
        .await
}

fn log<T>(result: Result<T, Fault>) -> Option<T> {
    result
        .inspect_err(|fault| tracing::warn!(%fault, "a command was not answered"))
        .ok()
}
