//! What a game is written against.

mod command;
pub(crate) mod fit;
mod game;
mod given;
mod halt;
mod layout;
pub(crate) mod markup;
mod page;
mod place;
mod player;
mod record;
mod reply;
mod time;
mod turn;
mod verdict;
mod wording;

pub(crate) use self::{
    command::{Choices, Kind, MAX_LINE, MAX_TEXT, Opt, Spec},
    game::{About, Action, Cause, Ending, Heard, Play, TurnOf, Voice},
    given::{Given, PLAYERS},
    halt::{Halt, Mistake, Need, Refusal},
    layout::{Depict, Frame, GUESS_LINE, Layout, Verdicts},
    page::{Button, Draw, Form, Front, Look, Menu, Page, Picture, Tone},
    place::{Abilities, ChannelId, Home, MessageId, Place, RoundId, ServerId, TableKey, UserId},
    player::{Caller, Player},
    record::{Career, Credit, History, Outcome, Placing, Record, Share, Sum, Taker},
    reply::{Reply, ReplyKind},
    time::{DAY, MINUTE, Millis, SECOND},
    turn::{Setup, Turn, Visit},
    verdict::{Mark, Rule},
    wording::{Text, Wording, say, text},
};
