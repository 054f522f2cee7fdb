//! What the bot chooses in a round: the word's length, and the word.

use std::ops::RangeInclusive;

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{Game, record::LEAST_RANKED_PAR};
use crate::words::{Dictionary, Pool};

pub(crate) const USUAL_LENGTHS: RangeInclusive<usize> = 5..=9;
/// The number of candidates that are sampled when an answer is picked.
const SAMPLE: usize = 32;

/// Picks a usual length at which the round is ranked. Failing that any usual one, or else any.
pub(super) fn default_length(
    available: &[usize],
    par_of: impl Fn(usize) -> Option<u32>,
    rng: &mut impl Rng,
) -> Option<usize> {
    let mut usual = Vec::from_iter(USUAL_LENGTHS.filter(|length| available.contains(length)));
    usual.shuffle(rng);
    let is_ranked = |&&length: &&usize| par_of(length).is_none_or(|par| par >= LEAST_RANKED_PAR);
    let ranked = usual.iter().find(is_ranked);
    ranked.or(usual.first()).or(available.choose(rng)).copied()
}

/// Picks the word that a round begins with, which may be as rare as its pool allows.
pub(super) fn pick_first_answer<'a>(
    words: &[&'a str],
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> Option<&'a str> {
    sample(words, dictionary, rng).min_by_key(|word| dictionary.is_inflection(word))
}

/// Picks the answer to show. Losing to a familiar word that is no mere plural feels fairer.
pub(super) fn pick_answer<'a>(
    words: &[&'a str],
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> Option<&'a str> {
    sample(words, dictionary, rng).min_by_key(|word| {
        (
            !dictionary.is_common(word),
            dictionary.is_inflection(word),
            dictionary.familiarity(word),
        )
    })
}

/// Drops the words that a cheat must not end on, unless no other is left.
pub(super) fn keep_fit_words(words: &mut Vec<&str>, game: &Game, dictionary: &Dictionary) {
    let is_fit: &dyn Fn(&&str) -> bool = match game.options.pool {
        Pool::All => &|word| dictionary.is_suitable(word),
        // A puzzle keeps its words, though one may have been blocked since it was dealt.
        Pool::Common if game.dealt_moves > 0 => &|word| !dictionary.language().is_blocked(word),
        Pool::Common => return,
    };
    if words.iter().any(is_fit) {
        words.retain(is_fit);
    }
}

/// A few of the words: suitable ones, if there are any.
fn sample<'a>(
    words: &[&'a str],
    dictionary: &Dictionary,
    rng: &mut impl Rng,
) -> impl Iterator<Item = &'a str> {
    let is_suitable = |word: &&str| dictionary.is_suitable(word);
    let mut few = Vec::from_iter(words.sample(rng, SAMPLE).copied().filter(is_suitable));
    if few.is_empty() {
        let any = words.iter().copied().find(is_suitable);
        few.extend(any.or(words.choose(rng).copied()));
    }
    few.into_iter()
}
