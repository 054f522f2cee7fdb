//! Par and each side's best move, put together from yes-or-no questions.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    candidate::{Candidate, Family, families},
    search::Search,
    symbols::Symbols,
};
use crate::words::{MAX_LETTERS, Symbol};

/// A word has at least one letter.
const MOST_MISSES: u32 = MAX_LETTERS as u32 - 1;

/// The fewest misses that the guesser is proven able to keep to, given that `floor` are forced.
/// `progress` hears what par may still be, before each question.
pub(super) fn par(
    search: &mut Search,
    set: &[&Candidate],
    floor: u32,
    mut progress: impl FnMut(RangeInclusive<u32>),
) -> u32 {
    // Each miss rules out a letter and a word, and one of each must remain.
    let most = letters_in(set)
        .count()
        .min(set.len() as u32)
        .saturating_sub(1);
    let (mut low, mut high) = (floor, most);
    while low < high {
        progress(low..=high);
        // Close in from above, where proofs are cheap.
        let misses = high - (high - low) / 4;
        if search.can_force(set, misses) {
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
    set: &[&Candidate],
    guessed: Symbols,
    par: u32,
) -> Option<Symbol> {
    let ranked = by_frequency(set, guessed);
    let keeps_par = |&letter: &Symbol| {
        let answers = families(set.iter().copied(), letter, 0);
        !answers.iter().any(|family| costs(search, family, par + 1))
    };
    let mut letters = ranked.iter().copied();
    letters.find(keeps_par).or(ranked.first().copied())
}

/// The family that costs the guesser most; of those the largest, and then the first.
pub(super) fn best_family<'a>(
    search: &mut Search,
    set: &[&'a Candidate<'a>],
    letter: Symbol,
) -> Option<Family<'a>> {
    let mut rivals = families(set.iter().copied(), letter, 0).into_iter();
    let mut leader = rivals.next()?;
    let mut reached = 0;
    for rival in rivals {
        if overtakes(search, &rival, &leader, &mut reached) {
            leader = rival;
        }
    }
    Some(leader)
}

/// Raises `reached`, a cost that the leader is known to reach, until one family falls behind.
/// The winner's full cost is the dearest thing to prove, and this never needs it.
fn overtakes(search: &mut Search, rival: &Family, leader: &Family, reached: &mut u32) -> bool {
    loop {
        let next = *reached + 1;
        let mut glance = |family: &Family| search.glance(&family.members, next - family.toll());
        if glance(rival) == Some(false) {
            return false;
        }
        let leader_is_safe = glance(leader) == Some(true);
        if !leader_is_safe && !costs(search, rival, next) {
            return false;
        }
        *reached = next;
        if !leader_is_safe && !costs(search, leader, next) {
            return true;
        }
    }
}

/// Whether answering with `family` forces `misses`, the answer's own included.
fn costs(search: &mut Search, family: &Family, misses: u32) -> bool {
    misses <= MOST_MISSES + family.toll()
        && search.can_force(&family.members, misses - family.toll())
}

/// The unguessed letters that occur, in the most candidates first.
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
