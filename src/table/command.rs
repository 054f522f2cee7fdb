//! What players can ask for, whichever front end they use.

use super::{mistake::Slip, settings, standings_card};
use crate::{
    games::{GameKind, Verb},
    play::{GUESS_LINE, Given, Kind, MAX_TEXT, Opt, Refusal, Spec, text},
};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Known(Act, Given),
    /// Could not be read.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Act {
    Game(GameKind, Verb),
    Guess,
    /// The terminal's `/again`. A button carries its own options, so that it never goes stale.
    Again,
    /// The terminal's blank line.
    Pass,
    Help,
    Leaderboard,
    Profile,
    Settings,
    Privacy,
    ConfirmErasure,
    Erase,
}

pub(crate) const MANAGERS_ONLY: &str = "settings";
pub(super) const CONFIRM_ERASURE: &str = "privacy confirm";
pub(super) const ERASE: &str = "privacy delete";
pub(super) const TEXT: Opt = Opt::required(
    "text",
    Kind::Text { max: MAX_TEXT },
    &text::option_guess_text,
);

const GENERAL: &[(Spec, Act)] = &[
    (
        Spec::new(GUESS_LINE, &text::command_guess, &[TEXT]),
        Act::Guess,
    ),
    (
        Spec::new(
            "leaderboard",
            &text::command_leaderboard,
            standings_card::CONTEST,
        ),
        Act::Leaderboard,
    ),
    (
        Spec::new("profile", &text::command_profile, &[standings_card::PLAYER]),
        Act::Profile,
    ),
    (
        Spec::new(MANAGERS_ONLY, &text::command_settings, settings::OPTIONS),
        Act::Settings,
    ),
    (
        Spec::new("privacy", &text::command_privacy, &[]),
        Act::Privacy,
    ),
    (Spec::new("help", &text::command_help, &[]), Act::Help),
];

/// Reached through buttons, and never registered, so that nobody deletes their data by a slip.
const BEHIND_BUTTONS: &[(Spec, Act)] = &[
    (
        Spec::new(CONFIRM_ERASURE, &text::privacy_delete, &[]),
        Act::ConfirmErasure,
    ),
    (
        Spec::new(ERASE, &text::privacy_confirm_yes, &[]),
        Act::Erase,
    ),
];

fn registered() -> impl Iterator<Item = (&'static Spec, Act)> {
    let of_game = |&game: &GameKind| {
        let commands = game.commands().into_iter();
        commands.map(move |(spec, verb)| (spec, Act::Game(game, verb)))
    };
    let general = GENERAL.iter().map(|(spec, act)| (spec, *act));
    GameKind::ALL.iter().flat_map(of_game).chain(general)
}

/// The commands that a front end offers.
pub(crate) fn specs() -> impl Iterator<Item = &'static Spec> {
    registered().map(|(spec, _)| spec)
}

pub(super) fn all() -> impl Iterator<Item = (&'static Spec, Act)> {
    registered().chain(BEHIND_BUTTONS.iter().map(|(spec, act)| (spec, *act)))
}

/// The command that does this in a game, if it has one.
pub(super) fn path_of(game: GameKind, verb: Verb) -> Option<&'static str> {
    let (spec, _) = game
        .commands()
        .into_iter()
        .find(|&(_, other)| other == verb)?;
    Some(spec.path)
}

impl Command {
    pub(crate) fn again() -> Self {
        Self::Known(Act::Again, Given::default())
    }

    pub(crate) fn pass() -> Self {
        Self::Known(Act::Pass, Given::default())
    }

    pub(crate) fn guess(text: String) -> Self {
        Self::read(GUESS_LINE, vec![(TEXT.name.to_owned(), text)])
    }

    /// Reads a command whose options are already apart, as Discord sends them.
    pub(crate) fn read(path: &str, options: Vec<(String, String)>) -> Self {
        match all().find(|(spec, _)| spec.path == path) {
            Some((spec, act)) => match Given::check(spec, options) {
                Ok(given) => Self::Known(act, given),
                Err(refusal) => Self::Refused(refusal),
            },
            None => Self::Refused(Slip::UnknownCommand.into()),
        }
    }

    /// If not, a blank table can answer it, and it need not wait its turn at the real one.
    pub(crate) fn needs_table(&self) -> bool {
        matches!(
            self,
            Self::Known(Act::Game(..) | Act::Guess | Act::Again | Act::Pass, _)
        )
    }
}
