//! Choosing a puzzle's position: a letter or two shown, with a par that makes a good game.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
};

use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    games::hangman::{
        Game,
        engine::{Letters, Pattern, Solver},
        round::{MAX_LIVES, Mode, Pars, RoundOptions, USUAL_LENGTHS},
    },
    words::{Dictionary, Pool},
};

const PARS: RangeInclusive<u32> = 4..=8;
/// Words that are shorter than usual are a last resort. Some packs have too few hard positions without.
const LENGTHS: RangeInclusive<usize> = 4..=*USUAL_LENGTHS.end();
/// The most positions to solve: ample for a real dictionary. A small one gets the nearest par found.
const TRIES: usize = 200;
/// Each position belongs to one day in this many, so none comes again within a year. The date alone
/// decides, so that bots with databases of their own agree.
const CYCLE: i64 = 366;
type Dealt = (Game, Vec<String>);
/// A word, and its letters that show.
type Position<'a> = (&'a str, Letters);

pub(in crate::games::hangman) fn deal(
    dictionary: &Dictionary,
    day: Option<i64>,
    rng: &mut StdRng,
) -> Option<Dealt> {
    let distance = |(game, _): &Dealt| {
        game.par
            .map(|par| par.abs_diff(par.clamp(*PARS.start(), *PARS.end())))
    };
    let (pools, mut others) = (pools(dictionary), Vec::new());
    // A small dictionary may have no good position for the day, and then any will do.
    for day in day.into_iter().map(Some).chain([None]) {
        let mut positions = match day {
            Some(day) => positions_of_day(&pools, day, rng),
            None => any_positions(&pools, rng),
        };
        positions.sort_by_key(|(word, _)| !USUAL_LENGTHS.contains(&word.chars().count()));
        for (word, shown) in positions {
            match solved(word, &shown, dictionary, rng) {
                Some(dealt) if distance(&dealt) == Some(0) => return Some(dealt),
                dealt => others.extend(dealt),
            }
        }
        // A par that is one off is better than a position from another day.
        if others.iter().any(|dealt| distance(dealt) == Some(1)) {
            break;
        }
    }
    others.into_iter().min_by_key(distance)
}

/// The words of each length that a puzzle can have.
fn pools(dictionary: &Dictionary) -> Vec<Vec<&str>> {
    let mut lengths = Vec::from_iter(dictionary.lengths(Pool::Common));
    if lengths.iter().any(|length| LENGTHS.contains(length)) {
        lengths.retain(|length| LENGTHS.contains(length));
    }
    let pool = |length| dictionary.of_length(length, Pool::Common).collect();
    lengths.into_iter().map(pool).collect()
}

fn any_positions<'a>(pools: &[Vec<&'a str>], rng: &mut StdRng) -> Vec<Position<'a>> {
    let draw = |_| {
        let (word, count) = (*pools.choose(rng)?.choose(rng)?, rng.random_range(1..=2));
        let letters = Vec::from_iter(word.chars());
        Some((word, letters.sample(rng, count).copied().collect()))
    };
    (0..TRIES).filter_map(draw).collect()
}

/// The day's share of all positions, shuffled. They are handed round in order of how many words fit,
/// so that every day gets some of the few that are hard enough.
fn positions_of_day<'a>(pools: &[Vec<&'a str>], day: i64, rng: &mut StdRng) -> Vec<Position<'a>> {
    let mut families = HashMap::new();
    for &word in pools.iter().flatten() {
        let mut places = BTreeMap::<char, u64>::new();
        for (place, letter) in word.chars().enumerate() {
            *places.entry(letter).or_default() |= 1_u64.wrapping_shl(place as u32);
        }
        let (length, places) = (word.chars().count(), Vec::from_iter(places));
        for (index, &one) in places.iter().enumerate() {
            for &other in &places[index..] {
                families.entry((length, one, other)).or_insert((0, word)).0 += 1;
            }
        }
    }
    let mut families = Vec::from_iter(families);
    families.sort_unstable_by_key(|&(shown, (size, _))| (Reverse(size), shown));
    let share = families
        .into_iter()
        .skip(day.rem_euclid(CYCLE) as usize)
        .step_by(CYCLE as usize);
    let position =
        |((_, (one, _), (other, _)), (_, word))| (word, Letters::from_iter([one, other]));
    let mut positions = Vec::from_iter(share.take(TRIES).map(position));
    positions.shuffle(rng);
    positions
}

/// The game at a position, with the words that fit it. `None` unless its par is proved.
fn solved(word: &str, shown: &Letters, dictionary: &Dictionary, rng: &mut StdRng) -> Option<Dealt> {
    let pattern = Pattern::of(word, shown);
    let options = RoundOptions {
        length: Some(pattern.len()),
        lives: Some(MAX_LIVES),
        mode: Mode::Perfect,
        ..RoundOptions::default()
    };
    let fitting = |pool| {
        dictionary
            .of_length(pattern.len(), pool)
            .filter(|word| pattern.admits(word, shown))
    };
    let words = Vec::from_iter(fitting(Pool::Common));
    let advice = Solver::of(dictionary).advise(&words, shown);
    if !advice.exact || pattern.blanks() == 0 {
        return None;
    }
    // The puzzle keeps the common inflections too, to tell a player who names one why it is wrong.
    let kept = fitting(Pool::All)
        .filter(|word| dictionary.is_common(word))
        .map(String::from)
        .collect();
    let moves = Vec::from_iter(shown.iter().map(String::from));
    let dealt = Game::deal(options, dictionary, &Pars::default(), &[], rng).ok()?;
    Some((
        Game {
            word: word.to_owned(),
            pattern,
            dealt_moves: moves.len(),
            moves,
            par: Some(advice.par),
            remaining: words.len(),
            ..dealt
        },
        kept,
    ))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::{features::testing::BUILT_IN, words::Language};

    #[test]
    fn a_days_position_is_its_own_and_has_a_good_par() {
        for language in Language::built_in() {
            let dictionary = &BUILT_IN.get(language.code).setup.dictionary;
            let (pools, mut seen) = (pools(dictionary), std::collections::HashSet::new());
            for day in [0, 1, 2, 120, 240, 365].map(|days| 20_900 + days) {
                let rng = &mut StdRng::seed_from_u64(day as u64);
                let own = positions_of_day(&pools, day, rng);
                let own = Vec::from_iter(own.iter().map(|(word, shown)| Pattern::of(word, shown)));
                assert!(
                    own.iter()
                        .all(|pattern| seen.insert(pattern.as_str().to_owned()))
                );
                let (game, _) = deal(dictionary, Some(day), rng).unwrap();
                assert!(own.contains(&game.pattern), "{language:?} {day}");
                assert!((3..=9).contains(&game.par.unwrap()));
            }
        }
    }
}
