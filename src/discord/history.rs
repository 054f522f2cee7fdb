//! Finding the bot's own cards among a channel's messages.

use serenity::{
    all::ChannelId,
    http::{LightMethod, Request, Route},
};

use super::{Application, custom_id, rest::RequestError, wire};
use crate::play::{MessageId, RoundId};

impl Application {
    /// The round whose card this is, if it is one of the bot's.
    pub(super) fn round_shown_by(&self, message: &wire::Message) -> Option<RoundId> {
        let mut parts = message.components.iter().flat_map(|row| &row.components);
        let round = parts.find_map(|part| custom_id::decode(part.custom_id.as_ref()?).1);
        round.filter(|_| message.author.id.get() == self.info.id.get())
    }

    /// The cards of a round among the channel's latest hundred messages, oldest first.
    pub(super) async fn cards_of(
        &self,
        channel_id: ChannelId,
        round: RoundId,
    ) -> Result<Vec<MessageId>, RequestError> {
        let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Get);
        let latest: Vec<wire::Message> = self
            .rest
            .send(request.params(Some(vec![("limit", "100".into())])))
            .await?
            .read()?;
        let cards = latest
            .iter()
            .rev()
            .filter(|message| self.round_shown_by(message) == Some(round));
        Ok(cards.map(wire::Message::id).collect())
    }
}
