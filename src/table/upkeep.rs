//! What happens to a table with no player asking: its clock, restarts, erasures and lost cards.

use std::sync::Arc;

use super::{Erasure, Input, News, Report, Save, Scene, Step, Table};
use crate::play::{Cause, Ending, Home, MINUTE, Millis, Outcome, RoundId};

/// After so long a gap, players who send nothing more are taken to have left because of it.
const DRIVES_OFF: Millis = MINUTE;

impl Step<'_> {
    /// Gives back any time that the bot was away, and moves on where the time is up.
    pub(super) fn keep_time(&mut self, input: &Input) {
        let (away, now, library) = (self.cx.away, self.cx.now, self.cx.library);
        // Only these show that the bot could hear the players until now.
        let may_move_on = matches!(input, Input::Request(_) | Input::Message(_) | Input::Tick);
        let Some(round) = &mut self.table.round else {
            return self.keep_match_time(may_move_on);
        };
        if library.languages.get(round.frame.language).is_none() {
            return self.end(Ending::Broken);
        }
        let setup = &library.stock(round.frame.language).setup;
        round.game.refresh(setup, &self.settings.moderation.words);
        round.expel(&self.settings.moderation.barred);
        round.last_guess_at += away;
        round.unheard += away.max(0);
        round.last_turn = round.last_turn.map(|(seat, at)| (seat, at + away));
        round.frame.ends_at = round.frame.ends_at.map(|ends_at| ends_at + away);
        let is_due = |time: Option<Millis>| may_move_on && time.is_some_and(|time| time <= now);
        if is_due(round.frame.ends_at) {
            let mut finished = round.game.clone();
            let ending = finished.finish(Cause::TimeUp, setup);
            if round.unheard >= DRIVES_OFF && finished.record(&round.frame).outcome == Outcome::Lost
            {
                return self.end(Ending::Interrupted);
            }
            round.game = finished;
            self.end(ending);
        } else if is_due(Some(round.deadline(self.cx.place))) {
            self.end(Ending::Idle);
        } else if is_due(round.warning_due()) {
            round.frame.is_warned = true;
            self.show_running(News::Played(Vec::new()));
        } else if away != 0 && round.frame.ends_at.is_some() {
            self.show_running(News::Retimed);
        }
    }

    pub(super) fn resume(&mut self, erasures: &[Erasure]) {
        for &erasure in erasures {
            self.table.forget(erasure);
        }
        for round in &mut self.table.closing {
            round.game.refresh(
                &self.cx.library.stock(round.frame.language).setup,
                &self.settings.moderation.words,
            );
        }
        let rounds = self
            .table
            .open_rounds()
            .map(|round| (self.scene(round), News::Resumed(round.latest.clone())));
        let bulletins = self.table.bulletins.iter().map(|bulletin| {
            (
                Arc::new(Scene::of_match(bulletin)),
                News::Resumed(Vec::new()),
            )
        });
        self.effects.shows = rounds.chain(bulletins).collect();
        self.effects.shows.sort_by_key(|(scene, _)| scene.frame.id);
    }

    pub(super) fn forget(&mut self, erasure: Erasure) {
        let is_their_dm =
            self.cx.place.home == Home::Direct(erasure.player) && erasure.covers(self.table.newest);
        let changed = self.table.forget(erasure);
        let rounds = self
            .table
            .open_rounds()
            .filter(|round| changed.contains(&round.frame.id));
        let bulletins = self
            .table
            .bulletins
            .iter()
            .filter(|bulletin| changed.contains(&bulletin.frame.id));
        let scenes = rounds
            .map(|round| self.scene(round))
            .chain(bulletins.map(|bulletin| Arc::new(Scene::of_match(bulletin))));
        let shows: Vec<_> = scenes.map(|scene| (scene, News::Forgot(erasure))).collect();
        self.effects.shows.extend(shows);
        if is_their_dm {
            self.table.running_match = None;
            self.end(Ending::Stopped);
            self.effects.save = Save::Delete;
        }
    }

    pub(super) fn note(&mut self, report: Report) {
        let Table {
            round,
            closing,
            bulletins,
            ..
        } = &mut self.table;
        match report {
            Report::Placed(id, message) => {
                let rounds = closing
                    .iter_mut()
                    .chain(round)
                    .map(|round| (round.frame.id, &mut round.card));
                let cards = rounds.chain(
                    bulletins
                        .iter_mut()
                        .map(|bulletin| (bulletin.frame.id, &mut bulletin.card)),
                );
                cards
                    .filter(|(other, _)| *other == id)
                    .for_each(|(_, card)| *card = Some(message));
            }
            Report::Closed(id) => {
                closing.retain(|round| round.frame.id != id);
                bulletins.retain(|bulletin| bulletin.frame.id != id);
            }
            Report::Unreachable | Report::Deleted => {
                (self.table.running_match, self.table.bulletins) = (None, Vec::new());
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

impl Table {
    /// Returns the cards that had anything of the player.
    fn forget(&mut self, erasure: Erasure) -> Vec<RoundId> {
        let mut changed = Vec::new();
        // A match's later rounds have its host's name too.
        let began = self.running_match.as_ref().map(|running| running.began);
        for round in self.closing.iter_mut().chain(&mut self.round) {
            let began = began
                .filter(|_| round.frame.in_match.is_some())
                .unwrap_or(round.frame.id);
            changed.extend(
                (erasure.covers(began) && round.forget(erasure.player)).then_some(round.frame.id),
            );
        }
        for open in self
            .running_match
            .as_deref_mut()
            .into_iter()
            .chain(&mut self.bulletins)
            .filter(|open| erasure.covers(open.began))
        {
            let before = open.frame.clone();
            open.frame.forget(erasure.player);
            changed.extend((before != open.frame).then_some(before.id));
        }
        changed
    }
}
