//! Pinging, starting, skipping and pausing a channel's events when they are due.

use std::sync::Arc;

use super::{
    card,
    event::{Event, LATEST_START, Task},
    queries,
};
use crate::{
    cards::{Card, Reply, ReplyKind, say},
    features::run_line,
    play::Options,
    services::{BotError, CommandContext, CommandError, SessionTurn},
    session::{EventHasStarted, Request, START_MATCH},
    time::MINUTE,
};

/// Does the one thing that is most due in this channel.
pub(super) async fn do_next_task(
    cx: CommandContext,
    turn: SessionTurn,
    (): (),
) -> Result<Reply, CommandError> {
    let (now, viewer) = (cx.wall_time(), cx.viewer_of(ReplyKind::Public));
    let events = queries::of_server(cx.store(), cx.server()?).await?;
    let mut here = events
        .iter()
        .filter(|event| event.channel.0 == cx.place.session.0);
    let Some((event, task)) = here.find_map(|event| Some((event, event.task(&turn.session, now)?)))
    else {
        return Ok(Reply::nothing());
    };
    let next = || event.after(now.max(event.starts_at));
    let (after, post) = match task {
        Task::Start => return start(&cx, turn, event, next()).await,
        Task::RecordStart => (next(), None),
        Task::Pause => (Some(event.paused()), Some(card::paused(event, viewer))),
        Task::Ping => {
            let may_start = cx.settings.check_start(cx.request.channel).is_ok();
            let pinged = Event {
                has_pinged: true,
                ..event.clone()
            };
            (
                Some(pinged),
                may_start.then(|| card::reminder(event, viewer)),
            )
        }
        Task::Skip => {
            let why = match turn.session.is_holding_event() {
                true => say!(viewer, event_clashed),
                false => say!(viewer, event_missed, minutes = LATEST_START / MINUTE),
            };
            // Of a repeating event, a later run may still be in time.
            let next = event.after(now - LATEST_START);
            let card = card::skipped(event, next.as_ref(), why, viewer);
            (next, Some(card))
        }
    };
    move_on(&cx, event, after, post).await
}

async fn start(
    cx: &CommandContext,
    turn: SessionTurn,
    event: &Event,
    next: Option<Event>,
) -> Result<Reply, CommandError> {
    let request = Request {
        event: Some(event.run()),
        abilities: event.abilities,
        ..Request::by_bot(cx.place, cx.request.channel, cx.viewer())
    };
    let starting = CommandContext {
        request: Arc::new(request),
        ..cx.clone()
    };
    match run_line(starting, turn, &event.options.line(START_MATCH)).await {
        Ok(started) => move_on(cx, event, next, None).await.and(Ok(started)),
        // A fault of the bot's may pass. A refusal of the match itself would come again every time.
        Err(CommandError::Refused(refusal))
            if !refusal.is::<BotError>() && !refusal.is::<EventHasStarted>() =>
        {
            let (viewer, paused) = (
                cx.viewer_of(ReplyKind::Public),
                next.as_ref().map(Event::paused),
            );
            let card = card::skipped(event, paused.as_ref(), refusal.explain(viewer), viewer);
            move_on(cx, event, paused, Some(card)).await
        }
        Err(error) => Err(error),
    }
}

/// Stores the change before anything is posted, so that nobody is pinged twice.
async fn move_on(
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
