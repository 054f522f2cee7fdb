//! What a table is given beside its input.

use super::{Leaderboard, Period, Profile, Settings};
use crate::{
    games::{GameKind, Kits},
    play::{History, Millis, Place, Placing, RoundId, Setup, UserId},
};

/// What is the same at every table.
#[derive(Debug)]
pub(crate) struct Library {
    pub(super) setup: Setup,
    pub(super) kits: Kits,
}

impl Library {
    pub(crate) fn new(setup: Setup) -> Self {
        Kits::warm_up(&setup);
        Self {
            setup,
            kits: Kits::default(),
        }
    }

    /// Can take minutes. Rounds are played meanwhile.
    pub(crate) fn study(&self) {
        self.kits.study(&self.setup);
    }
}

pub(crate) struct Context<'a> {
    pub(crate) library: &'a Library,
    pub(crate) place: Place,
    pub(crate) now: Millis,
    /// How long the bot has been unable to play since the table's last step.
    pub(crate) away: Millis,
    pub(crate) seed: u64,
    pub(crate) facts: &'a Facts,
}

/// What has been fetched for one input. Each field answers a [`Want`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    pub(crate) may_search: bool,
    pub(crate) at_leisure: bool,
    pub(crate) settings: Option<Settings>,
    pub(crate) history: Option<History>,
    pub(crate) results: Option<Vec<Placing>>,
    pub(crate) leaderboards: Option<Vec<Leaderboard>>,
    pub(crate) profile: Option<Profile>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Want {
    Search,
    /// The input changes nothing and is slow, so it is to be answered away from the table.
    Leisure,
    Settings,
    History {
        game: GameKind,
        after: RoundId,
    },
    Results {
        game: GameKind,
        round: RoundId,
    },
    Leaderboards {
        games: Vec<GameKind>,
        period: Period,
        caller: UserId,
        places: usize,
    },
    Profile(UserId),
}
