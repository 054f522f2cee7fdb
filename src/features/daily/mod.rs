//! The daily puzzles. An attempt belongs to its player and to no session: each command reads it
//! from the store and writes it back, so it follows them across servers and processes.

mod buttons;
pub(crate) mod card;
mod error;
mod playing;
mod post;
mod practice;
mod profile;
pub(crate) mod queries;
mod record;
mod results;
mod routing;
mod rows;

use self::{
    buttons::{
        ASK_TO_FINISH, FINISH, FORM, FOUND, GUESS, LETTERS, MISSED, OPEN, OWN_RESULTS, OpenOptions,
        PuzzleGuessOptions, PuzzleOptions, REVIEW, SHARE,
    },
    error::DailyError,
    playing::{Change, change_attempt},
    record::{DailyRecord, PuzzleId, day_of, last_closed_day, number},
    results::queries::daily_boards,
};
pub(crate) use self::{
    playing::guess_in_attempt,
    post::{Announcement, begin_day, due_announcements, plan_announcement},
    profile::profile,
    results::points::{fix_all_points, fix_points, points_so_far},
    routing::{Target, attempt_in_question, target_of_guess},
};
use crate::{
    attempt::{Attempt, Puzzle},
    cards::{Reply, ReplyKind, text},
    games::GameKind,
    play::{CommandSpec, GuessSource, PuzzleInfo, Setup, open_days},
    services::{Command, CommandContext, CommandError, Feature},
    words::Code,
};

pub(super) fn feature() -> Feature {
    let open_today = GameKind::ALL.iter().filter_map(|&game| {
        let PuzzleInfo { command, about, .. } = game.info().puzzles?;
        Some(Command::new(
            CommandSpec::listed(command, about),
            move |cx, options| open_today(cx, game, options),
        ))
    });
    let (listed, unlisted) = (CommandSpec::listed, CommandSpec::unlisted);
    let changing = |path, change: fn() -> Change| {
        Command::new(
            unlisted(path),
            move |cx, puzzle: PuzzleOptions| async move {
                change_attempt(&cx, puzzle.id(&cx), change()).await
            },
        )
    };
    let others = [
        Command::new(
            listed("daily done", &text::command_daily_done),
            ask_to_finish_latest,
        ),
        Command::new(
            listed("daily results", &text::command_daily_results),
            |cx, ()| results(cx, ReplyKind::Public),
        ),
        Command::new(unlisted(OWN_RESULTS), |cx, ()| {
            results(cx, ReplyKind::Private)
        }),
        Command::new(unlisted(OPEN), open),
        Command::new(unlisted(FORM), form),
        Command::new(unlisted(GUESS), guess),
        Command::new(unlisted(ASK_TO_FINISH), ask_to_finish),
        Command::new(unlisted(FOUND), found),
        Command::new(unlisted(MISSED), missed),
        changing(FINISH, || Change::Finish),
        Command::new(unlisted(REVIEW), review),
        changing(LETTERS, || Change::TakeHelp),
        changing(SHARE, || Change::Share),
    ];
    let commands = open_today
        .chain(others)
        .map(|command| command.not_for_barred().in_order());
    Feature::of(commands).with_group("daily", &text::command_daily)
}

async fn open_today(
    cx: CommandContext,
    game: GameKind,
    options: OpenOptions,
) -> Result<Reply, CommandError> {
    let (day, last_closed) = (
        options.number.map_or(cx.today(), day_of),
        last_closed_day(cx.wall_time()),
    );
    if day != cx.today() && day > last_closed {
        return Err(DailyError::NotClosed(number(last_closed)).into());
    }
    let id = PuzzleId {
        game,
        day,
        language: cx.language(options.language).code,
        is_practice: day != cx.today(),
    };
    change_attempt(&cx, id, Change::Open).await
}

async fn open(cx: CommandContext, puzzle: PuzzleOptions) -> Result<Reply, CommandError> {
    if !open_days(cx.wall_time()).contains(&puzzle.day) || puzzle.practice.is_some() {
        return Err(DailyError::Closed.into());
    }
    change_attempt(&cx, puzzle.id(&cx), Change::Open).await
}

async fn guess(cx: CommandContext, options: PuzzleGuessOptions) -> Result<Reply, CommandError> {
    let change = Change::Guess(options.guess.text, GuessSource::Command);
    change_attempt(&cx, options.puzzle.id(&cx), change).await
}

