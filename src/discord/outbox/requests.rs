//! The requests that an outbox makes.

use std::time::Duration;

use serenity::{
    all::{ChannelId, MessageFlags},
    http::{LightMethod, Route},
};

use super::{
    Outbox,
    card::Card,
    way::{Stray, Way},
};
use crate::{
    discord::{
        nonce,
        payload::{MessageBody, Payload},
        rest::{RequestError, snowflake},
        wire,
    },
    play::{Abilities, MessageId, Page, RoundId},
};

const SILENT: MessageFlags = MessageFlags::SUPPRESS_NOTIFICATIONS;

impl Outbox {
    /// Also returns the description of the card's picture, which is uploaded once for each message.
    pub(super) async fn payload(&self, card: &Card, way: &Way) -> (Payload, Option<String>) {
        let hear = card.abilities.hear || self.pending.lock().is_heard;
        let page = card.scene.page(
            &card.feed,
            self.post.app.look(
                self.place,
                Abilities {
                    hear,
                    ..card.abilities
                },
            ),
        );
        let (picture, embed) = (page.alt_text(), card.abilities.embed);
        let body = match picture.is_some() && picture == card.picture && !way.posts() {
            true => MessageBody::keeping_picture(&page, embed),
            false => MessageBody::new(page, embed).await,
        };
        let replaced = card.message.or(card.lost).unwrap_or_default();
        let payload = match way {
            Way::EditByToken(_) => body.edit_by_token(),
            Way::Edit(_) => body.edit(),
            Way::FollowUp(_) => body.follow_up(SILENT),
            Way::Send => body.create(
                nonce::of([self.place.table.0, card.round().0, replaced.0]),
                SILENT,
            ),
        };
        (payload, picture)
    }

    /// Returns the message, and how long its route must rest.
    pub(super) async fn write(
        &self,
        payload: Payload,
        way: &Way,
    ) -> Result<(Option<MessageId>, Duration), RequestError> {
        let (method, route, payload) = match way {
            Way::EditByToken(grip) => (LightMethod::Patch, grip.route(), payload),
            Way::Edit(message) => (LightMethod::Patch, self.message_route(*message), payload),
            Way::FollowUp(token) => (LightMethod::Post, token.take_follow_up_route(), payload),
            Way::Send => (LightMethod::Post, self.channel_route(), payload),
        };
        let answer = self
            .post
            .app
            .rest
            .call(method, route, Some(&payload))
            .await?;
        let message = match answer.read::<wire::WithId<serenity::all::MessageId>>() {
            Ok(written) => Some(MessageId(written.id.into())),
            Err(error) if way.posts() => return Err(error),
            Err(_) => None,
        };
        Ok((message, answer.reset_after))
    }

    pub(super) async fn search(&self, round: RoundId) -> Result<Vec<MessageId>, RequestError> {
        self.post.app.cards_of(self.channel(), round).await
    }

    pub(super) async fn delete(&self, stray: &Stray) -> Result<Duration, RequestError> {
        let route = stray
            .grip
            .as_ref()
            .map_or(self.message_route(stray.message), |grip| grip.route());
        Ok(self
            .post
            .app
            .rest
            .call(LightMethod::Delete, route, None)
            .await?
            .reset_after)
    }

    pub(super) async fn remark(&self, page: Page) -> Result<Duration, RequestError> {
        let nonce = nonce::of([self.place.table.0, 0, crate::bot::now()]);
        let payload = MessageBody::new(page, self.place.is_direct())
            .await
            .create(nonce, SILENT);
        Ok(self
            .post
            .app
            .rest
            .call(LightMethod::Post, self.channel_route(), Some(&payload))
            .await?
            .reset_after)
    }

    fn channel(&self) -> ChannelId {
        snowflake(self.place.table.0)
    }

    fn channel_route(&self) -> Route<'static> {
        Route::ChannelMessages {
            channel_id: self.channel(),
        }
    }

    fn message_route(&self, message: MessageId) -> Route<'static> {
        Route::ChannelMessage {
            channel_id: self.channel(),
            message_id: snowflake(message.0),
        }
    }
}
