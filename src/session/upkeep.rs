//! What happens to a table with no player asking: its clock, restarts, erasures and lost cards.

use std::sync::Arc;

use super::{CardEvent, CardUpdate, Erasure, Input, Removal, Save, Session, SessionView, Step};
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
        let (away, now, packs) = (self.cx.away, self.cx.now, self.cx.packs);
        // Only these show that the bot could hear the players until now.
        let may_move_on = matches!(input, Input::Request(_) | Input::Message(_) | Input::Tick);
        let Some(round) = &mut self.session.round else {
            return self.keep_match_time(may_move_on);
        };
        if packs.languages.get(round.frame.language).is_none() {
            return self.end(Cause::CutShort(Ending::Broken));
        }
        round.obey(
            &self.settings.moderation,
            &packs.pack(round.frame.language).setup,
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
            self.show_running(CardUpdate::Played(Vec::new()));
        } else if away != 0 && round.frame.ends_at.is_some() {
            self.show_running(CardUpdate::Retimed);
        }
    }

    pub(super) fn resume(&mut self, erasures: &[Erasure]) {
        for &erasure in erasures {
            self.session.forget(erasure);
        }
        for round in &mut self.session.closing {
            round.game.refresh(
                &self.cx.packs.pack(round.frame.language).setup,
                &self.settings.moderation.words,
            );
        }
        let rounds = self
            .session
            .open_rounds()
            .map(|round| (self.view(round), CardUpdate::Resumed(round.latest.clone())));
        let bulletins = self.session.bulletins.iter().map(|bulletin| {
            (
                Arc::new(SessionView::of_match(bulletin)),
                CardUpdate::Resumed(Vec::new()),
            )
        });
        self.effects.shows = rounds.chain(bulletins).collect();
        self.effects.shows.sort_by_key(|(view, _)| view.frame.id);
    }

    pub(super) fn forget(&mut self, erasure: Erasure) {
        let is_their_dm = self.cx.place.home == Home::Direct(erasure.player)
            && self.session.newest.0 <= erasure.at;
        let changed = self.session.forget(erasure);
        let rounds = self
            .session
            .open_rounds()
            .filter(|round| changed.contains(&round.frame.id));
        let bulletins = self
            .session
            .bulletins
            .iter()
            .filter(|bulletin| changed.contains(&bulletin.frame.id));
        let views = rounds
            .map(|round| self.view(round))
            .chain(bulletins.map(|bulletin| Arc::new(SessionView::of_match(bulletin))));
        let shows: Vec<_> = views
            .map(|view| (view, CardUpdate::Forgot(erasure)))
            .collect();
        self.effects.shows.extend(shows);
        if is_their_dm {
            self.session.running_match = None;
            self.end(Cause::CutShort(Ending::Stopped));
            (self.effects.save, self.effects.finished) = (Save::Delete, None);
        }
    }

    /// The round itself has obeyed the moderators by now, but its card has not.
    pub(super) fn remove(&mut self, removal: &Removal) {
        let Some(round) = &self.session.round else {
            return;
        };
        let removal = match removal {
            Removal::Word(_) if !round.game.kind().obeys_word_rules() => return,
            Removal::Word(word) => {
                let dictionary = &self.pack(round.frame.language).setup.dictionary;
                Removal::Word(dictionary.spelling(word).to_owned())
            }
            Removal::Player(_) => removal.clone(),
        };
        self.show_running(CardUpdate::Removed(removal));
    }

    pub(super) fn note(&mut self, report: CardEvent) {
        let Session {
            round,
            closing,
            bulletins,
            ..
        } = &mut self.session;
        match report {
            CardEvent::Placed(id, message) => {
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
            CardEvent::Closed(id) => {
                closing.retain(|round| round.frame.id != id);
                bulletins.retain(|bulletin| bulletin.frame.id != id);
            }
            CardEvent::Unreachable | CardEvent::Deleted => {
                (self.session.running_match, self.session.bulletins) = (None, Vec::new());
                self.end(Cause::CutShort(Ending::Broken));
                self.session.closing.clear();
                self.effects.shows.clear();
                if report == CardEvent::Deleted {
                    self.effects.save = Save::Delete;
                }
            }
        }
    }
}

impl Session {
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
