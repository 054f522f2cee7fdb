//! Answering one interaction. These requests are outside the global limit, so they never queue.

use std::{pin::pin, sync::Arc, time::Duration};

use serde_json::{Value, json};
use serenity::all::{CreateAttachment, Http, MessageFlags};
use tokio::time::{sleep, timeout};

use super::{
    interaction::Origin,
    outbox::Outbox,
    payload::{Payload, guess_box},
    rest::{Fault, Meaning, Rest, call},
};
use crate::{
    place::MessageId,
    reply::Reply,
    view::{self, Page},
};

/// Discord allows three seconds for a first answer, and the network needs some of them.
const THINKING_TIME: Duration = Duration::from_millis(1500);
const RETRY_PAUSES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(600)];
const PRIVATE: u64 = MessageFlags::EPHEMERAL.bits();

#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Thinking = 5,
    Acknowledge = 6,
    TextBox = 9,
}

pub(super) struct Responder {
    rest: Arc<Rest>,
    http: Http,
    origin: Origin,
}

impl Responder {
    pub(super) fn new(rest: Arc<Rest>, origin: Origin) -> Self {
        Self {
            http: rest.http(),
            rest,
            origin,
        }
    }

    pub(super) async fn open_guess_box(self, custom_id: String) {
        log(self
            .first_answer(Callback::TextBox, guess_box(&custom_id), Vec::new())
            .await);
    }

    pub(super) async fn answer(
        self,
        reply: impl Future<Output = Reply>,
        outbox: Option<Arc<Outbox>>,
    ) {
        let mut reply = pin!(reply);
        let (reply, card) = match timeout(THINKING_TIME, &mut reply).await {
            Ok(reply) => {
                let card = log(self.answer_at_once(&reply).await).flatten();
                (reply, card)
            }
            Err(_) => {
                let thinking =
                    self.first_answer(Callback::Thinking, json!({"flags": PRIVATE}), Vec::new());
                let (thinking, reply) = tokio::join!(thinking, reply);
                if log(thinking).is_some() {
                    log(self.answer_late(&reply).await);
                }
                (reply, None)
            }
        };
        if let (Reply::Started(round), Some(outbox)) = (reply, outbox) {
            outbox.adopt(round.id, card);
        }
    }

    /// Returns the message, if the answer is a round's card.
    async fn answer_at_once(&self, reply: &Reply) -> Result<Option<MessageId>, Fault> {
        if self.origin.is_button && matches!(reply, Reply::Ended) {
            self.first_answer(Callback::Acknowledge, Value::Null, Vec::new())
                .await?;
            return Ok(None);
        }
        let flags = if reply.is_public() { 0 } else { PRIVATE };
        let mut pages = self.pages(reply).into_iter();
        let Payload { body, files } = self
            .payload(pages.next().unwrap_or_default())
            .await
            .with("flags", flags);
        self.first_answer(Callback::Message, body, files).await?;
        self.follow_up(pages, flags).await?;
        if !matches!(reply, Reply::Started(_)) {
            return Ok(None);
        }
        let card = retry(|| {
            call(
                self.http
                    .get_original_interaction_response(&self.origin.token),
            )
        })
        .await?;
        Ok(Some(MessageId(card.id.into())))
    }

    /// The first answer had to be private, since it might have led to a mistake. So whatever is
    /// public follows apart from it: a card through the outbox, and the rest as a follow-up.
    async fn answer_late(&self, reply: &Reply) -> Result<(), Fault> {
        let mut pages = self.pages(reply);
        if matches!(reply, Reply::Started(_)) {
            pages.clear();
        }
        let first = if reply.is_public() || pages.is_empty() {
            view::see_below()
        } else {
            pages.remove(0)
        };
        let Payload { body, files } = self.payload(first).await;
        let token = &self.origin.token;
        retry(|| {
            call(
                self.http
                    .edit_original_interaction_response(token, &body, files.clone()),
            )
        })
        .await?;
        self.follow_up(
            pages.into_iter(),
            if reply.is_public() { 0 } else { PRIVATE },
        )
        .await
    }

    async fn first_answer(
        &self,
        kind: Callback,
        data: Value,
        files: Vec<CreateAttachment>,
    ) -> Result<(), Fault> {
        let Origin { id, token, .. } = &self.origin;
        let body = json!({"type": kind as u8, "data": data});
        match retry(|| {
            call(
                self.http
                    .create_interaction_response(*id, token, &body, files.clone()),
            )
        })
        .await
        {
            // An earlier try did arrive, and only Discord's reply was lost.
            Err(fault) if fault.meaning() == Meaning::AnsweredAlready => Ok(()),
            answered => answered,
        }
    }

    async fn follow_up(&self, pages: impl Iterator<Item = Page>, flags: u64) -> Result<(), Fault> {
        for page in pages {
            let Payload { body, files } = self.payload(page).await.with("flags", flags);
            retry(|| {
                call(
                    self.http
                        .create_followup_message(&self.origin.token, &body, files.clone()),
                )
            })
            .await?;
        }
        Ok(())
    }

    fn pages(&self, reply: &Reply) -> Vec<Page> {
        view::reply(
            reply,
            self.rest.look(self.origin.place, self.origin.abilities),
        )
    }

    async fn payload(&self, page: Page) -> Payload {
        Payload::new(page, self.origin.abilities.embed).await
    }
}

async fn retry<T, F: Future<Output = Result<T, Fault>>>(
    attempt: impl Fn() -> F,
) -> Result<T, Fault> {
    for pause in RETRY_PAUSES {
        match attempt().await {
            Err(fault) if fault.meaning() == Meaning::TryAgain => sleep(pause).await,
            settled => return settled,
        }
    }
    attempt().await
}

fn log<T>(result: Result<T, Fault>) -> Option<T> {
    result
        .inspect_err(|fault| tracing::warn!(%fault, "a command was not answered"))
        .ok()
}
