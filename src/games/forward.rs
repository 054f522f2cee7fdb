//! The closed enums over all games, which only forward to [`Play`].

use crate::play::{Action, Play, Spec};

/// What a game's command does, whichever game it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Start,
    Hint,
    Stop,
    /// These two have the index of the command.
    Peek(usize),
    Own(usize),
}

pub(crate) fn commands<P: Play>() -> Vec<(&'static Spec, Verb)> {
    let verb = |(index, (spec, action)): (usize, &'static (Spec, Action<P>))| match action {
        Action::Start => (spec, Verb::Start),
        Action::Hint => (spec, Verb::Hint),
        Action::Stop => (spec, Verb::Stop),
        Action::Peek(_) => (spec, Verb::Peek(index)),
        Action::Own(_) => (spec, Verb::Own(index)),
    };
    P::COMMANDS.iter().enumerate().map(verb).collect()
}

/// Each folder must export a `Game` that implements [`Play`].
macro_rules! games {
    ($($Name:ident: $folder:ident,)*) => {
        use serde::{Deserialize, Serialize};
        use rand::rngs::StdRng;
        use $crate::{cards::*, ids::*, play::*, words::{Dictionary, Language, PackError, Speech}};

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum GameKind { $($Name,)* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Game { $($Name($folder::Game),)* }

        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Ruling { $($Name(<$folder::Game as Play>::Ruling),)* }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum GameScene { $($Name(<$folder::Game as Play>::Scene),)* }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct Memories { $($folder: <$folder::Game as Play>::Memory,)* }

        impl Memories {
            pub(crate) fn statistics_after(&self, game: GameKind) -> RoundId {
                match game { $(GameKind::$Name => $folder::Game::statistics_after(&self.$folder),)* }
            }
            pub(crate) fn ledgers(&mut self) -> impl Iterator<Item = Ledgers<'_>> {
                [$($folder::Game::ledgers_in(&mut self.$folder),)*].into_iter()
            }
        }

        #[derive(Debug, Default)]
        pub(crate) struct Kits { $($folder: <$folder::Game as Play>::Kit,)* }

        impl Kits {
            pub(crate) fn check_pack(language: &Language) -> Result<(), PackError> {
                $($folder::Game::check_pack(language)?;)*
                Ok(())
            }

            pub(crate) fn warm_up(setup: &Setup) {
                $($folder::Game::warm_up(setup);)*
            }

            pub(crate) fn study(&self, setup: &Setup) {
                $($folder::Game::study(&self.$folder, setup);)*
            }
        }

        /// A turn, before it is narrowed to one game's kit and memory.
        pub(crate) type AnyTurn<'a> = Turn<'a, Kits, Memories>;

        impl GameKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$Name,)*];
            pub(crate) const NAMES: &[&str] = &[$(stringify!($folder),)*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$Name => stringify!($folder),)* }
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|game| game.name() == name)
            }

            pub(crate) fn about(self) -> About {
                match self { $(Self::$Name => $folder::Game::ABOUT,)* }
            }

            pub(crate) fn commands(self) -> Vec<(&'static Spec, Verb)> {
                match self { $(Self::$Name => forward::commands::<$folder::Game>(),)* }
            }

            pub(crate) fn settings(self) -> &'static [Opt] {
                match self { $(Self::$Name => $folder::Game::SETTINGS,)* }
            }

            pub(crate) fn match_options(self) -> &'static [&'static str] {
                match self { $(Self::$Name => $folder::Game::MATCH_OPTIONS,)* }
            }

            pub(crate) fn out_of_turn(self) -> Option<Ruling> {
                match self { $(Self::$Name => $folder::Game::OUT_OF_TURN.map(Ruling::$Name),)* }
            }

            pub(crate) fn heeds_word_lists(self) -> bool {
                match self { $(Self::$Name => $folder::Game::HEEDS_WORD_LISTS,)* }
            }

            pub(crate) fn daily(self) -> Option<&'static Spec> {
                match self { $(Self::$Name => Some(&$folder::Game::DAILY?.spec),)* }
            }

            pub(crate) fn deal_daily(
                self,
                words: &Dictionary,
                rng: &mut StdRng,
            ) -> Option<(Game, Vec<String>)> {
                match self {$(
                    Self::$Name => {
                        let (game, words) = ($folder::Game::DAILY?.deal)(words, rng)?;
                        Some((Game::$Name(game), words))
                    }
                )*}
            }

            pub(crate) fn describe(self, score: DailyScore, look: Look) -> Option<String> {
                match self { $(Self::$Name => Some(($folder::Game::DAILY?.describe)(score, look)),)* }
            }

            pub(crate) fn hides_answers(self) -> bool {
                match self { $(Self::$Name => $folder::Game::DAILY.is_some_and(|daily| daily.missed.is_some()),)* }
            }

            pub(crate) fn start(self, given: &Given, turn: &mut AnyTurn) -> Result<Game, Refusal> {
                match self {$(
                    Self::$Name => {
                        let turn = &mut turn.with(&turn.kit.$folder, &turn.memory.$folder);
                        $folder::Game::start(given, turn).map(Game::$Name)
                    }
                )*}
            }

            /// `None` unless the index is that of a [`Verb::Own`].
            pub(crate) fn answer(
                self,
                index: usize,
                visit: &Visit,
                kits: &Kits,
                memories: &mut Memories,
            ) -> Option<Result<Reply, Halt>> {
                match self {$(
                    Self::$Name => match $folder::Game::COMMANDS.get(index)? {
                        (_, Action::Own(answer)) => {
                            Some(answer(visit, &kits.$folder, &mut memories.$folder))
                        }
                        _ => None,
                    },
                )*}
            }

            pub(crate) fn score(self, score: u64, look: Look) -> String {
                match self { $(Self::$Name => $folder::Game::score(score, look),)* }
            }

            pub(crate) fn career(self, career: &Career, look: Look) -> Vec<String> {
                match self { $(Self::$Name => $folder::Game::career(career, look),)* }
            }
        }

        impl Game {
            pub(crate) fn kind(&self) -> GameKind {
                match self { $(Self::$Name(_) => GameKind::$Name,)* }
            }

            pub(crate) fn again(&self, terms: Terms) -> String {
                match self { $(Self::$Name(game) => game.again(terms),)* }
            }

            pub(crate) fn seconds(&self) -> Option<u32> {
                match self { $(Self::$Name(game) => game.seconds(),)* }
            }

            pub(crate) fn is_secret(&self) -> bool {
                match self { $(Self::$Name(game) => game.is_secret(),)* }
            }

            pub(crate) fn excludes_host(&self) -> bool {
                match self { $(Self::$Name(game) => game.excludes_host(),)* }
            }

            pub(crate) fn board(&self) -> Option<&dyn Board> {
                match self { $(Self::$Name(game) => game.board(),)* }
            }

            pub(crate) fn daily_claims(&self, speech: &Speech) -> bool {
                match self {
                    $(Self::$Name(game) => $folder::Game::DAILY.is_some_and(|daily| (daily.claims)(game, speech)),)*
                }
            }

            pub(crate) fn refresh(&mut self, setup: &Setup, lists: &WordLists) {
                match self { $(Self::$Name(game) => game.refresh(setup, lists),)* }
            }

            pub(crate) fn match_points(&self, frame: &Frame) -> Vec<(Player, i64)> {
                match self { $(Self::$Name(game) => game.match_points(frame),)* }
            }

            pub(crate) fn daily_layout(&self, words: &Dictionary, is_over: bool, look: Look) -> Option<Layout> {
                match self {
                    $(Self::$Name(game) => Some(($folder::Game::DAILY?.layout)(game, words, is_over, look)),)*
                }
            }

            pub(crate) fn daily_score(&self) -> Option<DailyScore> {
                match self { $(Self::$Name(game) => ($folder::Game::DAILY?.score)(game),)* }
            }

            pub(crate) fn daily_pattern(&self) -> Option<String> {
                match self { $(Self::$Name(game) => Some(($folder::Game::DAILY?.pattern)(game)),)* }
            }

            pub(crate) fn missed(&self, words: &Dictionary, look: Look) -> Option<Page> {
                match self {
                    $(Self::$Name(game) => Some(($folder::Game::DAILY?.missed?)(game, words, look)),)*
                }
            }

            /// `None` unless the index is that of a [`Verb::Peek`].
            pub(crate) fn peek(&self, index: usize, frame: &Frame, visit: &Visit) -> Option<Reply> {
                match self {$(
                    Self::$Name(game) => match $folder::Game::COMMANDS.get(index)? {
                        (_, Action::Peek(answer)) => Some(answer(game, frame, visit)),
                        _ => None,
                    },
                )*}
            }

            pub(crate) fn hear<'a>(
                &self,
                speech: &'a Speech,
                voice: Voice,
                setup: &Setup,
            ) -> Result<Heard<'a, Ruling>, Refusal> {
                Ok(match self {$(
                    Self::$Name(game) => match game.hear(speech, voice, setup)? {
                        Heard::Guesses(guesses) => Heard::Guesses(guesses),
                        Heard::Remark(said, ruling) => Heard::Remark(said, Ruling::$Name(ruling)),
                    },
                )*})
            }

            pub(crate) fn play(
                &mut self,
                seat: usize,
                guess: &str,
                turn: &mut AnyTurn,
            ) -> Result<Option<Ruling>, Halt> {
                match self {$(
                    Self::$Name(game) => {
                        let turn = &mut turn.with(&turn.kit.$folder, &turn.memory.$folder);
                        Ok(game.play(seat, guess, turn)?.map(Ruling::$Name))
                    }
                )*}
            }

            pub(crate) fn hint(
                &mut self,
                seat: usize,
                turn: &mut AnyTurn,
            ) -> Result<Option<(String, Ruling)>, Halt> {
                match self {$(
                    Self::$Name(game) => {
                        let turn = &mut turn.with(&turn.kit.$folder, &turn.memory.$folder);
                        let hint = game.hint(seat, turn)?;
                        Ok(hint.map(|(named, ruling)| (named, Ruling::$Name(ruling))))
                    }
                )*}
            }

            pub(crate) fn unseat(&mut self, seat: usize) {
                match self { $(Self::$Name(game) => game.unseat(seat),)* }
            }

            pub(crate) fn forget_host(&mut self) {
                match self { $(Self::$Name(game) => game.forget_host(),)* }
            }

            pub(crate) fn stop_ranking(&mut self) {
                match self { $(Self::$Name(game) => game.stop_ranking(),)* }
            }

            pub(crate) fn is_over(&self) -> bool {
                match self { $(Self::$Name(game) => game.is_over(),)* }
            }

            pub(crate) fn finish(&mut self, cause: Cause, frame: &Frame, setup: &Setup) -> Ending {
                match self { $(Self::$Name(game) => game.finish(cause, frame, setup),)* }
            }

            pub(crate) fn record(&self, frame: &Frame) -> Option<Record> {
                match self { $(Self::$Name(game) => game.record(frame),)* }
            }

            pub(crate) fn remember(&self, round: RoundId, memories: &mut Memories) {
                match self { $(Self::$Name(game) => game.remember(round, &mut memories.$folder),)* }
            }

            pub(crate) fn ledgers(&mut self) -> Ledgers<'_> {
                match self { $(Self::$Name(game) => game.ledgers(),)* }
            }

            pub(crate) fn scene(&self, frame: &Frame, setup: &Setup) -> GameScene {
                match self { $(Self::$Name(game) => GameScene::$Name(game.scene(frame, setup)),)* }
            }
        }

        impl Rule for Ruling {
            fn mark(self) -> Mark {
                match self { $(Self::$Name(ruling) => ruling.mark(),)* }
            }

            fn counts(self) -> bool {
                match self { $(Self::$Name(ruling) => ruling.counts(),)* }
            }

            fn voids_guesses(self) -> bool {
                match self { $(Self::$Name(ruling) => ruling.voids_guesses(),)* }
            }

            fn explain(self, guess: &str, look: Look) -> String {
                match self { $(Self::$Name(ruling) => ruling.explain(guess, look),)* }
            }
        }

        impl Depict for GameScene {
            fn layout(&self, frame: &Frame, look: Look) -> Layout {
                match self { $(Self::$Name(scene) => scene.layout(frame, look),)* }
            }

            fn form(&self, look: Look) -> Form {
                match self { $(Self::$Name(scene) => scene.form(look),)* }
            }
        }
    };
}
pub(crate) use games;
