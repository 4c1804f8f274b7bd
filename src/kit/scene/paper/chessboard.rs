//! A chessboard and what stands on it, as shapes.

use super::Sheet;
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::kit::scene::frame::{line_number_height, moved};
use crate::kit::scene::{LARGEST_CHEQUERED, Role};

const LIGHT: Colour = Colour(0xf7, 0xee, 0xdc);
const DARK: Colour = Colour(0xd3, 0xb4, 0x8a);
const CLOSED: Pen = Pen::new(Colour(0x8c, 0x2b, 0x21), 0.07).round();
const CROSSED_OUT: Pen = Pen::new(Colour::ANSWER, 0.04).round();

impl Sheet<'_> {
    pub(super) fn chessboard(&mut self) {
        let (size, frame) = (self.scene.size, self.frame);
        let side = size.rows as f32;
        let whole = Outline::Rectangle(frame.at(0, 0.0, 0.0), (side, side));
        self.drawing.fill(whole.clone(), LIGHT);
        if size.rows <= LARGEST_CHEQUERED {
            let is_dark = |cell: &usize| (cell / size.columns + cell % size.columns) % 2 == 1;
            for cell in size.cells().filter(is_dark) {
                self.drawing.fill(Outline::Rectangle(frame.at(cell, 0.0, 0.0), (1.0, 1.0)), DARK);
            }
        }
        self.drawing.stroke(whole, Pen::new(Colour::INK, side.max(8.0) / 180.0));
        self.number_lines();
    }

    /// All of them, or about twenty.
    fn number_lines(&mut self) {
        let (side, height) = (self.scene.size.rows, line_number_height(self.scene.size));
        let step = [1, 2, 5, 10, 20, 50].into_iter().find(|step| side / step <= 24).unwrap_or(100);
        for number in (step..=side).step_by(step) {
            let (middle, frame) = (number as f32 - 0.5, self.frame);
            let text = |right, down| {
                Text::new(&number.to_string(), frame.at(0, right, down), height)
                    .coloured(Colour::FAINT)
            };
            self.drawing.write(text(-0.5 * height, middle).flush_right());
            self.drawing.write(text(middle, side as f32 + height).centred());
        }
    }

    pub(super) fn cross(&mut self, middle: Point, role: &Role) {
        let pen = if *role == Role::Entry { CROSSED_OUT } else { CLOSED };
        for right in [0.2, -0.2] {
            self.drawing.line(moved(middle, -right, -0.2), moved(middle, right, 0.2), pen);
        }
    }

    /// A given queen is black, and one of the answer is white, so that they differ without colour too.
    pub(super) fn queen(&mut self, middle: Point, role: &Role) {
        let (body, edge) = match role {
            Role::Entry => (Colour::PAPER, Colour::ANSWER),
            _ => (Colour::INK, Colour::INK),
        };
        let side = self.scene.size.rows;
        if side > LARGEST_CHEQUERED {
            return self.drawing.fill(Outline::Circle(middle, side as f32 / 250.0), edge);
        }
        let tips = [(0.16, 0.33), (0.32, 0.22), (0.5, 0.18), (0.68, 0.22), (0.84, 0.33)];
        let dips = [(0.33, 0.54), (0.44, 0.5), (0.56, 0.5), (0.67, 0.54), (0.72, 0.72)];
        let crown = tips.into_iter().zip(dips).flat_map(<[Point; 2]>::from).chain([(0.28, 0.72)]);
        let base = vec![(0.28, 0.72), (0.72, 0.72), (0.76, 0.84), (0.24, 0.84)];
        let mut queen = Drawing::new(1.0, 1.0, 1.0..=1.0);
        for outline in [Outline::Polygon(crown.collect()), Outline::Polygon(base)] {
            queen.fill(outline.clone(), body);
            queen.stroke(outline, Pen::new(edge, 0.045).round());
        }
        tips.into_iter().for_each(|tip| queen.fill(Outline::Circle(tip, 0.06), edge));
        self.drawing.place(queen, moved(middle, -0.5, -0.5), 1.0);
    }
}
