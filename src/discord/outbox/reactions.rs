//! Reactions to guesses, which are a courtesy: one that cannot go soon does not go.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use serenity::all::ReactionType;
use tokio::{sync::Mutex, time};

use crate::{
    discord::{
        rest::{Meaning, Rest, call},
        snowflake,
    },
    place::{ChannelId, MessageId},
    session::Mark,
    view::emoji,
};

const GAP: Duration = Duration::from_millis(250);
const LATE: Duration = Duration::from_millis(700);

pub(super) struct Reactions {
    rest: Arc<Rest>,
    channel: ChannelId,
    permitted: AtomicBool,
    /// Held through a request and the gap after it.
    lane: Mutex<()>,
}

impl Reactions {
    pub(super) fn new(rest: Arc<Rest>, channel: ChannelId) -> Arc<Self> {
        Arc::new(Self {
            rest,
            channel,
            permitted: AtomicBool::new(false),
            lane: Mutex::new(()),
        })
    }

    pub(super) fn permit(&self, permitted: bool) {
        self.permitted.store(permitted, Relaxed);
    }

    pub(super) fn offer(self: &Arc<Self>, message: MessageId, mark: Mark) {
        if self.permitted.load(Relaxed) {
            tokio::spawn(self.clone().send(message, mark));
        }
    }

    async fn send(self: Arc<Self>, message: MessageId, mark: Mark) {
        let turn = async {
            let lane = self.lane.lock().await;
            if !(self.permitted.load(Relaxed) && self.rest.pacer.has_spare()) {
                return None;
            }
            self.rest.pacer.turn().await;
            Some(lane)
        };
        let Ok(Some(_lane)) = time::timeout(LATE, turn).await else {
            return;
        };
        let (http, emoji) = (self.rest.http(), ReactionType::Unicode(emoji(mark).into()));
        let reacted =
            call(http.create_reaction(snowflake(self.channel.0), snowflake(message.0), &emoji));
        if let Err(Meaning::Forbidden | Meaning::ChannelGone) =
            reacted.await.map_err(|fault| fault.meaning())
        {
            self.permit(false);
        }
        time::sleep(GAP).await;
    }
}
