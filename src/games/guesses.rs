//! Playing guesses and showing their verdicts, in the same way for a channel's round and for an
//! attempt.

use super::{AnyGame, AnyVerdict, Caches};
use crate::{
    cards::{Viewer, markup::typed},
    play::{GameVerdict, GuessContext, Mark},
    words::{Dictionary, length},
};

/// Plays one message's guesses until the round is over. A verdict that voids the player's guesses
/// is returned alone, with an empty guess. `None` if the round cannot go on.
pub(crate) fn play_in_order<'a>(
    game: &mut AnyGame,
    seat: usize,
    guesses: Vec<&'a str>,
    cx: &mut GuessContext<Caches>,
) -> Option<Vec<(&'a str, AnyVerdict)>> {
    let mut verdicts = Vec::new();
    for guess in guesses {
        match game.play(seat, guess, cx)? {
            verdict if verdict.voids_guesses() => return Some(vec![("", verdict)]),
            verdict => verdicts.push((guess, verdict)),
        }
        if game.is_over() {
            break;
        }
    }
    Some(verdicts)
}

/// A guess from this text in its real spelling, or masked if it is a blocked word that did not
/// score.
pub(crate) fn safe_to_show(
    game: &AnyGame,
    guess: &str,
    text: &str,
    verdict: AnyVerdict,
    dictionary: &Dictionary,
) -> String {
    // A hint or a remark speaks of letters, even where they make a word.
    let is_word = length(guess) > 1 && verdict.mark() != Mark::Hint;
    let spelling = if is_word {
        dictionary.spelling_as_typed(guess, text)
    } else {
        guess
    };
    match verdict.mark() {
        Mark::Hit => game
            .spelling_of_hit(guess)
            .unwrap_or_else(|| spelling.to_owned()),
        _ => typed(spelling, dictionary),
    }
}

/// A verdict as a line for the guesser alone, and so without their name.
pub(crate) fn private_line(guess: &str, verdict: AnyVerdict, viewer: Viewer) -> String {
    format!(
        "{} {}",
        verdict.mark().emoji(),
        verdict.explain(guess, viewer)
    )
}
