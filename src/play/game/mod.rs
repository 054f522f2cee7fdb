//! The traits that a game implements. A game is stored as JSON, and knows players by their seats.

mod commands;
mod context;

use rand::rngs::StdRng;

pub(crate) use self::{
    commands::{AnswerFrom, Deal, GameCommands, GameQuestion, MaybeSlow, SlowAnswer, StartOptions},
    context::{DealContext, GuessContext, Setup},
};
use super::{
    board::Board,
    chunked_list::ChunkedLists,
    commands::{CommonOptions, Options},
    layout::GameView,
    player::Player,
    puzzle::{PuzzleGame, PuzzleInfo},
    record::{Career, Record},
    round_info::{Ending, RoundInfo},
    verdict::GameVerdict,
    word_rules::WordRules,
};
use crate::{
    cards::{Refusal, Text, Viewer},
    ids::RoundId,
    words::{Dictionary, Language, PackError, ParsedMessage},
};

/// The part of a game that involves its own types.
pub(crate) trait Game: Play + Clone + Send + Sync + 'static {
    type Verdict: GameVerdict;
    /// What the whole channel may see. Each of its cards needs a button that is bound to the round,
    /// by which the bot finds that card after a restart.
    type View: GameView;
    type Memory: GameMemory;
    type Cache: GameCache;
    /// The options that the game adds to `/settings`.
    type Settings: Options;
    /// The options that the game adds to `/match start`.
    type MatchOptions: Options;

    const INFO: GameInfo;
    /// The verdict on a guess out of turn, in a game where players can be made to take turns.
    const OUT_OF_TURN: Option<Self::Verdict> = None;

    fn add_commands(list: &mut impl GameCommands<Self>);

    fn deal_for_match(
        options: &Self::MatchOptions,
        seconds: u32,
        cx: &mut DealContext<Self>,
    ) -> Result<Self, Refusal>;

    /// Deals a puzzle, and lists every word that can count in it. `None` if the game has no puzzles,
    /// or the dictionary allows none.
    fn deal_puzzle(_: &Dictionary, _: &mut StdRng) -> Option<(Self, Vec<String>)> {
        None
    }

    /// Finds the guesses in a message. Chat has none.
    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Self::Verdict>, Refusal>;

    /// Scores one guess. `None` if the round cannot go on.
    fn play(
        &mut self,
        seat: usize,
        guess: &str,
        cx: &mut GuessContext<Self::Cache>,
    ) -> Option<Self::Verdict>;

    /// Gives one player a hint, which unranks only them: its letters, and the verdict that words it.
    fn hint(
        &mut self,
        _seat: usize,
        _: &mut GuessContext<Self::Cache>,
    ) -> Option<(String, Self::Verdict)> {
        None
    }

    /// Called as the round ends, in whatever way.
    fn remember(&self, _: RoundId, _: &mut Self::Memory) {}

    fn view(&self, info: &RoundInfo, setup: &Setup) -> Self::View;
}

/// The part of a game that is called in the same way whichever game it is.
pub(crate) trait Play {
    fn facts(&self) -> RoundFacts<'_>;

    /// The command line that starts the same kind of round again.
    fn again(&self, common: CommonOptions) -> String;

    /// Whether playing this text may take more than a few milliseconds.
    fn needs_search(&self, _text: &str, _: &Language) -> bool {
        false
    }

    /// Called before every step, since a restart or a moderator may have changed the words.
    fn refresh(&mut self, _: &Setup, _: &WordRules) {}

    /// Takes back what can be taken back of a barred player's guesses.
    fn unseat(&mut self, _seat: usize) {}

    /// Drops any text that the host wrote.
    fn forget_host(&mut self) {}

    /// Called when the bot has been away for so long that the answers may be known.
    fn stop_ranking(&mut self);

    /// Whether the last guess ended the round.
    fn is_over(&self) -> bool;

    fn finish(&mut self, cause: Cause, info: &RoundInfo, setup: &Setup) -> Ending;

    /// `None` while the round runs, and if it left nothing to record.
    fn record(&self, info: &RoundInfo) -> Option<Record>;

    fn match_points(&self, info: &RoundInfo) -> Vec<(Player, i64)>;

    /// The lists that have no small bound.
    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        Vec::new()
    }
}

/// What a game keeps in a channel from one round to the next. It names nobody.
pub(crate) trait GameMemory: Clone + Default + PartialEq + Send + Sync {
    /// The channel's statistics cover the rounds after this one.
    fn statistics_after(&self) -> RoundId {
        RoundId::default()
    }

    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        Vec::new()
    }
}

/// What a game works out once for each language, and all channels share.
pub(crate) trait GameCache: Send + Sync {
    /// Does the work that the first round must not wait for.
    fn new(setup: &Setup) -> Self;

    /// Does work that may take minutes. Rounds are played without it meanwhile.
    fn precompute(&self, _: &Setup) {}
}

/// The facts about a game that never change.
#[derive(Clone, Copy)]
pub(crate) struct GameInfo {
    /// The game's name inside a sentence.
    pub(crate) name: Text,
    /// The game's name at the head of a line.
    pub(crate) title: Text,
    /// The description of the command that holds the game's subcommands.
    pub(crate) summary: Text,
    /// The game's paragraph of `/help`.
    pub(crate) help: Text,
    /// The heading of the game's leaderboard.
    pub(crate) contest: Text,
    /// The commands that errors and help point to.
    pub(crate) start_command: &'static str,
    pub(crate) hint_command: Option<&'static str>,
    pub(crate) stop_command: &'static str,
    /// A start that suits a first round.
    pub(crate) first_start: &'static str,
    /// Whether a blank line in the terminal stops the round.
    pub(crate) stops_on_blank: bool,
    pub(crate) obeys_word_rules: bool,
    pub(crate) hints_need_search: bool,
    pub(crate) puzzles: Option<PuzzleInfo>,
    /// Checks the files that the game reads from a pack.
    pub(crate) check_pack: fn(&Language) -> Result<(), PackError>,
    /// Words a leaderboard's score, with its unit.
    pub(crate) score: fn(u64, Viewer) -> String,
    /// Words the game's lines in a profile, after the count of rounds and wins.
    pub(crate) career: fn(&Career, Viewer) -> Vec<String>,
}

/// The facts about one round that do not change as it is played.
#[derive(Default)]
pub(crate) struct RoundFacts<'a> {
    /// `None` if the round has no clock.
    pub(crate) seconds: Option<u32>,
    /// Whether a verdict is for the guesser's eyes only.
    pub(crate) is_secret: bool,
    /// Whether the host knows the answer, and so may not guess.
    pub(crate) excludes_host: bool,
    pub(crate) board: Option<&'a dyn Board>,
    pub(crate) puzzle: Option<&'a dyn PuzzleGame>,
}

/// How a guess was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessSource {
    /// An ordinary message, which may be chat.
    Typed,
    /// An ordinary message where there is nobody to chat with.
    Direct,
    /// An edit, or a reply to somebody else. It must cost nothing.
    Aside,
    /// `/guess`, or the Guess button.
    Command,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Heard<'a, Verdict> {
    Guesses(Vec<&'a str>),
    /// Text that was meant as a guess, but is not played. The verdict says why.
    Remark(&'a str, Verdict),
}

/// Why a round is ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Over,
    TimeUp,
    /// Time ran out with no guess since an outage, which may be why the players left.
    TimeUpAfterOutage,
    StoppedByHost,
    StoppedByAnother,
    /// The host has started something else.
    ReplacedByHost,
    CutShort(Ending),
}
