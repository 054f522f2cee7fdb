//! An interaction's token, through which the bot writes outside the global limit, and in channels
//! that it is not in. It has no `Debug`, so that no log can show it.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use serenity::{all::ApplicationId, http::Route};

use crate::discord::payload::snowflake;
use crate::{
    ids::MessageId,
    time::{MINUTE, Millis, SECOND},
};

/// How long a token is used: a little less than the fifteen minutes that Discord allows.
const LIFETIME: Millis = 14 * MINUTE + 30 * SECOND;
/// The follow-ups that a token allows where the bot is not a member.
const VISITORS_FOLLOW_UPS: u32 = 5;

pub(in crate::discord) struct InteractionToken {
    application_id: ApplicationId,
    token: String,
    pub(in crate::discord) expires_at: Millis,
    /// Shared by the responder and the outbox, which both post follow-ups.
    follow_ups_left: AtomicU32,
    has_lost_original: AtomicBool,
}

impl InteractionToken {
    pub(in crate::discord) fn new(
        application_id: ApplicationId,
        token: String,
        is_visit: bool,
        now: Millis,
    ) -> Self {
        let follow_ups_left = AtomicU32::new(if is_visit {
            VISITORS_FOLLOW_UPS
        } else {
            u32::MAX
        });
        Self {
            application_id,
            token,
            expires_at: now + LIFETIME,
            follow_ups_left,
            has_lost_original: AtomicBool::new(false),
        }
    }

    /// A token from before a restart. Nobody knows how many of a visitor's follow-ups are left.
    pub(in crate::discord) fn restored(
        application_id: ApplicationId,
        token: String,
        is_visit: bool,
        expires_at: Millis,
    ) -> Self {
        Self {
            expires_at,
            follow_ups_left: AtomicU32::new(if is_visit { 0 } else { u32::MAX }),
            ..Self::new(application_id, token, is_visit, 0)
        }
    }

    pub(in crate::discord) fn reveal(&self) -> &str {
        &self.token
    }

    pub(in crate::discord) fn is_live(&self, now: Millis) -> bool {
        now < self.expires_at
    }

    pub(in crate::discord) fn can_follow_up(&self, now: Millis) -> bool {
        self.is_live(now) && self.follow_ups_left.load(Relaxed) > 0
    }

    /// Whether the first response is gone, so that Discord would head each follow-up "Original
    /// message was deleted".
    pub(in crate::discord) fn has_lost_original(&self) -> bool {
        self.has_lost_original.load(Relaxed)
    }

    pub(in crate::discord) fn note_original_deleted(&self) {
        self.has_lost_original.store(true, Relaxed);
    }

    pub(in crate::discord) fn callback_route(
        &self,
        interaction_id: serenity::all::InteractionId,
    ) -> Route<'_> {
        Route::InteractionResponse {
            interaction_id,
            token: &self.token,
        }
    }

    /// The route to the first response or, if that only acknowledged a button, to the button's message.
    pub(in crate::discord) fn original_route(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id,
            token: &self.token,
        }
    }

    /// The route that posts a follow-up. Each call uses up one of the token's follow-ups.
    pub(in crate::discord) fn take_follow_up_route(&self) -> Route<'_> {
        let _ = self
            .follow_ups_left
            .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1));
        Route::WebhookFollowupMessages {
            application_id: self.application_id,
            token: &self.token,
        }
    }

    pub(in crate::discord) fn follow_up_route(&self, message: MessageId) -> Route<'_> {
        let (application_id, message_id) = (self.application_id, snowflake(message.0));
        Route::WebhookFollowupMessage {
            application_id,
            token: &self.token,
            message_id,
        }
    }
}
