//! The task that drives a channel's state machine: it waits for what the machine asks for, and sends
//! its requests one at a time.

use std::{future::pending, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::{sync::SemaphorePermit, time::sleep};

use super::{
    Outbox, Shared,
    machine::{Conditions, Event, Next, Permit},
    requests,
};
use crate::{
    discord::rest::Pacer,
    services::{now, wall_time},
    time::Millis,
};

/// A permit that is being waited for. It lasts from one poll to the next, so that an event does not
/// cost the channel its place in the queue.
type Queued<'a> = (Permit, BoxFuture<'a, Option<SemaphorePermit<'a>>>);

pub(super) async fn run(outbox: Arc<Outbox>) {
    let (mut queued, mut held): (Option<Queued>, _) = (None, None);
    loop {
        let permit = held.as_ref().map(|&(permit, _)| permit);
        let is_queued_for_turn = matches!(queued, Some((Permit::Turn, _)));
        // Boxed, so that the thousands of tasks that only wait stay small.
        let (sending, until, wanted) = match poll(&outbox, permit, is_queued_for_turn) {
            Next::Send(request) => {
                if request.writes_by_channel() {
                    outbox
                        .shared
                        .moves
                        .lock()
                        .note_write(outbox.place.session, now());
                }
                let sending = Box::pin(requests::send(&outbox.app, outbox.place, request));
                (Some(sending), None, None)
            }
            Next::Wait { until, permit } => (None, until, permit),
            Next::Done => return,
        };
        if queued.as_ref().map(|&(permit, _)| permit) != wanted {
            queued = wanted.map(|permit| {
                (
                    permit,
                    acquire(permit, &outbox.app.rest.pacer, &outbox.shared),
                )
            });
        }
        if let Some(sending) = sending {
            let completion = sending.await;
            held = None;
            outbox.handle(Event::Completed(completion));
            continue;
        }
        drop(held);
        held = tokio::select! {
            biased;
            acquired = acquired(&mut queued) => Some(acquired),
            () = outbox.update.notified() => None,
            () = sleep_until(until) => None,
        };
    }
}

fn poll(outbox: &Outbox, permit: Option<Permit>, is_queued_for_turn: bool) -> Next {
    // A move that has joined the pacer's queue is not called off by those behind it.
    let gets_turn_soon = is_queued_for_turn
        || permit == Some(Permit::Turn)
        || outbox.app.rest.pacer.has_short_queue();
    let conditions = Conditions {
        now: now(),
        wall_time: wall_time(),
        permit,
        gets_turn_soon,
        may_move: gets_turn_soon
            && outbox
                .shared
                .moves
                .lock()
                .has_room_for(outbox.place.session, now()),
    };
    outbox.with_machine(|machine| machine.poll(&conditions))
}

fn acquire<'a>(
    permit: Permit,
    pacer: &'a Pacer,
    shared: &'a Shared,
) -> BoxFuture<'a, Option<SemaphorePermit<'a>>> {
    match permit {
        Permit::Connection => shared.connections.acquire().map(Result::ok).boxed(),
        Permit::Turn => pacer.turn().map(|()| None).boxed(),
        Permit::BackgroundTurn => pacer.background_turn().map(|()| None).boxed(),
    }
}

async fn acquired<'a>(queued: &mut Option<Queued<'a>>) -> (Permit, Option<SemaphorePermit<'a>>) {
    let Some((permit, acquiring)) = queued else {
        return pending().await;
    };
    let acquired = (*permit, acquiring.await);
    *queued = None;
    acquired
}

async fn sleep_until(time: Option<Millis>) {
    match time {
        Some(time) => {
            sleep(Duration::from_millis(
                (time - now()).try_into().unwrap_or(0),
            ))
            .await
        }
        None => pending().await,
    }
}
