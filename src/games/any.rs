//! Calling a game without knowing which one it is.

use std::ops::{Deref, DerefMut};

use rand::rngs::StdRng;

use super::{
    AnyGame, AnyVerdict, AnyView, Caches, GameKind, GameMatchOptions, GameSettings, Memories,
};
use crate::{
    cards::{Refusal, Viewer},
    ids::RoundId,
    play::{
        DealContext, Game, GameCache, GameInfo, GameMemory, GameVerdict, GameView, GuessContext,
        GuessSource, Heard, Hold, Mark, MatchStyle, OptionKind, OptionSpec, Options, Play,
        RoundInfo, Setup, Theme,
    },
    words::{Dictionary, ParsedMessage},
};

/// Connects a game's own types with those that hold every game's. The list of games implements it.
pub(crate) trait ListedGame: Game {
    const KIND: GameKind;

    fn into_any(self) -> AnyGame;
    fn any_verdict(verdict: Self::Verdict) -> AnyVerdict;
    fn any_view(view: Self::View) -> AnyView;
    fn within(game: &AnyGame) -> Option<&Self>;
    fn cache(all: &Caches) -> &Self::Cache;
    fn memory(all: &Memories) -> &Self::Memory;
    fn memory_mut(all: &mut Memories) -> &mut Self::Memory;
    fn settings(all: &GameSettings) -> &Self::Settings;
    fn match_options(all: &GameMatchOptions) -> &Self::MatchOptions;
}

/// Code that is generic over a game, to be run by [`GameKind::visit`].
pub(crate) trait GameVisitor {
    fn visit<G: ListedGame>(&mut self);
}

/// A [`DealContext`], before it is narrowed to one game.
pub(crate) struct AnyDealContext<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) caches: &'a Caches,
    pub(crate) memories: &'a Memories,
    pub(crate) settings: &'a GameSettings,
    pub(crate) theme: Option<&'a Theme>,
    pub(crate) rng: StdRng,
}

impl AnyDealContext<'_> {
    pub(crate) fn narrow<G: ListedGame>(&mut self) -> DealContext<'_, G> {
        DealContext {
            setup: self.setup,
            cache: G::cache(self.caches),
            memory: G::memory(self.memories),
            settings: G::settings(self.settings),
            theme: self.theme,
            rng: &mut self.rng,
        }
    }
}

impl GameKind {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;
    /// The kind of an option that names a game.
    pub(crate) const CHOICE: OptionKind =
        OptionKind::Choice(<Self as strum::VariantNames>::VARIANTS);

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn info(self) -> GameInfo {
        forward!(self, G => G::INFO)
    }

    pub(crate) fn visit(self, visitor: &mut impl GameVisitor) {
        forward!(self, G => visitor.visit::<G>());
    }

    pub(crate) fn held_back(self, why: Hold) -> Option<AnyVerdict> {
        forward!(self, G => G::held_back(why).map(G::any_verdict))
    }

    /// This game's match options that have a value.
    pub(crate) fn given_in(self, options: &GameMatchOptions) -> Vec<(OptionSpec, String)> {
        forward!(self, G => G::match_options(options).given())
    }

    pub(crate) fn deal_for_match(
        self,
        options: &GameMatchOptions,
        seconds: u32,
        style: MatchStyle,
        cx: &mut AnyDealContext,
    ) -> Result<AnyGame, Refusal> {
        forward!(self, G => {
            G::deal_for_match(G::match_options(options), seconds, style, &mut cx.narrow()).map(G::into_any)
        })
    }

    pub(crate) fn deal_puzzle(
        self,
        dictionary: &Dictionary,
        day: Option<i64>,
        rng: &mut StdRng,
    ) -> Option<(AnyGame, Vec<String>)> {
        forward!(self, G => G::deal_puzzle(dictionary, day, rng).map(|(game, words)| (game.into_any(), words)))
    }
}

impl AnyGame {
    pub(crate) fn kind(&self) -> GameKind {
        forward!(self, AnyGame(_), G => G::KIND)
    }

    pub(crate) fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, AnyVerdict>, Refusal> {
        Ok(
            forward!(self, AnyGame(game), G => match game.hear(message, source, setup)? {
                Heard::Guesses(guesses) => Heard::Guesses(guesses),
                Heard::Remark(said, verdict) => Heard::Remark(said, G::any_verdict(verdict)),
            }),
        )
    }

    pub(super) fn play(
        &mut self,
        seat: usize,
        guess: &str,
        cx: &mut GuessContext<Caches>,
    ) -> Option<AnyVerdict> {
        forward!(self, AnyGame(game), G => game.play(seat, guess, &mut narrow::<G>(cx)).map(G::any_verdict))
    }

    pub(crate) fn hint(
        &mut self,
        seat: usize,
        cx: &mut GuessContext<Caches>,
    ) -> Option<(String, AnyVerdict)> {
        forward!(self, AnyGame(game), G => {
            let (letters, verdict) = game.hint(seat, &mut narrow::<G>(cx))?;
            Some((letters, G::any_verdict(verdict)))
        })
    }

    pub(crate) fn remember(&self, round: RoundId, memories: &mut Memories) {
        forward!(self, AnyGame(game), G => game.remember(round, G::memory_mut(memories)));
    }

    pub(crate) fn view(&self, info: &RoundInfo, setup: &Setup) -> AnyView {
        forward!(self, AnyGame(game), G => G::any_view(game.view(info, setup)))
    }
}

fn narrow<'a, G: ListedGame>(cx: &'a mut GuessContext<Caches>) -> GuessContext<'a, G::Cache> {
    GuessContext {
        setup: cx.setup,
        cache: G::cache(cx.cache),
        rng: cx.rng,
        text: cx.text,
        shown_for: cx.shown_for,
    }
}

impl Deref for AnyGame {
    type Target = dyn Play;

    fn deref(&self) -> &Self::Target {
        forward!(self, AnyGame(game) => game)
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        forward!(self, AnyGame(game) => game)
    }
}

impl Deref for AnyView {
    type Target = dyn GameView;

    fn deref(&self) -> &Self::Target {
        forward!(self, AnyView(view) => view)
    }
}

impl GameVerdict for AnyVerdict {
    fn mark(self) -> Mark {
        forward!(self, AnyVerdict(verdict) => verdict.mark())
    }

    fn counts(self) -> bool {
        forward!(self, AnyVerdict(verdict) => verdict.counts())
    }

    fn voids_guesses(self) -> bool {
        forward!(self, AnyVerdict(verdict) => verdict.voids_guesses())
    }

    fn needs_no_words(self) -> bool {
        forward!(self, AnyVerdict(verdict) => verdict.needs_no_words())
    }

    fn explain(self, guess: &str, viewer: Viewer) -> String {
        forward!(self, AnyVerdict(verdict) => verdict.explain(guess, viewer))
    }
}

impl Memories {
    pub(crate) fn statistics_after(&self, game: GameKind) -> RoundId {
        forward!(game, G => G::memory(self).statistics_after())
    }
}

impl Caches {
    pub(super) fn precompute(&self, setup: &Setup) {
        for &game in GameKind::ALL {
            forward!(game, G => G::cache(self).precompute(setup));
        }
    }
}
