//! The one declaration of the commands. Registration, parsing and completion all read it.

use super::{Command, Query, given::Given};
use crate::{
    boggle::{self, Level, MAX_SECONDS, Scoring},
    hangman::{self, MAX_LIVES, Mode},
    house_rules::RuleChange,
    mistake::Mistake,
    place::{ChannelId, UserId},
    session::{
        GameKind::{self, Boggle, Hangman},
        Options, Start,
    },
    standing::Period,
    words::Pool,
};

/// The longest message that Discord lets anyone send.
pub(crate) const MAX_TEXT: usize = 4000;

pub(crate) struct Spec {
    /// A command, or a command and its subcommand.
    pub(crate) path: &'static str,
    pub(crate) about: &'static str,
    pub(crate) options: &'static [Opt],
    pub(super) build: fn(&Given) -> Result<Command, Mistake>,
}

pub(crate) struct Opt {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) kind: Kind,
    pub(crate) required: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Number { min: u32, max: u32 },
    Text { max: usize },
    Flag,
    Choice(&'static [&'static str]),
    User,
    Channel,
}

/// The names of a choice's values, and what each means.
pub(super) struct Choices<T: 'static> {
    pub(super) names: &'static [&'static str],
    pub(super) values: &'static [T],
}

impl<T: PartialEq> Choices<T> {
    /// `None` for the first value, which is the default and need not be said.
    pub(super) fn name_unless_default(&self, value: &T) -> Option<&'static str> {
        let mut others = self.names.iter().zip(self.values).skip(1);
        others
            .find(|(_, other)| *other == value)
            .map(|(name, _)| *name)
    }
}

pub(super) const POOLS: Choices<Pool> = Choices {
    names: &["common", "all"],
    values: &[Pool::Common, Pool::All],
};
pub(super) const MODES: Choices<Mode> = Choices {
    names: &["evil", "perfect", "fair"],
    values: &[Mode::Evil, Mode::Perfect, Mode::Fair],
};
pub(super) const SOLO: Choices<bool> = Choices {
    names: &["anyone", "me"],
    values: &[false, true],
};
pub(super) const LEVELS: Choices<Level> = Choices {
    names: &["perfect", "normal", "easy"],
    values: &[Level::Perfect, Level::Normal, Level::Easy],
};
pub(super) const RULES: Choices<Scoring> = Choices {
    names: &["default", "classic"],
    values: &[Scoring::Length, Scoring::Classic],
};
const SIZES: Choices<usize> = Choices {
    names: &["4", "5"],
    values: &[4, 5],
};

const GAMES: Choices<GameKind> = Choices {
    names: &["boggle", "hangman"],
    values: &[Boggle, Hangman],
};
const PERIODS: Choices<Period> = Choices {
    names: &["week", "month", "all"],
    values: &Period::EACH,
};

const fn optional(name: &'static str, kind: Kind, about: &'static str) -> Opt {
    Opt {
        name,
        about,
        kind,
        required: false,
    }
}

const fn required(name: &'static str, kind: Kind, about: &'static str) -> Opt {
    Opt {
        name,
        about,
        kind,
        required: true,
    }
}

const fn bare(
    path: &'static str,
    about: &'static str,
    build: fn(&Given) -> Result<Command, Mistake>,
) -> Spec {
    Spec {
        path,
        about,
        options: &[],
        build,
    }
}

const PLAYERS: Opt = optional(
    "players",
    Kind::Choice(SOLO.names),
    "Who may guess (default: anyone)",
);

const HANGMAN_OPTIONS: &[Opt] = &[
    // The range is wide so that the game, which knows the dictionary, can name the lengths it has.
    optional(
        "length",
        Kind::Number { min: 0, max: 9999 },
        "Letters in the word (default: 5 to 9)",
    ),
    optional(
        "lives",
        Kind::Number {
            min: 1,
            max: MAX_LIVES,
        },
        "Misses that end the game",
    ),
    optional(
        "words",
        Kind::Choice(POOLS.names),
        "Common words (default), or rare ones too",
    ),
    optional("count", Kind::Flag, "Show how many words remain"),
    optional(
        "mode",
        Kind::Choice(MODES.names),
        "evil cheats (default), perfect cheats flawlessly, fair picks a word and keeps it",
    ),
    PLAYERS,
];

const BOGGLE_OPTIONS: &[Opt] = &[
    optional("size", Kind::Choice(SIZES.names), "4x4 (default) or 5x5"),
    optional(
        "board",
        Kind::Text { max: 200 },
        "Your own board, row by row, from 3x3 to 6x6",
    ),
    optional(
        "seconds",
        Kind::Number {
            min: 0,
            max: MAX_SECONDS,
        },
        "Time to search (default: 180; 0 for no clock)",
    ),
    optional(
        "computer",
        Kind::Choice(LEVELS.names),
        "How many words it knows (default: perfect)",
    ),
    optional(
        "secret",
        Kind::Flag,
        "Words are private, and those that two players find cancel out",
    ),
    optional(
        "rules",
        Kind::Choice(RULES.names),
        "classic: the boxed game's scores and lengths",
    ),
    PLAYERS,
];

