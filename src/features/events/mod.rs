//! Matches that are scheduled for later: `/match schedule` and `/match upcoming`.

mod card;
mod event;
mod queries;
mod running;
#[cfg(test)]
mod tests;
mod when;

use strum::VariantNames;

use self::event::{Event, Repeat};
pub(crate) use self::queries::{drop_channels, drop_thread, due_channels};
pub(super) use self::when::times_like;
use super::{matches::settle_options, moderation::log};
use crate::{
    cards::{Reply, ReplyKind, UserError, Viewer, say, text},
    ids::{ChannelId, EventId, RoleId, ServerId},
    play::{CommandSpec, ID, OptionKind, options},
    services::{Command, CommandContext, CommandError, Feature, SessionTurn},
    session::{EVENTS_LOOK, MatchOptions, SessionError},
    store,
};

const CANCEL: &str = "events cancel";
const RESUME: &str = "events resume";
const MAX_EVENTS: usize = 10;

options! {
    struct ScheduleOptions {
        when: String = (OptionKind::When, option_event_when),
        ..play: MatchOptions,
        ..extras: EventOptions,
    }
}

options! {
    /// These come last, since Discord wants the required options first.
    struct EventOptions {
        repeat: Option<Repeat> = (OptionKind::Choice(Repeat::VARIANTS), option_event_repeat),
        ping: Option<RoleId> = (OptionKind::Role, option_event_ping),
    }
}

options! {
    struct EventOption {
        event: EventId = (ID, option_event_when),
    }
}

pub(super) fn feature() -> Feature {
    Feature::of([
        Command::at_session(
            CommandSpec::listed("match schedule", &text::command_match_schedule),
            schedule,
        )
        .not_for_barred(),
        Command::new(
            CommandSpec::listed("match upcoming", &text::command_match_upcoming),
            upcoming,
        ),
        Command::new(CommandSpec::unlisted(CANCEL), cancel),
        Command::new(CommandSpec::unlisted(RESUME), resume),
        Command::at_session(CommandSpec::unlisted(EVENTS_LOOK), running::do_next_task)
            .for_the_bot(),
    ])
}

fn may_schedule(cx: &CommandContext) -> bool {
    cx.request.caller.manages_events || cx.request.caller.manages_messages
}

fn scheduling_server(cx: &CommandContext) -> Result<ServerId, CommandError> {
    let server = cx.server()?;
    may_schedule(cx)
        .then_some(server)
        .ok_or(EventError::NotAllowed.into())
}

async fn schedule(
    cx: CommandContext,
    mut turn: SessionTurn,
    ScheduleOptions {
        when,
        play: mut options,
        extras,
    }: ScheduleOptions,
) -> Result<Reply, CommandError> {
    turn.release();
    let server = scheduling_server(&cx)?;
    cx.settings.check_start(cx.request.channel)?;
    if let Some(permission) = cx.request.lacks {
        return Err(SessionError::Lacking(permission).into());
    }
    if !cx.request.abilities.hear {
        return Err(EventError::CannotPostHere.into());
    }
    if let Some(role) = extras.ping {
        cx.role(role)?.check_ping()?;
    }
    let starts_at = when::millis(&when::read(
        &when,
        &cx.settings,
        Viewer {
            now: cx.now,
            skew: cx.skew,
            ..cx.viewer()
        },
    )?);
    let (theme, checked) = (settle_options(&cx, &mut options).await?, options.clone());
    cx.blocking(move |cx| {
        turn.session
            .check_match(&checked, theme.as_ref(), &cx.session_context())
    })
    .await?;

    let stored = async {
        let mut transaction = cx.store().pool.begin().await?;
        let Some(id) =
            queries::next_id(&mut transaction, server, MAX_EVENTS, cx.wall_time()).await?
        else {
            return Ok(None);
        };
        let (EventOptions { repeat, ping }, zone) = (extras, cx.settings.timezone.clone());
        let event = Event {
            id,
            channel: ChannelId(cx.place.session.0),
            options,
            abilities: cx.request.abilities,
            repeat,
            ping,
            first_at: starts_at,
            zone,
            starts_at,
            has_pinged: false,
            is_paused: false,
        };
        queries::insert(&mut transaction, server, cx.request.channel, &event).await?;
        log::add_callers(
            &mut transaction,
            server,
            &cx,
            "schedule",
            &event.channel.to_string(),
        )
        .await?;
        transaction.commit().await?;
        store::Result::Ok(Some(event))
    };
    let event = stored
        .await
        .map_err(CommandError::Write)?
        .ok_or(EventError::TooMany)?;
    Ok(Reply::public(card::announcement(
        &event,
        cx.viewer_of(ReplyKind::Public),
    )))
}