async fn form(cx: CommandContext, puzzle: PuzzleOptions) -> Result<Reply, CommandError> {
    unless_over(&cx, puzzle.id(&cx), |cx, record, attempt, setup| {
        Reply::form(
            attempt.form(buttons::line(GUESS, record.id), setup, cx.viewer()),
            cx.viewer(),
        )
    })
    .await
}

async fn ask_to_finish(cx: CommandContext, puzzle: PuzzleOptions) -> Result<Reply, CommandError> {
    unless_over(&cx, puzzle.id(&cx), |cx, record, _, _| {
        Reply::private(card::question(record, cx.viewer()))
    })
    .await
}

async fn ask_to_finish_latest(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let latest =
        queries::last_opened_after(cx.store(), cx.player().id, last_closed_day(cx.wall_time()))
            .await?;
    ask_to_finish(cx, latest.ok_or(DailyError::NotOpened)?.into()).await
}

/// Replies with `answer` while the attempt can be played, and after that with its final card.
async fn unless_over(
    cx: &CommandContext,
    id: PuzzleId,
    answer: fn(&CommandContext, &DailyRecord, &Attempt, &Setup) -> Reply,
) -> Result<Reply, CommandError> {
    let record = queries::daily(cx.store(), cx.player().id, id).await?;
    let reply = cx.blocking(move |cx| {
        let (attempt, setup) = record.attempt.as_ref().zip(record.setup(cx.viewer()))?;
        Some(match record.is_over(cx.wall_time()) {
            true => card::reply(&record, &setup, &cx.settings.calendar(), cx.viewer()),
            false => answer(cx, &record, attempt, &setup),
        })
    });
    Ok(reply.await.ok_or(DailyError::NotOpened)?)
}

async fn found(cx: CommandContext, puzzle: PuzzleOptions) -> Result<Reply, CommandError> {
    let record = queries::daily(cx.store(), cx.player().id, puzzle.id(&cx)).await?;
    let card = cx
        .blocking(move |cx| card::found(&record, cx.viewer()))
        .await;
    Ok(Reply::private(card.ok_or(DailyError::NotOpened)?))
}

async fn review(cx: CommandContext, puzzle: PuzzleOptions) -> Result<Reply, CommandError> {
    let record = queries::daily(cx.store(), cx.player().id, puzzle.id(&cx)).await?;
    let _permit = cx.services.search_permit(Some(cx.player().id)).await?;
    let card = cx.blocking(move |cx| {
        let attempt = record
            .attempt
            .as_ref()
            .filter(|_| record.is_over(cx.wall_time()))?;
        attempt
            .as_puzzle()?
            .review(&record.setup(cx.viewer())?.dictionary, cx.viewer())
    });
    Ok(Reply::private(card.await.ok_or(DailyError::NotOpened)?))
}

async fn missed(cx: CommandContext, puzzle: PuzzleOptions) -> Result<Reply, CommandError> {
    let (store, player) = (cx.store(), cx.player().id);
    let closed = PuzzleId {
        day: puzzle.day.min(last_closed_day(cx.wall_time())),
        ..puzzle.id(&cx)
    };
    let record = match queries::latest_up_to(store, player, closed).await? {
        Some(id) => Some(queries::daily(store, player, id).await?),
        None => None,
    };
    Ok(Reply::private(
        cx.blocking(move |cx| card::missed(record.as_ref(), puzzle.day, cx.viewer()))
            .await,
    ))
}

async fn results(cx: CommandContext, kind: ReplyKind) -> Result<Reply, CommandError> {
    cx.refresh_names().await;
    fix_points(&cx.services, cx.place.home, cx.wall_time()).await?;
    let boards = daily_boards(cx.store(), cx.place.home, cx.today(), cx.player().id).await?;
    Ok(Reply::new(
        kind,
        [results::card::card(cx.today(), &boards, cx.viewer_of(kind))],
    ))
}

/// A game's puzzles that somebody has opened, and that have yet to close.
pub(super) async fn open_puzzles(
    cx: &CommandContext,
    game: GameKind,
) -> Result<Vec<(Code, Puzzle)>, CommandError> {
    Ok(queries::puzzles(cx.store(), game, last_closed_day(cx.wall_time())).await?)
}
