//! What a server's managers set with `/settings`.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Change, Moderation, Request, Step, Tried};
use crate::{
    cards::{
        Card, Languages, Reply, UserError, Viewer, Wording,
        markup::{code, escaped},
        say, text,
    },
    games::GameKind,
    ids::{ChannelId, ServerId},
    play::{Calendar, Given, Home, LANGUAGE, OptionKind, OptionSpec},
    words::Code,
};

/// As many as one message can list.
const MAX_LISTED: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// Whether games start only in the listed channels, rather than in all but them.
    pub(crate) only_listed: bool,
    pub(crate) listed: BTreeSet<ChannelId>,
    pub(crate) no_reactions: bool,
    /// The values of the games' own options.
    pub(crate) games: Given,
    pub(crate) no_hints: bool,
    pub(crate) turns: bool,
    pub(crate) timezone: Option<String>,
    pub(crate) language: Option<Code>,
    /// Where each day's puzzles are announced.
    pub(crate) daily: Option<ChannelId>,
    /// Stored apart.
    #[serde(skip)]
    pub(crate) moderation: Moderation,
    /// The stored settings are damaged, so these are only the defaults.
    #[serde(skip)]
    pub(crate) is_unreadable: bool,
}

const OWN_OPTIONS: &[OptionSpec] = &[
    OptionSpec::optional("allow", OptionKind::Channel, &text::option_settings_allow),
    OptionSpec::optional("deny", OptionKind::Channel, &text::option_settings_deny),
    OptionSpec::optional(
        "everywhere",
        OptionKind::Flag,
        &text::option_settings_everywhere,
    ),
    OptionSpec::optional(
        "reactions",
        OptionKind::Flag,
        &text::option_settings_reactions,
    ),
    OptionSpec::optional("hints", OptionKind::Flag, &text::option_settings_hints),
    OptionSpec::optional("turns", OptionKind::Flag, &text::option_settings_turns),
    OptionSpec::optional(
        "timezone",
        OptionKind::TimeZone,
        &text::option_settings_timezone,
    ),
    OptionSpec {
        about: &text::option_settings_language,
        ..LANGUAGE
    },
    OptionSpec::optional("daily", OptionKind::Channel, &text::option_settings_daily),
    OptionSpec::optional(
        "daily-off",
        OptionKind::Flag,
        &text::option_settings_daily_off,
    ),
];

pub(super) static OPTIONS: LazyLock<Vec<OptionSpec>> =
    LazyLock::new(|| OWN_OPTIONS.iter().chain(games_options()).copied().collect());

fn games_options() -> impl Iterator<Item = &'static OptionSpec> {
    GameKind::ALL.iter().flat_map(|game| game.settings())
}

impl Step<'_> {
    pub(super) fn server(&self) -> Result<ServerId, SettingsError> {
        match self.cx.place.home {
            Home::Server(server) => Ok(server),
            Home::Direct(_) | Home::Visited(_) => Err(SettingsError::ServersOnly),
        }
    }

    pub(super) fn change_settings(&mut self, given: &Given, request: &Request) -> Tried<Reply> {
        let server = self.server()?;
        if !request.caller.manages_server {
            return Err(SettingsError::NotAManager.into());
        }
        if *given == Given::default() {
            self.settings.check_readable()?;
        }
        let settings = self.settings.clone().changed(given)?;
        if settings != *self.settings {
            self.effects.change =
                Some(Change::Settings(server, given.clone(), self.cx.wall_time()));
        }
        Ok(Reply::private(settings.page(request.viewer)))
    }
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

    pub(super) fn check_readable(&self) -> Result<(), SettingsError> {
        (!self.is_unreadable)
            .then_some(())
            .ok_or(SettingsError::Unreadable)
    }

    pub(super) fn check_start(&self, channel: ChannelId) -> Result<(), SettingsError> {
        self.check_readable()?;
        match self.only_listed {
            _ if self.listed.contains(&channel) == self.only_listed => Ok(()),
            false => Err(SettingsError::Denied),
            true if self.listed.is_empty() => Err(SettingsError::NoChannelAllowed),
            true => Err(SettingsError::OnlyIn(self.listed.clone())),
        }
    }

    /// The deletion of the last allowed channel opens no other.
    pub(crate) fn without_channels(&self, is_gone: impl Fn(ChannelId) -> bool) -> Self {
        let mut settings = self.clone();
        settings.listed.retain(|&channel| !is_gone(channel));
        settings.daily.take_if(|channel| is_gone(*channel));
        settings
    }

    pub(crate) fn changed(mut self, given: &Given) -> Result<Self, SettingsError> {
        self.is_unreadable = false;
        let channel = |name| given.id(name).map(ChannelId);
        if given.flag("everywhere") == Some(true) {
            (self.only_listed, self.listed) = (false, BTreeSet::new());
        }
        if let Some(channel) = channel("allow") {
            // Allowing a channel that was never denied can only mean "just here".
            if !self.only_listed && !self.listed.contains(&channel) {
                (self.only_listed, self.listed) = (true, BTreeSet::new());
            }
            self.set(channel, true);
        }
        if let Some(channel) = channel("deny") {
            self.set(channel, false);
        }
        self.no_reactions = given.flag("reactions").map_or(self.no_reactions, |on| !on);
        self.no_hints = given.flag("hints").map_or(self.no_hints, |on| !on);
        self.turns = given.flag("turns").unwrap_or(self.turns);
        self.timezone = given.text("timezone").map(String::from).or(self.timezone);
        self.language = given.language().or(self.language);
        self.daily = channel("daily")
            .or(self.daily)
            .filter(|_| given.flag("daily-off") != Some(true));
        self.games.adopt(given, games_options());
        if self.listed.len() > MAX_LISTED {
            return Err(SettingsError::TooManyChannels);
        }
        Ok(self)
    }

    fn set(&mut self, channel: ChannelId, allowed: bool) {
        if allowed == self.only_listed {
            self.listed.insert(channel);
        } else {
            self.listed.remove(&channel);
        }
    }

    fn page(&self, viewer: Viewer) -> Card {
        let channels = links(&self.listed);
        let place = match (self.only_listed, self.listed.is_empty()) {
            (false, true) => say!(viewer, settings_everywhere),
            (false, false) => say!(viewer, settings_all_but, channels),
            (true, true) => say!(viewer, settings_nowhere),
            (true, false) => say!(viewer, settings_only, channels),
        };
        let reactions = match self.no_reactions {
            true => say!(viewer, settings_reactions_off),
            false => say!(viewer, settings_reactions_on),
        };
        let chosen = games_options().filter_map(|option| {
            let value = self.games.typed(option.name)?;
            Some(say!(
                viewer,
                settings_chosen,
                about = viewer.wording.say(option.about),
                value
            ))
        });
        let zone = say!(
            viewer,
            settings_timezone,
            zone = code(&self.calendar().name())
        );
        let unusual = [
            self.language.map(|_| {
                say!(
                    viewer,
                    settings_language,
                    language = escaped(&self.wording(None, viewer.languages).language.name)
                )
            }),
            self.no_hints.then(|| say!(viewer, settings_no_hints)),
            self.turns.then(|| say!(viewer, settings_turns)),
            self.daily
                .map(|channel| say!(viewer, settings_daily, channel = links(&[channel].into()))),
        ];
        let lines: Vec<String> = [place, reactions, zone]
            .into_iter()
            .chain(unusual.into_iter().flatten())
            .chain(chosen)
            .collect();
        let how = say!(viewer, settings_how);
        Card::titled(
            say!(viewer, settings_title),
            format!("{}\n\n{how}", lines.join("\n")),
        )
    }
}

