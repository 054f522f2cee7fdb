//! Pinging, starting, skipping and pausing a channel's events when they are due.

use std::sync::Arc;

use super::{
    card,
    event::{Event, GRACE, LATEST_START, UNPLAYED_RUNS},
    queries,
};
use crate::{
    cards::{Card, Reply, ReplyKind},
    features::run_line,
    play::Options,
    services::{BotError, CommandContext, CommandError, SessionTurn},
    session::{Request, START_MATCH},
};

/// Takes the one step that is most due. The next look takes the next.
pub(super) async fn look(
    cx: CommandContext,
    turn: SessionTurn,
    (): (),
) -> Result<Reply, CommandError> {
    let (now, viewer, session) = (
        cx.wall_time(),
        cx.viewer_of(ReplyKind::Public),
        turn.session.clone(),
    );
    let mut events = queries::of_server(cx.store(), cx.server()?).await?;
    events.retain(|event| event.channel.0 == cx.place.session.0 && !event.is_paused);
    for event in &events {
        let (late, next) = (now - event.starts_at, || {
            event.after(now.max(event.starts_at))
        });
        if session.event_runs.has_started(event.run()) {
            // The bot was killed between the start and its record.
            return step(&cx, event, next(), None).await;
        } else if session.event_runs.unplayed(event.id) >= UNPLAYED_RUNS {
            return step(
                &cx,
                event,
                Some(Event {
                    is_paused: true,
                    ..event.clone()
                }),
                Some(card::paused(event, viewer)),
            )
            .await;
        } else if late > LATEST_START {
            // Of a repeating event, a later run may still be in time.
            let next = event.after(now - LATEST_START);
            return step(
                &cx,
                event,
                next.clone(),
                Some(card::skipped(event, next.as_ref(), None, viewer)),
            )
            .await;
        } else if late >= GRACE || (late >= 0 && !session.is_running()) {
            return start(&cx, turn, event, next()).await;
        } else if late < 0 && event.due_at() <= Some(now) {
            return step(
                &cx,
                event,
                Some(Event {
                    has_pinged: true,
                    ..event.clone()
                }),
                Some(card::reminder(event, viewer)),
            )
            .await;
        }
    }
    Ok(Reply::nothing())
}

async fn start(
    cx: &CommandContext,
    turn: SessionTurn,
    event: &Event,
    next: Option<Event>,
) -> Result<Reply, CommandError> {
    let request = Request {
        event: Some(event.run()),
        ..Request::by_bot(cx.place, cx.request.channel, cx.viewer())
    };
    let starting = CommandContext {
        request: Arc::new(request),
        ..cx.clone()
    };
    match run_line(starting, turn, &event.options.line(START_MATCH)).await {
        Ok(started) => step(cx, event, next, None).await.and(Ok(started)),
        // A fault of the bot's may pass, so only a refusal of the match itself skips it.
        Err(CommandError::Refused(refusal)) if !refusal.is::<BotError>() => {
            let viewer = cx.viewer_of(ReplyKind::Public);
            let card = card::skipped(event, next.as_ref(), Some(refusal.explain(viewer)), viewer);
            step(cx, event, next, Some(card)).await
        }
        Err(error) => Err(error),
    }
}

/// Stores the step before anything is posted, so that nobody is pinged twice.
async fn step(
    cx: &CommandContext,
    before: &Event,
    after: Option<Event>,
    post: Option<Card>,
) -> Result<Reply, CommandError> {
    let mut connection = cx
        .store()
        .pool
        .acquire()
        .await
        .map_err(crate::store::Error::from)?;
    let is_taken = queries::replace(&mut connection, cx.server()?, before, after.as_ref())
        .await
        .map_err(CommandError::Write)?;
    Ok(post
        .filter(|_| is_taken)
        .map_or_else(Reply::nothing, Reply::public))
}
