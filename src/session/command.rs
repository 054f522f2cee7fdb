//! What players can ask for, whichever front end they use.

use std::sync::LazyLock;

use super::{daily, define, matches, mistake::SessionError, moderation, settings, standings_card};
use crate::{
    cards::{GUESS_LINE, GUESS_OPTION, MAX_TEXT, Refusal, Text, text},
    games::{GameKind, Verb},
    play::{CommandSpec, Given, LANGUAGE, OptionKind, OptionSpec},
};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Known(Act, Given),
    /// Could not be read.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    AnyGame(GameKind, Verb),
    Guess,
    /// The terminal's `/again`. A button carries its own options, so that it never goes stale.
    Again,
    /// The terminal's blank line.
    Pass,
    Help,
    Define,
    Daily(daily::Move),
    StartMatch,
    StopMatch,
    Moderate(moderation::Order),
    Leaderboard,
    OtherPeriod,
    Profile,
    Settings,
    Privacy,
    ConfirmErasure,
    Erase,
}

pub(crate) const MANAGERS_ONLY: &str = "settings";
pub(crate) const MODERATORS_ONLY: &str = "moderate";
pub(super) const CONFIRM_ERASURE: &str = "privacy confirm";
pub(super) const ERASE: &str = "privacy delete";
pub(super) const TEXT: OptionSpec = OptionSpec::required(
    GUESS_OPTION,
    OptionKind::Text { max: MAX_TEXT },
    &text::option_guess_text,
);

/// Nobody can delete their data by a slip, since only buttons lead there.
static GENERAL: LazyLock<Vec<(CommandSpec, Act)>> = LazyLock::new(|| {
    let single = [
        (
            CommandSpec::new(GUESS_LINE, &text::command_guess, &[TEXT]),
            Act::Guess,
        ),
        (
            CommandSpec::new("define", &text::command_define, &[define::WORD, LANGUAGE]),
            Act::Define,
        ),
        (
            CommandSpec::new(
                "leaderboard",
                &text::command_leaderboard,
                standings_card::CONTEST,
            ),
            Act::Leaderboard,
        ),
        (
            CommandSpec::new("profile", &text::command_profile, &[standings_card::PLAYER]),
            Act::Profile,
        ),
        (
            CommandSpec::new(MANAGERS_ONLY, &text::command_settings, &settings::OPTIONS),
            Act::Settings,
        ),
        (
            CommandSpec::new("privacy", &text::command_privacy, &[]),
            Act::Privacy,
        ),
        (
            CommandSpec::behind_button(CONFIRM_ERASURE, &text::privacy_delete, &[]),
            Act::ConfirmErasure,
        ),
        (
            CommandSpec::behind_button(ERASE, &text::privacy_confirm_yes, &[]),
            Act::Erase,
        ),
        (
            CommandSpec::new("help", &text::command_help, &[]),
            Act::Help,
        ),
        (
            CommandSpec::behind_button(
                standings_card::OTHER_PERIOD,
                &text::command_leaderboard,
                standings_card::CONTEST,
            ),
            Act::OtherPeriod,
        ),
    ];
    single
        .into_iter()
        .chain(daily::commands())
        .chain(matches::commands())
        .chain(moderation::commands())
        .collect()
});

pub(super) fn all() -> impl Iterator<Item = (&'static CommandSpec, Act)> {
    let of_game = |&game: &GameKind| {
        let commands = game.commands().into_iter();
        commands.map(move |(spec, verb)| (spec, Act::AnyGame(game, verb)))
    };
    let general = GENERAL.iter().map(|(spec, act)| (spec, *act));
    GameKind::ALL.iter().flat_map(of_game).chain(general)
}

/// The commands that have subcommands.
pub(crate) fn groups() -> impl Iterator<Item = (&'static str, Text)> {
    let others: [(&str, Text); 3] = [
        ("daily", &text::command_daily),
        ("match", &text::command_match),
        (MODERATORS_ONLY, &text::command_moderate),
    ];
    GameKind::ALL
        .iter()
        .map(|game| (game.name(), game.about().summary))
        .chain(others)
}

/// The commands that a front end offers.
pub(crate) fn specs() -> impl Iterator<Item = &'static CommandSpec> {
    all().map(|(spec, _)| spec).filter(|spec| spec.is_listed)
}

/// The command that does this in a game, if it has one.
pub(super) fn path_of(game: GameKind, verb: Verb) -> Option<&'static str> {
    let (spec, _) = game
        .commands()
        .into_iter()
        .find(|&(_, other)| other == verb)?;
    Some(spec.path)
}

impl Act {
    /// Whether a barred player is refused it.
    pub(super) fn is_play(self) -> bool {
        matches!(
            self,
            Self::AnyGame(_, Verb::Start | Verb::Hint | Verb::Stop)
                | Self::Guess
                | Self::StartMatch
                | Self::StopMatch
                | Self::Daily(_)
        )
    }
}

impl Command {
    pub(crate) fn again() -> Self {
        Self::Known(Act::Again, Given::default())
    }

    pub(crate) fn pass() -> Self {
        Self::Known(Act::Pass, Given::default())
    }

    /// Reads a command whose options are already apart, as Discord sends them.
    pub(crate) fn read(path: &str, options: Vec<(String, String)>) -> Self {
        match all().find(|(spec, _)| spec.path == path) {
            Some((spec, act)) => match Given::check(spec, options) {
                Ok(given) => Self::Known(act, given),
                Err(refusal) => Self::Refused(refusal),
            },
            None => Self::Refused(SessionError::UnknownCommand.into()),
        }
    }

    /// If not, a blank table can answer it, and it need not wait its turn at the real one.
    pub(crate) fn needs_table(&self) -> bool {
        matches!(
            self,
            Self::Known(
                Act::AnyGame(..)
                    | Act::Guess
                    | Act::Again
                    | Act::Pass
                    | Act::StartMatch
                    | Act::StopMatch,
                _
            )
        )
    }
}
