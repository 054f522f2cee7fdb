//! The options of `/settings`, and what each one changes.

use std::collections::BTreeSet;

use crate::{
    cards::{UserError, Viewer, say},
    games::{GameChoice, GameSettings},
    ids::{ChannelId, RoleId},
    play::{OptionKind, Options, options},
    settings::{AutoplayChannel, AutoplayFault, Settings},
    words::Code,
};

/// The most channels that can be allowed or denied: as many as one message can list.
const MAX_LISTED: usize = 60;
const MAX_AUTOPLAY_CHANNELS: usize = 5;
/// With a channel's ID after it, this names that channel's autoplay to the reset command.
pub(super) const AUTOPLAY_IN: &str = "autoplay-";

options! {
    #[derive(Clone, Default, PartialEq)]
    pub(super) struct SettingsOptions {
        allow: Option<ChannelId> = (OptionKind::Channel, option_settings_allow),
        deny: Option<ChannelId> = (OptionKind::Channel, option_settings_deny),
        everywhere: Option<bool> = (OptionKind::Flag, option_settings_everywhere),
        reactions: Option<bool> = (OptionKind::Flag, option_settings_reactions),
        hints: Option<bool> = (OptionKind::Flag, option_settings_hints),
        turns: Option<bool> = (OptionKind::Flag, option_settings_turns),
        timezone: Option<String> = (OptionKind::TimeZone, option_settings_timezone),
        language: Option<Code> = (OptionKind::Language, option_settings_language),
        daily: Option<ChannelId> = (OptionKind::MessageChannel, option_settings_daily),
        daily_off: Option<bool> = (OptionKind::Flag, option_settings_daily_off),
        daily_ping: Option<RoleId> = (OptionKind::Role, option_settings_daily_ping),
        crown: Option<RoleId> = (OptionKind::Role, option_settings_crown),
        autoplay: Option<ChannelId> = (OptionKind::MessageChannel, option_settings_autoplay),
        autoplay_game: Option<GameChoice> = (GameChoice::option_kind(), option_settings_autoplay_game),
        match_role: Option<RoleId> = (OptionKind::Role, option_settings_match_role),
        ..games: GameSettings,
    }
}

pub(super) const RESET: &str = "settings reset";

options! {
    pub(super) struct ResetOptions {
        setting: String = (OptionKind::Text { max: 32 }, settings_reset_menu),
    }
}

/// The settings that belong to no one game, in the order in which the card lists them.
#[derive(Clone, Copy, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum ServerSetting {
    Channels,
    Language,
    Timezone,
    Daily,
    DailyPing,
    Crown,
    MatchRole,
    Reactions,
    Hints,
    Turns,
}

impl ResetOptions {
    pub(super) fn applied_to(&self, mut settings: Settings) -> Settings {
        if let Some(Ok(channel)) = self.setting.strip_prefix(AUTOPLAY_IN).map(str::parse) {
            settings.autoplay.remove(&channel);
        }
        match self.setting.parse() {
            Ok(ServerSetting::MatchRole) => settings.match_role = None,
            Ok(ServerSetting::Channels) => {
                (settings.only_listed, settings.listed) = Default::default()
            }
            Ok(ServerSetting::Language) => settings.language = None,
            Ok(ServerSetting::Timezone) => settings.timezone = None,
            Ok(ServerSetting::Daily) => settings.daily = None,
            Ok(ServerSetting::DailyPing) => settings.daily_ping = None,
            Ok(ServerSetting::Crown) => (settings.crown, settings.crown_fault) = (None, None),
            Ok(ServerSetting::Reactions) => settings.no_reactions = false,
            Ok(ServerSetting::Hints) => settings.no_hints = false,
            Ok(ServerSetting::Turns) => settings.turns = false,
            Err(_) => settings.games = settings.games.without(&self.setting),
        }
        settings
    }
}

impl SettingsOptions {
    /// Discord offers only channels that take messages, but a client can have an older list of commands.
    pub(super) fn check_channels(
        &self,
        message_channels: &[ChannelId],
    ) -> Result<(), SettingsError> {
        let mut given = self.daily.iter().chain(&self.autoplay);
        given
            .all(|channel| message_channels.contains(channel))
            .then_some(())
            .ok_or(SettingsError::TakesNoMessages)
    }
    pub(super) fn applied_to(self, mut settings: Settings) -> Result<Settings, SettingsError> {
        if self.everywhere == Some(true) {
            (settings.only_listed, settings.listed) = (false, BTreeSet::new());
        }
        if let Some(channel) = self.allow {
            // Allowing a channel that was never denied can only mean "just here".
            if !settings.only_listed && !settings.listed.contains(&channel) {
                (settings.only_listed, settings.listed) = (true, BTreeSet::new());
            }
            set_allowed(&mut settings, channel, true);
        }
        if let Some(channel) = self.deny {
            set_allowed(&mut settings, channel, false);
        }
        if settings.listed.len() > MAX_LISTED {
            return Err(SettingsError::TooManyChannels);
        }
        set_autoplay(&mut settings, self.autoplay, self.autoplay_game)?;
        Ok(Settings {
            match_role: self.match_role.or(settings.match_role),
            no_reactions: self.reactions.map_or(settings.no_reactions, |on| !on),
            no_hints: self.hints.map_or(settings.no_hints, |on| !on),
            turns: self.turns.unwrap_or(settings.turns),
            timezone: self.timezone.or(settings.timezone),
            language: self.language.or(settings.language),
            daily: self
                .daily
                .or(settings.daily)
                .filter(|_| self.daily_off != Some(true)),
            daily_ping: self.daily_ping.or(settings.daily_ping),
            crown: self.crown.or(settings.crown),
            crown_fault: settings.crown_fault.filter(|_| self.crown.is_none()),
            games: self.games.or(&settings.games),
            is_unreadable: false,
            ..settings
        })
    }
}

