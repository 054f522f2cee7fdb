//! The scheduled matches that a channel has started. They are saved with the match itself, which
//! is what keeps a kill from starting one twice.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{UserError, Viewer, say},
    ids::EventId,
    time::Millis,
};

/// The command that does whatever a channel's events are due for.
pub(crate) const EVENTS_LOOK: &str = "events look";
/// More events than a server can have at once.
const KEPT: usize = 16;

/// One of the times at which an event takes place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EventRun {
    pub(crate) event: EventId,
    pub(crate) starts_at: Millis,
}

/// The refusal to start a run again.
#[derive(Debug)]
pub(crate) struct EventHasStarted;

impl UserError for EventHasStarted {
    fn explain(&self, viewer: Viewer) -> String {
        say!(viewer, round_no_host)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct LastRun {
    run: EventRun,
    /// How many of the event's runs in a row have had no player.
    unplayed: u32,
}

/// Each event's last run. The latest is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct EventRuns(Vec<LastRun>);

impl EventRuns {
    pub(in crate::session) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn has_started(&self, run: EventRun) -> bool {
        self.0.iter().any(|last| last.run == run)
    }

    pub(crate) fn unplayed(&self, event: EventId) -> u32 {
        self.0
            .iter()
            .find(|last| last.run.event == event)
            .map_or(0, |last| last.unplayed)
    }

    pub(in crate::session) fn note_start(&mut self, run: EventRun) {
        let unplayed = self.unplayed(run.event);
        self.0.retain(|last| last.run.event != run.event);
        self.0.push(LastRun { run, unplayed });
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    /// Notes how the latest run went.
    pub(in crate::session) fn note_end(&mut self, was_played: bool) {
        if let Some(last) = self.0.last_mut() {
            last.unplayed = if was_played { 0 } else { last.unplayed + 1 };
        }
    }
}
