//! Quoting input safely.

const QUOTED_CHARACTERS: usize = 40;
const KEPT_AT_EACH_END: usize = 300;

/// The start of the input, safe to print.
pub(crate) fn excerpt(input: &str) -> String {
    let safe = input.chars().map(|c| if c.is_control() { ' ' } else { c });
    let cut = input.chars().nth(QUOTED_CHARACTERS).map(|_| '…');
    safe.take(QUOTED_CHARACTERS).chain(cut).collect()
}

/// A dot for each letter of a word that must not be shown.
pub(crate) fn masked(word: &str) -> String {
    "•".repeat(word.chars().count())
}

/// An error message, safe to print, with its middle cut out if it is long. A path, or another
/// crate's error, may quote input of any size.
pub(crate) fn abridged(message: impl std::fmt::Display) -> String {
    let safe = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
    let mut characters = Vec::from_iter(message.to_string().chars().map(safe));
    if characters.len() > 2 * KEPT_AT_EACH_END {
        characters.splice(KEPT_AT_EACH_END..characters.len() - KEPT_AT_EACH_END, ['…']);
    }
    String::from_iter(characters)
}
