//! Choosing a puzzle's position: a letter or two shown, with a par that makes a good game.

use std::{collections::HashSet, ops::RangeInclusive};

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use crate::{
    games::hangman::{
        Game,
        engine::{Letters, Pattern, Solver},
        round::{MAX_LIVES, Mode, Pars, RoundOptions, USUAL_LENGTHS},
    },
    words::{Dictionary, Pool},
};

const PARS: RangeInclusive<u32> = 4..=8;
/// The most positions to solve: ample for a real dictionary. A small one gets the nearest par found.
const TRIES: usize = 200;
/// Each position belongs to one day in this many, so none comes again within a year. The date alone
/// decides, so that bots with databases of their own agree.
const CYCLE: i64 = 366;
/// The most positions to draw in looking for those of one day.
const DRAWS: usize = 100_000;

type Dealt = (Game, Vec<String>);

pub(in crate::games::hangman) fn deal(
    dictionary: &Dictionary,
    day: Option<i64>,
    rng: &mut StdRng,
) -> Option<Dealt> {
    let distance = |(game, _): &Dealt| {
        game.par
            .map(|par| par.abs_diff(par.clamp(*PARS.start(), *PARS.end())))
    };
    let mut others = Vec::new();
    // A small dictionary may have no good position for the day, and then any will do.
    for day in day.into_iter().map(Some).chain([None]) {
        for (word, shown) in positions(dictionary, day, rng) {
            match solved(word, &shown, dictionary, rng) {
                Some(dealt) if distance(&dealt) == Some(0) => return Some(dealt),
                dealt => others.extend(dealt),
            }
        }
    }
    others.into_iter().min_by_key(distance)
}

/// Different random positions that belong to the day, each as a word and its letters that show.
fn positions<'a>(
    dictionary: &'a Dictionary,
    day: Option<i64>,
    rng: &mut StdRng,
) -> Vec<(&'a str, Letters)> {
    let mut lengths = Vec::from_iter(dictionary.lengths(Pool::Common));
    if lengths.iter().any(|length| USUAL_LENGTHS.contains(length)) {
        lengths.retain(|length| USUAL_LENGTHS.contains(length));
    }
    let pools = Vec::from_iter(
        lengths
            .iter()
            .map(|&length| Vec::from_iter(dictionary.of_length(length, Pool::Common))),
    );
    let mut seen = HashSet::new();
    let draw = |_| {
        let (word, count) = (*pools.choose(rng)?.choose(rng)?, rng.random_range(1..=2));
        let shown: Letters = Vec::from_iter(word.chars())
            .sample(rng, count)
            .copied()
            .collect();
        let pattern = Pattern::of(word, &shown);
        let is_for_the_day = day.is_none_or(|day| day_of(&pattern) == day.rem_euclid(CYCLE));
        (is_for_the_day && seen.insert(pattern.as_str().to_owned())).then_some((word, shown))
    };
    (0..if day.is_some() { DRAWS } else { TRIES })
        .filter_map(draw)
        .take(TRIES)
        .collect()
}

fn day_of(pattern: &Pattern) -> i64 {
    let mut checksum = flate2::Crc::new();
    checksum.update(pattern.as_str().as_bytes());
    i64::from(checksum.sum()) % CYCLE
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
    fn a_days_position_belongs_to_that_day_of_the_year_and_has_a_good_par() {
        for language in Language::built_in() {
            let dictionary = &BUILT_IN.get(language.code).setup.dictionary;
            for day in (20_900..20_900 + CYCLE).step_by(61) {
                let (game, _) = deal(
                    dictionary,
                    Some(day),
                    &mut StdRng::seed_from_u64(day as u64),
                )
                .unwrap();
                assert_eq!(day_of(&game.pattern), day % CYCLE, "{language:?} {day}");
                assert!(PARS.contains(&game.par.unwrap()));
            }
        }
    }
}
