//! What a game is written against.

mod board;
mod calendar;
mod command;
mod daily;
mod game;
mod given;
mod halt;
mod layout;
mod ledger;
mod place;
mod player;
mod record;
mod round_info;
mod turn;
mod verdict;
mod word_rules;

pub(crate) use self::{
    board::{Block, Board, ProtectedBoard},
    calendar::{Calendar, zones_like},
    command::{Choices, CommandSpec, MAX_LINE, OptionKind, OptionSpec},
    daily::{Daily, DailyScore, chance_of, closes_at, open_days},
    game::{Action, Cause, GameInfo, GuessSource, Heard, Play, TurnOf},
    given::{CommonOptions, Given, LANGUAGE, PLAYERS, unknown_language},
    halt::{Halt, Need},
    layout::{GameView, Layout, VerdictStyle},
    ledger::{Chunk, ChunkedList, ChunkedLists},
    place::{Abilities, Home, Place},
    player::{Caller, Player},
    record::{
        Best, Career, Credit, History, Outcome, PlayerResult, PlayerTotals, Record, StoredResult,
        Sum,
    },
    round_info::{Ending, RoundInfo},
    turn::{GameQuestion, Setup, Turn},
    verdict::{GameVerdict, Mark},
    word_rules::WordRules,
};
