//! "How I cheated": a few short lines for each guess.

use super::{Page, Style, count};
use crate::{
    hangman::{Review, Step},
    session::Mark,
};

pub(super) fn pages(review: &Review, style: Style) -> Vec<Page> {
    let mut lines = vec![format!(
        "I never picked a word: I kept all {} and dodged. Par was {}, and you had {}.\n",
        review.words,
        count(review.par, "miss"),
        if review.lives == 1 {
            "1 life".to_owned()
        } else {
            format!("{} lives", review.lives)
        },
    )];
    let mut advised = None;
    for (index, step) in review.steps.iter().enumerate() {
        let still = std::mem::replace(&mut advised, step.better) == step.better;
        lines.push(paragraph(
            step,
            still,
            review.turning_point == Some(index),
            style,
        ));
    }
    lines.push(format!("\n{}", conclusion(review, style)));
    if !review.exact {
        lines.push("I could not search every position to the end, so this is not exact.".into());
    }
    Page::series("How I cheated", lines)
}

/// Advice that `still` holds from the guess before takes no line of its own.
fn paragraph(step: &Step, still: bool, turning_point: bool, style: Style) -> String {
    let mark = style.mark(if step.missed { Mark::Miss } else { Mark::Hit });
    let (guess, left) = (style.bold(&step.guess), count(step.remaining, "word"));
    let shown = if step.missed || step.guess.len() > 1 {
        String::new()
    } else {
        format!(" {}", style.code(step.pattern.as_str()))
    };
    let mut lines = vec![format!("{mark} {guess}{shown} · {left} left")];
    if !step.dodged.is_empty() {
        let words: Vec<String> = step.dodged.iter().map(|word| style.italic(word)).collect();
        lines.push(format!("It could have been {}.", words.join(", ")));
    }
    match step.better.map(|letter| style.bold(&letter.to_string())) {
        Some(letter) if still => lines[0] += &format!(" · best: {letter}"),
        Some(letter) => lines.push(format!("The best letter was {letter}.")),
        None => {}
    }
    if turning_point {
        lines.push(style.bold("From here, a perfect cheat wins."));
    }
    // Discord drops plain spaces at the start of a line.
    lines.join(if style == Style::Discord {
        "\n\u{2003}\u{2002}"
    } else {
        "\n  "
    })
}

fn conclusion(review: &Review, style: Style) -> String {
    let turning_point = review
        .turning_point
        .and_then(|index| Some((index, review.steps.get(index)?)));
    let verdict = match turning_point {
        Some((index, step)) => format!(
            "After guess {}, {}, the game could no longer be won against a perfect cheat.",
            index + 1,
            style.bold(&step.guess)
        ),
        None if review.lives <= review.par => {
            "With these lives, the game could never be won against a perfect cheat.".to_owned()
        }
        None => return "Even against a perfect cheat, the win was never out of reach.".to_owned(),
    };
    if review.won {
        format!("{verdict} I slipped, and you won.")
    } else {
        verdict
    }
}
