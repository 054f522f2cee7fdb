//! Requests that cannot be carried out. `view` words them.

use crate::{
    boggle::GridError,
    place::{ChannelId, MessageId, Place},
    session::GameKind,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mistake {
    UnknownCommand,
    UnknownSubcommand {
        group: &'static str,
        known: Vec<&'static str>,
    },
    TakenForChat,
    UnknownOption {
        typed: String,
        known: Vec<&'static str>,
    },
    RepeatedOption(&'static str),
    MissingOption(&'static str),
    BadOption {
        name: &'static str,
        expected: String,
    },
    TooLong {
        limit: usize,
    },

    AlreadyRunning {
        game: GameKind,
        place: Place,
        card: Option<MessageId>,
    },
    NoRound,
    OtherGame {
        running: GameKind,
    },
    OldCard,
    NotYoursToEnd {
        host: String,
    },
    SoloRound {
        host: String,
    },
    NothingToRepeat,
    NoFinishedRound(GameKind),

    NoSuchLength {
        available: Vec<usize>,
    },
    NotOneGuess,
    DoesNotFit,
    NoCheating,

    BadBoard(GridError),
    SizeDisagrees {
        size: usize,
        side: usize,
    },
    NoWordsGiven,
    TooManyWords {
        limit: usize,
    },
    TypedInSecret,
    NoHintLeft,
    NotOfThatRound,
    ResetInRound,
    NotYoursToReset,

    NoProfile {
        own: bool,
    },
    ServersOnly,
    NotAManager,
    TooManyChannels {
        limit: usize,
    },
    NotInThisChannel {
        instead: Vec<ChannelId>,
    },

    MissingPermission(&'static str),
    Busy,
    /// The database failed, or the bot did. Nothing was changed.
    Fault,
}
