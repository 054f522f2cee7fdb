//! Taking in how a request went, and setting how long the next one must wait.

use std::{sync::Arc, time::Duration};

use super::{
    Machine,
    channel::Access,
    content::CardKey,
    placement::{Duplicate, EditHandle},
    protocol::{Completion, PictureUse, Urgency, Write},
    recovery::{Recovery, recover},
    timing::{Cooldown, WRITE_GAP},
    tracked::Search,
};
use crate::{
    discord::{
        rest::{ErrorKind, InteractionToken, RequestError},
        wire::MessageSummary,
    },
    time::Millis,
};

impl Machine {
    pub(super) fn complete(&mut self, completion: Completion, now: Millis) {
        match completion {
            Completion::Write(write, picture, result) => {
                let key = write.content.key();
                let cooldown = match result {
                    Ok(written) => {
                        self.backoff.on_success();
                        self.closure.on_reached(&mut self.reports);
                        if let Some(card) = self.card(key) {
                            card.on_written(&write, picture, written.message, now);
                        }
                        Cooldown::after_write(now, written.reset_after)
                    }
                    Err(error) => {
                        Cooldown::all(now, self.write_failed(&write, &picture, &error, now))
                    }
                };
                self.cool_down(key, write.route.token(), cooldown);
            }
            Completion::Search(key, result) => {
                let wait = self.searched(key, result, now);
                self.cool_down(key, None, Cooldown::all(now, wait));
            }
            Completion::Delete(key, duplicate, result) => {
                let wait = self.deleted(key, &duplicate, result, now);
                let token = duplicate.handle.as_ref().map(EditHandle::token);
                self.cool_down(key, token, Cooldown::all(now, wait));
            }
            Completion::Remark(remark, result) => {
                if result.as_ref().is_err_and(RequestError::is_transient) {
                    self.remarks.retry(remark, now);
                }
                let wait = result.unwrap_or_else(|error| error.retry_after());
                self.cooldown = self.cooldown.max(Cooldown::after_write(now, wait));
            }
        }
    }

    /// Holds back the channel, the card, and every card that shares the token and so its rate limit.
    fn cool_down(
        &mut self,
        key: CardKey,
        token: Option<&Arc<InteractionToken>>,
        cooldown: Cooldown,
    ) {
        self.cooldown = self.cooldown.max(cooldown);
        for card in &mut self.cards {
            let own = card.placement.handle.as_ref().map(EditHandle::token);
            if card.key() == key
                || own
                    .zip(token)
                    .is_some_and(|(own, used)| Arc::ptr_eq(own, used))
            {
                card.cooldown = card.cooldown.max(cooldown);
            }
        }
    }

    /// Returns the least time until the next request, as the other methods below do.
    fn write_failed(
        &mut self,
        write: &Write,
        picture: &PictureUse,
        error: &RequestError,
        now: Millis,
    ) -> Duration {
        let access = self.access;
        let Some(card) = self.card(write.content.key()) else {
            return WRITE_GAP;
        };
        let is_token_only = access.is_token_only(card.abilities);
        let recovery = recover(card, write, picture, error.kind(), is_token_only);
        match recovery {
            Recovery::Skip => card.end_write(write),
            _ => card.raise(write.urgency),
        }
        match recovery {
            Recovery::BackOff => return self.back_off(error, now),
            Recovery::AbandonChannel => self.access = Access::after_refusal(error.kind()),
            Recovery::Skip => self.closure.on_reached(&mut self.reports),
            // The channel's route, which comes next, has a rate limit of its own.
            Recovery::TryDifferently if write.route.token().is_some() && !is_token_only => {
                return Duration::ZERO;
            }
            Recovery::TryDifferently => {}
        }
        WRITE_GAP
    }

    fn searched(
        &mut self,
        key: CardKey,
        result: Result<Vec<MessageSummary>, RequestError>,
        now: Millis,
    ) -> Duration {
        let Some(card) = self.card(key) else {
            return Duration::ZERO;
        };
        match result {
            Ok(messages) => {
                card.search = Search::NotNeeded;
                let before = card.placement.location;
                for message in messages {
                    if card.content.is_shown_by(&message) {
                        card.observe(message.id);
                    }
                }
                // The writes so far went to a message that is no longer the card.
                if card.placement.location != before {
                    card.raise(Urgency::Update);
                }
                Duration::ZERO
            }
            Err(error) if error.is_transient() && card.search == Search::WhenIdle => {
                self.back_off(&error, now)
            }
            Err(error) if error.is_transient() => {
                card.search = Search::Failed;
                error.retry_after()
            }
            Err(error) => {
                card.search = Search::NotNeeded;
                if let kind @ (ErrorKind::ChannelGone | ErrorKind::ChannelClosed) = error.kind() {
                    self.access = Access::after_refusal(kind);
                }
                Duration::ZERO
            }
        }
    }

    fn deleted(
        &mut self,
        key: CardKey,
        duplicate: &Duplicate,
        result: Result<Duration, RequestError>,
        now: Millis,
    ) -> Duration {
        let has_other_route = duplicate.handle.is_some() && self.access.has_channel();
        match (&result, self.card(key)) {
            (Err(error), _) if error.is_transient() && !has_other_route => {
                return self.back_off(error, now);
            }
            (_, Some(card)) => {
                card.placement.remove_duplicate(duplicate.message);
                if result.is_err() && has_other_route {
                    card.placement.add_duplicate(duplicate.message, None);
                }
            }
            (_, None) => {}
        }
        result.unwrap_or_default()
    }

    fn back_off(&mut self, error: &RequestError, now: Millis) -> Duration {
        self.backoff.on_failure(now);
        error.retry_after().max(WRITE_GAP)
    }
}
