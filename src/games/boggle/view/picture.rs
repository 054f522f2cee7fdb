//! A picture of a board, with a word's path drawn on it.

use std::sync::Arc;

use tiny_skia::{Path, PathBuilder, Point, Transform};

use crate::{
    cards::{
        Draw, Picture, Shape, Viewer,
        canvas::{Canvas, GREEN, INK, IVORY, MIST, NAVY, Rgb, SLATE},
        say,
    },
    games::boggle::engine::{Grid, path_of},
};

// Lengths are in units of the distance from one tile's centre to the next.
const MARGIN: f32 = 0.12;
const TILE_WIDTH: f32 = 0.8;
const CORNER_RADIUS: f32 = 0.14;
const FONT_SIZE: f32 = 0.5;
const QU_FONT_SIZE: f32 = 0.34;
/// How far an arrow stays from the centres that it joins, to keep clear of their letters.
const STRAIGHT_CLEARANCE: f32 = 0.32;
const DIAGONAL_CLEARANCE: f32 = 0.42;
const ARROW_WIDTH: f32 = 0.08;
const ARROWHEAD: f32 = 0.19;
const ARROW_OUTLINE: f32 = 0.05;

const WHITE: Rgb = [0xff, 0xff, 0xff];
const AMBER: Rgb = [0xff, 0xc8, 0x4a];

#[derive(Debug)]
struct Board {
    grid: Grid,
    path: Vec<usize>,
}

impl Draw for Board {
    fn png(&self) -> Option<Vec<u8>> {
        draw(&self.grid, &self.path)
    }
}

pub(crate) fn picture(grid: &Grid, word: Option<&str>, viewer: Viewer) -> Picture {
    let path = word
        .and_then(|word| path_of(grid, word))
        .unwrap_or_default();
    let rows = grid.to_string().to_uppercase().replace('/', ", ");
    let mut alt_text = say!(viewer, boggle_picture, rows);
    if let (Some(word), Some(first)) = (word, path.first()) {
        let (row, column) = (first / grid.side() + 1, first % grid.side() + 1);
        alt_text += &format!(" {}", say!(viewer, boggle_picture_path, word, row, column));
    }
    let drawing = Arc::new(Board {
        grid: grid.clone(),
        path,
    });
    Picture {
        alt_text,
        shape: Shape::Wide,
        drawing,
    }
}

/// A PNG of the board. The path starts on a round green tile, and arrows lead on over amber ones.
/// `None` if the path leaves the board.
pub(crate) fn draw(grid: &Grid, path: &[usize]) -> Option<Vec<u8>> {
    if path.iter().any(|&place| place >= grid.side().pow(2)) {
        return None;
    }
    let side = grid.side();
    let ((width, height), across) = (Shape::Wide.size(), side as f32 + 2.0 * MARGIN);
    let mut canvas = Canvas::new(Shape::Wide, height as f32 / across)?;
    let indent = across * (width - height) as f32 / height as f32 / 2.0;
    let offset = |tiles: usize| MARGIN + 0.5 + tiles as f32;
    let centre = |place: usize| Point::from_xy(indent + offset(place % side), offset(place / side));
    for (place, tile) in grid.tiles().enumerate() {
        let (at, (face, colour, ink)) = (centre(place), style(place, path)?);
        canvas.fill(
            &face.transform(Transform::from_translate(at.x, at.y))?,
            colour,
        );
        match tile {
            "qu" => canvas.write("Qu", at, QU_FONT_SIZE, ink)?,
            _ => canvas.write(&tile.to_uppercase(), at, FONT_SIZE, ink)?,
        }
    }
    for step in path.windows(2) {
        let arrow = arrow(centre(step[0]), centre(step[1]))?;
        canvas.stroke(&arrow, ARROW_OUTLINE, NAVY);
        canvas.fill(&arrow, WHITE);
    }
    canvas.png()
}

