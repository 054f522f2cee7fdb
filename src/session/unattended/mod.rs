//! What a session keeps for the rounds and matches that no person starts. It only says when one
//! is due: a feature starts it, as a person's command would.

mod autoplay;
mod events;

pub(super) use self::{autoplay::Autoplay, events::EventRuns};
pub(crate) use self::{
    autoplay::{AUTOPLAY_CLOSED, AUTOPLAY_NEXT, AUTOPLAY_SLEEP, LastRound},
    events::{EVENTS_LOOK, EventHasStarted, EventRun},
};
