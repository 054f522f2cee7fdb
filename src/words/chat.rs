//! Words that people say to each other far more often than they guess them.

use std::{collections::HashSet, sync::LazyLock};

static CHAT: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/chat.txt").lines().collect());

/// Also when it is drawn out, as in `woooow` and `hahaha`.
pub(crate) fn is_chat(word: &str) -> bool {
    let squeezed = |most: usize| -> String {
        let runs = word.as_bytes().chunk_by(u8::eq);
        runs.flat_map(|run| &run[..if run.len() > 2 { most } else { run.len() }])
            .map(|&letter| char::from(letter))
            .collect()
    };
    let is_laughter = ["haha", "hehe", "lolol"]
        .iter()
        .any(|laugh| word.starts_with(laugh) && word.chars().all(|c| laugh.contains(c)));
    is_laughter
        || [1, 2]
            .into_iter()
            .any(|most| CHAT.contains(squeezed(most).as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chat_may_be_drawn_out_but_a_double_letter_makes_another_word() {
        assert!(
            ["thanks", "woooow", "hmmmm", "hahahah", "lololol", "niceee"]
                .into_iter()
                .all(is_chat)
        );
        assert!(
            !["ghost", "loll", "heed", "hath", ""]
                .into_iter()
                .any(is_chat)
        );
    }
}
