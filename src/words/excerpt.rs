//! Quoting input in an error message.

const QUOTED_CHARACTERS: usize = 40;

/// Cut short, and safe to print.
pub(crate) fn excerpt(input: &str) -> String {
    let safe = input.chars().map(|c| if c.is_control() { ' ' } else { c });
    let cut = input.chars().nth(QUOTED_CHARACTERS).map(|_| '…');
    safe.take(QUOTED_CHARACTERS).chain(cut).collect()
}
