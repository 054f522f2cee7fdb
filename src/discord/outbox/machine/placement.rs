//! Which message a card is, and which other messages are copies of it that must be deleted.

use std::sync::Arc;

use crate::{
    discord::rest::InteractionToken,
    ids::{MessageId, RoundId},
    time::{MINUTE, Millis},
};

/// Each press gives a card a new token, and one is worth saving if it lasts this much longer.
const WORTH_SAVING: Millis = MINUTE;

/// An interaction token, and the one message that it can edit or delete.
#[derive(Clone)]
pub(in crate::discord) enum EditHandle {
    Original(Arc<InteractionToken>),
    FollowUp(Arc<InteractionToken>, MessageId),
}

impl EditHandle {
    pub(in crate::discord) fn token(&self) -> &Arc<InteractionToken> {
        match self {
            Self::Original(token) | Self::FollowUp(token, _) => token,
        }
    }

    fn note_message_deleted(&self) {
        if let Self::Original(token) = self {
            token.note_original_deleted();
        }
    }
}

/// What edits a round's card, as it is kept across a restart.
#[derive(Clone)]
pub(in crate::discord) struct CardToken {
    pub(in crate::discord) round: RoundId,
    pub(in crate::discord) message: MessageId,
    pub(in crate::discord) handle: EditHandle,
}

/// A message that shows the same round or puzzle as a card, and is to be deleted.
#[derive(Clone)]
pub(in crate::discord) struct Duplicate {
    pub(in crate::discord) message: MessageId,
    pub(in crate::discord) handle: Option<EditHandle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    /// The card has not been posted, or its ID has yet to be learned.
    Unknown,
    At(MessageId),
    Deleted(MessageId),
}

impl Location {
    pub(super) fn message(self) -> Option<MessageId> {
        match self {
            Self::At(message) => Some(message),
            Self::Unknown | Self::Deleted(_) => None,
        }
    }

    /// The message that a new post would replace.
    pub(super) fn last_message(self) -> Option<MessageId> {
        match self {
            Self::At(message) | Self::Deleted(message) => Some(message),
            Self::Unknown => None,
        }
    }
}

pub(super) struct Placement {
    pub(super) location: Location,
    pub(super) handle: Option<EditHandle>,
    /// The alt text of the message's picture, which tells whether an edit can keep that picture.
    pub(super) picture: Option<String>,
    pub(super) duplicates: Vec<Duplicate>,
    /// The message that the session has been told is the card.
    reported: Option<MessageId>,
    /// The message whose token has been saved, and when that token expires.
    saved_token: Option<(MessageId, Millis)>,
}

impl Placement {
    /// `stored` is the message that the session has saved as the card.
    pub(super) fn new(stored: Option<MessageId>) -> Self {
        Self {
            location: stored.map_or(Location::Unknown, Location::At),
            handle: None,
            picture: None,
            duplicates: Vec::new(),
            reported: stored,
            saved_token: None,
        }
    }

    pub(super) fn message(&self) -> Option<MessageId> {
        self.location.message()
    }

    pub(super) fn live_handle(&self, now: Millis) -> Option<&EditHandle> {
        self.handle
            .as_ref()
            .filter(|handle| handle.token().is_live(now))
    }

    /// Notes a message that shows the card. The newest of them is the card, and the rest are duplicates.
    pub(super) fn observe(&mut self, message: MessageId) {
        match self.location {
            Location::Deleted(deleted) if deleted == message => {}
            Location::At(known) | Location::Deleted(known) if known >= message => {
                self.add_duplicate(message, None);
            }
            _ => self.move_to(message),
        }
    }

    /// Makes a message the card, and the card's last message a duplicate.
    pub(super) fn move_to(&mut self, message: MessageId) {
        let old = self.message().filter(|&old| old != message);
        self.location = Location::At(message);
        if let Some(old) = old {
            let handle = self.handle.take();
            self.picture = None;
            self.add_duplicate(old, handle);
        }
        self.remove_duplicate(message);
    }

    pub(super) fn add_duplicate(&mut self, message: MessageId, handle: Option<EditHandle>) {
        handle.iter().for_each(EditHandle::note_message_deleted);
        match self
            .duplicates
            .iter_mut()
            .find(|known| known.message == message)
        {
            Some(known) => known.handle = handle.or(known.handle.take()),
            None if self.location == Location::At(message) => {}
            None => self.duplicates.push(Duplicate { message, handle }),
        }
    }

    pub(super) fn remove_duplicate(&mut self, message: MessageId) {
        self.duplicates.retain(|known| known.message != message);
    }

    /// Gives up on the duplicates that neither a token nor the channel's route can delete.
    pub(super) fn drop_unreachable_duplicates(&mut self, has_channel: bool, now: Millis) {
        self.duplicates.retain_mut(|duplicate| {
            duplicate
                .handle
                .take_if(|handle| !handle.token().is_live(now));
            has_channel || duplicate.handle.is_some()
        });
    }

    pub(super) fn mark_deleted(&mut self) {
        if let Location::At(message) = self.location {
            self.location = Location::Deleted(message);
        }
        self.handle
            .iter()
            .for_each(EditHandle::note_message_deleted);
        (self.handle, self.picture) = (None, None);
    }

    /// Takes a token from before a restart, unless the card has moved on from its message.
    pub(super) fn restore(
        &mut self,
        CardToken {
            message, handle, ..
        }: CardToken,
    ) {
        if self.message().is_none_or(|known| known <= message) {
            self.move_to(message);
            self.saved_token = Some((message, handle.token().expires_at));
            self.handle = Some(handle);
        }
    }

    pub(super) fn take_unsaved_token(&mut self, round: RoundId) -> Option<CardToken> {
        let (message, handle) = (self.message()?, self.handle.as_ref()?);
        let expires_at = handle.token().expires_at;
        if self
            .saved_token
            .is_some_and(|(saved, until)| saved == message && expires_at < until + WORTH_SAVING)
        {
            return None;
        }
        self.saved_token = Some((message, expires_at));
        Some(CardToken {
            round,
            message,
            handle: handle.clone(),
        })
    }

    /// The card's new message, if the session should now be told of it. That waits until the old one
    /// is deleted, so that a restart finds both.
    pub(super) fn take_unreported(&mut self) -> Option<MessageId> {
        let message = self.message().filter(|_| self.duplicates.is_empty())?;
        (self.reported.replace(message) != Some(message)).then_some(message)
    }
}
