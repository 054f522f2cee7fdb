//! The one trait that a game implements.

use super::{
    Board, Career, Daily, Depict, Given, Halt, Ledgers, Opt, Player, Record, Rule, Setup, Spec,
    Terms, Turn, Visit, WordLists,
    round_info::{Ending, Frame},
};
use crate::{
    cards::{Look, Refusal, Reply, Text},
    ids::RoundId,
    words::{Language, PackError, Speech},
};

/// A running or finished game. It is stored as JSON, and knows its players only by their seats.
pub(crate) trait Play: Sized + 'static {
    type Ruling: Rule;
    /// What the whole table may see of the game. Each of its cards needs a button that is bound to
    /// the round, by which the bot knows that card again.
    type Scene: Depict;
    /// What a table keeps from one round to the next. It names nobody.
    type Memory: Default;
    /// What all tables that play in one language share, and the game works out once.
    type Kit: Default;

    const ABOUT: About;
    /// Subcommands of the game's name. They include a start, with the options `PLAYERS` and
    /// `LANGUAGE`, and a stop.
    const COMMANDS: &[(Spec, Action<Self>)];

    /// Options of `/settings`.
    const SETTINGS: &[Opt] = &[];
    /// The names of its start's options that a match takes too.
    const MATCH_OPTIONS: &[&str] = &[];
    const DAILY: Option<&Daily<Self>> = None;
    /// For a game in which players can be made to take turns.
    const OUT_OF_TURN: Option<Self::Ruling> = None;
    const HEEDS_WORD_LISTS: bool = false;

    /// Checks the files that the game reads from a pack.
    fn check_pack(_: &Language) -> Result<(), PackError> {
        Ok(())
    }

    /// Work that the first round must not wait for.
    fn warm_up(_: &Setup) {}

    /// Work that may take minutes, while rounds are played without it.
    fn study(_: &Self::Kit, _: &Setup) {}

    fn start(given: &Given, turn: &mut TurnOf<Self>) -> Result<Self, Refusal>;

    /// The command line that starts the same kind of game again.
    fn again(&self, terms: Terms) -> String;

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
    fn refresh(&mut self, _: &Setup, _: &WordLists) {}

    /// The guesses in what was said. Chat has none.
    fn hear<'a>(
        &self,
        speech: &'a Speech,
        voice: Voice,
        setup: &Setup,
    ) -> Result<Heard<'a, Self::Ruling>, Refusal>;

    /// `None` if the game cannot go on.
    fn play(
        &mut self,
        seat: usize,
        guess: &str,
        turn: &mut TurnOf<Self>,
    ) -> Result<Option<Self::Ruling>, Halt>;

    /// What the hint names, and how it is to be worded. `None` if there is none to give. It is for
    /// one player's eyes, and unranks only them.
    fn hint(
        &mut self,
        _seat: usize,
        _: &mut TurnOf<Self>,
    ) -> Result<Option<(String, Self::Ruling)>, Halt> {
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

    fn finish(&mut self, cause: Cause, frame: &Frame, setup: &Setup) -> Ending;

    /// `None` while the round runs, and if it left nothing to record.
    fn record(&self, frame: &Frame) -> Option<Record>;

    fn match_points(&self, frame: &Frame) -> Vec<(Player, i64)>;

    /// Called as the round ends, in whatever way.
    fn remember(&self, _: RoundId, _: &mut Self::Memory) {}

    /// A channel's statistics cover the rounds after this one.
    fn statistics_after(_: &Self::Memory) -> RoundId {
        RoundId::default()
    }

    /// The lists that have no small bound.
    fn ledgers(&mut self) -> Ledgers<'_> {
        Vec::new()
    }

    fn ledgers_in(_: &mut Self::Memory) -> Ledgers<'_> {
        Vec::new()
    }

    fn scene(&self, frame: &Frame, setup: &Setup) -> Self::Scene;

    /// A leaderboard's score, with its unit.
    fn score(score: u64, look: Look) -> String;

    /// The game's lines in a profile, after the count of rounds and wins.
    fn career(career: &Career, look: Look) -> Vec<String>;
}

pub(crate) type TurnOf<'a, P> = Turn<'a, <P as Play>::Kit, <P as Play>::Memory>;

#[derive(Clone, Copy)]
pub(crate) struct About {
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
    Peek(fn(&P, &Frame, &Visit) -> Reply),
    /// Needs no running round.
    Own(Answer<P::Kit, P::Memory>),
}

type Answer<Kit, Memory> = fn(&Visit, &Kit, &mut Memory) -> Result<Reply, Halt>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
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
pub(crate) enum Heard<'a, Ruling> {
    Guesses(Vec<&'a str>),
    /// Meant as a guess, but not played. The card says why.
    Remark(&'a str, Ruling),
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
