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
    match_style::MatchStyle,
    player::Player,
    puzzle::{PuzzleGame, PuzzleInfo},
    record::{Career, Record},
    round_info::{Ending, RoundInfo},
    verdict::{GameVerdict, Hold},
    word_rules::WordRules,
};
use crate::{
    cards::{Refusal, Text, Viewer},
    ids::RoundId,
    words::{Dictionary, Language, PackError, ParsedMessage},
};

/// A game: its associated types, and the methods that use them. [`Play`] has the other methods.
pub(crate) trait Game: Play + Clone + Send + Sync + 'static {
    type Verdict: GameVerdict;
    /// What the whole channel may see of a round. Each card needs a button that is bound to the
    /// round, by which the bot finds that card after a restart.
    type View: GameView;
    type Memory: GameMemory;
    type Cache: GameCache;
    /// The options that the game adds to `/settings`.
    type Settings: Options;
    /// The options that the game adds to `/match start`.
    type MatchOptions: Options;

    const INFO: GameInfo;
    /// The value that each of the game's settings has until a server changes it.
    const DEFAULT_SETTINGS: Self::Settings;

    fn add_commands(list: &mut impl GameCommands<Self>);

    fn deal_for_match(
        options: &Self::MatchOptions,
        seconds: u32,
        style: MatchStyle,
        cx: &mut DealContext<Self>,
    ) -> Result<Self, Refusal>;

    /// The verdict on a guess that is held back. `None` in a game that holds none back.
    fn held_back(_: Hold) -> Option<Self::Verdict> {
        None
    }

    /// Deals a puzzle, and lists every word that can count in it. `None` if the game has no
    /// puzzles, or the dictionary allows none. A day's puzzle should differ from those of the year before.
    fn deal_puzzle(
        _: &Dictionary,
        _day: Option<i64>,
        _: &mut StdRng,
    ) -> Option<(Self, Vec<String>)> {
        None
    }

    /// Finds the guesses in a message. Chat has none.
    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Self::Verdict>, Refusal>;

    /// Plays one guess and returns its verdict. `None` if the round cannot go on.
    fn play(
        &mut self,
        seat: usize,
        guess: &str,
        cx: &mut GuessContext<Self::Cache>,
    ) -> Option<Self::Verdict>;

    /// Gives one player a hint, which unranks only them. Returns the hinted letters, and the
    /// verdict that presents them.
    fn hint(
        &mut self,
        _seat: usize,
        _: &mut GuessContext<Self::Cache>,
    ) -> Option<(String, Self::Verdict)> {
        None
    }

    /// Updates the channel's memory when the round ends, however it ends.
    fn remember(&self, _: RoundId, _: &mut Self::Memory) {}

    fn view(&self, info: &RoundInfo, setup: &Setup) -> Self::View;
}

/// The methods of a game that use none of its own types, and so can be called through `dyn`.
pub(crate) trait Play {
    fn facts(&self) -> RoundFacts<'_>;

    /// The command line that starts the same kind of round again.
    fn again(&self, common: CommonOptions) -> String;

    /// The real spelling of a right guess, if the round knows it better than the dictionary does.
    fn spelling_of_hit(&self, _guess: &str) -> Option<String> {
        None
    }

    /// Whether playing this text may take more than a few milliseconds.
    fn needs_search(&self, _text: &str, _: &Language) -> bool {
        false
    }

    /// Brings the round up to date with the dictionary and the word rules. Called before every
    /// step, since a restart or a moderator may have changed them.
    fn refresh(&mut self, _: &Setup, _: &WordRules) {}

    /// The lives that a seat has lost.
    fn misses_of(&self, _seat: usize) -> u32 {
        0
    }

    /// Undoes a barred player's guesses, as far as the game allows.
    fn unseat(&mut self, _seat: usize) {}

    /// Notes that the player has seen [`PuzzleGame::help`].
    fn note_help(&mut self) {}

    /// Drops any text that the host wrote.
    fn forget_host(&mut self) {}

    /// Stops ranking the round. Called when the bot has been away for so long that the answers may
    /// be known.
    fn stop_ranking(&mut self);

    /// Whether the last guess ended the round.
    fn is_over(&self) -> bool;

    fn finish(&mut self, cause: Cause, info: &RoundInfo, setup: &Setup) -> Ending;

    /// The round's record. `None` while the round runs, and if it left nothing to record.
    fn record(&self, info: &RoundInfo) -> Option<Record>;

    fn match_points(&self, info: &RoundInfo) -> Vec<(Player, i64)>;

    /// The round's lists that can grow long, which the store saves in chunks.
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

/// Data that a game computes once for each language, and all channels share.
pub(crate) trait GameCache: Send + Sync {
    /// Builds the cache in advance, so that the first round need not wait for it.
    fn new(setup: &Setup) -> Self;

    /// Fills in the parts of the cache that may take minutes. Rounds are played without them
    /// meanwhile.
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
    /// The game's line of `/help`, and its paragraph of the rules there.
    pub(crate) pitch: Text,
    pub(crate) help: Text,
    /// The heading of the game's leaderboard.
    pub(crate) contest: Text,
    /// The commands that errors and help point to.
    pub(crate) start_command: &'static str,
    pub(crate) hint_command: Option<&'static str>,
    pub(crate) stop_command: &'static str,
    /// The command line to suggest for a player's first round.
    pub(crate) first_start: &'static str,
    /// The command line that starts a round with room for many players.
    pub(crate) crowd_start: &'static str,
    /// Whether a blank line in the terminal stops the round.
    pub(crate) stops_on_blank: bool,
    /// Whether a guess changes the verdicts on other guesses that come after it.
    pub(crate) order_matters: bool,
    pub(crate) obeys_word_rules: bool,
    pub(crate) hints_need_search: bool,
    pub(crate) puzzles: Option<PuzzleInfo>,
    /// Checks the files that the game reads from a pack.
    pub(crate) check_pack: fn(&Language) -> Result<(), PackError>,
    /// Formats a leaderboard's score, with its unit.
    pub(crate) score: fn(u64, Viewer) -> String,
    /// Formats the game's lines in a profile, after the count of rounds and wins.
    pub(crate) career: fn(&Career, Viewer) -> Vec<String>,
}

/// The facts about one round that do not change as it is played.
#[derive(Default)]
pub(crate) struct RoundFacts<'a> {
    /// The time limit. `None` if the round has no clock.
    pub(crate) seconds: Option<u32>,
    /// Whether a verdict is for the guesser's eyes only.
    pub(crate) is_secret: bool,
    /// Whether the host knows the answer, and so may not guess.
    pub(crate) excludes_host: bool,
    pub(crate) no_hints: bool,
    pub(crate) lives: Option<Lives>,
    pub(crate) board: Option<&'a dyn Board>,
    pub(crate) puzzle: Option<&'a dyn PuzzleGame>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lives {
    /// The round ends when the players have lost this many between them.
    Together(u32),
    /// A player who has lost this many sits out.
    Each(u32),
}

/// How a guess was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessSource {
    /// An ordinary message, which may be chat.
    Typed,
    /// An ordinary message where there is nobody to chat with, so it is likelier to be a guess.
    Direct,
    /// An edited message, or a reply to somebody else. It must never cost the player anything.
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
