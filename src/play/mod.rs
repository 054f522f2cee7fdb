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
mod word_lists;

pub(crate) use self::{
    board::{Block, Board, Guarded},
    calendar::{Calendar, zones_like},
    command::{Choices, Kind, MAX_LINE, Opt, Spec},
    daily::{Daily, DailyScore, chance_of, closes_at, open_days},
    game::{About, Action, Cause, Heard, Play, TurnOf, Voice},
    given::{Given, LANGUAGE, PLAYERS, Terms, unknown_language},
    halt::{Halt, Need},
    layout::{Depict, Layout, Verdicts},
    ledger::{Chunk, Ledger, Ledgers},
    place::{Abilities, Home, Place},
    player::{Caller, Player},
    record::{Best, Career, Credit, History, Outcome, Placing, Record, Share, Sum, Taker},
    round_info::{Ending, Frame},
    turn::{Setup, Turn, Visit},
    verdict::{Mark, Rule},
    word_lists::WordLists,
};
