//! The traits that a game implements, and the types that it shares with the rest of the bot.

mod board;
mod calendar;
mod chunked_list;
mod commands;
mod context;
mod game;
mod layout;
mod place;
mod player;
mod puzzle;
mod record;
mod round_info;
mod verdict;
mod word_rules;

pub(crate) use self::{
    board::{Block, Board, ProtectedBoard},
    calendar::{Calendar, closes_at, open_days, zones_like},
    chunked_list::{Chunk, ChunkedList, ChunkedLists},
    commands::{
        AnswerFrom, CommandSpec, CommonOptions, Deal, GameCommands, GameQuestion, GuessOption,
        Invocation, LanguageOption, MAX_LINE, MaybeSlow, OptionKind, OptionPairs, OptionSpec,
        Options, Players, SlowAnswer, StartOptions, WordOptions, options, unknown_language,
        unless_default,
    },
    context::{DealContext, GuessContext, Setup},
    game::{Cause, Game, GameCache, GameInfo, GameMemory, GuessSource, Heard, Play, RoundFacts},
    layout::{GameView, Layout, VerdictStyle},
    place::{Abilities, Home, Place},
    player::{Caller, Player},
    puzzle::{PuzzleGame, PuzzleInfo, PuzzleScore},
    record::{
        Best, Career, Credit, History, Outcome, PlayerResult, PlayerTotals, Record, StoredResult,
        Sum,
    },
    round_info::{Ending, RoundInfo},
    verdict::{GameVerdict, Mark},
    word_rules::WordRules,
};