async fn upcoming(cx: CommandContext, (): ()) -> Result<Reply, CommandError> {
    let events = queries::of_server(cx.store(), cx.server()?).await?;
    Ok(Reply::new(
        ReplyKind::Private,
        card::list(&events, may_schedule(&cx), cx.viewer()),
    ))
}

async fn cancel(
    cx: CommandContext,
    EventOption { event }: EventOption,
) -> Result<Reply, CommandError> {
    let (event, _) = find(&cx, event).await?;
    change(&cx, &event, None, "cancel_event").await?;
    // Those who saw the announcement should hear of it.
    let is_its_channel = event.channel.0 == cx.place.session.0;
    let kind = if is_its_channel {
        ReplyKind::Public
    } else {
        ReplyKind::Private
    };
    Ok(Reply::new(
        kind,
        [card::cancelled(&event, cx.viewer_of(kind))],
    ))
}

async fn resume(
    cx: CommandContext,
    EventOption { event }: EventOption,
) -> Result<Reply, CommandError> {
    let (event, newest) = find(&cx, event).await?;
    let next = event
        .after(cx.wall_time())
        .filter(|_| event.is_paused)
        .ok_or(EventError::Gone)?;
    // Under a new ID, the runs that nobody played are not counted against it.
    let resumed = Event {
        id: EventId(cx.wall_time().max(newest.0 + 1)),
        is_paused: false,
        ..next
    };
    change(&cx, &event, Some(&resumed), "schedule").await?;
    Ok(Reply::private(card::announcement(&resumed, cx.viewer())))
}

/// An event that the caller may change, and the server's highest ID.
async fn find(cx: &CommandContext, id: EventId) -> Result<(Event, EventId), CommandError> {
    let events = queries::of_server(cx.store(), scheduling_server(cx)?).await?;
    let newest = events.iter().map(|event| event.id).max();
    Ok(events
        .into_iter()
        .find(|event| event.id == id)
        .zip(newest)
        .ok_or(EventError::Gone)?)
}

async fn change(
    cx: &CommandContext,
    before: &Event,
    after: Option<&Event>,
    measure: &str,
) -> Result<(), CommandError> {
    let server = cx.server()?;
    let changed = async {
        let mut transaction = cx.store().pool.begin().await?;
        if !queries::replace(&mut transaction, server, before, after).await? {
            return Err(store::Error::Overtaken);
        }
        log::add_callers(
            &mut transaction,
            server,
            cx,
            measure,
            &before.channel.to_string(),
        )
        .await?;
        Ok(transaction.commit().await?)
    };
    changed.await.map_err(CommandError::Write)
}

#[derive(Debug)]
enum EventError {
    NotAllowed,
    CannotPostHere,
    TooMany,
    Gone,
}

impl UserError for EventError {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::NotAllowed => say!(viewer, event_not_allowed),
            Self::CannotPostHere => say!(viewer, event_not_here),
            Self::TooMany => say!(viewer, event_too_many, limit = MAX_EVENTS),
            Self::Gone => say!(viewer, event_gone),
        }
    }
}
