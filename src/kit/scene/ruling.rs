//! The empty grid of a scene, as shapes.

use super::paper::{SUMS, Sheet, THIN};
use super::{Figure, Ruling, Spot};
use crate::kit::drawing::{Colour, Outline, Pen};

const THICK: Pen = Pen::new(Colour::INK, 0.085).round();
/// The gap between spaced boxes.
const GAP: f32 = 0.3;

impl Sheet<'_> {
    pub(super) fn rule(&mut self) {
        let size = self.scene.size;
        match self.scene.ruling {
            Ruling::CentreDots => size.cells().for_each(|cell| {
                let centre = self.frame.middle(Spot::Cell(cell));
                self.drawing.fill(Outline::Circle(centre, 0.035), Colour::RULE)
            }),
            Ruling::CornerDots => size.corners().cells().for_each(|corner| {
                let centre = self.frame.middle(Spot::Corner(corner));
                self.drawing.fill(Outline::Circle(centre, 0.07), Colour::INK)
            }),
            Ruling::Spaced => size.cells().for_each(|cell| {
                let outline = Outline::Rectangle(
                    self.frame.at(cell, GAP / 2.0, GAP / 2.0),
                    (1.0 - GAP, 1.0 - GAP),
                );
                self.drawing.stroke(outline, Pen::new(Colour::INK, 0.035));
            }),
            ruling => self.rule_lines(ruling),
        }
    }

    fn rule_lines(&mut self, ruling: Ruling) {
        let size = self.scene.size;
        let (width, height) = (size.columns as f32, size.rows as f32);
        let margin = if ruling == Ruling::Crossword { 1.0 } else { 0.0 };
        let first = self.frame.at(0, -margin, -margin);
        if margin > 0.0 {
            self.drawing.fill(Outline::Rectangle(first, (width + 1.0, 1.0)), SUMS);
            self.drawing.fill(Outline::Rectangle(first, (1.0, height + 1.0)), SUMS);
        }
        let pen = |index: usize| match ruling {
            Ruling::Dashed => THIN.dashed(0.1, 0.1),
            Ruling::Fifths if index.is_multiple_of(5) => Pen::new(Colour::INK, 0.055),
            _ => THIN,
        };
        for row in 0..size.rows {
            let [from, to] = [-margin, width].map(|right| self.frame.at(0, right, row as f32));
            self.drawing.line(from, to, pen(row));
        }
        for column in 0..size.columns {
            let [from, to] = [-margin, height].map(|down| self.frame.at(0, column as f32, down));
            self.drawing.line(from, to, pen(column));
        }
        for item in &self.scene.items {
            if let (Spot::Edge(edge), Figure::Border) = (item.spot, &item.figure) {
                let (cell, direction) = size.edge_start(edge);
                let (right, down) = if direction.is_vertical() { (0.0, 1.0) } else { (1.0, 0.0) };
                self.drawing.line(
                    self.frame.at(cell, right, down),
                    self.frame.at(cell, 1.0, 1.0),
                    THICK,
                );
            }
        }
        self.drawing.stroke(Outline::Rectangle(first, (width + margin, height + margin)), THICK);
    }
}
