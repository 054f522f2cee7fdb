//! Arguments, settings, wiring, and the owner's tools.

pub(crate) mod cli;
pub(crate) mod config;
mod doctor;
pub(crate) mod monitor;