pub(crate) const COMMANDS: &[Spec] = &[
    Spec {
        path: "hangman start",
        about: "Start hangman against a bot that cheats",
        options: HANGMAN_OPTIONS,
        build: start_hangman,
    },
    bare("hangman hint", "Name the best letter", |_| {
        Ok(Command::Hint(Hangman))
    }),
    bare(
        "hangman stop",
        "Give up and see the word; after a guess, that is a loss",
        |_| Ok(Command::Stop(Hangman)),
    ),
    bare(
        "hangman review",
        "See how the bot cheated in the last game",
        |_| Ok(Command::Review),
    ),
    bare("hangman stats", "This channel's wins and losses", |_| {
        Ok(Command::Query(Query::HangmanStats))
    }),
    Spec {
        path: "boggle start",
        about: "Start Boggle against the computer",
        options: BOGGLE_OPTIONS,
        build: start_boggle,
    },
    bare(
        "boggle hint",
        "The start of a word that is still there, for half its points",
        |_| Ok(Command::Hint(Boggle)),
    ),
    bare(
        "boggle done",
        "End the round, and let the computer play",
        |_| Ok(Command::Stop(Boggle)),
    ),
    bare("boggle words", "Every word of the last round", |_| {
        Ok(Command::AllWords)
    }),
    Spec {
        path: "boggle show",
        about: "Draw a word of the last round on its board",
        options: &[required(
            "word",
            Kind::Text { max: 100 },
            "The word to draw",
        )],
        build: |given| Ok(Command::Show(given.text("word").unwrap_or_default().into())),
    },
    bare(
        "boggle stats",
        "This channel's scores since the last reset",
        |_| Ok(Command::BoggleStats),
    ),
    bare(
        "boggle reset",
        "Post the final scores, and start afresh",
        |_| Ok(Command::Reset),
    ),
    Spec {
        path: "guess",
        about: "Guess a letter or a word, and get the verdict privately",
        options: &[required(
            "text",
            Kind::Text { max: MAX_TEXT },
            "A letter, a word, or several Boggle words",
        )],
        build: |given| {
            Ok(Command::Guess(
                given.text("text").unwrap_or_default().into(),
            ))
        },
    },
    Spec {
        path: "leaderboard",
        about: "This server's best players",
        options: &[
            optional(
                "game",
                Kind::Choice(GAMES.names),
                "Which game (default: both)",
            ),
            optional(
                "period",
                Kind::Choice(PERIODS.names),
                "This week, this month, or all time (default)",
            ),
        ],
        build: leaderboard,
    },
    Spec {
        path: "profile",
        about: "A player's record in this server",
        options: &[optional("player", Kind::User, "Whose (default: yours)")],
        build: |given| {
            Ok(Command::Query(Query::Profile(
                given.id("player").map(UserId),
            )))
        },
    },
    Spec {
        path: MANAGERS_ONLY,
        about: "Where games can start, and whether the bot reacts",
        options: &[
            optional(
                "allow",
                Kind::Channel,
                "Start games only here, and in other allowed channels",
            ),
            optional("deny", Kind::Channel, "Start no games here"),
            optional(
                "everywhere",
                Kind::Flag,
                "Let games start in every channel again",
            ),
            optional("reactions", Kind::Flag, "React to guesses"),
        ],
        build: settings,
    },
    bare(
        "privacy",
        "What is stored about you, and how to delete it",
        |_| Ok(Command::Query(Query::Privacy)),
    ),
    bare("help", "How to play both games", |_| {
        Ok(Command::Query(Query::Help))
    }),
];

pub(crate) const MANAGERS_ONLY: &str = "settings";

/// Reached through buttons, and never registered, so that nobody deletes their data by a slip.
pub(super) const BUTTON_COMMANDS: &[Spec] = &[
    bare("privacy confirm", "Ask before deleting", |_| {
        Ok(Command::Query(Query::ConfirmErasure))
    }),
    bare("privacy delete", "Delete your data", |_| {
        Ok(Command::Query(Query::Erase))
    }),
];

/// Discord wants a description for a command that only holds subcommands.
pub(crate) const GROUPS: &[(&str, &str)] = &[
    ("hangman", "Hangman against a bot that cheats"),
    ("boggle", "Boggle against the computer"),
];

fn start_hangman(given: &Given) -> Result<Command, Mistake> {
    let options = hangman::Options {
        length: given.number("length").map(|length| length as usize),
        lives: given.number("lives"),
        pool: given.choice("words", &POOLS).unwrap_or_default(),
        count: given.flag("count").unwrap_or_default(),
        mode: given.choice("mode", &MODES).unwrap_or_default(),
    };
    Ok(start(Options::Hangman(options), given))
}

fn start_boggle(given: &Given) -> Result<Command, Mistake> {
    let board = given.text("board").map(str::parse).transpose();
    let options = boggle::Options {
        size: given.choice("size", &SIZES),
        board: board.map_err(Mistake::BadBoard)?,
        seconds: given.number("seconds"),
        computer: given.choice("computer", &LEVELS).unwrap_or_default(),
        secret: given.flag("secret").unwrap_or_default(),
        scoring: given.choice("rules", &RULES).unwrap_or_default(),
    };
    Ok(start(Options::Boggle(options), given))
}

fn start(options: Options, given: &Given) -> Command {
    let solo = given.choice("players", &SOLO).unwrap_or_default();
    Command::Start(Start { options, solo })
}

fn leaderboard(given: &Given) -> Result<Command, Mistake> {
    let (game, period) = (
        given.choice("game", &GAMES),
        given.choice("period", &PERIODS),
    );
    Ok(Command::Query(Query::Leaderboard {
        game,
        period: period.unwrap_or_default(),
    }))
}

fn settings(given: &Given) -> Result<Command, Mistake> {
    Ok(Command::Query(Query::Settings(RuleChange {
        everywhere: given.flag("everywhere").unwrap_or_default(),
        allow: given.id("allow").map(ChannelId),
        deny: given.id("deny").map(ChannelId),
        reactions: given.flag("reactions"),
    })))
}
