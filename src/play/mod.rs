//! What a game is written against.

mod board;
mod calendar;
mod command;
mod daily;
pub(crate) mod fit;
mod form;
mod game;
mod given;
mod halt;
mod languages;
mod layout;
mod ledger;
pub(crate) mod markup;
mod page;
mod place;
mod player;
mod proofreading;
mod record;
mod reply;
mod time;
mod turn;
mod verdict;
mod word_lists;
mod wording;

pub(crate) use self::{
    board::{Block, Board, Guarded},
    calendar::{Calendar, zones_like},
    command::{Choices, Kind, MAX_LINE, MAX_TEXT, Opt, Spec},
    daily::{Daily, DailyScore, chance_of, closes_at, open_days},
    form::{Field, Form, GUESS_OPTION},
    game::{About, Action, Cause, Ending, Heard, Play, TurnOf, Voice},
    given::{Given, LANGUAGE, PLAYERS, Terms, unknown_language},
    halt::{Halt, Mistake, Need, Refusal},
    languages::Languages,
    layout::{Depict, Frame, GUESS_LINE, Layout, Verdicts},
    ledger::{Chunk, Ledger, Ledgers},
    page::{Button, Draw, Front, Look, Menu, Page, Picture, Tone},
    place::{Abilities, ChannelId, Home, MessageId, Place, RoundId, ServerId, TableKey, UserId},
    player::{Caller, Player},
    record::{Best, Career, Credit, History, Outcome, Placing, Record, Share, Sum, Taker},
    reply::{PuzzleUpdate, Redraw, Reply, ReplyKind},
    time::{DAY, HOUR, MINUTE, Millis, SECOND},
    turn::{Setup, Turn, Visit},
    verdict::{Mark, Rule},
    word_lists::WordLists,
    wording::{Text, Wording, say, text},
};
