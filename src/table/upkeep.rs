//! What happens to a table with no player asking: its clock, restarts, erasures and lost cards.

use std::sync::Arc;

use super::{Erasure, Input, News, Removal, Report, Save, Scene, Step, Table};
use crate::{
    ids::{RoundId, UserId},
    play::{Cause, Ending, Home},
    time::{HOUR, MINUTE, Millis},
};

/// After so long a gap, players who send nothing more are taken to have left because of it.
const DRIVES_OFF: Millis = MINUTE;
/// A round that was away for longer may come from a backup, with its answers shown since.
const LONG_BREAK: Millis = HOUR;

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
            return self.end(Cause::CutShort(Ending::Broken));
        }
        round.obey(
            &self.settings.moderation,
            &library.stock(round.frame.language).setup,
        );
        // The board stays in view while the bot is away, so only a clock that was set back moves the start.
        round.started_at = round.started_at.map(|at| at + away.min(0));
        round.last_guess_at += away;
        round.unheard += away.max(0);
        round.last_turn = round.last_turn.map(|(seat, at)| (seat, at + away));
        round.frame.ends_at = round.frame.ends_at.map(|ends_at| ends_at + away);
        if round.unheard > LONG_BREAK {
            round.game.stop_ranking();
        }
        let is_due = |time: Option<Millis>| may_move_on && time.is_some_and(|time| time <= now);
        if is_due(round.frame.ends_at) {
            let drove_off = round.unheard >= DRIVES_OFF;
            self.end(if drove_off {
                Cause::TimeUpAfterOutage
            } else {
                Cause::TimeUp
            });
        } else if is_due(Some(round.deadline(self.cx.place))) {
            self.end(Cause::CutShort(Ending::Idle));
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
            self.cx.place.home == Home::Direct(erasure.player) && self.table.newest.0 <= erasure.at;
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
            self.end(Cause::CutShort(Ending::Stopped));
            (self.effects.save, self.effects.finished) = (Save::Delete, None);
        }
    }

    /// The round itself has obeyed the moderators by now, but its card has not.
    pub(super) fn remove(&mut self, removal: &Removal) {
        let Some(round) = &self.table.round else {
            return;
        };
        let removal = match removal {
            Removal::Word(_) if !round.game.kind().heeds_word_lists() => return,
            Removal::Word(word) => {
                let dictionary = &self.stock(round.frame.language).setup.dictionary;
                Removal::Word(dictionary.spelling(word).to_owned())
            }
            Removal::Player(_) => removal.clone(),
        };
        self.show_running(News::Removed(removal));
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
                self.end(Cause::CutShort(Ending::Broken));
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
    /// Whether an erasure of this player could change it.
    pub(crate) fn names(&self, user: UserId) -> bool {
        let matches = self
            .running_match
            .as_deref()
            .into_iter()
            .chain(&self.bulletins);
        let in_rounds = self.open_rounds().flat_map(|round| round.everyone());
        in_rounds
            .chain(matches.flat_map(|open| open.frame.everyone()))
            .any(|player| player.id == user)
    }

    /// Returns the cards that had anything of the player.
    fn forget(&mut self, erasure: Erasure) -> Vec<RoundId> {
        let mut changed = Vec::new();
        for round in self.closing.iter_mut().chain(&mut self.round) {
            let id = round.frame.id;
            changed.extend(
                round
                    .forget(|player| erasure.covers(player, id))
                    .then_some(id),
            );
        }
        for open in self
            .running_match
            .as_deref_mut()
            .into_iter()
            .chain(&mut self.bulletins)
        {
            let had_them = open
                .frame
                .forget(|player| erasure.covers(player, open.began));
            changed.extend(had_them.then_some(open.frame.id));
        }
        changed
    }
}
