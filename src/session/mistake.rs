//! What a table refuses, whatever the game.

use super::{Permission, Tried, Want, command::path_of, round::STALE_AFTER};
use crate::{
    cards::{
        Reply, UserError, Viewer,
        markup::{code, name},
        say,
    },
    games::{GameKind, Verb},
    play::Halt,
    time::MINUTE,
};

#[derive(Debug)]
pub(super) enum SessionError {
    UnknownCommand,
    UnknownSubcommand {
        group: &'static str,
        known: Vec<&'static str>,
    },
    AlreadyRunning {
        game: GameKind,
        link: Option<String>,
        whose: Whose,
    },
    NoRound,
    JustEnded,
    Barred,
    HintsAreOff,
    YouSetIt,
    NobodyToGuess,
    NotOneWord,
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
    NothingToRepeat,
    NoHintLeft,
    Lacking(Permission),
}

/// A running round, to somebody who wants to start another.
#[derive(Debug)]
pub(super) enum Whose {
    Yours,
    /// With its host's name.
    Solo(String),
    Open,
}

impl UserError for SessionError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::UnknownCommand => say!(viewer, command_unknown),
            Self::UnknownSubcommand { group, known } => {
                say!(
                    viewer,
                    command_incomplete,
                    group = *group,
                    known = known.join(", ")
                )
            }
            Self::AlreadyRunning { game, link, whose } => {
                let stop = path_of(*game, Verb::Stop);
                let advice = match whose {
                    Whose::Yours => say!(viewer, round_running_yours, stop),
                    Whose::Solo(host) => say!(viewer, round_solo, host = name(host, viewer)),
                    Whose::Open => say!(viewer, round_running, stop),
                };
                Vec::from_iter([advice].into_iter().chain(link.clone())).join("\n")
            }
            Self::NoRound => say!(viewer, round_none, starts = starts(viewer)),
            Self::JustEnded => format!(
                "{}\n{}",
                say!(viewer, round_just_ended),
                Self::NoRound.explain(viewer)
            ),
            Self::NotOneWord => say!(viewer, define_not_one_word),
            Self::OtherGame { running } => {
                let paths = [Verb::Hint, Verb::Stop].map(|verb| path_of(*running, verb));
                let game = viewer.wording.say(running.about().name);
                say!(
                    viewer,
                    round_other_game,
                    game,
                    commands = either(paths, viewer)
                )
            }
            Self::OldCard => say!(viewer, round_earlier, starts = starts(viewer)),
            Self::NotYoursToEnd { host } => {
                say!(
                    viewer,
                    round_not_yours,
                    host = name(host, viewer),
                    minutes = STALE_AFTER / MINUTE
                )
            }
            Self::SoloRound { host } => say!(viewer, round_solo, host = name(host, viewer)),
            Self::NothingToRepeat => say!(viewer, round_none_to_repeat, starts = starts(viewer)),
            Self::Barred => say!(viewer, round_barred),
            Self::HintsAreOff => say!(viewer, round_hints_off),
            Self::YouSetIt => say!(viewer, round_you_set_it),
            Self::NobodyToGuess => say!(viewer, round_nobody_to_guess),
            Self::NoHintLeft => say!(viewer, round_no_hint),
            Self::Lacking(permission) => say!(
                viewer,
                permission_missing,
                permission = <&str>::from(permission)
            ),
        }
    }
}

/// A mistake is an answer like any other.
pub(super) fn settle(attempt: Tried<Reply>, viewer: Viewer) -> Result<Reply, Want> {
    match attempt {
        Ok(reply) => Ok(reply),
        Err(Halt::Refused(refusal)) => Ok(Reply::remark(refusal.explain(viewer))),
        Err(Halt::Needs(want)) => Err(want),
    }
}

/// The commands that start each game, as alternatives.
pub(super) fn starts(viewer: Viewer) -> String {
    either(
        GameKind::ALL.iter().map(|&game| path_of(game, Verb::Start)),
        viewer,
    )
}

fn either(paths: impl IntoIterator<Item = Option<&'static str>>, viewer: Viewer) -> String {
    let commands = paths
        .into_iter()
        .flatten()
        .map(|path| code(&format!("/{path}")));
    commands
        .reduce(|one, other| say!(viewer, either, one, other))
        .unwrap_or_default()
}
