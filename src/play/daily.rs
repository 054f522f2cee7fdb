//! What a game adds in order to have a daily puzzle.

use rand::rngs::StdRng;

use super::{Layout, Look, Page, Spec};
use crate::words::Dictionary;

/// Once dealt, a puzzle is played with a dictionary of just its own words.
pub(crate) struct Daily<P: 'static> {
    pub(crate) spec: Spec,
    /// `None` if the dictionary allows no puzzle.
    pub(crate) deal: fn(&Dictionary, &mut StdRng) -> Option<Dealt<P>>,
    /// With no title or buttons. The flag says whether the attempt is over.
    pub(crate) layout: fn(&P, bool, Look) -> Layout,
    /// `None` while the attempt has nothing to rank.
    pub(crate) score: fn(&P) -> Option<DailyScore>,
    pub(crate) describe: fn(DailyScore, Look) -> String,
    /// Emoji that give nothing away.
    pub(crate) pattern: fn(&P) -> String,
    /// What stays hidden until the day has ended everywhere.
    pub(crate) missed: Option<fn(&P, &Dictionary, Look) -> Page>,
}

/// A game, and every word that can count in it.
type Dealt<P> = (P, Vec<String>);

/// The game gives these their meaning, but a higher score is always better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyScore {
    pub(crate) score: i64,
    pub(crate) out_of: i64,
}
