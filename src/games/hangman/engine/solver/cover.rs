//! The game without hits: can so many letters rule out every word?
//!
//! If they cannot, the cheat forces that many misses by saying no to everything. The order of the
//! guesses makes no difference to that, so this search is far smaller than the full one.

use super::{
    budget::{Budget, OutOfBudget, Pass},
    sift::sift,
    symbols::{Symbols, Weights},
};

/// Tries to show that no set of `most` letters hits every word. If so, returns the letters of the
/// words that show it. The heaviest letters are tried first.
pub(super) fn refute(
    mut words: Vec<Symbols>,
    most: u32,
    weights: &Weights,
    budget: &mut Budget,
) -> Result<Option<Symbols>, OutOfBudget> {
    if words.is_empty() || most == 0 {
        return Ok(words.first().copied());
    }
    budget.pay(Pass::Cover, words.len())?;
    if most == 1 {
        return Ok(refute_one_letter(&words));
    }
    // One letter of each word is needed, and the shortest offers the fewest to try.
    let shortest = words.iter().min_by_key(|word| word.count());
    let mut choices = shortest.copied().unwrap_or_default();
    let mut used = choices;
    while let Some(letter) = weights.heaviest(choices) {
        let rest = sift(&words, |word| !word.contains(letter));
        let Some(letters) = refute(rest, most - 1, weights, budget)? else {
            return Ok(None);
        };
        used = used | letters;
        // No cover has this letter, so the other choices must do without it.
        let spent = Symbols::only(letter);
        choices = choices - spent;
        words.iter_mut().for_each(|word| *word = *word - spent);
    }
    Ok(Some(used))
}

fn refute_one_letter(words: &[Symbols]) -> Option<Symbols> {
    let (mut shared, mut used) = (Symbols::ALL, Symbols::NONE);
    for &word in words {
        if shared & word != shared {
            (shared, used) = (shared & word, used | word);
        }
        if shared.is_empty() {
            return Some(used);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    const LETTERS: u8 = 7;

    fn set(bits: u32) -> Symbols {
        (0..LETTERS)
            .filter(|letter| bits >> letter & 1 == 1)
            .collect()
    }

    fn has_cover(words: &[Symbols], most: u32) -> bool {
        let mut choices = (0..1 << LETTERS)
            .map(set)
            .filter(|letters| letters.count() <= most);
        choices.any(|letters| words.iter().all(|&word| !(word & letters).is_empty()))
    }

    proptest! {
        #![proptest_config(super::super::tests::config())]

        #[test]
        fn a_cover_is_refuted_just_if_there_is_none_and_by_words_of_the_letters_given(
            words in vec(vec(0..LETTERS, 1..4).prop_map(Symbols::from_iter), 0..16),
            most in 0..5u32,
        ) {
            let budget = &mut Budget(u64::MAX);
            let used = refute(words.clone(), most, &Weights::default(), budget).unwrap();
            prop_assert_eq!(used.is_none(), has_cover(&words, most));
            if let Some(used) = used {
                prop_assert!(!has_cover(&sift(&words, |word| (word - used).is_empty()), most));
            }
        }
    }

    #[test]
    fn the_search_stops_with_its_budget() {
        let words = vec![set(0b001), set(0b010), set(0b100)];
        assert_eq!(
            refute(words, 2, &Weights::default(), &mut Budget(0)),
            Err(OutOfBudget)
        );
    }
}
