//! The one trait that a game implements.

use super::{
    Board, Career, ChunkedLists, CommandSpec, CommonOptions, Daily, GameQuestion, GameVerdict,
    GameView, Given, Halt, OptionSpec, Player, Record, Setup, Turn, WordRules,
    round_info::{Ending, RoundInfo},
};
use crate::{
    cards::{Refusal, Reply, Text, Viewer},
    ids::RoundId,
    words::{Language, PackError, ParsedMessage},
};

/// A running or finished game. It is stored as JSON, and knows its players only by their seats.
pub(crate) trait Play: Sized + 'static {
    type Verdict: GameVerdict;
    /// What the whole table may see of the game. Each of its cards needs a button that is bound to
    /// the round, by which the bot knows that card again.
    type View: GameView;
    /// What a table keeps from one round to the next. It names nobody.
    type Memory: Default;
    /// What all tables that play in one language share, and the game works out once.
    type Cache: Default;

    const ABOUT: GameInfo;
    /// Subcommands of the game's name. They include a start, with the options `PLAYERS` and
    /// `LANGUAGE`, and a stop.
    const COMMANDS: &[(CommandSpec, Action<Self>)];

    /// Options of `/settings`.
    const SETTINGS: &[OptionSpec] = &[];
    /// The names of its start's options that a match takes too.
    const MATCH_OPTIONS: &[&str] = &[];
    const DAILY: Option<&Daily<Self>> = None;
    /// For a game in which players can be made to take turns.
    const OUT_OF_TURN: Option<Self::Verdict> = None;
    const HEEDS_WORD_LISTS: bool = false;

    /// Checks the files that the game reads from a pack.
    fn check_pack(_: &Language) -> Result<(), PackError> {
        Ok(())
    }

    /// Work that the first round must not wait for.
    fn warm_up(_: &Setup) {}

    /// Work that may take minutes, while rounds are played without it.
    fn study(_: &Self::Cache, _: &Setup) {}

    fn start(given: &Given, turn: &mut TurnOf<Self>) -> Result<Self, Refusal>;

    /// The command line that starts the same kind of game again.
    fn again(&self, common_options: CommonOptions) -> String;

    /// `None` if there is no clock.
    fn seconds(&self) -> Option<u32> {
        None
    }

    /// Whether a verdict is for the guesser's eyes only.
    fn is_secret(&self) -> bool {
        false
    }

    /// Whether the host knows the answer.
    fn excludes_host(&self) -> bool {
        false
    }

    fn board(&self) -> Option<&dyn Board> {
        None
    }

    /// Called before every step, since a restart or a moderator may have changed the words.
    fn refresh(&mut self, _: &Setup, _: &WordRules) {}

    /// The guesses in what was said. Chat has none.
    fn hear<'a>(
        &self,
        message: &'a ParsedMessage,
        source: GuessSource,
        setup: &Setup,
    ) -> Result<Heard<'a, Self::Verdict>, Refusal>;

    /// `None` if the game cannot go on.
    fn play(
        &mut self,
        seat: usize,
        guess: &str,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<Self::Verdict>, Halt>;

    /// What the hint names, and how it is to be worded. `None` if there is none to give. It is for
    /// one player's eyes, and unranks only them.
    fn hint(
        &mut self,
        _seat: usize,
        _: &mut TurnOf<Self>,
    ) -> Result<Option<(String, Self::Verdict)>, Halt> {
        Ok(None)
    }

    /// Takes back what can be taken back of a barred player's guesses.
    fn unseat(&mut self, _seat: usize) {}

    /// Drops any text that the host wrote.
    fn forget_host(&mut self) {}

    /// The round has been away for so long that its answers may be known, as after a restored backup.
    fn stop_ranking(&mut self);

    /// Whether the last guess ended the game.
    fn is_over(&self) -> bool;

    fn finish(&mut self, cause: Cause, frame: &RoundInfo, setup: &Setup) -> Ending;

    /// `None` while the round runs, and if it left nothing to record.
    fn record(&self, frame: &RoundInfo) -> Option<Record>;

    fn match_points(&self, frame: &RoundInfo) -> Vec<(Player, i64)>;

    /// Called as the round ends, in whatever way.
    fn remember(&self, _: RoundId, _: &mut Self::Memory) {}

    /// A channel's statistics cover the rounds after this one.
    fn statistics_after(_: &Self::Memory) -> RoundId {
        RoundId::default()
    }

    /// The lists that have no small bound.
    fn chunked_lists(&mut self) -> ChunkedLists<'_> {
        Vec::new()
    }

    fn chunked_lists_in(_: &mut Self::Memory) -> ChunkedLists<'_> {
        Vec::new()
    }

    fn view(&self, frame: &RoundInfo, setup: &Setup) -> Self::View;

    /// A leaderboard's score, with its unit.
    fn score(score: u64, viewer: Viewer) -> String;

    /// The game's lines in a profile, after the count of rounds and wins.
    fn career(career: &Career, viewer: Viewer) -> Vec<String>;
}

pub(crate) type TurnOf<'a, P> = Turn<'a, <P as Play>::Cache, <P as Play>::Memory>;

#[derive(Clone, Copy)]
pub(crate) struct GameInfo {
    /// As it stands in a sentence.
    pub(crate) name: Text,
    /// As it stands at the head of a line.
    pub(crate) title: Text,
    /// Describes the command that holds the game's subcommands.
    pub(crate) summary: Text,
    /// Its paragraph of `/help`.
    pub(crate) help: Text,
    /// The heading of its leaderboard.
    pub(crate) contest: Text,
    /// A start that suits a first round.
    pub(crate) first_start: &'static str,
    /// Whether a blank line in the terminal stops the round.
    pub(crate) stops_on_blank: bool,
}

/// What one of a game's commands does.
pub(crate) enum Action<P: Play> {
    Start,
    Hint,
    Stop,
    /// Tells of the running round.
    Peek(fn(&P, &RoundInfo, &GameQuestion) -> Reply),
    /// Needs no running round.
    Own(Answer<P::Cache, P::Memory>),
}

type Answer<Cache, Memory> = fn(&GameQuestion, &Cache, &mut Memory) -> Result<Reply, Halt>;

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
    /// Meant as a guess, but not played. The card says why.
    Remark(&'a str, Verdict),
}

/// Why a game is asked to finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Over,
    TimeUp,
    /// Nobody has guessed since the bot was away, which may be why.
    TimeUpAfterOutage,
    StoppedByHost,
    StoppedByAnother,
    /// The host has started something else.
    ReplacedByHost,
    CutShort(Ending),
}
