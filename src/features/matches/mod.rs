//! `/match`. The session runs the match itself.

#[cfg(test)]
mod race_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod troll_tests;

use crate::{
    attempt::MoveKind,
    cards::{Reply, UserError, Viewer, markup::role_mention, say, text},
    features::word_lists::find_theme,
    games::GameKind,
    ids::RoleId,
    play::{CommandSpec, Theme},
    services::{Command, CommandContext, CommandError, Feature, SessionTurn},
    session::{Action, MatchOptions, RACE_MOVE, RACE_PLAY, RaceOptions, START_MATCH, STOP_MATCH},
};

pub(super) fn feature() -> Feature {
    let commands = [
        Command::at_session(
            CommandSpec::listed(START_MATCH, &text::command_match_start),
            start,
        ),
        Command::at_session(
            CommandSpec::listed(STOP_MATCH, &text::command_match_stop),
            stop,
        ),
        Command::at_session(CommandSpec::unlisted(RACE_PLAY), join_race),
        Command::at_session(CommandSpec::unlisted(RACE_MOVE), make_move),
    ];
    Feature::of(commands.map(Command::not_for_barred)).with_group("match", &text::command_match)
}

async fn start(
    cx: CommandContext,
    turn: SessionTurn,
    mut options: MatchOptions,
) -> Result<Reply, CommandError> {
    check_role(&cx)?;
    turn.session
        .check_start(&cx.request, &cx.session_context())?;
    let theme = settle_options(&cx, &mut options).await?;
    turn.act(&cx, Action::StartMatch(Box::new(options), theme))
        .await
}

fn check_role(cx: &CommandContext) -> Result<(), MatchError> {
    let caller = &cx.request.caller;
    // Discord lists `@everyone`, which has its server's ID, among nobody's roles.
    let has = |role: RoleId| {
        caller.roles.contains(&role) || cx.server().is_ok_and(|server| server.0 == role.0)
    };
    let needs_no_role = caller.manages_messages || caller.manages_server || caller.player.is_bot();
    cx.settings
        .match_role
        .filter(|&role| !needs_no_role && !has(role))
        .map_or(Ok(()), |role| Err(MatchError::KeptFor(role)))
}

/// Refuses the options of a game that is not played, and looks up the theme.
pub(super) async fn settle_options(
    cx: &CommandContext,
    options: &mut MatchOptions,
) -> Result<Option<Theme>, CommandError> {
    let mut other_games = GameKind::ALL
        .iter()
        .filter(|game| !options.game.games().contains(game));
    if let Some((option, _)) =
        other_games.find_map(|game| game.given_in(&options.games).into_iter().next())
    {
        return Err(MatchError::NotAnOptionOf(options.game.in_round(0), option.name).into());
    }
    let theme = find_theme(cx, options.theme.as_deref(), &mut options.language).await?;
    options.theme = theme.as_ref().map(|theme| theme.name.option.clone());
    Ok(theme)
}

async fn stop(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    turn.act(&cx, Action::StopMatch).await
}

async fn join_race(cx: CommandContext, turn: SessionTurn, (): ()) -> Result<Reply, CommandError> {
    turn.act(&cx, Action::Race(cx.request.pressed, MoveKind::Open.into()))
        .await
}

async fn make_move(
    cx: CommandContext,
    turn: SessionTurn,
    RaceOptions { round, action }: RaceOptions,
) -> Result<Reply, CommandError> {
    turn.act(&cx, Action::Race(Some(round), action)).await
}

#[derive(Debug)]
enum MatchError {
    KeptFor(RoleId),
    NotAnOptionOf(GameKind, String),
}

impl UserError for MatchError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::KeptFor(role) => say!(viewer, match_kept_for, role = role_mention(*role)),
            Self::NotAnOptionOf(game, name) => say!(
                viewer,
                match_other_option,
                name,
                game = viewer.wording.say(game.info().name)
            ),
        }
    }
}
