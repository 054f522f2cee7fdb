//! A chart of the words that were left after each guess. A hit is round, and a miss is square.

use std::sync::Arc;

use tiny_skia::{PathBuilder, Point, Rect};

use crate::{
    cards::{
        Draw, Picture, Shape, Viewer,
        canvas::{Canvas, GREEN, INK, IVORY, MIST, SLATE},
        say,
    },
    games::hangman::round::{Review, letter_of},
};

// Lengths are in pixels.
const LEFT: f32 = 40.0;
const RIGHT: f32 = 565.0;
const TOP: f32 = 75.0;
const BOTTOM: f32 = 305.0;
const LARGEST_MARK: f32 = 19.0;
const LABEL_SIZE: f32 = 25.0;
/// About half the width of a label's character.
const HALF_A_CHARACTER: f32 = 8.5;
const LABEL_MARGIN: f32 = 36.0;

#[derive(Debug)]
struct Chart {
    review: Review,
    /// How many words there were at the start, and at the end.
    labels: [String; 2],
}

pub(super) fn chart(review: &Review, viewer: Viewer) -> Picture {
    let counts = Vec::from_iter(
        [review.words]
            .into_iter()
            .chain(review.steps.iter().map(|step| step.remaining)),
    );
    let ends = [counts.first(), counts.last()].map(|words| words.copied().unwrap_or_default());
    Picture {
        alt_text: say!(
            viewer,
            hangman_chart,
            counts = Vec::from_iter(counts.iter().map(usize::to_string)).join(", ")
        ),
        shape: Shape::Wide,
        drawing: Arc::new(Chart {
            review: review.clone(),
            labels: ends.map(|words| say!(viewer, count_words, words)),
        }),
    }
}

impl Draw for Chart {
    fn png(&self) -> Option<Vec<u8>> {
        let (Review { words, steps, .. }, mut canvas) =
            (&self.review, Canvas::new(Shape::Wide, 1.0)?);
        let gap = (RIGHT - LEFT) / steps.len().max(1) as f32;
        // On a logarithmic scale, since the last few words matter as much as the first thousand.
        let point = |number: usize, left: usize| {
            let share = (left.max(1) as f32).ln() / ((*words).max(2) as f32).ln();
            Point::from_xy(LEFT + gap * number as f32, BOTTOM - share * (BOTTOM - TOP))
        };
        let points = Vec::from_iter(
            steps
                .iter()
                .zip(1..)
                .map(|(step, number)| point(number, step.remaining)),
        );
        let mut line = PathBuilder::new();
        line.move_to(LEFT, point(0, *words).y);
        points.iter().for_each(|at| line.line_to(at.x, at.y));
        if let Some(line) = line.finish() {
            canvas.stroke(&line, 5.0, SLATE);
        }
        let radius = (gap / 2.0 - 1.0).clamp(3.0, LARGEST_MARK);
        for (step, &at) in steps.iter().zip(&points) {
            let square = Rect::from_xywh(at.x - radius, at.y - radius, 2.0 * radius, 2.0 * radius)?;
            match step.missed {
                true => canvas.fill(&PathBuilder::from_rect(square), IVORY),
                false => canvas.fill(&PathBuilder::from_oval(square)?, GREEN),
            }
            let label = letter_of(&step.guess)
                .map_or("?".to_owned(), |letter| letter.to_uppercase().collect());
            canvas.write(&label, at, 1.4 * radius, INK);
        }
        let [first, last] = &self.labels;
        let half = |label: &str| HALF_A_CHARACTER * label.chars().count() as f32;
        let end = points.last().map_or(TOP, |at| at.y);
        canvas.write(
            first,
            Point::from_xy(LEFT - 12.0 + half(first), LABEL_MARGIN),
            LABEL_SIZE,
            MIST,
        );
        canvas.write(
            last,
            Point::from_xy(RIGHT + 18.0 - half(last), end + LABEL_MARGIN + 6.0),
            LABEL_SIZE,
            MIST,
        );
        canvas.png()
    }
}
