//! The review's cards ("How I cheated"), with a few short lines for each guess.

use crate::{
    cards::{
        Card, Viewer,
        markup::{bold, code, italic},
        say,
    },
    games::hangman::round::{Review, Step, letter_of},
    play::Mark,
};

/// A line break and an indent of wide spaces. Discord drops plain ones at the start of a line.
const INDENT: &str = "\n\u{2003}\u{2002}";

pub(crate) fn cards(review: &Review, viewer: Viewer) -> Vec<Card> {
    let Review { words, lives, .. } = *review;
    let par = say!(viewer, hangman_misses, misses = review.par);
    let mut lines = vec![say!(viewer, hangman_review_opening, words, par, lives) + "\n"];
    let mut advised = None;
    for (index, step) in review.steps.iter().enumerate() {
        let still = std::mem::replace(&mut advised, step.better) == step.better;
        lines.push(paragraph(
            step,
            still,
            review.turning_point == Some(index),
            viewer,
        ));
    }
    lines.push(format!("\n{}", conclusion(review, viewer)));
    lines.extend((!review.exact).then(|| say!(viewer, hangman_review_inexact)));
    Card::series(&say!(viewer, hangman_review), lines, viewer)
}

/// One guess's lines in a review. Advice that `still` holds from the guess before takes no line of
/// its own.
fn paragraph(step: &Step, still: bool, turning_point: bool, viewer: Viewer) -> String {
    let mark = if step.missed { Mark::Miss } else { Mark::Hit };
    let mut head = format!("{} {}", mark.emoji(), bold(&step.guess));
    if !step.missed && letter_of(&step.guess).is_some() {
        head += &format!(" {}", code(step.pattern.as_str()));
    }
    let words = say!(viewer, count_words, words = step.remaining);
    let mut lines = vec![format!(
        "{head} · {}",
        say!(viewer, hangman_words_left, words)
    )];
    if !step.dodged.is_empty() {
        let words: Vec<String> = step.dodged.iter().map(|word| italic(word)).collect();
        lines.push(say!(
            viewer,
            hangman_review_dodged,
            words = words.join(", ")
        ));
    }
    match step.better.map(String::from) {
        Some(letter) if still => {
            lines[0] += &format!(" · {}", say!(viewer, hangman_review_still_better, letter));
        }
        Some(letter) => lines.push(say!(viewer, hangman_review_better, letter)),
        None => {}
    }
    lines.extend(turning_point.then(|| say!(viewer, hangman_review_turning_point)));
    lines.join(INDENT)
}

fn conclusion(review: &Review, viewer: Viewer) -> String {
    let turning_point = review
        .turning_point
        .and_then(|index| Some((index, review.steps.get(index)?)));
    let verdict = match turning_point {
        Some((index, step)) => say!(
            viewer,
            hangman_review_lost_at,
            number = index + 1,
            guess = &step.guess
        ),
        None if review.lives <= review.par => say!(viewer, hangman_review_never),
        None => return say!(viewer, hangman_review_always),
    };
    match review.won {
        true => say!(viewer, hangman_review_slipped, verdict),
        false => verdict,
    }
}
