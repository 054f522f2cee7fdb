//! Reading a channel's latest messages, to find the bot's own among them.

use serenity::{
    all::ChannelId,
    http::{LightMethod, Request, Route},
};

use super::{
    Application,
    rest::RequestError,
    wire::{Message, MessageSummary},
};
use crate::ids::{MessageId, RoundId};

impl Application {
    /// The channel's latest hundred messages, oldest first.
    pub(super) async fn latest_messages(
        &self,
        channel_id: ChannelId,
    ) -> Result<Vec<MessageSummary>, RequestError> {
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get);
        let request = request.params(Some(vec![("limit", "100".into())]));
        let latest: Vec<Message> = self.rest.send(request).await?.read()?;
        let oldest_first = latest.iter().rev();
        Ok(oldest_first
            .map(|message| message.summary(self.info.id))
            .collect())
    }

    /// The cards of a round among the channel's latest messages.
    pub(super) async fn cards_of(
        &self,
        channel_id: ChannelId,
        round: RoundId,
    ) -> Result<Vec<MessageId>, RequestError> {
        let latest = self.latest_messages(channel_id).await?;
        let cards = latest.iter().filter(|message| message.round == Some(round));
        Ok(cards.map(|message| message.id).collect())
    }
}
