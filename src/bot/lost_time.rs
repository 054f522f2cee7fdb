//! The time that a session's round has lost, and has yet to be given back.
//!
//! A link counts the time that all its sessions have lost together, and that total only grows. A
//! session also loses time of its own: while the bot was stopped, while its saves stall, and while
//! its channel is closed to the bot.

use crate::time::Millis;

pub(super) struct LostTime {
    /// The link's lost time that needs no giving back, minus the time that the session lost alone.
    settled: Millis,
    /// If the session's clock is stopped, the link's playing time up to which that has been counted.
    stopped_until: Option<Millis>,
}

impl LostTime {
    /// `before_start` is the time lost before the session was resumed. It is negative if the
    /// system's clock has been set back.
    pub(super) fn new(link_total: Millis, before_start: Millis) -> Self {
        Self {
            settled: link_total - before_start,
            stopped_until: None,
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped_until.is_some()
    }

    /// Counts the time for which the clock has been stopped so far, and stops or restarts it.
    /// `playing_time` is the present time less the link's total, so that no outage counts twice.
    pub(super) fn set_stopped(&mut self, is_stopped: bool, playing_time: Millis) {
        if let Some(counted) = self.stopped_until {
            self.add(playing_time - counted);
        }
        self.stopped_until = is_stopped.then_some(playing_time);
    }

    pub(super) fn owed(&self, link_total: Millis) -> Millis {
        link_total - self.settled
    }

    /// Counts time that this session lost alone.
    pub(super) fn add(&mut self, time: Millis) {
        self.settled -= time;
    }

    /// Records that the round's deadlines have been moved by this much, and saved.
    pub(super) fn give_back(&mut self, time: Millis) {
        self.settled += time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outages_from_before_the_session_are_not_owed_but_its_restart_is() {
        assert_eq!(LostTime::new(500, 0).owed(500), 0);
        assert_eq!(LostTime::new(500, 70).owed(530), 100);
        assert_eq!(LostTime::new(500, -70).owed(500), -70);
    }

    #[test]
    fn a_stopped_clock_is_owed_its_time_and_an_outage_within_that_only_once() {
        let mut lost = LostTime::new(0, 0);
        lost.set_stopped(true, 100);
        lost.set_stopped(false, 160 - 25);
        assert_eq!((lost.owed(25), lost.is_stopped()), (60, false));
    }

    #[test]
    fn time_that_is_lost_while_a_save_gives_time_back_is_still_owed() {
        let mut lost = LostTime::new(0, 0);
        let being_saved = lost.owed(40);
        lost.add(25);
        lost.give_back(being_saved);
        assert_eq!(lost.owed(50), 35);
        lost.give_back(35);
        assert_eq!(lost.owed(50), 0);
    }
}
