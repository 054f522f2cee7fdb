//! Keeping cards' tokens across a restart. Without them, every card would be written under the
//! global limit.

use std::{collections::HashMap, convert::Infallible, sync::Arc, time::Duration};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serenity::all::ApplicationId;
use tokio::{sync::Notify, time::timeout};

use super::{
    machine::{CardToken, EditHandle},
    sealing::Seal,
};
use crate::{
    discord::{Application, rest::InteractionToken},
    ids::{MessageId, RoundId, SessionKey},
    play::{Home, Place},
    services::{Services, skew, wall_time},
    store::{self, SealedToken, Store},
    time::{Millis, SECOND},
};

/// The most tokens in one write, so that guesses' saves get in between.
const LARGEST_BATCH: usize = 128;
const DELETE_EXPIRED_EVERY: Millis = 10 * SECOND;

/// What is sealed. A release that cannot read it does without the token.
#[derive(Serialize, Deserialize)]
struct Secret {
    token: String,
    message: MessageId,
    is_follow_up: bool,
}

pub(in crate::discord) struct SavedTokens {
    seal: Seal,
    application: ApplicationId,
    /// What the last process saved, until each channel's outbox has taken its own.
    loaded: Mutex<HashMap<SessionKey, Vec<SealedToken>>>,
    unsaved: Mutex<HashMap<(SessionKey, RoundId), CardToken>>,
    has_unsaved: Notify,
}

impl SavedTokens {
    pub(in crate::discord) async fn load(app: &Application, store: &Store) -> store::Result<Self> {
        let mut loaded = HashMap::<_, Vec<_>>::new();
        for token in store.live_tokens(wall_time()).await? {
            loaded.entry(token.session).or_default().push(token);
        }
        Ok(Self {
            seal: Seal::new(&app.rest.token),
            application: app.info.id,
            loaded: Mutex::new(loaded),
            unsaved: Mutex::default(),
            has_unsaved: Notify::new(),
        })
    }

    /// A channel's tokens from before the restart, less any that cannot be opened.
    pub(super) fn take(&self, place: Place) -> Vec<CardToken> {
        let loaded = self.loaded.lock().remove(&place.session);
        let open = |saved: SealedToken| {
            let opened = self
                .seal
                .open((saved.session, saved.round), &saved.sealed)?;
            let Secret {
                token,
                message,
                is_follow_up,
            } = serde_json::from_slice(&opened).ok()?;
            let is_visit = matches!(place.home, Home::Visited(_));
            let token = Arc::new(InteractionToken::restored(
                self.application,
                token,
                is_visit,
                saved.expires_at - skew(),
            ));
            let handle = match is_follow_up {
                true => EditHandle::FollowUp(token, message),
                false => EditHandle::Original(token),
            };
            Some(CardToken {
                round: saved.round,
                message,
                handle,
            })
        };
        loaded.into_iter().flatten().filter_map(open).collect()
    }

    /// Frees the tokens of finished rounds, and of other processes' shards.
    pub(in crate::discord) fn drop_untaken(&self) {
        *self.loaded.lock() = HashMap::new();
    }

    pub(super) fn save_soon(&self, session: SessionKey, token: CardToken) {
        self.unsaved.lock().insert((session, token.round), token);
        self.has_unsaved.notify_one();
    }

    /// Saves new tokens as they come, and deletes those that have expired.
    pub(in crate::discord) async fn keep_saving(&self, services: &Services) -> Infallible {
        let mut swept_at = 0;
        loop {
            if wall_time().abs_diff(swept_at) >= DELETE_EXPIRED_EVERY.unsigned_abs() {
                swept_at = wall_time();
                services
                    .health
                    .watch(services.store.delete_expired_tokens(swept_at).await);
            }
            services.health.watch(self.flush(&services.store).await);
            // After a failure, this is also the pause before the next try.
            let _ = timeout(Duration::from_secs(1), self.has_unsaved.notified()).await;
        }
    }

    pub(in crate::discord) async fn flush(&self, store: &Store) -> store::Result<()> {
        loop {
            let batch = self.next_batch();
            let sealed = Vec::from_iter(
                batch
                    .iter()
                    .filter_map(|(card, token)| self.sealed(*card, token)),
            );
            if sealed.is_empty() {
                return Ok(());
            }
            store.save_tokens(&sealed).await?;
            let mut unsaved = self.unsaved.lock();
            for (card, saved) in batch {
                // A newer token may have come for the card meanwhile.
                if unsaved
                    .get(&card)
                    .is_some_and(|token| Arc::ptr_eq(token.handle.token(), saved.handle.token()))
                {
                    unsaved.remove(&card);
                }
            }
        }
    }

    /// Sizes are powers of two, so the database prepares few statements.
    fn next_batch(&self) -> Vec<((SessionKey, RoundId), CardToken)> {
        let unsaved = self.unsaved.lock();
        let size = 1 << unsaved.len().clamp(1, LARGEST_BATCH).ilog2();
        unsaved
            .iter()
            .take(size)
            .map(|(card, token)| (*card, token.clone()))
            .collect()
    }

    fn sealed(
        &self,
        card: (SessionKey, RoundId),
        CardToken {
            message, handle, ..
        }: &CardToken,
    ) -> Option<SealedToken> {
        let secret = Secret {
            token: handle.token().reveal().to_owned(),
            message: *message,
            is_follow_up: matches!(handle, EditHandle::FollowUp(..)),
        };
        Some(SealedToken {
            session: card.0,
            round: card.1,
            expires_at: handle.token().expires_at + skew(),
            sealed: self.seal.seal(card, &serde_json::to_vec(&secret).ok()?)?,
        })
    }
}
