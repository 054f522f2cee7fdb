//! `/match`. The session runs the match itself.

#[cfg(test)]
mod race_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod troll_tests;

use crate::{
    attempt::MoveKind,
    cards::{Reply, say, text},
    features::word_lists::find_theme,
    games::GameKind,
    play::CommandSpec,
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
    turn.session
        .check_start(&cx.request, &cx.session_context())?;
    let mut other_games = GameKind::ALL.iter().filter(|&&game| game != options.game);
    if let Some((option, _)) =
        other_games.find_map(|game| game.given_in(&options.games).into_iter().next())
    {
        let (viewer, name) = (cx.viewer(), option.name);
        let game = viewer.wording.say(options.game.info().name);
        return Ok(Reply::remark(say!(viewer, match_other_option, name, game)));
    }
    let theme = find_theme(&cx, options.theme.as_deref(), &mut options.language).await?;
    options.theme = theme.as_ref().map(|theme| theme.name.option.clone());
    turn.act(&cx, Action::StartMatch(Box::new(options), theme))
        .await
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
