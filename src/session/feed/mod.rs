//! The latest verdicts on a card.

mod lines;

use std::{mem::replace, sync::Arc};

use super::{
    input::{Erasure, Removal},
    round::JudgedGuess,
};
use crate::{
    cards::{FrontEnd, Viewer, say},
    ids::{RoundId, UserId},
    play::{Room, VerdictStyle},
    time::{MINUTE, Millis},
};

/// The most verdicts that stay on a card after they have been shown once.
const EARLIER: usize = 12;
/// So many new verdicts fit on any card.
const UNCROWDED: usize = 3;
/// The most verdicts that wait to be shown. Only a long outage gets there, and then they are summed
/// up anyway.
const MAX_FRESH: usize = 2000;
/// How long cards ask for lost guesses to be sent again.
const MISSED_FOR: Millis = MINUTE;

#[derive(Clone, Debug, Default)]
pub(crate) struct Feed {
    earlier: Vec<Arc<JudgedGuess>>,
    /// The verdicts not shown yet, which the next card must include.
    fresh: Vec<Arc<JudgedGuess>>,
    /// How often verdicts have been removed.
    removals: u32,
    flooded: bool,
    paused: bool,
    missed_at: Option<Millis>,
}

/// Why a card is to be written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CardUpdate {
    /// Whoever gave the command has been handed the first card.
    Started,
    /// The card may be out of date after a restart. These were its latest verdicts.
    Resumed(Vec<Arc<JudgedGuess>>),
    /// Guesses have been played or, if there are no verdicts, the round has moved on by itself.
    Played(Vec<Arc<JudgedGuess>>),
    /// The round has been given time back.
    Retimed,
    Forgot(Erasure),
    /// A removed word is given in the spelling that cards show.
    Removed(Removal),
}

/// What a card says of the bot's own trouble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// Some messages were dropped.
    Flooded,
    Paused,
    /// No longer paused.
    Playing,
    /// What was typed before this time may never have arrived.
    Missed(Millis),
}

impl Feed {
    pub(crate) fn apply_update(&mut self, update: CardUpdate) {
        match update {
            CardUpdate::Resumed(latest) => (self.earlier, self.fresh) = (Vec::new(), latest),
            CardUpdate::Played(verdicts) => {
                let room = MAX_FRESH.saturating_sub(self.fresh.len());
                self.fresh.extend(verdicts.into_iter().take(room));
            }
            CardUpdate::Started | CardUpdate::Retimed => {}
            CardUpdate::Forgot(erasure) => self.forget(erasure),
            CardUpdate::Removed(removal) => {
                let stays = |judged: &Arc<JudgedGuess>| match &removal {
                    Removal::Player(player) => judged.player.id != *player,
                    Removal::Word(word) => judged.guess != *word,
                };
                self.earlier.retain(stays);
                self.fresh.retain(stays);
                self.removals += 1;
            }
        }
    }

    /// Applies a notice, and returns whether the card would change.
    pub(crate) fn post(&mut self, notice: Notice) -> bool {
        match notice {
            Notice::Flooded => !replace(&mut self.flooded, true),
            Notice::Paused => !replace(&mut self.paused, true),
            Notice::Playing => replace(&mut self.paused, false),
            Notice::Missed(at) => self.missed_at.replace(at) != Some(at),
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    /// The notices to show. Once the round is over, only the one about dropped messages remains.
    pub(super) fn notices(&self, is_over: bool, viewer: Viewer) -> Vec<String> {
        let missed = self
            .missed_at
            .is_some_and(|at| viewer.now - at < MISSED_FOR);
        let notices = [
            (self.paused && !is_over).then(|| say!(viewer, card_paused)),
            (missed && !is_over).then(|| say!(viewer, card_missed)),
            self.flooded.then(|| say!(viewer, card_flooded)),
        ];
        notices.into_iter().flatten().collect()
    }

    /// Notes that a card was written from `written`, an earlier copy of this feed.
    pub(crate) fn mark_shown(&mut self, written: &Self) {
        // After a removal the two no longer line up, and the card is written again anyway.
        if written.removals != self.removals {
            return;
        }
        let shown = written.fresh.len().min(self.fresh.len());
        // A repeat is of no interest once its player has seen it.
        self.earlier.extend(
            self.fresh
                .drain(..shown)
                .filter(|judged| !judged.is_repeat()),
        );
        self.earlier
            .drain(..self.earlier.len().saturating_sub(EARLIER));
    }

    pub(crate) fn forget(&mut self, erasure: Erasure) {
        let verdicts = self.earlier.iter_mut().chain(&mut self.fresh);
        verdicts
            .for_each(|judged| judged.forget(|player| erasure.covers(player, RoundId::default())));
    }

    pub(crate) fn drop_earlier(&mut self) {
        self.earlier.clear();
    }

    /// Whether so many verdicts wait that their card may be too tall for a phone.
    pub(crate) fn is_crowded(&self) -> bool {
        self.fresh.len() > UNCROWDED
    }

    pub(super) fn render(
        &self,
        style: VerdictStyle,
        score_of: &dyn Fn(UserId) -> Option<u32>,
        room: &Room,
        viewer: Viewer,
    ) -> String {
        let earlier = match style {
            VerdictStyle::Recent => &self.earlier[..],
            VerdictStyle::Fresh => &[],
        };
        match viewer.front_end {
            FrontEnd::Discord => lines::by_player(earlier, &self.fresh, score_of, room, viewer),
            FrontEnd::Terminal => lines::one_each(earlier, &self.fresh, viewer),
        }
    }
}
