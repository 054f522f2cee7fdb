//! The lines that explain the cheat's last move.

use super::pattern;
use crate::{
    cards::{
        Viewer,
        markup::{code, sentence},
        say,
    },
    games::hangman::round::{Family, Split},
};

pub(super) fn lines(split: &Split, viewer: Viewer) -> Vec<String> {
    let family = |family: &Family| {
        let members = match family.words.len() == family.size {
            true => say!(
                viewer,
                hangman_family_listed,
                size = family.size,
                words = sentence(&family.words.join(", ")).replace("\\,", ",")
            ),
            false => say!(viewer, count_words, words = family.size),
        };
        let pattern = code(&pattern::spaced(&family.pattern));
        say!(
            viewer,
            hangman_family,
            pattern,
            members,
            kept = u8::from(family.is_kept)
        )
    };
    let head = say!(
        viewer,
        hangman_split,
        guess = sentence(&split.guess),
        words = split.words,
        families = split.families
    );
    let reason = say!(
        viewer,
        hangman_split_reason,
        reason = <&str>::from(split.reason)
    );
    [head]
        .into_iter()
        .chain(split.shown.iter().map(family))
        .chain([reason])
        .collect()
}
