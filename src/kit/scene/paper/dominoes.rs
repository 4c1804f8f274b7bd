//! Dominoes, as shapes.

use std::f32::consts::PI;

use super::Sheet;
use crate::kit::drawing::{Colour, Outline, Pen, Point};
use crate::kit::scene::frame::moved;

/// A box with round corners, which reaches so far from the points between `first` and `last`.
fn rounded(first: Point, last: Point, reach: f32) -> Outline {
    let (radius, mut points) = (0.35 * reach, Vec::new());
    for (quarter, corner) in (0u8..).zip([last, (first.0, last.1), first, (last.0, first.1)]) {
        let (right, down) = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][quarter as usize];
        let centre = moved(corner, right * (reach - radius), down * (reach - radius));
        for step in 0..=3 {
            let (sine, cosine) = (f32::from(3 * quarter + step) * PI / 6.0).sin_cos();
            points.push(moved(centre, radius * cosine, radius * sine));
        }
    }
    Outline::Polygon(points)
}

impl Sheet<'_> {
    /// Round the two cells that have these centres.
    pub(super) fn domino(&mut self, from: Point, to: Point, colour: Colour) {
        self.drawing.stroke(rounded(from, to, 0.4), Pen::new(colour, 0.07));
    }
}
