//! The card that lists a server's settings, with a menu that puts any one back to its default.

use strum::VariantArray;

use super::options::{AUTOPLAY_IN, RESET, ServerSetting};
use crate::{
    cards::{
        Button, Card, Menu, UserError, Viewer, fit,
        markup::{bold, channel_link, code, escaped, role_mention, small},
        say,
    },
    games::GameSettings,
    ids::{ChannelId, RoleId, RoundId},
    play::{OptionKind, OptionSpec, Options},
    settings::Settings,
};

struct Row {
    /// The name that the reset command takes.
    name: String,
    label: String,
    value: String,
}

pub(super) fn card(settings: &Settings, viewer: Viewer) -> Card {
    let all_else = fit::size(&card_with_room(settings, 0, viewer).body);
    card_with_room(settings, fit::BODY.saturating_sub(all_else), viewer)
}

/// `room` is for the list of allowed or denied channels, which is cut short if it must be.
fn card_with_room(settings: &Settings, room: usize, viewer: Viewer) -> Card {
    let own = ServerSetting::VARIANTS
        .iter()
        .map(|&setting| server_row(setting, settings, room, viewer));
    let autoplay = settings
        .autoplay
        .keys()
        .zip(1..)
        .map(|(&channel, number)| autoplay_row(channel, number, settings, viewer));
    let own = own.chain(autoplay);
    let of_games = settings.games.clone().or(&GameSettings::DEFAULTS).given();
    let rows = Vec::from_iter(
        own.chain(
            of_games
                .into_iter()
                .map(|(option, value)| game_row(option, &value, viewer)),
        ),
    );
    let line = |row: &Row| say!(viewer, settings_row, label = &row.label, value = &row.value);
    let lines = rows
        .iter()
        .map(line)
        .chain([small(&say!(viewer, settings_how))]);
    let reset = |row: &Row| Button::new(row.label.clone(), format!("{RESET} {}", row.name));
    Card {
        menus: vec![Menu {
            label: say!(viewer, settings_reset_menu),
            round: RoundId::default(),
            choices: rows.iter().map(reset).collect(),
        }],
        ..Card::titled(
            say!(viewer, settings_title),
            Vec::from_iter(lines).join("\n"),
        )
    }
}

fn server_row(setting: ServerSetting, settings: &Settings, room: usize, viewer: Viewer) -> Row {
    let value = match setting {
        ServerSetting::Channels => channels(settings, room, viewer),
        ServerSetting::Language => bold(&escaped(
            &settings.wording(None, viewer.languages).language.name,
        )),
        ServerSetting::Timezone => code(&settings.calendar().name()),
        ServerSetting::Daily => match settings.daily {
            Some(channel) => channel_link(channel),
            None => on_or_off(false, viewer),
        },
        ServerSetting::DailyPing => role(settings.daily_ping, viewer),
        ServerSetting::Crown => {
            with_fault(role(settings.crown, viewer), settings.crown_fault, viewer)
        }
        ServerSetting::MatchRole => role(settings.match_role, viewer),
        ServerSetting::Reactions => on_or_off(!settings.no_reactions, viewer),
        ServerSetting::Hints => on_or_off(!settings.no_hints, viewer),
        ServerSetting::Turns => on_or_off(settings.turns, viewer),
    };
    let name = <&str>::from(setting);
    Row {
        name: name.to_owned(),
        label: say!(viewer, settings_label, name),
        value,
    }
}

/// The row has a number, since a menu cannot show a channel's name.
fn autoplay_row(channel: ChannelId, number: usize, settings: &Settings, viewer: Viewer) -> Row {
    let value = format!(
        "{} · {}",
        channel_link(channel),
        settings.autoplay_game(channel).title(viewer)
    );
    Row {
        name: format!("{AUTOPLAY_IN}{channel}"),
        label: say!(viewer, autoplay_label, number),
        value: with_fault(value, settings.autoplay_fault(channel), viewer),
    }
}

fn game_row(option: OptionSpec, value: &str, viewer: Viewer) -> Row {
    let value = match option.kind {
        OptionKind::Flag => on_or_off(value == true.to_string(), viewer),
        _ => bold(
            &viewer
                .wording
                .gloss(option.about, value)
                .unwrap_or(value.to_owned()),
        ),
    };
    Row {
        label: viewer.wording.say(option.about),
        name: option.name,
        value,
    }
}

fn channels(settings: &Settings, room: usize, viewer: Viewer) -> String {
    let channels = fit::list(
        settings.listed.iter().map(|&channel| channel_link(channel)),
        " ",
        room,
        viewer,
    );
    match (settings.only_listed, settings.listed.is_empty()) {
        (false, true) => say!(viewer, settings_channels_all),
        (false, false) => say!(viewer, settings_channels_all_but, channels),
        (true, true) => say!(viewer, settings_channels_none),
        (true, false) => say!(viewer, settings_channels_only, channels),
    }
}

fn role(role: Option<RoleId>, viewer: Viewer) -> String {
    role.map_or_else(|| on_or_off(false, viewer), role_mention)
}

fn with_fault(value: String, fault: Option<impl UserError>, viewer: Viewer) -> String {
    match fault {
        Some(fault) => format!("{value}\n⚠️ {}", fault.explain(viewer)),
        None => value,
    }
}

fn on_or_off(is_on: bool, viewer: Viewer) -> String {
    bold(&match is_on {
        true => say!(viewer, settings_on),
        false => say!(viewer, settings_off),
    })
}
