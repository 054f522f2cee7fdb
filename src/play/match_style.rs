//! How the players of a match compete.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum MatchStyle {
    /// The channel plays one round together.
    #[default]
    Shared,
    /// Each player has a private attempt at the same puzzle.
    Race,
}
