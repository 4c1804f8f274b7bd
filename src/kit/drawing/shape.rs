//! What a drawing is made of. Lengths are in the drawing's own unit; x runs right and y runs down.

use std::ops::RangeInclusive;

use super::{Strata, Text};

pub(crate) type Point = (f32, f32);

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Colour {
    pub(crate) const INK: Self = Self(0x1c, 0x1e, 0x24);
    /// For text and lines that matter less.
    pub(crate) const FAINT: Self = Self(0x66, 0x6b, 0x75);
    pub(crate) const RULE: Self = Self(0xb4, 0xb8, 0xc0);
    pub(crate) const SHADE: Self = Self(0xf0, 0xf1, 0xf4);
    pub(crate) const PAPER: Self = Self(0xff, 0xff, 0xff);
    /// For what a solution adds to its puzzle.
    pub(crate) const ANSWER: Self = Self(0x1d, 0x56, 0xb3);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outline {
    /// Its top left corner, and its width and height.
    Rectangle(Point, Point),
    /// Its centre and its radius.
    Circle(Point, f32),
    /// An open line through these points.
    Line(Vec<Point>),
    Polygon(Vec<Point>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    /// The length of a dash and of a gap.
    pub(crate) dashes: Option<(f32, f32)>,
    pub(crate) is_round: bool,
}

impl Pen {
    /// A solid pen with butt ends and mitred corners.
    pub(crate) const fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dashes: None, is_round: false }
    }

    /// With round ends and corners.
    pub(crate) const fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    pub(crate) const fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dashes: Some((dash, gap)), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Fill(Outline, Colour),
    Stroke(Outline, Pen),
    Text(Text),
}

/// Shapes within a rectangle from the origin. Later ones cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// The range of sizes of one unit, in points, at which the drawing is legible.
    pub(crate) units: RangeInclusive<f32>,
    pub(crate) shapes: Vec<Shape>,
    /// The width and height of its bottom right part, if the text around that part says nothing of a solution.
    pub(crate) core: Option<Point>,
    /// A board has them. They are lost when it is placed in another drawing.
    pub(crate) strata: Option<Strata>,
}

impl Drawing {
    /// `units` is the range of sizes of one unit, in points, at which the drawing is legible.
    pub(crate) fn new(width: f32, height: f32, units: RangeInclusive<f32>) -> Self {
        Self { width, height, units, shapes: Vec::new(), core: None, strata: None }
    }

    pub(crate) fn in_points(width: f32, height: f32) -> Self {
        Self::new(width, height, 1.0..=1.0)
    }

    pub(crate) fn size(&self) -> Point {
        (self.width, self.height)
    }

    pub(crate) fn fill(&mut self, outline: Outline, colour: Colour) {
        self.shapes.push(Shape::Fill(outline, colour));
    }

    pub(crate) fn stroke(&mut self, outline: Outline, pen: Pen) {
        self.shapes.push(Shape::Stroke(outline, pen));
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.stroke(Outline::Line(vec![from, to]), pen);
    }

    pub(crate) fn write(&mut self, text: Text) {
        if !text.content.is_empty() {
            self.shapes.push(Shape::Text(text));
        }
    }

    pub(crate) fn shape_count(&self) -> usize {
        self.shapes.len()
    }

    /// Leaves only its core, if it has one. That has no text, so it is legible at half the size.
    pub(crate) fn crop(&mut self) {
        let Some((width, height)) = self.core else { return };
        let core = Self::new(width, height, self.units.start() / 2.0..=*self.units.end());
        let mut whole = std::mem::replace(self, core);
        whole.shapes.retain(|shape| !matches!(shape, Shape::Text(_)));
        let corner = (width - whole.width, height - whole.height);
        self.place(whole, corner, 1.0);
    }

    /// Draws `other` with its origin at `corner`, scaled by `scale`.
    pub(crate) fn place(&mut self, other: Self, corner: Point, scale: f32) {
        let transform =
            |(x, y): &mut Point| (*x, *y) = (corner.0 + *x * scale, corner.1 + *y * scale);
        let transform_outline = |outline: &mut Outline| match outline {
            Outline::Rectangle(corner, size) => {
                transform(corner);
                *size = (size.0 * scale, size.1 * scale);
            }
            Outline::Circle(centre, radius) => {
                transform(centre);
                *radius *= scale;
            }
            Outline::Line(points) | Outline::Polygon(points) => {
                points.iter_mut().for_each(transform)
            }
        };
        for mut shape in other.shapes {
            match &mut shape {
                Shape::Fill(outline, _) => transform_outline(outline),
                Shape::Stroke(outline, pen) => {
                    transform_outline(outline);
                    pen.width *= scale;
                    pen.dashes = pen.dashes.map(|(dash, gap)| (dash * scale, gap * scale));
                }
                Shape::Text(text) => {
                    transform(&mut text.at);
                    text.size *= scale;
                }
            }
            self.shapes.push(shape);
        }
    }
}

/// Rounds to a hundredth of a point, which is finer than any printer and short to write.
pub(crate) fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}
