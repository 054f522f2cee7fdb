//! How commands and their options are declared and read.

mod common;
mod game;
mod invocation;
mod options;
mod spec;

pub(crate) use self::{
    common::{CommonOptions, GuessOption, LanguageOption, Players, WordOptions},
    game::{AnswerFrom, Deal, GameCommands, GameQuestion, MaybeSlow, SlowAnswer, StartOptions},
    invocation::Invocation,
    options::{Options, options, unless_default},
    spec::{CommandSpec, MAX_LINE, OptionKind, OptionPairs, OptionSpec, unknown_language},
};
