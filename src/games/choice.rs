//! One game, or all of them in turn.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::GameKind;
use crate::{
    cards::{Viewer, say},
    play::OptionKind,
};

const MIXED: &str = "mixed";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameChoice {
    #[default]
    Mixed,
    #[serde(untagged)]
    One(GameKind),
}

impl GameChoice {
    pub(crate) fn option_kind() -> OptionKind {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            GameKind::ALL
                .iter()
                .map(|game| game.name())
                .chain([MIXED])
                .collect()
        });
        OptionKind::Choice(&NAMES)
    }

    pub(crate) fn games(&self) -> &[GameKind] {
        match self {
            Self::Mixed => GameKind::ALL,
            Self::One(game) => std::slice::from_ref(game),
        }
    }

    /// The game to play after `last`.
    pub(crate) fn after(self, last: Option<GameKind>) -> GameKind {
        let games = self.games();
        let next = games
            .iter()
            .position(|&game| Some(game) == last)
            .map_or(0, |index| index + 1);
        games[next % games.len()]
    }

    /// The game of a round, counted from 0.
    pub(crate) fn in_round(self, round: u32) -> GameKind {
        let games = self.games();
        games[round as usize % games.len()]
    }

    pub(crate) fn title(self, viewer: Viewer) -> String {
        match self {
            Self::Mixed => say!(viewer, games_mixed),
            Self::One(game) => viewer.wording.say(game.info().title),
        }
    }
}

impl fmt::Display for GameChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Mixed => MIXED.fmt(f),
            Self::One(game) => game.fmt(f),
        }
    }
}

impl FromStr for GameChoice {
    type Err = strum::ParseError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        if name == MIXED {
            Ok(Self::Mixed)
        } else {
            name.parse().map(Self::One)
        }
    }
}
