//! What a server's managers set with `/settings`.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{Attempt, Change, Request, Step, Want};
use crate::games::GameKind;
use crate::play::{
    ChannelId, Given, Halt, Home, Kind, Look, Mistake, Opt, Page, Reply, markup::code, say, text,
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
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SettingsChange {
    pub(crate) everywhere: bool,
    pub(crate) allow: Option<ChannelId>,
    pub(crate) deny: Option<ChannelId>,
    pub(crate) reactions: Option<bool>,
    pub(crate) games: Given,
}

const OWN_OPTIONS: &[Opt] = &[
    Opt::optional("allow", Kind::Channel, &text::option_settings_allow),
    Opt::optional("deny", Kind::Channel, &text::option_settings_deny),
    Opt::optional("everywhere", Kind::Flag, &text::option_settings_everywhere),
    Opt::optional("reactions", Kind::Flag, &text::option_settings_reactions),
];

pub(super) static OPTIONS: LazyLock<Vec<Opt>> =
    LazyLock::new(|| OWN_OPTIONS.iter().chain(games_options()).copied().collect());

fn games_options() -> impl Iterator<Item = &'static Opt> {
    GameKind::ALL.iter().flat_map(|game| game.settings())
}

impl<'a> Step<'a> {
    pub(super) fn settings(&self) -> Result<&'a Settings, Want> {
        self.cx.facts.settings.as_ref().ok_or(Want::Settings)
    }

    pub(super) fn change_settings(&mut self, given: &Given, request: &Request) -> Attempt<Reply> {
        let Home::Server(server) = self.cx.place.home else {
            return Err(Slip::ServersOnly.into());
        };
        if !request.caller.manages_server {
            return Err(Slip::NotAManager.into());
        }
        let mut change = SettingsChange {
            everywhere: given.flag("everywhere").unwrap_or_default(),
            allow: given.id("allow").map(ChannelId),
            deny: given.id("deny").map(ChannelId),
            reactions: given.flag("reactions"),
            games: Given::default(),
        };
        change.games.adopt(given, games_options());
        let settings = self
            .settings()
            .map_err(Halt::Needs)?
            .clone()
            .changed(&change)?;
        if change != SettingsChange::default() {
            self.effects.change = Some(Change::Settings(server, change));
        }
        Ok(Reply::private(settings.page(request.look)))
    }
}

impl Settings {
    pub(super) fn check_start(&self, channel: ChannelId) -> Result<(), Slip> {
        if self.listed.contains(&channel) == self.only_listed {
            return Ok(());
        }
        let instead = self.listed.iter().filter(|_| self.only_listed);
        Err(Slip::NotInThisChannel {
            instead: instead.copied().collect(),
        })
    }

    pub(crate) fn changed(mut self, change: &SettingsChange) -> Result<Self, Slip> {
        if change.everywhere {
            (self.only_listed, self.listed) = (false, BTreeSet::new());
        }
        if let Some(channel) = change.allow {
            // Allowing a channel that was never denied can only mean "just here".
            if !self.only_listed && !self.listed.contains(&channel) {
                (self.only_listed, self.listed) = (true, BTreeSet::new());
            }
            self.set(channel, true);
        }
        if let Some(channel) = change.deny {
            self.set(channel, false);
        }
        self.no_reactions = change.reactions.map_or(self.no_reactions, |on| !on);
        self.games.adopt(&change.games, games_options());
        if self.listed.len() > MAX_LISTED {
            return Err(Slip::TooManyChannels);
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

    fn page(&self, look: Look) -> Page {
        let channels = links(&self.listed);
        let place = match (self.only_listed, self.listed.is_empty()) {
            (false, true) => say!(look, settings_everywhere),
            (false, false) => say!(look, settings_all_but, channels),
            (true, true) => say!(look, settings_nowhere),
            (true, false) => say!(look, settings_only, channels),
        };
        let reactions = match self.no_reactions {
            true => say!(look, settings_reactions_off),
            false => say!(look, settings_reactions_on),
        };
        let chosen = games_options().filter_map(|option| {
            let value = self.games.typed(option.name)?;
            Some(say!(
                look,
                settings_chosen,
                about = look.wording.say(option.about),
                value
            ))
        });
        let lines: Vec<String> = [place, reactions].into_iter().chain(chosen).collect();
        let options: Vec<String> = OPTIONS.iter().map(|option| code(option.name)).collect();
        let how = say!(look, settings_how, options = options.join(", "));
        Page::titled(
            say!(look, settings_title),
            format!("{}\n\n{how}", lines.join("\n")),
        )
    }
}

fn links(channels: &BTreeSet<ChannelId>) -> String {
    let links = channels.iter().map(|channel| format!("<#{}>", channel.0));
    links.collect::<Vec<_>>().join(" ")
}

#[derive(Debug, PartialEq)]
pub(crate) enum Slip {
    ServersOnly,
    NotAManager,
    TooManyChannels,
    NotInThisChannel { instead: BTreeSet<ChannelId> },
}

impl Mistake for Slip {
    fn explain(&self, look: Look) -> String {
        match self {
            Self::ServersOnly => say!(look, settings_servers_only),
            Self::NotAManager => say!(look, settings_managers_only),
            Self::TooManyChannels => say!(look, settings_too_many, limit = MAX_LISTED),
            Self::NotInThisChannel { instead } if instead.is_empty() => {
                say!(look, settings_not_here)
            }
            Self::NotInThisChannel { instead } => {
                say!(look, settings_elsewhere, channels = links(instead))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allow(channel: i64) -> SettingsChange {
        SettingsChange {
            allow: Some(ChannelId(channel)),
            ..SettingsChange::default()
        }
    }

    fn deny(channel: i64) -> SettingsChange {
        SettingsChange {
            deny: Some(ChannelId(channel)),
            ..SettingsChange::default()
        }
    }

    #[test]
    fn allowing_narrows_to_a_list_and_denying_takes_away() {
        let everywhere = SettingsChange {
            everywhere: true,
            ..SettingsChange::default()
        };
        for (changes, open) in [
            (vec![], vec![1, 2, 3]),
            (vec![allow(1), allow(2)], vec![1, 2]),
            (vec![allow(1), deny(1)], vec![]),
            (vec![deny(1)], vec![2, 3]),
            (vec![deny(1), allow(1)], vec![1, 2, 3]),
            (vec![deny(1), allow(2)], vec![2]),
            (vec![allow(1), everywhere], vec![1, 2, 3]),
        ] {
            let rules = changes
                .iter()
                .try_fold(Settings::default(), Settings::changed)
                .unwrap();
            let starts = |&channel: &i64| rules.check_start(ChannelId(channel)).is_ok();
            assert!((1..=3).filter(starts).eq(open), "{changes:?}");
        }
    }

    #[test]
    fn the_list_is_bounded() {
        let listing = |count| {
            (1..=count).try_fold(Settings::default(), |settings, channel| {
                settings.changed(&allow(channel))
            })
        };
        assert!(listing(60).is_ok());
        assert_eq!(listing(61), Err(Slip::TooManyChannels));
    }
}
