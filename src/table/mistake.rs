//! What a table refuses, whatever the game.

use super::{Attempt, Permission, Want, command::path_of, round::STALE_AFTER};
use crate::{
    cards::{
        Look, Mistake, Reply,
        markup::{code, name},
        say,
    },
    games::{GameKind, Verb},
    play::Halt,
    time::MINUTE,
};

#[derive(Debug)]
pub(super) enum Slip {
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

impl Mistake for Slip {
    fn explain(&self, look: Look) -> String {
        match self {
            Self::UnknownCommand => say!(look, command_unknown),
            Self::UnknownSubcommand { group, known } => {
                say!(
                    look,
                    command_incomplete,
                    group = *group,
                    known = known.join(", ")
                )
            }
            Self::AlreadyRunning { game, link, whose } => {
                let stop = path_of(*game, Verb::Stop);
                let advice = match whose {
                    Whose::Yours => say!(look, round_running_yours, stop),
                    Whose::Solo(host) => say!(look, round_solo, host = name(host, look)),
                    Whose::Open => say!(look, round_running, stop),
                };
                Vec::from_iter([advice].into_iter().chain(link.clone())).join("\n")
            }
            Self::NoRound => say!(look, round_none, starts = starts(look)),
            Self::JustEnded => format!(
                "{}\n{}",
                say!(look, round_just_ended),
                Self::NoRound.explain(look)
            ),
            Self::NotOneWord => say!(look, define_not_one_word),
            Self::OtherGame { running } => {
                let paths = [Verb::Hint, Verb::Stop].map(|verb| path_of(*running, verb));
                let game = look.wording.say(running.about().name);
                say!(look, round_other_game, game, commands = either(paths, look))
            }
            Self::OldCard => say!(look, round_earlier, starts = starts(look)),
            Self::NotYoursToEnd { host } => {
                say!(
                    look,
                    round_not_yours,
                    host = name(host, look),
                    minutes = STALE_AFTER / MINUTE
                )
            }
            Self::SoloRound { host } => say!(look, round_solo, host = name(host, look)),
            Self::NothingToRepeat => say!(look, round_none_to_repeat, starts = starts(look)),
            Self::Barred => say!(look, round_barred),
            Self::HintsAreOff => say!(look, round_hints_off),
            Self::YouSetIt => say!(look, round_you_set_it),
            Self::NobodyToGuess => say!(look, round_nobody_to_guess),
            Self::NoHintLeft => say!(look, round_no_hint),
            Self::Lacking(permission) => say!(
                look,
                permission_missing,
                permission = <&str>::from(permission)
            ),
        }
    }
}

/// A mistake is an answer like any other.
pub(super) fn settle(attempt: Attempt<Reply>, look: Look) -> Result<Reply, Want> {
    match attempt {
        Ok(reply) => Ok(reply),
        Err(Halt::Refused(refusal)) => Ok(Reply::remark(refusal.explain(look))),
        Err(Halt::Needs(want)) => Err(want),
    }
}

/// The commands that start each game, as alternatives.
pub(super) fn starts(look: Look) -> String {
    either(
        GameKind::ALL.iter().map(|&game| path_of(game, Verb::Start)),
        look,
    )
}

fn either(paths: impl IntoIterator<Item = Option<&'static str>>, look: Look) -> String {
    let commands = paths
        .into_iter()
        .flatten()
        .map(|path| code(&format!("/{path}")));
    commands
        .reduce(|one, other| say!(look, either, one, other))
        .unwrap_or_default()
}
