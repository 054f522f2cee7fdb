//! The closed enums over all games, which only forward to [`Play`].

use crate::play::{Action, CommandSpec, Play};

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

pub(crate) fn commands<P: Play>() -> Vec<(&'static CommandSpec, Verb)> {
    let verb = |(index, (spec, action)): (usize, &'static (CommandSpec, Action<P>))| match action {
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
        use $crate::{cards::*, ids::*, play::*, words::{Dictionary, Language, PackError, ParsedMessage}};

        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum GameKind { $($Name,)* }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum AnyGame { $($Name($folder::Game),)* }

        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum AnyVerdict { $($Name(<$folder::Game as Play>::Verdict),)* }

        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum AnyView { $($Name(<$folder::Game as Play>::View),)* }

        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct Memories { $($folder: <$folder::Game as Play>::Memory,)* }

        impl Memories {
            pub(crate) fn statistics_after(&self, game: GameKind) -> RoundId {
                match game { $(GameKind::$Name => $folder::Game::statistics_after(&self.$folder),)* }
            }
            pub(crate) fn chunked_lists(&mut self) -> impl Iterator<Item = ChunkedLists<'_>> {
                [$($folder::Game::chunked_lists_in(&mut self.$folder),)*].into_iter()
            }
        }

        #[derive(Debug, Default)]
        pub(crate) struct Caches { $($folder: <$folder::Game as Play>::Cache,)* }

        impl Caches {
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
        pub(crate) type AnyTurn<'a> = Turn<'a, Caches, Memories>;

        impl GameKind {
            pub(crate) const ALL: &[Self] = &[$(Self::$Name,)*];
            pub(crate) const NAMES: &[&str] = &[$(stringify!($folder),)*];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$Name => stringify!($folder),)* }
            }

            pub(crate) fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|game| game.name() == name)
            }

            pub(crate) fn about(self) -> GameInfo {
                match self { $(Self::$Name => $folder::Game::ABOUT,)* }
            }

            pub(crate) fn commands(self) -> Vec<(&'static CommandSpec, Verb)> {
                match self { $(Self::$Name => forward::commands::<$folder::Game>(),)* }
            }

            pub(crate) fn settings(self) -> &'static [OptionSpec] {
                match self { $(Self::$Name => $folder::Game::SETTINGS,)* }
            }

            pub(crate) fn match_options(self) -> &'static [&'static str] {
                match self { $(Self::$Name => $folder::Game::MATCH_OPTIONS,)* }
            }

            pub(crate) fn out_of_turn(self) -> Option<AnyVerdict> {
                match self { $(Self::$Name => $folder::Game::OUT_OF_TURN.map(AnyVerdict::$Name),)* }
            }

            pub(crate) fn obeys_word_rules(self) -> bool {
                match self { $(Self::$Name => $folder::Game::HEEDS_WORD_LISTS,)* }
            }

            pub(crate) fn daily(self) -> Option<&'static CommandSpec> {
                match self { $(Self::$Name => Some(&$folder::Game::DAILY?.spec),)* }
            }

            pub(crate) fn deal_daily(
                self,
                words: &Dictionary,
                rng: &mut StdRng,
            ) -> Option<(AnyGame, Vec<String>)> {
                match self {$(
                    Self::$Name => {
                        let (game, words) = ($folder::Game::DAILY?.deal)(words, rng)?;
                        Some((AnyGame::$Name(game), words))
                    }
                )*}
            }

            pub(crate) fn describe(self, score: DailyScore, viewer: Viewer) -> Option<String> {
                match self { $(Self::$Name => Some(($folder::Game::DAILY?.describe)(score, viewer)),)* }
            }

            pub(crate) fn hides_answers(self) -> bool {
                match self { $(Self::$Name => $folder::Game::DAILY.is_some_and(|daily| daily.missed.is_some()),)* }
            }

            pub(crate) fn start(self, given: &Given, turn: &mut AnyTurn) -> Result<AnyGame, Refusal> {
                match self {$(
                    Self::$Name => {
                        let turn = &mut turn.with(&turn.cache.$folder, &turn.memory.$folder);
                        $folder::Game::start(given, turn).map(AnyGame::$Name)
                    }
                )*}
            }

            /// `None` unless the index is that of a [`Verb::Own`].
            pub(crate) fn answer(
                self,
                index: usize,
                question: &GameQuestion,
                caches: &Caches,
                memories: &mut Memories,
            ) -> Option<Result<Reply, Halt>> {
                match self {$(
                    Self::$Name => match $folder::Game::COMMANDS.get(index)? {
                        (_, Action::Own(answer)) => {
                            Some(answer(question, &caches.$folder, &mut memories.$folder))
                        }
                        _ => None,
                    },
                )*}
            }

            pub(crate) fn score(self, score: u64, viewer: Viewer) -> String {
                match self { $(Self::$Name => $folder::Game::score(score, viewer),)* }
            }

            pub(crate) fn career(self, career: &Career, viewer: Viewer) -> Vec<String> {
                match self { $(Self::$Name => $folder::Game::career(career, viewer),)* }
            }
        }

        impl AnyGame {
            pub(crate) fn kind(&self) -> GameKind {
                match self { $(Self::$Name(_) => GameKind::$Name,)* }
            }

            pub(crate) fn again(&self, common_options: CommonOptions) -> String {
                match self { $(Self::$Name(game) => game.again(common_options),)* }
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

            pub(crate) fn daily_claims(&self, message: &ParsedMessage) -> bool {
                match self {
                    $(Self::$Name(game) => $folder::Game::DAILY.is_some_and(|daily| (daily.claims)(game, message)),)*
                }
            }

            pub(crate) fn refresh(&mut self, setup: &Setup, lists: &WordRules) {
                match self { $(Self::$Name(game) => game.refresh(setup, lists),)* }
            }

            pub(crate) fn match_points(&self, frame: &RoundInfo) -> Vec<(Player, i64)> {
                match self { $(Self::$Name(game) => game.match_points(frame),)* }
            }

            pub(crate) fn daily_layout(&self, words: &Dictionary, is_over: bool, viewer: Viewer) -> Option<Layout> {
                match self {
                    $(Self::$Name(game) => Some(($folder::Game::DAILY?.layout)(game, words, is_over, viewer)),)*
                }
            }

            pub(crate) fn daily_score(&self) -> Option<DailyScore> {
                match self { $(Self::$Name(game) => ($folder::Game::DAILY?.score)(game),)* }
            }

            pub(crate) fn daily_pattern(&self) -> Option<String> {
                match self { $(Self::$Name(game) => Some(($folder::Game::DAILY?.pattern)(game)),)* }
            }

            pub(crate) fn missed(&self, words: &Dictionary, viewer: Viewer) -> Option<Card> {
                match self {
                    $(Self::$Name(game) => Some(($folder::Game::DAILY?.missed?)(game, words, viewer)),)*
                }
            }

            /// `None` unless the index is that of a [`Verb::Peek`].
            pub(crate) fn peek(&self, index: usize, frame: &RoundInfo, question: &GameQuestion) -> Option<Reply> {
                match self {$(
                    Self::$Name(game) => match $folder::Game::COMMANDS.get(index)? {
                        (_, Action::Peek(answer)) => Some(answer(game, frame, question)),
                        _ => None,
                    },
                )*}
            }

            pub(crate) fn hear<'a>(
                &self,
                message: &'a ParsedMessage,
                source: GuessSource,
                setup: &Setup,
            ) -> Result<Heard<'a, AnyVerdict>, Refusal> {
                Ok(match self {$(
                    Self::$Name(game) => match game.hear(message, source, setup)? {
                        Heard::Guesses(guesses) => Heard::Guesses(guesses),
                        Heard::Remark(said, ruling) => Heard::Remark(said, AnyVerdict::$Name(ruling)),
                    },
                )*})
            }

            pub(crate) fn play(
                &mut self,
                seat: usize,
                guess: &str,
                turn: &mut AnyTurn,
            ) -> Result<Option<AnyVerdict>, Halt> {
                match self {$(
                    Self::$Name(game) => {
                        let turn = &mut turn.with(&turn.cache.$folder, &turn.memory.$folder);
                        Ok(game.play(seat, guess, turn)?.map(AnyVerdict::$Name))
                    }
                )*}
            }

            pub(crate) fn hint(
                &mut self,
                seat: usize,
                turn: &mut AnyTurn,
            ) -> Result<Option<(String, AnyVerdict)>, Halt> {
                match self {$(
                    Self::$Name(game) => {
                        let turn = &mut turn.with(&turn.cache.$folder, &turn.memory.$folder);
                        let hint = game.hint(seat, turn)?;
                        Ok(hint.map(|(named, ruling)| (named, AnyVerdict::$Name(ruling))))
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

            pub(crate) fn finish(&mut self, cause: Cause, frame: &RoundInfo, setup: &Setup) -> Ending {
                match self { $(Self::$Name(game) => game.finish(cause, frame, setup),)* }
            }

            pub(crate) fn record(&self, frame: &RoundInfo) -> Option<Record> {
                match self { $(Self::$Name(game) => game.record(frame),)* }
            }

            pub(crate) fn remember(&self, round: RoundId, memories: &mut Memories) {
                match self { $(Self::$Name(game) => game.remember(round, &mut memories.$folder),)* }
            }

            pub(crate) fn chunked_lists(&mut self) -> ChunkedLists<'_> {
                match self { $(Self::$Name(game) => game.chunked_lists(),)* }
            }

            pub(crate) fn view(&self, frame: &RoundInfo, setup: &Setup) -> AnyView {
                match self { $(Self::$Name(game) => AnyView::$Name(game.view(frame, setup)),)* }
            }
        }

        impl GameVerdict for AnyVerdict {
            fn mark(self) -> Mark {
                match self { $(Self::$Name(ruling) => ruling.mark(),)* }
            }

            fn counts(self) -> bool {
                match self { $(Self::$Name(ruling) => ruling.counts(),)* }
            }

            fn voids_guesses(self) -> bool {
                match self { $(Self::$Name(ruling) => ruling.voids_guesses(),)* }
            }

            fn explain(self, guess: &str, viewer: Viewer) -> String {
                match self { $(Self::$Name(ruling) => ruling.explain(guess, viewer),)* }
            }
        }

        impl GameView for AnyView {
            fn layout(&self, frame: &RoundInfo, viewer: Viewer) -> Layout {
                match self { $(Self::$Name(view) => view.layout(frame, viewer),)* }
            }

            fn form(&self, viewer: Viewer) -> Form {
                match self { $(Self::$Name(view) => view.form(viewer),)* }
            }
        }
    };
}
pub(crate) use games;
