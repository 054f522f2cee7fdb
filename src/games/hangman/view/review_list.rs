//! Every guess of a review, with a line or two for each.

use super::review_card::{guess_with_mark, listed};
use crate::{
    cards::{
        Card, Viewer,
        markup::{code, sentence},
        say,
    },
    games::hangman::round::{Review, Step, letter_of},
};

pub(crate) fn cards(review: &Review, viewer: Viewer) -> Vec<Card> {
    let steps = review.steps.iter().enumerate();
    let mut lines = Vec::from_iter(
        steps.map(|(index, step)| line(step, review.turning_point == Some(index), viewer)),
    );
    lines.push(format!("\n{}", conclusion(review, viewer)));
    lines.extend((!review.exact).then(|| say!(viewer, hangman_review_inexact)));
    Card::series(&say!(viewer, hangman_every_guess), lines, viewer)
}

fn line(step: &Step, is_turning_point: bool, viewer: Viewer) -> String {
    let mut head = guess_with_mark(step);
    if !step.missed && letter_of(&step.guess).is_some() {
        head += &format!(" {}", code(step.pattern.as_str()));
    }
    let parts = [
        Some(head),
        Some(say!(viewer, hangman_words_left, words = step.remaining)),
        (!step.dodged.is_empty())
            .then(|| say!(viewer, hangman_dodged, words = listed(&step.dodged, viewer))),
        step.better.map(|letter| {
            say!(
                viewer,
                hangman_review_still_better,
                letter = letter.to_string()
            )
        }),
        is_turning_point.then(|| say!(viewer, hangman_review_turning_point)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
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
            guess = sentence(&step.guess)
        ),
        None if review.lives <= review.par => say!(viewer, hangman_review_never),
        None => return say!(viewer, hangman_review_always),
    };
    match review.won {
        true => say!(viewer, hangman_review_slipped, verdict),
        false => verdict,
    }
}
