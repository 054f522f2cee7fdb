//! What a game is handed when it is asked to act.

use rand::rngs::StdRng;

use super::{Caller, Given, Halt, History, Need, StoredResult, WordRules};
use crate::{
    cards::{Refusal, Text, UserError, Viewer, say},
    ids::RoundId,
    time::Millis,
    words::{Dictionary, Language},
};

/// What every round in one language is played with.
#[derive(Debug, Default)]
pub(crate) struct Setup {
    pub(crate) dictionary: Dictionary,
    pub(crate) plain_q: bool,
}

impl Setup {
    pub(crate) fn language(&self) -> &'static Language {
        self.dictionary.language()
    }
}

/// For a start, a guess or a hint.
pub(crate) struct Turn<'a, Cache, Memory> {
    pub(crate) setup: &'a Setup,
    pub(crate) cache: &'a Cache,
    pub(crate) memory: &'a Memory,
    /// The server's values for the game's `SETTINGS`.
    pub(crate) defaults: &'a Given,
    pub(crate) rng: &'a mut StdRng,
    /// How long the player has been able to see the puzzle, if that is known.
    pub(crate) shown_for: Option<Millis>,
    pub(crate) may_search: bool,
}

impl<Cache, Memory> Turn<'_, Cache, Memory> {
    /// Comes before work that can take more than a few milliseconds.
    pub(crate) fn need_search(&self) -> Result<(), Halt> {
        self.may_search
            .then_some(())
            .ok_or(Halt::Needs(Need::Search))
    }

    pub(crate) fn with<'a, K, M>(&'a mut self, cache: &'a K, memory: &'a M) -> Turn<'a, K, M> {
        Turn {
            setup: self.setup,
            cache,
            memory,
            defaults: self.defaults,
            rng: self.rng,
            shown_for: self.shown_for,
            may_search: self.may_search,
        }
    }
}

/// For one of a game's own commands.
pub(crate) struct GameQuestion<'a> {
    /// That of the round that is asked about: the running one, or else the game's last.
    pub(crate) setup: &'a Setup,
    pub(crate) word_rules: &'a WordRules,
    pub(crate) caller: &'a Caller,
    pub(crate) given: &'a Given,
    /// For a private answer, and for a public one.
    pub(crate) viewer: Viewer,
    pub(crate) public: Viewer,
    /// What the game is called in a sentence.
    pub(crate) game: Text,
    /// The round on whose card the button was.
    pub(crate) pressed: Option<RoundId>,
    /// Whether a round of this game is running.
    pub(crate) is_running: bool,
    /// Why nothing may be shared in this channel, if so.
    pub(crate) may_share: Result<(), Refusal>,
    pub(crate) newest: RoundId,
    pub(crate) history: Option<&'a History>,
    pub(crate) results: Option<&'a [StoredResult]>,
    pub(crate) at_leisure: bool,
}

impl<'a> GameQuestion<'a> {
    pub(crate) fn need_history(&self, after: RoundId) -> Result<&'a History, Halt> {
        self.history.ok_or(Halt::Needs(Need::History(after)))
    }

    pub(crate) fn need_results(&self, round: RoundId) -> Result<&'a [StoredResult], Halt> {
        self.results.ok_or(Halt::Needs(Need::Results(round)))
    }

    pub(crate) fn need_leisure(&self) -> Result<(), Halt> {
        self.at_leisure
            .then_some(())
            .ok_or(Halt::Needs(Need::Leisure))
    }

    /// The game that was kept, if it is the one that is asked about.
    pub(crate) fn finished<'g, G>(
        &self,
        kept: &'g Option<(RoundId, Box<G>)>,
    ) -> Result<(RoundId, &'g G), Halt> {
        match (kept, self.pressed) {
            (Some((id, game)), pressed) if pressed.is_none_or(|pressed| pressed == *id) => {
                Ok((*id, game))
            }
            (_, Some(_)) => Err(NotKept::Earlier.into()),
            (_, None) => Err(self.none_finished()),
        }
    }

    pub(crate) fn none_finished(&self) -> Halt {
        NotKept::NoneYet(self.viewer.wording.say(self.game)).into()
    }
}

#[derive(Debug)]
enum NotKept {
    Earlier,
    NoneYet(String),
}

impl UserError for NotKept {
    fn explain(&self, viewer: Viewer) -> String {
        match self {
            Self::Earlier => say!(viewer, round_not_kept),
            Self::NoneYet(game) => say!(viewer, round_none_finished, game),
        }
    }
}
