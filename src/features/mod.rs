//! What players can ask for. Each feature is a folder with its commands, queries and cards.

pub(crate) mod autoplay;
pub(crate) mod daily;
mod define;
pub(crate) mod duels;
pub(crate) mod events;
mod games;
mod guess;
mod help;
#[cfg(test)]
mod language_tests;
mod lookup;
mod matches;
pub(crate) mod moderation;
#[cfg(test)]
mod phone_tests;
mod privacy;
#[cfg(test)]
mod property_tests;
pub(crate) mod settings;
mod shortcuts;
pub(crate) mod standings;
mod suggestions;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) mod word_lists;

use std::sync::LazyLock;

// What other features need of attempts, and of the post that announces them.
use self::daily::{
    Target, attempt_in_question, guess_in_attempt, open_puzzles, plan_announcement, target_of_guess,
};
pub(crate) use self::{
    guess::answer_message,
    help::welcome,
    lookup::find,
    shortcuts::PASS,
    suggestions::{Suggestion, suggest},
};
use crate::{
    cards::{Reply, Text, Wording},
    games::GameKind,
    play::{CommandSpec, Invocation},
    services::{Command, CommandContext, CommandError, Feature, SessionTurn},
    words::PackError,
};

/// Discord's limit on the description of a command or an option.
const LONGEST_DESCRIPTION: usize = 100;

static FEATURES: LazyLock<Vec<Feature>> = LazyLock::new(|| {
    vec![
        games::feature(),
        guess::feature(),
        define::feature(),
        standings::feature(),
        settings::feature(),
        privacy::feature(),
        help::feature(),
        daily::feature(),
        matches::feature(),
        events::feature(),
        autoplay::feature(),
        duels::feature(),
        moderation::feature(),
        word_lists::feature(),
        shortcuts::feature(),
    ]
});

fn commands() -> impl Iterator<Item = &'static Command> {
    FEATURES.iter().flat_map(|feature| &feature.commands)
}

/// Runs a command line, in a turn that another command has been given.
async fn run_line(
    cx: CommandContext,
    turn: SessionTurn,
    line: &str,
) -> Result<Reply, CommandError> {
    let (command, values) = find(Invocation::line(line), cx.packs().languages)?;
    command.run(cx, Some(turn), values).await
}

/// The commands that a front end offers, each with its description.
pub(crate) fn listed() -> impl Iterator<Item = (&'static CommandSpec, Text)> {
    commands().filter_map(|command| Some((&command.spec, command.spec.about?)))
}

/// The commands that only hold subcommands.
pub(crate) fn groups() -> impl Iterator<Item = (&'static str, Text)> {
    FEATURES.iter().flat_map(|feature| &feature.groups).copied()
}

/// Checks that a pack has what the games and the commands need.
pub(crate) fn check_pack(wording: &Wording) -> Result<(), PackError> {
    for game in GameKind::ALL {
        (game.info().check_pack)(wording.language)?;
    }
    let options = listed()
        .flat_map(|(spec, _)| &spec.options)
        .map(|option| option.about);
    let mut descriptions = listed()
        .map(|(_, about)| about)
        .chain(options)
        .chain(groups().map(|(_, about)| about));
    descriptions.try_for_each(|about| wording.check_length(about, LONGEST_DESCRIPTION))
}
