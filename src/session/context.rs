//! What a table is given beside its input.

use std::sync::Arc;

use super::{
    DailyBoard, DailyRecord, LastRound, Leaderboard, LogEntry, OpenAttempt, OpenBoards, Packs,
    Period, Profile, Settings, Which,
};
use crate::{
    games::GameKind,
    ids::{ChannelId, RoundId, ServerId, UserId},
    play::{Block, Calendar, History, Place, StoredResult},
    time::Millis,
};

pub(crate) struct Context<'a> {
    pub(crate) packs: &'a Packs,
    pub(crate) place: Place,
    /// The one whose settings apply to the table: its own, or a thread's parent.
    pub(crate) channel: ChannelId,
    /// Monotonic.
    pub(crate) now: Millis,
    /// How far the calendar is ahead of `now`.
    pub(crate) skew: Millis,
    /// How long the bot has been unable to play since the table's last step.
    pub(crate) away: Millis,
    pub(crate) seed: u64,
    pub(crate) facts: &'a Facts,
}

impl Context<'_> {
    pub(super) fn wall_time(&self) -> Millis {
        self.now + self.skew
    }
}

/// What has been fetched for one input. Each field answers a [`Want`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    pub(crate) may_search: bool,
    pub(crate) at_leisure: bool,
    pub(crate) settings: Option<Arc<Settings>>,
    pub(crate) history: Option<History>,
    pub(crate) results: Option<Vec<StoredResult>>,
    pub(crate) leaderboards: Option<Vec<Leaderboard>>,
    pub(crate) profile: Option<Profile>,
    pub(crate) daily: Option<Option<DailyRecord>>,
    pub(crate) open_attempts: Option<Vec<OpenAttempt>>,
    pub(crate) open_boards: Option<OpenBoards>,
    pub(crate) daily_boards: Option<Vec<DailyBoard>>,
    pub(crate) last_round: Option<Option<LastRound>>,
    pub(crate) log: Option<Vec<LogEntry>>,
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
        today: i64,
        caller: UserId,
        places: usize,
    },
    Profile(UserId, Calendar),
    Daily(UserId, Which),
    /// The player's unfinished attempts at puzzles after this day, the last opened first.
    OpenAttempts(UserId, i64),
    /// The game's puzzles after this day, and whether a ranked round has one of these blocks.
    OpenBoards(GameKind, i64, Vec<Block>),
    /// For this day and the one before.
    DailyBoards {
        today: i64,
        caller: UserId,
    },
    /// The last round that counted at this table.
    LastRound,
    /// The moderators' latest deeds.
    Log(ServerId),
}

impl Want {
    /// Whether its answer shows players by their stored names.
    pub(crate) fn has_names(&self) -> bool {
        matches!(
            self,
            Self::History { .. }
                | Self::Leaderboards { .. }
                | Self::Profile(..)
                | Self::DailyBoards { .. }
        )
    }
}
