//! Why a request was not carried out: it was a mistake, or something must be fetched first.

use std::fmt::Debug;

use crate::{
    cards::{Refusal, UserError},
    ids::RoundId,
};

/// What a game cannot get for itself. It is asked again once this is at hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Need {
    /// One of the few threads that may search.
    Search,
    /// Time for many searches, away from the table. A command that changes something is then given to
    /// the table again, so it must keep what it worked out.
    Leisure,
    /// The game's results at this table, in the rounds after this one.
    History(RoundId),
    /// Each player's result in this round.
    Results(RoundId),
}

#[derive(Debug)]
pub(crate) enum Halt<N = Need> {
    Refused(Refusal),
    Needs(N),
}

impl<N> From<Refusal> for Halt<N> {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<M: UserError, N> From<M> for Halt<N> {
    fn from(mistake: M) -> Self {
        Self::Refused(mistake.into())
    }
}
