//! When autoplay's next round is due. With none due and none running, the channel sleeps.

use serde::{Deserialize, Serialize};

use crate::{
    games::GameKind,
    session::{context::Context, effects::Effects},
    time::{Millis, SECOND},
};

pub(crate) const AUTOPLAY_NEXT: &str = "autoplay next";
pub(crate) const AUTOPLAY_SLEEP: &str = "autoplay sleep";
pub(crate) const AUTOPLAY_CLOSED: &str = "autoplay closed";
const BREAK: Millis = 15 * SECOND;
/// After asking this often for a round that has not come, the channel sleeps.
const TRIES: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Autoplay {
    pub(crate) next_at: Option<Millis>,
    tries: u8,
    pub(crate) last: Option<LastRound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LastRound {
    pub(crate) game: GameKind,
    pub(crate) players: usize,
}

impl Autoplay {
    pub(in crate::session) fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the session has asked for a round, and is still waiting for it.
    pub(crate) fn is_due(&self) -> bool {
        self.tries > 0
    }

    pub(in crate::session) fn cancel(&mut self) {
        (self.next_at, self.tries) = (None, 0);
    }

    /// Plans what follows a round or a match, and returns when the next round starts.
    pub(in crate::session) fn plan_next_round(
        &mut self,
        was_played: bool,
        cx: &Context,
        effects: &mut Effects,
    ) -> Option<Millis> {
        if is_on(cx) {
            match was_played {
                true => self.next_at = Some(cx.now + BREAK),
                false => self.sleep(effects),
            }
        }
        self.next_at
    }

    fn sleep(&mut self, effects: &mut Effects) {
        self.cancel();
        effects.commands.push(AUTOPLAY_SLEEP);
    }

    /// Calls off the round that is due. Returns whether there was one.
    pub(in crate::session) fn stop_between_rounds(&mut self, effects: &mut Effects) -> bool {
        let is_awake = self.next_at.is_some();
        if is_awake {
            self.sleep(effects);
        }
        is_awake
    }

    /// The time stays set until a round starts, so that a kill or a failed save only delays it.
    pub(in crate::session) fn ask_for_round(&mut self, cx: &Context, effects: &mut Effects) {
        if is_on(cx) && self.tries < TRIES {
            (self.next_at, self.tries) = (Some(cx.now + BREAK), self.tries + 1);
            effects.commands.push(AUTOPLAY_NEXT);
        } else {
            self.cancel();
        }
    }

    pub(in crate::session) fn note_channel_closed(&mut self, cx: &Context, effects: &mut Effects) {
        self.cancel();
        effects.commands.clear();
        effects
            .commands
            .extend(is_on(cx).then_some(AUTOPLAY_CLOSED));
    }
}

fn is_on(cx: &Context) -> bool {
    cx.settings.autoplay_at(cx.place).is_some()
}
