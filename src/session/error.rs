//! Why a session refuses a command, whatever the game.

use super::{
    input::Permission,
    round::{SOLO_FOR, STALE_AFTER},
};
use crate::{
    cards::{
        UserError, Viewer,
        markup::{code, name},
        say,
    },
    games::GameKind,
    play::GameInfo,
    time::MINUTE,
};

#[derive(Debug)]
pub(crate) enum SessionError {
    AlreadyRunning {
        game: GameKind,
        link: Option<String>,
        whose: Whose,
    },
    NoRound,
    HintsAreOff,
    YouSetIt,
    NobodyToGuess,
    OtherGame {
        running: GameKind,
    },
    OldCard,
    NotYoursToEnd {
        host: String,
    },
    SoloRound {
        host: String,
    },
    /// The bot started it, so only a moderator can end it.
    NoHost,
    NoHintLeft,
    Lacking(Permission),
    NoMatch,
    RaceNeedsClock,
    MatchRunning {
        is_yours: bool,
    },
    BetweenRounds,
}

/// Who owns the running round that prevents a start.
#[derive(Debug)]
pub(crate) enum Whose {
    Yours,
    /// A solo round, with its host's name.
    Solo(String),
    Open,
}

impl UserError for SessionError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::AlreadyRunning { game, link, whose } => {
                let stop = game.info().stop_command;
                let advice = match whose {
                    Whose::Yours => say!(viewer, round_running_yours, stop),
                    Whose::Solo(host) => Self::SoloRound { host: host.clone() }.explain(viewer),
                    Whose::Open => say!(viewer, round_running, stop),
                };
                Vec::from_iter([advice].into_iter().chain(link.clone())).join("\n")
            }
            Self::NoRound => say!(viewer, round_none, starts = start_commands(viewer)),
            Self::OtherGame { running } => {
                let GameInfo {
                    name,
                    hint_command,
                    stop_command,
                    ..
                } = running.info();
                let commands = either(hint_command.into_iter().chain([stop_command]), viewer);
                say!(
                    viewer,
                    round_other_game,
                    game = viewer.wording.say(name),
                    commands
                )
            }
            Self::OldCard => say!(viewer, round_earlier, starts = start_commands(viewer)),
            Self::NotYoursToEnd { host } => say!(
                viewer,
                round_not_yours,
                host = name(host, viewer),
                minutes = STALE_AFTER / MINUTE
            ),
            Self::SoloRound { host } => say!(
                viewer,
                round_solo,
                host = name(host, viewer),
                minutes = SOLO_FOR / MINUTE
            ),
            Self::NoHost => say!(viewer, round_no_host),
            Self::RaceNeedsClock => say!(viewer, race_needs_clock),
            Self::HintsAreOff => say!(viewer, round_hints_off),
            Self::YouSetIt => say!(viewer, round_you_set_it),
            Self::NobodyToGuess => say!(viewer, round_nobody_to_guess),
            Self::NoHintLeft => say!(viewer, round_no_hint),
            Self::Lacking(permission) => say!(
                viewer,
                permission_missing,
                permission = <&str>::from(permission)
            ),
            Self::NoMatch => say!(viewer, match_none),
            Self::MatchRunning { is_yours: true } => say!(viewer, match_running_yours),
            Self::MatchRunning { is_yours: false } => say!(viewer, match_running),
            Self::BetweenRounds => say!(viewer, match_between_rounds),
        }
    }
}

/// The commands that start each game, worded as alternatives.
pub(crate) fn start_commands(viewer: Viewer) -> String {
    either(
        GameKind::ALL.iter().map(|game| game.info().start_command),
        viewer,
    )
}

fn either(paths: impl Iterator<Item = &'static str>, viewer: Viewer) -> String {
    let commands = paths.map(|path| code(&format!("/{path}")));
    commands
        .reduce(|one, other| say!(viewer, either, one, other))
        .unwrap_or_default()
}
