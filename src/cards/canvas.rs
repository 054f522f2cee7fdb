//! Drawing the pictures on cards.

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Stroke, Transform,
};

use super::card::Shape;

pub(crate) type Rgb = [u8; 3];

/// Every picture is opaque, on this colour, so it looks the same in light and dark themes.
pub(crate) const NAVY: Rgb = [0x1c, 0x2b, 0x4a];
pub(crate) const INK: Rgb = [0x14, 0x1c, 0x2e];
pub(crate) const IVORY: Rgb = [0xf4, 0xef, 0xe2];
pub(crate) const SLATE: Rgb = [0x3c, 0x4e, 0x74];
pub(crate) const MIST: Rgb = [0xd3, 0xdb, 0xec];
pub(crate) const GREEN: Rgb = [0x5c, 0xe0, 0x9a];

pub(crate) struct Canvas {
    pixmap: Pixmap,
    to_pixels: Transform,
}

impl Canvas {
    /// Shapes are measured in units of `scale` pixels.
    pub(crate) fn new(shape: Shape, scale: f32) -> Option<Self> {
        let (width, height) = shape.size();
        let mut pixmap = Pixmap::new(width, height)?;
        pixmap.fill(colour(NAVY));
        Some(Self {
            pixmap,
            to_pixels: Transform::from_scale(scale, scale),
        })
    }

    pub(crate) fn fill(&mut self, shape: &Path, rgb: Rgb) {
        self.pixmap
            .fill_path(shape, &paint(rgb), FillRule::Winding, self.to_pixels, None);
    }

    pub(crate) fn stroke(&mut self, shape: &Path, width: f32, rgb: Rgb) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.pixmap
            .stroke_path(shape, &paint(rgb), &stroke, self.to_pixels, None);
    }

    /// Writes text with its capitals centred on a point. `None` if there is nothing to draw.
    pub(crate) fn write(&mut self, text: &str, centre: Point, size: f32, rgb: Rgb) -> Option<()> {
        let font = FontRef::try_from_slice(dejavu::sans::bold()).ok()?;
        let (mut shape, mut width) = (PathBuilder::new(), 0.0);
        for glyph in text.chars().map(|letter| font.glyph_id(letter)) {
            if let Some(outline) = font.outline(glyph) {
                shape.push_path(
                    &contours(&outline.curves)?.transform(Transform::from_translate(width, 0.0))?,
                );
            }
            width += font.h_advance_unscaled(glyph);
        }
        let capital_height = font.outline(font.glyph_id('H'))?.bounds.height().abs();
        let scale = size / font.units_per_em()?;
        let into_place = Transform::from_translate(-width / 2.0, -capital_height / 2.0)
            .post_scale(scale, -scale)
            .post_translate(centre.x, centre.y);
        self.fill(&shape.finish()?.transform(into_place)?, rgb);
        Some(())
    }

    /// Tiny-skia's own encoder takes several times as long as drawing.
    pub(crate) fn png(&self) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header().ok()?;
        writer.write_image_data(self.pixmap.data()).ok()?;
        writer.finish().ok()?;
        Some(bytes)
    }
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(rgb: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

/// Joins a glyph's curves into a path. They come as one list, in which a gap starts a new contour.
fn contours(curves: &[OutlineCurve]) -> Option<Path> {
    use OutlineCurve::{Cubic, Line, Quad};
    let mut shape = PathBuilder::new();
    for curve in curves {
        let (Line(start, ..) | Quad(start, ..) | Cubic(start, ..)) = curve;
        if shape.last_point() != Some(Point::from_xy(start.x, start.y)) {
            shape.move_to(start.x, start.y);
        }
        match curve {
            Line(_, end) => shape.line_to(end.x, end.y),
            Quad(_, a, end) => shape.quad_to(a.x, a.y, end.x, end.y),
            Cubic(_, a, b, end) => shape.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
        }
    }
    shape.finish()
}
