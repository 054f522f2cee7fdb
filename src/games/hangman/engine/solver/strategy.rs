//! Par and each side's best move, put together from yes-or-no questions.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{candidate::Candidate, position::Position, search::Search, symbols::Symbols};
use crate::{
    games::hangman::engine::family::Places,
    words::{MAX_LETTERS, Symbol},
};

/// The most misses possible: every letter but one, since a word has at least one letter.
const MOST_MISSES: u32 = MAX_LETTERS as u32 - 1;

/// The first work limit in a [`race`]: enough for the easy proofs.
const FIRST_EFFORT: u64 = 1_000_000;

/// Candidates that have a letter in the same places.
pub(super) struct Family<'a> {
    pub(super) places: Places,
    position: Position<'a>,
}

impl Family<'_> {
    /// The lives that this answer costs the guesser.
    fn miss_cost(&self) -> u32 {
        u32::from(self.places == Places::NOWHERE)
    }
}

/// The fewest misses that the guesser is proven able to keep to, given that `floor` are forced.
/// `progress` is told the range that par is in, before each question.
pub(super) fn par(
    search: &mut Search,
    position: &Position,
    floor: u32,
    mut progress: impl FnMut(RangeInclusive<u32>),
) -> u32 {
    // Each miss rules out a letter and a word, and one of each must remain.
    let most = letters_in(&position.set)
        .count()
        .min(position.set.len() as u32)
        .saturating_sub(1);
    let (mut low, mut high) = (floor, most);
    while low < high {
        progress(low..=high);
        // Close in from above, where proofs are cheap.
        let misses = high - (high - low) / 4;
        if search.can_force(position, misses) {
            low = misses;
        } else {
            high = misses - 1;
        }
    }
    high
}

/// The most frequent letter that keeps the guesser to `par`.
pub(super) fn best_letter(
    search: &mut Search,
    position: &Position,
    guessed: Symbols,
    par: u32,
) -> Option<Symbol> {
    let ranked = by_frequency(&position.set, guessed);
    let keeps_par = |&letter: &Symbol| {
        let answers = families(position, letter);
        !answers.iter().any(|family| costs(search, family, par + 1))
    };
    let mut letters = ranked.iter().copied();
    letters.find(keeps_par).or(ranked.first().copied())
}

/// The family that costs the guesser most; of those the largest, and then the first.
pub(super) fn best_family<'a>(
    search: &mut Search,
    position: &Position<'a>,
    letter: Symbol,
) -> Option<Family<'a>> {
    let mut rivals = families(position, letter).into_iter();
    let mut leader = rivals.next()?;
    let mut reached = 0;
    for rival in rivals {
        if overtakes(search, &rival, &leader, &mut reached) {
            leader = rival;
        }
    }
    Some(leader)
}

/// Whether `rival` costs the guesser more than `leader`. Raises `reached`, a cost that the leader
/// is known to reach, until one family falls behind. This never needs the winner's full cost, which
/// is the slowest thing to prove.
fn overtakes(search: &mut Search, rival: &Family, leader: &Family, reached: &mut u32) -> bool {
    loop {
        let next = *reached + 1;
        let leader_is_safe = match race(search, rival, leader, next) {
            (Some(false), _) => return false,
            (_, leader_reaches) => leader_reaches == Some(true),
        };
        if !leader_is_safe && !costs(search, rival, next) {
            return false;
        }
        *reached = next;
        if !leader_is_safe && !costs(search, leader, next) {
            return true;
        }
    }
}

/// Whether the rival and the leader cost `misses`, as far as the quicker proof tells. One answer
/// often makes the other needless, so the two take turns, with ever more effort.
fn race(
    search: &mut Search,
    rival: &Family,
    leader: &Family,
    misses: u32,
) -> (Option<bool>, Option<bool>) {
    let mut effort = FIRST_EFFORT;
    loop {
        let mut try_force = |family: &Family| {
            search.try_force(&family.position, misses - family.miss_cost(), effort)
        };
        let answers = match try_force(rival) {
            Some(false) => (Some(false), None),
            reaches => (reaches, try_force(leader)),
        };
        effort += effort / 2;
        if answers != (None, None) || !search.can_spare(effort) {
            return answers;
        }
    }
}

/// Whether answering with `family` forces `misses`, the answer's own included.
fn costs(search: &mut Search, family: &Family, misses: u32) -> bool {
    misses <= MOST_MISSES + family.miss_cost()
        && search.can_force(&family.position, misses - family.miss_cost())
}

/// The families that `letter` splits a position into: largest first, then in order of pattern.
fn families<'a>(position: &Position<'a>, letter: Symbol) -> Vec<Family<'a>> {
    let answers = [position.after_miss(letter)]
        .into_iter()
        .chain(position.after_hits(letter, 0));
    let family = |position: Position<'a>| {
        let places = Places(position.set.first()?.places(letter));
        Some(Family { places, position })
    };
    let mut families: Vec<_> = answers.filter_map(family).collect();
    families.sort_by_key(|family| Reverse(family.position.set.len()));
    families
}

/// The unguessed letters that occur in the candidates, the most frequent first.
fn by_frequency(set: &[&Candidate], guessed: Symbols) -> Vec<Symbol> {
    let holders = |letter| set.iter().filter(|c| c.letters.contains(letter)).count();

    let mut letters: Vec<Symbol> = (letters_in(set) - guessed).iter().collect();
    letters.sort_by_cached_key(|&letter| Reverse(holders(letter)));
    letters
}

fn letters_in(set: &[&Candidate]) -> Symbols {
    set.iter()
        .fold(Symbols::default(), |all, c| all | c.letters)
}
