//! A scheduled match, and what it is due for.

use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

use crate::{
    ids::{ChannelId, EventId, RoleId},
    play::{Abilities, Calendar},
    session::{EventRun, MatchOptions, Session},
    store::Versioned,
    time::{DAY, MINUTE, Millis},
};

pub(super) const PING_BEFORE: Millis = 5 * MINUTE;
/// How long a running round may hold an event up.
const GRACE: Millis = 3 * MINUTE;
/// An event that the bot is later for than this is skipped.
pub(super) const LATEST_START: Millis = 15 * MINUTE;
/// After this many runs in a row with no player, an event is paused.
pub(super) const UNPLAYED_RUNS: u32 = 3;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Repeat {
    Daily,
    Weekly,
}

/// It is stored as JSON, and names no player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(super) id: EventId,
    pub(super) channel: ChannelId,
    pub(super) options: MatchOptions,
    /// What the bot could do in the channel when the event was scheduled.
    pub(super) abilities: Abilities,
    pub(super) repeat: Option<Repeat>,
    pub(super) ping: Option<RoleId>,
    /// Every run is at this one's time of day, in the zone that the server had then.
    pub(super) first_at: Millis,
    pub(super) zone: Option<String>,
    pub(super) starts_at: Millis,
    pub(super) has_pinged: bool,
    pub(super) is_paused: bool,
}

impl Versioned for Event {}

/// What an event can be due for.
pub(super) enum Task {
    Ping,
    Start,
    /// The bot was killed between the start and its record.
    RecordStart,
    Skip,
    Pause,
}

impl Event {
    pub(super) fn task(&self, session: &Session, now: Millis) -> Option<Task> {
        let is_free =
            |late| !session.is_running() || (late >= GRACE && !session.is_holding_event());
        match now - self.starts_at {
            _ if self.is_paused => None,
            _ if session.event_runs.has_started(self.run()) => Some(Task::RecordStart),
            _ if session.event_runs.unplayed(self.id) >= UNPLAYED_RUNS => Some(Task::Pause),
            ..0 => (self.due_at() <= Some(now)).then_some(Task::Ping),
            late @ ..=LATEST_START => is_free(late).then_some(Task::Start),
            _ => Some(Task::Skip),
        }
    }

    pub(super) fn paused(&self) -> Self {
        Self {
            is_paused: true,
            ..self.clone()
        }
    }
    pub(super) fn run(&self) -> EventRun {
        EventRun {
            event: self.id,
            starts_at: self.starts_at,
        }
    }

    /// When to ping, or else to start. `None` while the event is paused.
    pub(super) fn due_at(&self) -> Option<Millis> {
        let lead = if self.ping.is_some() && !self.has_pinged {
            PING_BEFORE
        } else {
            0
        };
        (!self.is_paused).then_some(self.starts_at - lead)
    }

    /// The event as it waits for its first run after this time. `None` if it does not repeat.
    pub(super) fn after(&self, time: Millis) -> Option<Self> {
        let days = match self.repeat? {
            Repeat::Daily => 1,
            Repeat::Weekly => 7,
        };
        // Counting from the first run keeps a night that lacks its hour from moving the later ones.
        let first = Timestamp::from_millisecond(self.first_at)
            .ok()?
            .to_zoned_datetime(Calendar::of(self.zone.as_deref()).zone().clone());
        let runs = ((time - self.first_at) / (days * DAY)).max(0)..;
        let mut times = runs.map_while(|run| {
            Some(
                first
                    .checked_add((run * days).days())
                    .ok()?
                    .timestamp()
                    .as_millisecond(),
            )
        });
        Some(Self {
            starts_at: times.find(|&at| at > time)?,
            has_pinged: false,
            ..self.clone()
        })
    }
}
