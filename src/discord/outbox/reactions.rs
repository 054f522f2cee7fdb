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

use crate::{
    discord::{
        Application,
        rest::{ErrorKind, snowflake},
    },
    play::{Mark, MessageId, TableKey},
};

const GAP: Duration = Duration::from_millis(250);
const LATE: Duration = Duration::from_millis(700);

pub(super) struct Reactions {
    app: Arc<Application>,
    channel: TableKey,
    permitted: AtomicBool,
    /// Held through a request and the gap after it.
    lane: Mutex<()>,
}

impl Reactions {
    pub(super) fn new(app: Arc<Application>, channel: TableKey) -> Arc<Self> {
        Arc::new(Self {
            app,
            channel,
            permitted: AtomicBool::new(false),
            lane: Mutex::new(()),
        })
    }

    pub(super) fn permit(&self, permitted: bool) {
        self.permitted.store(permitted, Relaxed);
    }

    pub(super) fn offer(self: &Arc<Self>, message: MessageId, mark: Mark) {
        if self.permitted.load(Relaxed) && self.app.rest.pacer.has_spare_turn() {
            tokio::spawn(self.clone().send(message, mark));
        }
    }

    async fn send(self: Arc<Self>, message: MessageId, mark: Mark) {
        let turn = async {
            let lane = self.lane.lock().await;
            if !(self.permitted.load(Relaxed) && self.app.rest.pacer.has_spare_turn()) {
                return None;
            }
            self.app.rest.pacer.turn().await;
            Some(lane)
        };
        let Ok(Some(_lane)) = time::timeout(LATE, turn).await else {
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
                if matches!(error.kind(), ErrorKind::Forbidden | ErrorKind::ChannelGone) {
                    self.permit(false);
                }
                error.retry_after()
            }
        };
        time::sleep(GAP.max(wait)).await;
    }
}
