//! The channels in which the bot keeps a game going.

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::{
    cards::{UserError, Viewer, say},
    games::GameChoice,
    ids::ChannelId,
    play::Place,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct AutoplayChannel {
    /// Takes the place of the server's choice.
    pub(crate) game: Option<GameChoice>,
    pub(crate) fault: Option<AutoplayFault>,
}

/// Why autoplay has stopped in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum AutoplayFault {
    Denied,
    Deleted,
    Closed,
}

impl UserError for AutoplayFault {
    fn explain(&self, viewer: Viewer) -> String {
        say!(viewer, autoplay_fault, why = <&str>::from(self))
    }
}

impl Settings {
    /// What autoplay plays here. `None` if it is off or has stopped.
    pub(crate) fn autoplay_at(&self, place: Place) -> Option<GameChoice> {
        let channel = ChannelId(place.session.0);
        let is_running =
            self.autoplay.contains_key(&channel) && self.autoplay_fault(channel).is_none();
        is_running.then(|| self.autoplay_game(channel))
    }

    pub(crate) fn autoplay_game(&self, channel: ChannelId) -> GameChoice {
        let own = self
            .autoplay
            .get(&channel)
            .and_then(|autoplay| autoplay.game);
        own.or(self.autoplay_game).unwrap_or_default()
    }

    pub(crate) fn autoplay_fault(&self, channel: ChannelId) -> Option<AutoplayFault> {
        self.autoplay
            .get(&channel)?
            .fault
            .or((!self.allows(channel)).then_some(AutoplayFault::Denied))
    }
}
