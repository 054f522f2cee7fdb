//! A component's `custom_id`: a command line, then `@` and a round if it is bound to one. Old cards
//! keep their buttons for ever, so this format must stay readable.

use crate::ids::RoundId;

const ROUND_SEPARATOR: char = '@';

pub(super) fn encode(line: &str, round: Option<RoundId>) -> String {
    match round {
        Some(round) => format!("{line}{ROUND_SEPARATOR}{}", round.0),
        None => line.to_owned(),
    }
}

pub(super) fn decode(custom_id: &str) -> (&str, Option<RoundId>) {
    match custom_id.split_once(ROUND_SEPARATOR) {
        Some((line, round)) => (line, Some(RoundId(round.parse().unwrap_or_default()))),
        None => (custom_id, None),
    }
}
