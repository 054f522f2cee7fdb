//! A small model of one Discord channel, which carries out a state machine's requests or fails them.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use serenity::all::ApplicationId;

use super::super::{
    ApiRequest, CardKey, Completion, EditHandle, Event, PictureUse, Write, WriteRoute, Written,
};
use crate::{
    cards::{Card, Viewer},
    discord::{
        rest::{InteractionToken, RequestError},
        wire::MessageSummary,
    },
    ids::MessageId,
    time::Millis,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Failure {
    None,
    ServerError,
    /// The request is carried out, but no response comes.
    LostResponse,
    RateLimited,
    Cloudflare,
    /// Only a request through a token fails.
    TokenExpired,
    /// Only an edit by the channel's route fails.
    TooManyEdits,
    /// Only a write fails.
    AutoMod,
    /// Only a request by the channel's route fails.
    NoAccess,
}

/// One of the bot's messages.
#[derive(Clone, Debug)]
pub(super) struct Posted {
    /// Names the round or the puzzle that it shows.
    pub(super) subject: String,
    pub(super) text: String,
    pub(super) is_summary: bool,
    pub(super) summary: MessageSummary,
}

#[derive(Default)]
pub(super) struct Discord {
    pub(super) messages: BTreeMap<MessageId, Posted>,
    /// The text of every write that was carried out.
    pub(super) shown: Vec<String>,
    /// The messages that are no card, by their nonces.
    pub(super) remarks: BTreeMap<Millis, String>,
    /// The writes that AutoMod blocked.
    pub(super) blocked: Vec<Posted>,
    /// Events that have yet to reach the bot.
    pub(super) gateway: VecDeque<Event>,
    /// What happens to the next requests. After these, all succeed.
    pub(super) failures: VecDeque<Failure>,
    /// Loses the events for the bot's own posts. Searches then never fail, since with neither of the
    /// two a follow-up whose response is lost cannot be found.
    pub(super) loses_events: bool,
    originals: Vec<(Arc<InteractionToken>, MessageId)>,
    nonces: HashMap<[i64; 2], MessageId>,
    last_id: i64,
}

fn refused(status: u16, code: u32) -> RequestError {
    let retry_after = Duration::from_secs(3);
    RequestError::Refused {
        status,
        code,
        message: String::new(),
        retry_after,
    }
}

pub(super) fn new_token(now: Millis) -> Arc<InteractionToken> {
    Arc::new(InteractionToken::new(
        ApplicationId::new(1),
        String::new(),
        false,
        now,
    ))
}

impl Posted {
    pub(super) fn new(page: &Card, subject: String, summary: MessageSummary) -> Self {
        Self {
            subject,
            text: page.text(),
            is_summary: false,
            summary,
        }
    }

    fn of_write(write: &Write, now: Millis) -> Self {
        let page = write.content.page(Viewer::discord(now));
        let first_button = page.buttons.first().map(|button| button.line.clone());
        let round = page.buttons.iter().find_map(|button| button.round);
        let subject = match write.content.key() {
            CardKey::Round(round) => format!("{round:?}"),
            CardKey::Puzzle(_) => page.title.clone(),
        };
        let summary = MessageSummary {
            round,
            first_button,
            ..Default::default()
        };
        Self {
            is_summary: write.content.is_summary(),
            ..Self::new(&page, subject, summary)
        }
    }
}

impl Discord {
    fn next_id(&mut self, now: Millis) -> MessageId {
        self.last_id = self.last_id.max((now - 1_420_070_400_000) << 22) + 1;
        MessageId(self.last_id)
    }

    pub(super) fn chat(&mut self, now: Millis) {
        let id = self.next_id(now);
        self.gateway
            .push_back(Event::MessageCreated(MessageSummary {
                id,
                ..Default::default()
            }));
    }

    pub(super) fn post(&mut self, mut posted: Posted, now: Millis) -> MessageId {
        let id = self.next_id(now);
        posted.summary.id = id;
        if !self.loses_events {
            self.gateway
                .push_back(Event::MessageCreated(posted.summary.clone()));
        }
        self.shown.push(posted.text.clone());
        self.messages.insert(id, posted);
        id
    }

    /// A token whose original message is this one.
    pub(super) fn token_for(&mut self, message: MessageId, now: Millis) -> Arc<InteractionToken> {
        let token = new_token(now);
        self.originals.push((token.clone(), message));
        token
    }

    pub(super) fn delete(&mut self, message: MessageId) -> Result<Duration, RequestError> {
        self.messages.remove(&message).ok_or(refused(404, 10008))?;
        self.gateway.push_back(Event::MessageDeleted(message));
        Ok(Duration::ZERO)
    }

    pub(super) fn carry_out(&mut self, request: ApiRequest, now: Millis) -> Completion {
        let failure = self.failures.pop_front().unwrap_or(Failure::None);
        match request {
            ApiRequest::Write(write) => {
                let posted = Posted::of_write(&write, now);
                let result = match (failure, &write.route) {
                    (Failure::TooManyEdits, WriteRoute::Edit(_)) => Err(refused(429, 30046)),
                    (Failure::AutoMod, _) => {
                        self.blocked.push(posted);
                        Err(refused(400, 200_000))
                    }
                    (_, route) => unless(failure, route.token().is_some(), || {
                        self.write(&write, posted, now)
                    }),
                };
                let written = |message| Written {
                    message: Some(message),
                    reset_after: Duration::ZERO,
                };
                Completion::Write(write, PictureUse::None, result.map(written))
            }
            ApiRequest::Search(key) => {
                let failure = if self.loses_events {
                    Failure::None
                } else {
                    failure
                };
                let summaries = self.messages.values().map(|posted| posted.summary.clone());
                Completion::Search(key, unless(failure, false, || Ok(summaries.collect())))
            }
            ApiRequest::Delete(key, duplicate) => {
                let handle = duplicate.handle.as_ref();
                let target = handle.map_or(duplicate.message, |handle| self.target(handle));
                assert_eq!(target, duplicate.message, "a handle is for another message");
                let result = unless(failure, handle.is_some(), || self.delete(target));
                Completion::Delete(key, duplicate, result)
            }
            ApiRequest::Remark(remark) => {
                let result = unless(failure, false, || {
                    self.remarks
                        .insert(remark.said_at, remark.card.body.clone());
                    Ok(Duration::ZERO)
                });
                Completion::Remark(remark, result)
            }
        }
    }

    fn write(
        &mut self,
        write: &Write,
        mut posted: Posted,
        now: Millis,
    ) -> Result<MessageId, RequestError> {
        let message = match &write.route {
            WriteRoute::FollowUp(_) => return Ok(self.post(posted, now)),
            WriteRoute::Send => {
                let earlier = self.nonces.get(&write.nonce_key()).copied();
                let message = earlier.unwrap_or_else(|| self.post(posted, now));
                self.nonces.insert(write.nonce_key(), message);
                return Ok(message);
            }
            WriteRoute::Edit(message) => *message,
            WriteRoute::EditByToken(handle) => self.target(handle),
        };
        let before = self.messages.get_mut(&message).ok_or(refused(404, 10008))?;
        assert_eq!(
            before.subject, posted.subject,
            "another card was overwritten"
        );
        posted.summary.id = message;
        self.shown.push(posted.text.clone());
        *before = posted;
        Ok(message)
    }

    fn target(&self, handle: &EditHandle) -> MessageId {
        match handle {
            EditHandle::FollowUp(_, message) => *message,
            EditHandle::Original(token) => {
                let mut originals = self.originals.iter();
                originals
                    .find(|(other, _)| Arc::ptr_eq(other, token))
                    .unwrap()
                    .1
            }
        }
    }
}

/// Carries out a request, unless it is to fail first.
fn unless<T>(
    failure: Failure,
    by_token: bool,
    request: impl FnOnce() -> Result<T, RequestError>,
) -> Result<T, RequestError> {
    match failure {
        Failure::ServerError => Err(refused(502, 0)),
        Failure::RateLimited => Err(refused(429, 0)),
        Failure::TokenExpired if by_token => Err(refused(401, 50027)),
        Failure::NoAccess if !by_token => Err(refused(403, 50001)),
        Failure::LostResponse => request().and(Err(RequestError::Network(String::new()))),
        Failure::Cloudflare => Err(RequestError::Cloudflare {
            status: 403,
            retry_after: Duration::ZERO,
        }),
        _ => request(),
    }
}
