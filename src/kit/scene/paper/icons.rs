//! Icons and bars, as shapes.

use super::Sheet;
use crate::kit::drawing::{Colour, Outline, Pen, Point};
use crate::kit::scene::frame::moved;
use crate::kit::scene::icon::{SEGMENT, bar_starts};
use crate::kit::scene::{Form, Icon};

impl Sheet<'_> {
    pub(super) fn icon(&mut self, icon: &Icon, middle: Point, colour: Colour) {
        let length = |hundredths: i8| f32::from(hundredths) / 100.0;
        let point = |&(right, down): &(i8, i8)| moved(middle, length(right), length(down));
        let points = |all: &[(i8, i8)]| all.iter().map(point).collect();
        for (form, own) in icon.forms {
            let (colour, drawing) = (own.unwrap_or(colour), &mut self.drawing);
            match *form {
                Form::Polygon(all) => drawing.fill(Outline::Polygon(points(all)), colour),
                Form::Line(all) => {
                    drawing.stroke(Outline::Line(points(all)), Pen::new(colour, 0.08).round())
                }
                Form::Disc(at, radius) => {
                    drawing.fill(Outline::Circle(point(&at), length(radius)), colour)
                }
            }
        }
    }

    /// Each is round at its ends, and has a light line between its segments.
    pub(super) fn bars(&mut self, lengths: &[u32]) {
        let size = self.scene.size;
        let first = self.frame.at(0, SEGMENT / 2.0, size.rows as f32 + 0.5);
        for (&length, (across, down)) in lengths.iter().zip(bar_starts(lengths, size.columns)) {
            let at = |segment: f32| {
                moved(first, (across as f32 + segment) * SEGMENT, 1.5 * SEGMENT * down as f32)
            };
            let pen = Pen::new(Colour::INK, 0.9 * SEGMENT).round();
            self.drawing.line(at(-0.02), at(length as f32 - 0.98), pen);
            for joint in (1..length).map(|segment| at(segment as f32 - 0.5)) {
                let [from, to] = [-0.5, 0.5].map(|half| moved(joint, 0.0, half * SEGMENT));
                self.drawing.line(from, to, Pen::new(Colour::PAPER, 0.03));
            }
        }
    }
}
