//! Reading JSON that this or an earlier release stored. No other code knows the old formats.

mod format_2;
mod format_3;
#[cfg(test)]
mod tests;

use serde::de::{DeserializeOwned, Error};
use serde_json::Value;

use crate::{
    attempt::{Attempt, Puzzle},
    session::Session,
    settings::Settings,
};

/// The format that this release writes.
pub(crate) const FORMAT: i64 = 4;

/// A value that is stored as JSON, beside the number of its format.
pub(crate) trait Versioned: DeserializeOwned {
    /// Turns JSON of an earlier format into the current one. `None` if it has the wrong shape, or
    /// if no earlier format had such a value.
    fn upgrade(_format: i64, _old: Value) -> Option<Value> {
        None
    }

    fn read(format: i64, json: &str) -> serde_json::Result<Self> {
        if format == FORMAT {
            return serde_json::from_str(json);
        }
        let upgraded = Self::upgrade(format, serde_json::from_str(json)?);
        serde_json::from_value(
            upgraded.ok_or_else(|| Error::custom(format!("not a value of format {format}")))?,
        )
    }
}

impl Versioned for Session {
    fn upgrade(format: i64, old: Value) -> Option<Value> {
        match format {
            2 => format_3::session(format_2::session(&old)?),
            3 => format_3::session(old),
            _ => None,
        }
    }
}

impl Versioned for Attempt {
    fn upgrade(format: i64, old: Value) -> Option<Value> {
        format_3::attempt(old).filter(|_| format == 3)
    }
}

impl Versioned for Puzzle {
    fn upgrade(format: i64, old: Value) -> Option<Value> {
        format_3::puzzle(old).filter(|_| format == 3)
    }
}

impl Versioned for Settings {
    fn upgrade(format: i64, old: Value) -> Option<Value> {
        format_3::settings(old).filter(|_| format == 3)
    }
}

/// Upgrades a chunk's items, which are the same in formats 3 and 4.
pub(crate) fn chunk(format: i64, items: Value) -> Option<Value> {
    (3..=FORMAT).contains(&format).then_some(items)
}
