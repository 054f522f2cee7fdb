//! The context in which a session handles an input: packs, settings, time and seed.

use crate::{
    games::Packs, ids::ChannelId, play::Place, settings::Settings, time::Millis, words::Code,
};

pub(crate) struct Context<'a> {
    pub(crate) packs: &'a Packs,
    pub(crate) settings: &'a Settings,
    pub(crate) place: Place,
    /// The channel whose settings apply to the session: its own, or a thread's parent.
    pub(crate) channel: ChannelId,
    /// The monotonic time.
    pub(crate) now: Millis,
    /// How far the calendar is ahead of `now`.
    pub(crate) skew: Millis,
    /// How long the bot has been unable to play since the session's last input.
    pub(crate) away: Millis,
    /// Since when the bot had heard every message, as the input came. `None` before it has connected,
    /// and for a front end that misses nothing.
    pub(crate) listening_since: Option<Millis>,
    pub(crate) seed: u64,
}

impl Context<'_> {
    /// The language that was asked for, or else the server's, or else the host's.
    pub(crate) fn language(&self, asked: Option<Code>) -> Code {
        self.settings
            .wording(asked, self.packs.languages)
            .language
            .code
    }
}