/// A game with no channel is for all of them.
fn set_autoplay(
    settings: &mut Settings,
    channel: Option<ChannelId>,
    game: Option<GameChoice>,
) -> Result<(), SettingsError> {
    let Some(channel) = channel else {
        if game.is_some() {
            settings.autoplay_game = game;
            settings
                .autoplay
                .values_mut()
                .for_each(|autoplay| autoplay.game = None);
        }
        return Ok(());
    };
    settings
        .autoplay
        .retain(|_, autoplay| autoplay.fault != Some(AutoplayFault::Deleted));
    let game = game.or(settings
        .autoplay
        .get(&channel)
        .and_then(|autoplay| autoplay.game));
    settings
        .autoplay
        .insert(channel, AutoplayChannel { game, fault: None });
    match settings.autoplay.len() {
        _ if !settings.allows(channel) => Err(SettingsError::AutoplayDenied),
        ..=MAX_AUTOPLAY_CHANNELS => Ok(()),
        _ => Err(SettingsError::TooMuchAutoplay),
    }
}

fn set_allowed(settings: &mut Settings, channel: ChannelId, allowed: bool) {
    if allowed == settings.only_listed {
        settings.listed.insert(channel);
    } else {
        settings.listed.remove(&channel);
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum SettingsError {
    NotAManager,
    TooManyChannels,
    TakesNoMessages,
    AutoplayDenied,
    TooMuchAutoplay,
}

impl UserError for SettingsError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NotAManager => say!(viewer, settings_managers_only),
            Self::TakesNoMessages => say!(viewer, settings_takes_no_messages),
            Self::AutoplayDenied => say!(viewer, autoplay_denied),
            Self::TooMuchAutoplay => say!(viewer, autoplay_too_many, limit = MAX_AUTOPLAY_CHANNELS),
            Self::TooManyChannels => say!(viewer, settings_too_many, limit = MAX_LISTED),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::features::settings::card;

    use super::*;
    use crate::features::testing::options_in;
    use crate::{
        cards::{Languages, Viewer},
        features::testing::shown,
        ids::ChannelId,
    };

    fn changed(settings: Settings, options: &str) -> Result<Settings, SettingsError> {
        options_in::<SettingsOptions>(&format!("/settings {options}")).applied_to(settings)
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
    fn each_choice_of_the_menu_puts_back_one_setting_and_all_give_the_defaults() {
        let all = "deny:1 reactions:false hints:false turns:true timezone:Asia/Tokyo language:pt daily:2 gallows:false computer:rival seconds:60";
        let (mut settings, viewer) = (
            changed(
                Settings::default(),
                &format!("{all} daily-ping:3 crown:4 match-role:5"),
            )
            .unwrap(),
            Viewer::discord(0),
        );
        insta::assert_snapshot!("settings", shown(&card::card(&settings, viewer)));
        for choice in &card::card(&settings, viewer).menus[0].choices {
            let after = options_in::<ResetOptions>(&choice.line).applied_to(settings.clone());
            let [before, now] =
                [&settings, &after].map(|settings| card::card(settings, viewer).body);
            let changed = Vec::from_iter(
                before
                    .lines()
                    .zip(now.lines())
                    .filter(|(old, new)| old != new),
            );
            assert!(
                changed.len() == 1 && changed[0].0.starts_with(&choice.label),
                "{changed:?}"
            );
            settings = after;
        }
        assert_eq!(settings, Settings::default());
    }

    #[test]
    fn the_list_is_bounded_by_what_a_card_holds() {
        let all = "hints:false language:pt turns:true timezone:America/Argentina/ComodRivadavia daily:9000000000000000000 gallows:false computer:perfect seconds:1800";
        let allow =
            |settings, channel: i64| changed(settings, &format!("allow:{}", i64::MAX - channel));
        let fullest = (1..=60)
            .try_fold(changed(Settings::default(), all).unwrap(), allow)
            .unwrap();
        let closed = AutoplayChannel {
            game: None,
            fault: Some(AutoplayFault::Closed),
        };
        let fullest = Settings {
            autoplay: fullest
                .listed
                .iter()
                .take(MAX_AUTOPLAY_CHANNELS)
                .map(|&channel| (channel, closed))
                .collect(),
            ..fullest
        };
        for wording in Languages::built_in().iter() {
            assert!(
                shown(&card::card(
                    &fullest,
                    Viewer {
                        wording,
                        ..Viewer::discord(0)
                    }
                ))
                .contains("1800")
            );
        }
        assert_eq!(allow(fullest, 61), Err(SettingsError::TooManyChannels));
    }
}
