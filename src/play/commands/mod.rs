//! How commands and their options are declared and read.

mod common;
mod invocation;
mod options;
mod spec;

pub(crate) use self::{
    common::{CommonOptions, GuessOption, ID, LanguageOption, Players, WordOptions},
    invocation::{Invocation, UnfinishedCommand},
    options::{Options, options, unless_default},
    spec::{CommandSpec, OptionKind, OptionPairs, OptionSpec, list_name, unknown_language},
};
