//! Solvers for the command line.

pub(crate) mod boggle;
