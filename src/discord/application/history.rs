//! Reading a channel's messages: to find the bot's own, and to catch up after an outage.

use serenity::{
    all::ChannelId,
    http::{LightMethod, Request, Route},
};

use super::Application;
use crate::{
    discord::{
        rest::RequestError,
        wire::{Message, MessageSummary},
    },
    ids::{MessageId, RoundId},
};

/// The most messages that one request gives.
pub(in crate::discord) const PAGE: usize = 100;

impl Application {
    /// A page of the channel's messages, oldest first: those that follow `after`, or else the latest.
    pub(in crate::discord) async fn messages(
        &self,
        channel_id: ChannelId,
        after: Option<MessageId>,
    ) -> Result<Vec<Message>, RequestError> {
        let mut parameters = vec![("limit", PAGE.to_string())];
        parameters.extend(after.map(|after| ("after", after.to_string())));
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get);
        let response = self.rest.send(request.params(Some(parameters))).await?;
        let mut messages: Vec<Message> = response.read()?;
        messages.sort_by_key(Message::id);
        Ok(messages)
    }
    /// The channel's latest hundred messages, oldest first.
    pub(in crate::discord) async fn latest_messages(
        &self,
        channel_id: ChannelId,
    ) -> Result<Vec<MessageSummary>, RequestError> {
        let latest = self.messages(channel_id, None).await?;
        Ok(latest
            .iter()
            .map(|message| message.summary(self.info.id))
            .collect())
    }

    /// The cards of a round among the channel's latest messages.
    pub(in crate::discord) async fn cards_of(
        &self,
        channel_id: ChannelId,
        round: RoundId,
    ) -> Result<Vec<MessageId>, RequestError> {
        let latest = self.latest_messages(channel_id).await?;
        let cards = latest.iter().filter(|message| message.round == Some(round));
        Ok(cards.map(|message| message.id).collect())
    }
}
