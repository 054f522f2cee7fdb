//! "How I cheated": the three moments that mattered, and a chart of the words left.

use super::chart::chart;
use crate::{
    cards::{
        Card, Viewer,
        markup::{bold, italic, sentence},
        say,
    },
    games::hangman::round::{Review, Step, letter_of},
    play::Mark,
};

pub(crate) fn card(review: &Review, viewer: Viewer) -> Card {
    let moments = review
        .moments()
        .into_iter()
        .filter_map(|index| moment(review, index, viewer));
    let lines = [say!(viewer, hangman_review_began, words = review.words)]
        .into_iter()
        .chain(moments);
    Card {
        picture: viewer.pictures.then(|| chart(review, viewer)),
        ..Card::titled(
            say!(viewer, hangman_review),
            Vec::from_iter(lines).join("\n"),
        )
    }
}

pub(crate) fn with_costliest_guess(review: &Review, viewer: Viewer) -> Card {
    let mut card = card(review, viewer);
    let line = match review.costliest() {
        Some(step) => say!(
            viewer,
            hangman_costliest,
            guess = sentence(&step.guess),
            misses = step.cost,
            letter = step.better.map(String::from)
        ),
        None if review.steps.is_empty() => return card,
        None => say!(viewer, hangman_no_costly_guess),
    };
    card.body += &format!("\n{line}");
    card
}

fn moment(review: &Review, index: usize, viewer: Viewer) -> Option<String> {
    let step = review.steps.get(index)?;
    let (words, left) = (listed(&step.dodged, viewer), step.remaining);
    let story = match step.missed {
        false if step.pattern.blanks() == 0 => say!(viewer, hangman_moment_caught),
        false => say!(viewer, hangman_moment_hit, left),
        // A named word is all that its miss dodges, and the line begins with it.
        true if step.dodged.is_empty() || letter_of(&step.guess).is_none() => {
            say!(viewer, hangman_moment_plain_miss, left)
        }
        true if review.last_escape() == Some(index) => {
            say!(viewer, hangman_moment_last_escape, words)
        }
        true => say!(viewer, hangman_moment_dodge, words),
    };
    let sentences = [
        Some(say!(
            viewer,
            verdict_by,
            name = guess_with_mark(step),
            verdict = story
        )),
        step.better
            .map(|letter| say!(viewer, hangman_review_better, letter = letter.to_string())),
        (review.turning_point == Some(index)).then(|| say!(viewer, hangman_review_turning_point)),
    ];
    Some(Vec::from_iter(sentences.into_iter().flatten()).join(" "))
}

pub(super) fn guess_with_mark(step: &Step) -> String {
    let mark = if step.missed { Mark::Miss } else { Mark::Hit };
    format!("{} {}", mark.emoji(), bold(&sentence(&step.guess)))
}

pub(super) fn listed(words: &[String], viewer: Viewer) -> String {
    let words = words.iter().map(|word| italic(&sentence(word)));
    words
        .reduce(|one, other| say!(viewer, both, one, other))
        .unwrap_or_default()
}
