//! A channel's bounded queue of input.

use tokio::sync::{mpsc, oneshot};

use super::{Request, Typed, now};
use crate::{
    mistake::Mistake,
    place::{Millis, Place, SECOND},
    reply::Reply,
    store::Erasure,
};

const MESSAGES_A_SECOND: Millis = 50;
const BURST: Millis = 200;
const CAPACITY: usize = 256;
/// Messages leave this much free, so that a flooded round can still be stopped.
const KEPT_FOR_COMMANDS: usize = 32;

pub(super) struct Input {
    pub(super) at: Millis,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    Request(Request, oneshot::Sender<Reply>),
    Typed(Typed, oneshot::Sender<()>),
    /// Messages were dropped at this point.
    Flood,
    Forget(Erasure),
}

/// Inputs are boxed because a queue reserves room for dozens of them, and most queues are empty.
pub(super) type Inputs = mpsc::Receiver<Box<Input>>;

pub(super) struct Inbox {
    queue: mpsc::Sender<Box<Input>>,
    /// When the messages taken so far would all have been taken at the steady rate. The terminal
    /// has no rate, since it waits for each answer.
    paid_until: Option<Millis>,
    dropping: bool,
}

impl Inbox {
    pub(super) fn new(place: Place) -> (Self, Inputs) {
        let (queue, inputs) = mpsc::channel(CAPACITY);
        let paid_until = (place != Place::TERMINAL).then_some(0);
        (
            Self {
                queue,
                paid_until,
                dropping: false,
            },
            inputs,
        )
    }

    pub(super) fn len(&self) -> usize {
        CAPACITY - self.queue.capacity()
    }

    pub(super) fn post_request(&self, request: Request, reply_to: oneshot::Sender<Reply>) {
        match self.queue.try_reserve() {
            Ok(slot) => slot.send(Box::new(Input {
                at: now(),
                kind: Kind::Request(request, reply_to),
            })),
            Err(_) => drop(reply_to.send(Reply::Mistake(Mistake::Busy))),
        }
    }

    /// If the inbox is full, the store still keeps the player out of the round's results.
    pub(super) fn post_erasure(&self, erasure: Erasure) {
        let _ = self.queue.try_send(Box::new(Input {
            at: now(),
            kind: Kind::Forget(erasure),
        }));
    }

    pub(super) fn post_typed(&mut self, typed: Typed, done: oneshot::Sender<()>) {
        let at = now();
        let admitted = self.queue.capacity() > KEPT_FOR_COMMANDS && self.admit(at);
        let kind = match (admitted, std::mem::replace(&mut self.dropping, !admitted)) {
            (true, _) => Kind::Typed(typed, done),
            (false, false) => Kind::Flood,
            (false, true) => return,
        };
        // This fails only when the channel is shutting down, or is full of commands.
        let _ = self.queue.try_send(Box::new(Input { at, kind }));
    }

    fn admit(&mut self, now: Millis) -> bool {
        let cost = SECOND / MESSAGES_A_SECOND;
        let Some(paid_until) = self.paid_until.map(|until| until.max(now) + cost) else {
            return true;
        };
        let admitted = paid_until - now <= BURST * cost;
        if admitted {
            self.paid_until = Some(paid_until);
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::place::ChannelId;

    #[test]
    fn a_burst_is_taken_and_then_the_steady_rate() {
        let (mut inbox, _inputs) = Inbox::new(Place {
            channel: ChannelId(1),
            ..Place::TERMINAL
        });
        let mut admitted = |at| (0..1000).filter(|_| inbox.admit(at)).count();
        assert_eq!(
            [admitted(5000), admitted(6000), admitted(60_000)],
            [200, 50, 200]
        );
    }
}
