//! Arguments, settings, wiring, and the owner's tools.

pub(crate) mod cli;
mod config;
mod doctor;
mod dot_env;
mod monitor;
mod sources;
