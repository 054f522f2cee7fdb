//! The traits that a game implements, and the types that it shares with the rest of the bot.

mod board;
mod calendar;
mod chunked_list;
mod commands;
mod game;
mod layout;
mod match_style;
mod place;
mod player;
mod puzzle;
mod record;
mod round_info;
mod theme;
mod verdict;
mod word_rules;

pub(crate) use self::{
    board::{Block, Board, ProtectedBoard},
    calendar::{Calendar, closes_at, open_days, zones_like},
    chunked_list::{Chunk, ChunkedList, ChunkedLists},
    commands::{
        CommandSpec, CommonOptions, GuessOption, ID, Invocation, LanguageOption, OptionKind,
        OptionPairs, OptionSpec, Options, Players, UnfinishedCommand, WordOptions, list_name,
        options, unknown_language, unless_default,
    },
    game::{
        AnswerFrom, Cause, Deal, DealContext, Game, GameCache, GameCommands, GameInfo, GameMemory,
        GameQuestion, GuessContext, GuessSource, Heard, Lives, MaybeSlow, Play, RoundFacts, Setup,
        SlowAnswer, StartOptions,
    },
    layout::{AGAIN, GameView, Layout, Room, VerdictStyle},
    match_style::MatchStyle,
    place::{Abilities, Home, Place},
    player::{Caller, Player},
    puzzle::{AttemptScore, FoundWord, PuzzleGame, PuzzleInfo, PuzzleScore, RaceScoring},
    record::{
        Best, Career, Credit, History, Outcome, PlayerResult, PlayerTotals, Record, StoredResult,
        Sum,
    },
    round_info::{Ending, RoundInfo},
    theme::{Theme, ThemeName},
    verdict::{GameVerdict, Hold, Mark},
    word_rules::WordRules,
};
