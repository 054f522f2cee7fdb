//! The macro that turns the list of games into types with a variant or a field for each.

/// Declares the games. Each folder must export a `Game` that implements the trait of that name.
macro_rules! games {
    ($($Name:ident: $folder:ident,)*) => {
        use serde::{Deserialize, Serialize};
        use $crate::play::{Game, GameCache, Setup, options};

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr)]
        #[derive(strum::VariantArray, strum::VariantNames)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub(crate) enum GameKind { $($Name,)* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum AnyGame { $($Name($folder::Game),)* }

        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum AnyVerdict { $($Name(<$folder::Game as Game>::Verdict),)* }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyView { $($Name(<$folder::Game as Game>::View),)* }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct Memories { $($folder: <$folder::Game as Game>::Memory,)* }

        #[derive(Debug)]
        pub(crate) struct Caches { $($folder: <$folder::Game as Game>::Cache,)* }

        options! {
            #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
            #[serde(default)]
            pub(crate) struct GameSettings { $(..$folder: <$folder::Game as Game>::Settings,)* }
        }

        options! {
            #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
            #[serde(default)]
            pub(crate) struct GameMatchOptions {
                $(..$folder: <$folder::Game as Game>::MatchOptions,)*
            }
        }

        impl GameSettings {
            pub(crate) const DEFAULTS: Self = Self { $($folder: <$folder::Game as Game>::DEFAULT_SETTINGS,)* };
        }

        impl Caches {
            fn new(setup: &Setup) -> Self {
                Self { $($folder: GameCache::new(setup),)* }
            }
        }

        impl Memories {
            pub(crate) fn chunked_lists(&mut self) -> $crate::play::ChunkedLists<'_> {
                let of_games = [$($crate::play::GameMemory::chunked_lists(&mut self.$folder),)*];
                of_games.into_iter().flatten().collect()
            }
        }

        $(impl ListedGame for $folder::Game {
            const KIND: GameKind = GameKind::$Name;

            fn into_any(self) -> AnyGame { AnyGame::$Name(self) }
            fn any_verdict(verdict: Self::Verdict) -> AnyVerdict { AnyVerdict::$Name(verdict) }
            fn any_view(view: Self::View) -> AnyView { AnyView::$Name(view) }
            fn within(game: &AnyGame) -> Option<&Self> {
                if let AnyGame::$Name(game) = game { Some(game) } else { None }
            }
            fn cache(all: &Caches) -> &Self::Cache { &all.$folder }
            fn memory(all: &Memories) -> &Self::Memory { &all.$folder }
            fn memory_mut(all: &mut Memories) -> &mut Self::Memory { &mut all.$folder }
            fn settings(all: &GameSettings) -> &Self::Settings { &all.$folder }
            fn match_options(all: &GameMatchOptions) -> &Self::MatchOptions { &all.$folder }
        })*

        /// Runs the same code whichever game a value is of. In the code, `$G` is the game's type.
        macro_rules! forward {
            ($kind:expr, $G:ident => $code:expr) => {
                match $kind { $(GameKind::$Name => { type $G = super::$folder::Game; $code })* }
            };
            ($value:expr, $Enum:ident($inner:pat), $G:ident => $code:expr) => {
                match $value { $($Enum::$Name($inner) => { type $G = super::$folder::Game; $code })* }
            };
            ($value:expr, $Enum:ident($inner:pat) => $code:expr) => {
                match $value { $($Enum::$Name($inner) => $code,)* }
            };
        }
    };
}
