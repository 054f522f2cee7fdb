//! The figure that grows with the misses: a small picture on Discord, and text in a terminal.

use std::sync::Arc;

use tiny_skia::{Path, PathBuilder};

use crate::cards::{
    Draw, Picture, Shape, Viewer,
    canvas::{Canvas, IVORY, MIST},
    say,
};

/// The rows of the gallows. Beside each row, the order in which the figure's strokes are drawn.
/// There are as many as the most lives, so every miss adds at least one.
const GALLOWS: [(&str, &str); 8] = [
    (r" +------+", "........."),
    (r" |      |", "........."),
    (r" |    _/^\_", "......tcdeu"),
    (r" |    (x_x)", "......ayxzb"),
    (r" |   o--|--o", ".....rkjflms"),
    (r" |     [|]", ".......hgi"),
    (r" |   __/ \__", ".....vpn.oqw"),
    (r"===========", "..........."),
];
const STROKES: u32 = 26;

/// Lines in the picture, which is 16 units square.
type Line = &'static [(f32, f32)];
const FRAME: [Line; 3] = [
    &[(2.0, 14.5), (8.0, 14.5)],
    &[(4.0, 14.5), (4.0, 1.7), (10.5, 1.7), (10.5, 3.4)],
    &[(4.0, 4.4), (6.7, 1.7)],
];
const HEAD: (f32, f32, f32) = (10.5, 5.1, 1.6);
const LIMBS: [Line; 5] = [
    &[(10.5, 6.7), (10.5, 10.4)],
    &[(10.5, 7.7), (8.5, 9.3)],
    &[(10.5, 7.7), (12.5, 9.3)],
    &[(10.5, 10.4), (8.9, 13.0)],
    &[(10.5, 10.4), (12.1, 13.0)],
];
/// The head and the limbs. With so few, most guesses leave the picture as it is, and upload nothing.
const PARTS: u32 = 1 + LIMBS.len() as u32;
const LINE_WIDTH: f32 = 0.6;

#[derive(Debug)]
struct Figure {
    parts: u32,
}

impl Draw for Figure {
    fn png(&self) -> Option<Vec<u8>> {
        let mut canvas = Canvas::new(Shape::Thumbnail, Shape::Thumbnail.size().0 as f32 / 16.0)?;
        for line in FRAME {
            canvas.stroke(&path(line)?, LINE_WIDTH, MIST);
        }
        let head = PathBuilder::from_circle(HEAD.0, HEAD.1, HEAD.2);
        for part in [head]
            .into_iter()
            .chain(LIMBS.map(path))
            .take(self.parts as usize)
        {
            canvas.stroke(&part?, LINE_WIDTH, IVORY);
        }
        canvas.png()
    }
}

fn path(points: Line) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}

/// The first miss draws the head, and only the last completes the figure.
fn parts(misses: u32, lives: u32) -> u32 {
    (misses * PARTS / lives.max(1)).max(misses.min(1))
}

pub(crate) fn thumbnail(misses: u32, lives: u32, viewer: Viewer) -> Picture {
    let parts = parts(misses, lives);
    Picture {
        alt_text: say!(viewer, hangman_picture, parts, all = PARTS),
        shape: Shape::Thumbnail,
        drawing: Arc::new(Figure { parts }),
    }
}

pub(crate) fn as_text(misses: u32, lives: u32) -> Vec<String> {
    let drawn = misses * STROKES / lives.max(1);
    let stroke = |(stroke, order): (char, char)| match order {
        'a'..='z' if u32::from(order) - u32::from('a') >= drawn => ' ',
        _ => stroke,
    };
    let row = |(strokes, order): &(&str, &str)| {
        let row: String = strokes.chars().zip(order.chars()).map(stroke).collect();
        row.trim_end().to_owned()
    };
    GALLOWS.iter().map(row).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::hangman::round::MAX_LIVES;

    #[test]
    fn the_text_grows_with_every_miss_and_is_complete_only_at_the_last() {
        for lives in 1..=MAX_LIVES {
            let strokes = |misses| as_text(misses, lives).concat().replace(' ', "").len();
            assert!(
                (1..=lives).all(|misses| strokes(misses) > strokes(misses - 1)),
                "{lives}"
            );
            assert_eq!(strokes(lives) - strokes(0), 26);
        }
    }

    #[test]
    fn the_picture_is_small_differs_with_each_part_and_is_complete_only_at_the_last_miss() {
        for lives in 1..=MAX_LIVES {
            assert!(parts(0, lives) == 0 && parts(1, lives) > 0);
            assert!(parts(lives - 1, lives) < PARTS && parts(lives, lives) == PARTS);
        }
        let pictures =
            BTreeSet::from_iter((0..=PARTS).map(|parts| Figure { parts }.png().unwrap()));
        assert!(pictures.len() == 7 && pictures.iter().all(|png| png.len() < 12_000));
    }
}
