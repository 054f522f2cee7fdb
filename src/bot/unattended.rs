//! The commands that the bot gives itself, for autoplay and for scheduled matches.

use std::{
    convert::Infallible,
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use super::{Bot, Links, Screen};
use crate::{
    cards::{ReplyKind, Viewer},
    features::events::due_channels,
    ids::ChannelId,
    play::{Invocation, Place},
    services::{now, skew, wall_time},
    session::{EVENTS_LOOK, Request},
};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Many events fall on the hour. These two hold their posts to 20 a second, under half of
/// Discord's limit, so that running games keep their turns.
const AT_ONCE: usize = 4;
const AFTER_A_POST: Duration = Duration::from_millis(200);

impl<S: Screen> Bot<S> {
    /// Gives a command at once, and posts its reply if that is public. `channel` is the one whose
    /// settings apply. The future says whether anything is being posted, and may be dropped.
    pub(super) fn give(
        self: &Arc<Self>,
        place: Place,
        channel: ChannelId,
        line: &str,
    ) -> impl Future<Output = bool> + use<S> {
        let viewer = Viewer {
            skew: skew(),
            ..Viewer::discord(now()).among(self.services.languages())
        };
        let given = (!self.is_stopping.load(SeqCst)).then(|| {
            let (bot, reply) = (
                self.clone(),
                self.ask(
                    place,
                    Request::by_bot(place, channel, viewer),
                    Invocation::line(line),
                ),
            );
            self.tasks.spawn(async move {
                let reply = reply.await;
                let is_posted = reply.is_public();
                if let (ReplyKind::Public, Some(screen)) = (reply.kind, bot.screen(place.session)) {
                    reply
                        .cards
                        .into_iter()
                        .for_each(|card| screen.announce(card));
                }
                is_posted
            })
        });
        async move {
            match given {
                Some(given) => given.await.unwrap_or_default(),
                None => false,
            }
        }
    }

    pub(crate) async fn keep_running_events(self: &Arc<Self>, links: &Links) -> Infallible {
        let store = &self.services.store;
        loop {
            sleep(LOOK_EVERY).await;
            let due = self
                .services
                .health
                .watch(due_channels(store, wall_time()).await);
            let look = |(place, channel): (Place, ChannelId)| async move {
                let can_play = links.shards.serves(place.home)
                    && links.of(place.home).status().is_up()
                    && !store.is_taken_over();
                if can_play && self.give(place, channel, EVENTS_LOOK).await {
                    sleep(AFTER_A_POST).await;
                }
            };
            stream::iter(due.unwrap_or_default())
                .for_each_concurrent(AT_ONCE, look)
                .await;
        }
    }
}
