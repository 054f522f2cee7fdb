//! What there are leaderboards for.

use std::{fmt, str::FromStr, sync::LazyLock};

use crate::{
    cards::{Viewer, say},
    games::GameKind,
    play::OptionKind,
    store::MATCHES,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Contest {
    Game(GameKind),
    Daily(GameKind),
    Matches,
}

impl Contest {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let with_puzzles = GameKind::ALL
            .iter()
            .rev()
            .filter(|game| game.info().puzzles.is_some());
        Self::games()
            .chain(with_puzzles.map(|&game| Self::Daily(game)))
            .chain([Self::Matches])
    }

    /// The games' own leaderboards, in alphabetical order.
    pub(super) fn games() -> impl Iterator<Item = Self> {
        let mut games = GameKind::ALL.to_vec();
        games.sort_by_key(|game| game.name());
        games.into_iter().map(Self::Game)
    }

    pub(super) fn choice() -> OptionKind {
        static NAMES: LazyLock<Vec<&str>> =
            LazyLock::new(|| Contest::all().map(Contest::name).collect());
        OptionKind::Choice(&NAMES)
    }

    /// The name in commands and in the database.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Game(game) => game.name(),
            Self::Daily(game) => game
                .info()
                .puzzles
                .map_or("", |puzzles| puzzles.leaderboard),
            Self::Matches => MATCHES,
        }
    }

    pub(super) fn title(self, viewer: Viewer) -> String {
        match self {
            Self::Game(game) => viewer.wording.say(game.info().title),
            Self::Daily(game) => say!(
                viewer,
                daily_button_play,
                game = viewer.wording.say(game.info().name)
            ),
            Self::Matches => say!(viewer, match_contest_title),
        }
    }

    /// The title, and what is counted.
    pub(super) fn heading(self, viewer: Viewer) -> String {
        match self {
            Self::Game(game) => viewer.wording.say(game.info().contest),
            Self::Daily(_) => say!(viewer, daily_contest, title = self.title(viewer)),
            Self::Matches => say!(viewer, match_contest),
        }
    }

    /// A score with its unit.
    pub(super) fn score(self, score: u64, viewer: Viewer) -> String {
        match self {
            Self::Game(game) => (game.info().score)(score, viewer),
            _ => say!(viewer, count_points, points = score),
        }
    }
}

impl FromStr for Contest {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::all().find(|contest| contest.name() == name).ok_or(())
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
