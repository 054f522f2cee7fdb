//! A server's settings and its moderators' decisions, which every round and command obeys.

mod autoplay;
mod roles;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use self::{
    autoplay::{AutoplayChannel, AutoplayFault},
    roles::{Role, RoleError, ServerRoles},
};
use crate::{
    cards::{Languages, UserError, Viewer, Wording, markup::channel_link, say},
    games::{GameChoice, GameSettings},
    ids::{ChannelId, RoleId, UserId},
    play::{Calendar, WordRules},
    time::Millis,
    words::Code,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// Whether games start only in the listed channels, rather than in all but them.
    pub(crate) only_listed: bool,
    pub(crate) listed: BTreeSet<ChannelId>,
    pub(crate) no_reactions: bool,
    /// The values of the games' own options.
    pub(crate) games: GameSettings,
    pub(crate) no_hints: bool,
    pub(crate) turns: bool,
    pub(crate) timezone: Option<String>,
    pub(crate) language: Option<Code>,
    /// Where each day's puzzles are announced.
    pub(crate) daily: Option<ChannelId>,
    /// The role that the daily post pings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) daily_ping: Option<RoleId>,
    /// The role that yesterday's winners wear, and why it could not be given the last time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) crown: Option<RoleId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) crown_fault: Option<RoleError>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) autoplay: BTreeMap<ChannelId, AutoplayChannel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) autoplay_game: Option<GameChoice>,
    /// The role for which `/match start` is kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) match_role: Option<RoleId>,
    /// The moderators' decisions, which are stored in SQL tables of their own.
    #[serde(skip)]
    pub(crate) moderation: Moderation,
    /// The stored settings are damaged, so these are only the defaults.
    #[serde(skip)]
    pub(crate) is_unreadable: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Moderation {
    pub(crate) barred: BTreeSet<UserId>,
    pub(crate) words: WordRules,
    /// Results from before this time are in no standings.
    pub(crate) season_began: Millis,
}

impl Settings {
    pub(crate) fn calendar(&self) -> Calendar {
        Calendar::of(self.timezone.as_deref())
    }

    /// The language that was asked for, or else the server's, or else the host's.
    pub(crate) fn wording(
        &self,
        asked: Option<Code>,
        languages: &'static Languages,
    ) -> &'static Wording {
        asked
            .or(self.language)
            .and_then(|code| languages.get(code))
            .unwrap_or(languages.usual())
    }

    pub(crate) fn check_readable(&self) -> Result<(), StartError> {
        (!self.is_unreadable)
            .then_some(())
            .ok_or(StartError::Unreadable)
    }

    pub(crate) fn allows(&self, channel: ChannelId) -> bool {
        self.listed.contains(&channel) == self.only_listed
    }

    pub(crate) fn check_start(&self, channel: ChannelId) -> Result<(), StartError> {
        self.check_readable()?;
        match self.only_listed {
            _ if self.allows(channel) => Ok(()),
            false => Err(StartError::Denied),
            true if self.listed.is_empty() => Err(StartError::NoChannelAllowed),
            true => Err(StartError::OnlyIn(self.listed.clone())),
        }
    }

    /// Drops deleted channels. Losing the last allowed channel opens no other.
    pub(crate) fn without_channels(&self, is_gone: impl Fn(ChannelId) -> bool) -> Self {
        let mut settings = self.clone();
        settings.listed.retain(|&channel| !is_gone(channel));
        settings.daily.take_if(|channel| is_gone(*channel));
        for (_, autoplay) in settings
            .autoplay
            .iter_mut()
            .filter(|(channel, _)| is_gone(**channel))
        {
            autoplay.fault = Some(AutoplayFault::Deleted);
        }
        settings
    }
}

/// Why the settings let no game start in a channel.
#[derive(Debug, PartialEq)]
pub(crate) enum StartError {
    Denied,
    OnlyIn(BTreeSet<ChannelId>),
    NoChannelAllowed,
    Unreadable,
}

impl UserError for StartError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Denied => say!(viewer, settings_not_here),
            Self::OnlyIn(channels) => say!(
                viewer,
                settings_elsewhere,
                channels = Vec::from_iter(channels.iter().copied().map(channel_link)).join(" ")
            ),
            Self::NoChannelAllowed => say!(viewer, settings_no_channel),
            Self::Unreadable => say!(viewer, settings_unreadable),
        }
    }
}
