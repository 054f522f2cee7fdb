//! What happens to a table with no player asking: its clock, restarts, erasures and lost cards.

use super::{Erasure, Input, News, Report, Save, Step};
use crate::play::{Cause, Ending, Home, MINUTE, Millis, Outcome};

/// After so long a gap, players who send nothing more are taken to have left because of it.
const DRIVES_OFF: Millis = MINUTE;

impl Step<'_> {
    /// Gives the round back any time that the bot was away, and ends it if its own time is up.
    pub(super) fn keep_time(&mut self, input: &Input) {
        let (away, now) = (self.cx.away, self.cx.now);
        let Some(round) = &mut self.table.round else {
            return;
        };
        round.last_guess_at += away;
        round.unheard += away;
        round.frame.ends_at = round.frame.ends_at.map(|ends_at| ends_at + away);
        // Only these show that the bot could hear the players until now.
        let may_end = matches!(input, Input::Request(_) | Input::Message(_) | Input::Tick);
        if may_end && round.frame.ends_at.is_some_and(|ends_at| ends_at <= now) {
            let mut finished = round.game.clone();
            let ending = finished.finish(Cause::TimeUp, &self.cx.library.setup);
            if round.unheard >= DRIVES_OFF && finished.record(&round.frame).outcome == Outcome::Lost
            {
                return self.end(Ending::Interrupted);
            }
            round.game = finished;
            self.end(ending);
        } else if may_end && round.deadline(self.cx.place) <= now {
            self.end(Ending::Idle);
        } else if may_end && round.warning_due().is_some_and(|due| due <= now) {
            round.frame.is_warned = true;
            self.show_running(News::Played(Vec::new()));
        } else if away > 0 && round.frame.ends_at.is_some() {
            self.show_running(News::Retimed);
        }
    }

    pub(super) fn resume(&mut self, erasures: &[Erasure]) {
        for round in self.table.open_rounds_mut() {
            round.game.resume(&self.cx.library.setup);
            let id = round.frame.id;
            for erasure in erasures.iter().filter(|erasure| erasure.covers(id)) {
                round.forget(erasure.player);
            }
        }
        let rounds = self.table.open_rounds();
        let shows = rounds.map(|round| (self.scene(round), News::Resumed(round.latest.clone())));
        self.effects.shows = shows.collect();
    }

    pub(super) fn forget(&mut self, erasure: Erasure) {
        let is_their_dm =
            self.cx.place.home == Home::Direct(erasure.player) && erasure.covers(self.table.newest);
        let covered = self
            .table
            .open_rounds_mut()
            .filter(|round| erasure.covers(round.frame.id));
        let changed: Vec<_> = covered
            .filter_map(|round| round.forget(erasure.player).then(|| round.clone()))
            .collect();
        for round in changed {
            self.effects
                .shows
                .push((self.scene(&round), News::Forgot(erasure)));
        }
        if is_their_dm {
            self.end(Ending::Stopped);
            self.effects.save = Save::Delete;
        }
    }

    pub(super) fn note(&mut self, report: Report) {
        match report {
            Report::Placed(id, card) => {
                let rounds = self
                    .table
                    .open_rounds_mut()
                    .filter(|round| round.frame.id == id);
                rounds.for_each(|round| round.card = Some(card));
            }
            Report::Closed(id) => self.table.closing.retain(|round| round.frame.id != id),
            Report::Unreachable | Report::Deleted => {
                self.end(Ending::Broken);
                self.table.closing.clear();
                self.effects.shows.clear();
                if report == Report::Deleted {
                    self.effects.save = Save::Delete;
                }
            }
        }
    }
}