/// A tile's shape, its colour and the colour of its letter.
fn style(place: usize, path: &[usize]) -> Option<(Path, Rgb, Rgb)> {
    Some(match path.iter().position(|&step| step == place) {
        Some(0) => (PathBuilder::from_circle(0.0, 0.0, 0.44)?, GREEN, INK),
        Some(_) => (rounded_square()?, AMBER, INK),
        None if path.is_empty() => (rounded_square()?, IVORY, INK),
        None => (rounded_square()?, SLATE, MIST),
    })
}

/// The outline of a tile, centred on the origin.
fn rounded_square() -> Option<Path> {
    let edge = TILE_WIDTH / 2.0;
    let bend = edge - CORNER_RADIUS;
    let mut shape = PathBuilder::new();
    shape.move_to(-bend, -edge);
    for (cos, sin) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
        let turned = |x: f32, y: f32| Point::from_xy(x * cos - y * sin, x * sin + y * cos);
        let [start, corner, end] = [
            turned(bend, -edge),
            turned(edge, -edge),
            turned(edge, -bend),
        ];
        shape.line_to(start.x, start.y);
        shape.quad_to(corner.x, corner.y, end.x, end.y);
    }
    shape.close();
    shape.finish()
}

fn arrow(from: Point, to: Point) -> Option<Path> {
    let distance = from.distance(to);
    let clearance = if from.x == to.x || from.y == to.y {
        STRAIGHT_CLEARANCE
    } else {
        DIAGONAL_CLEARANCE
    };
    let (tail, tip) = (clearance, distance - clearance);
    let neck = tip - ARROWHEAD;
    let (shaft, barb) = (ARROW_WIDTH / 2.0, ARROWHEAD * 0.65);
    let one_side = [(neck, barb), (neck, shaft), (tail, shaft)];
    let other_side = one_side.iter().rev().map(|&(x, y)| (x, -y));
    let mut shape = PathBuilder::new();
    shape.move_to(tip, 0.0);
    for (x, y) in one_side.into_iter().chain(other_side) {
        shape.line_to(x, y);
    }
    shape.close();
    let (cos, sin) = ((to.x - from.x) / distance, (to.y - from.y) / distance);
    let into_place = Transform::from_row(cos, sin, -sin, cos, from.x, from.y);
    shape.finish()?.transform(into_place)
}

#[cfg(test)]
mod tests {

    use tiny_skia::Pixmap;

    use super::*;
    use crate::games::boggle::engine::Grid;

    fn picture(grid: &Grid, path: &[usize]) -> Pixmap {
        Pixmap::decode_png(&draw(grid, path).unwrap()).unwrap()
    }

    fn ink(picture: &Pixmap) -> Vec<bool> {
        let pixels = picture.pixels().iter();
        pixels
            .map(|p| [p.red(), p.green(), p.blue()] == INK)
            .collect()
    }

    #[test]
    fn a_path_hides_no_part_of_any_letter() {
        for letters in ["qu", "w", "q", "m", "j", "ñ", "щ", "й"] {
            let grid: Grid = serde_json::from_value(letters.repeat(9).into()).unwrap();
            let bare = ink(&picture(&grid, &[]));
            assert!(bare.contains(&true));
            for path in [[0, 1, 2, 5, 7, 3, 6, 4, 8], [8, 4, 6, 3, 7, 5, 2, 1, 0]] {
                let drawn = ink(&picture(&grid, &path));
                assert!(
                    bare.iter().zip(drawn).all(|(&was, is)| is || !was),
                    "{grid}"
                );
            }
        }
    }

    #[test]
    fn every_size_is_opaque_and_shows_its_path() {
        for side in 3..=6 {
            let letters = ('a'..='z').cycle().take(side * side);
            let grid: Grid = letters.collect::<String>().parse().unwrap();
            let drawn = picture(&grid, &[0, 1]);
            assert!(drawn.pixels().iter().all(|pixel| pixel.is_opaque()));
            assert!(drawn != picture(&grid, &[1, 0]));
            assert_eq!(draw(&grid, &[0, side * side]), None);
        }
    }
}
