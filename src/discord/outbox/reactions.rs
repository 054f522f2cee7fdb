//! Reactions to guesses, which are a courtesy: one that cannot go soon does not go.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use serenity::{
    all::ReactionType,
    http::{LightMethod, Route},
};
use tokio::{sync::Mutex, time};

use crate::ids::{MessageId, SessionKey};
use crate::{
    discord::{Application, payload::snowflake, rest::ErrorKind},
    play::Mark,
};

/// Discord allows a channel one reaction in this time.
const GAP: Duration = Duration::from_millis(250);
/// A reaction that has had no turn after this long is dropped.
const MAX_WAIT: Duration = Duration::from_millis(700);

pub(super) struct Reactions {
    app: Arc<Application>,
    channel: SessionKey,
    permitted: AtomicBool,
    /// Locked for each reaction's request and the gap after it, so that they go one at a time.
    rate_limit: Mutex<()>,
}

impl Reactions {
    pub(super) fn new(app: Arc<Application>, channel: SessionKey) -> Arc<Self> {
        Arc::new(Self {
            app,
            channel,
            permitted: AtomicBool::new(false),
            rate_limit: Mutex::new(()),
        })
    }

    pub(super) fn set_permitted(&self, permitted: bool) {
        self.permitted.store(permitted, Relaxed);
    }

    pub(super) fn try_add(self: &Arc<Self>, message: MessageId, mark: Mark) {
        if self.permitted.load(Relaxed) && self.app.rest.pacer.has_spare_turn() {
            tokio::spawn(self.clone().send(message, mark));
        }
    }

    async fn send(self: Arc<Self>, message: MessageId, mark: Mark) {
        let turn = async {
            let rate_limit = self.rate_limit.lock().await;
            if !(self.permitted.load(Relaxed) && self.app.rest.pacer.has_spare_turn()) {
                return None;
            }
            self.app.rest.pacer.turn().await;
            Some(rate_limit)
        };
        let Ok(Some(_rate_limit)) = time::timeout(MAX_WAIT, turn).await else {
            return;
        };
        let reaction = &ReactionType::Unicode(mark.emoji().into()).as_data();
        let (channel_id, message_id) = (snowflake(self.channel.0), snowflake(message.0));
        let route = Route::ChannelMessageReactionMe {
            channel_id,
            message_id,
            reaction,
        };
        let wait = match self.app.rest.call(LightMethod::Put, route, None).await {
            Ok(answer) => answer.reset_after,
            Err(error) => {
                if matches!(
                    error.kind(),
                    ErrorKind::Forbidden | ErrorKind::ChannelGone | ErrorKind::ChannelClosed
                ) {
                    self.set_permitted(false);
                }
                error.retry_after()
            }
        };
        time::sleep(GAP.max(wait)).await;
    }
}