fn links(channels: &BTreeSet<ChannelId>) -> String {
    let links = channels.iter().map(|channel| format!("<#{}>", channel.0));
    links.collect::<Vec<_>>().join(" ")
}

#[derive(Debug, PartialEq)]
pub(crate) enum SettingsError {
    ServersOnly,
    NotAManager,
    TooManyChannels,
    Denied,
    OnlyIn(BTreeSet<ChannelId>),
    NoChannelAllowed,
    Unreadable,
}

impl UserError for SettingsError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::ServersOnly => say!(viewer, settings_servers_only),
            Self::NotAManager => say!(viewer, settings_managers_only),
            Self::TooManyChannels => say!(viewer, settings_too_many, limit = MAX_LISTED),
            Self::Denied => say!(viewer, settings_not_here),
            Self::OnlyIn(channels) => say!(viewer, settings_elsewhere, channels = links(channels)),
            Self::NoChannelAllowed => say!(viewer, settings_no_channel),
            Self::Unreadable => say!(viewer, settings_unreadable),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        cards::{Languages, Viewer},
        ids::ChannelId,
    };

    use super::*;
    use crate::session::{Command, parse_line, testing::shown};

    fn changed(settings: Settings, options: &str) -> Result<Settings, SettingsError> {
        let Command::Known(_, given) = parse_line(&format!("/settings {options}")) else {
            panic!("{options}")
        };
        settings.changed(&given)
    }

    #[test]
    fn allowing_narrows_to_a_list_and_denying_takes_away() {
        for (changes, open) in [
            ("", vec![1, 2, 3]),
            ("allow:1 allow:2", vec![1, 2]),
            ("allow:1 deny:1", vec![]),
            ("deny:1", vec![2, 3]),
            ("deny:1 allow:1", vec![1, 2, 3]),
            ("deny:1 allow:2", vec![2]),
            ("allow:1 everywhere:true", vec![1, 2, 3]),
        ] {
            let rules = changes
                .split(' ')
                .try_fold(Settings::default(), changed)
                .unwrap();
            let starts = |&channel: &i64| rules.check_start(ChannelId(channel)).is_ok();
            assert!((1..=3).filter(starts).eq(open), "{changes:?}");
        }
    }

    #[test]
    fn the_list_is_bounded_by_what_a_page_holds() {
        let all = "hints:false language:pt turns:true timezone:America/Argentina/ComodRivadavia daily:9000000000000000000 gallows:false computer:perfect seconds:1800";
        let allow =
            |settings, channel: i64| changed(settings, &format!("allow:{}", i64::MAX - channel));
        let fullest = (1..=60)
            .try_fold(changed(Settings::default(), all).unwrap(), allow)
            .unwrap();
        for wording in Languages::built_in().iter() {
            assert!(
                shown(&fullest.page(Viewer {
                    wording,
                    ..Viewer::discord(0)
                }))
                .contains("1800")
            );
        }
        assert_eq!(allow(fullest, 61), Err(SettingsError::TooManyChannels));
    }
}
