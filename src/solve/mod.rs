//! The solvers on the command line.

pub(crate) mod boggle;
pub(crate) mod hangman;
