//! The empty grid of a scene, as shapes.

use super::{SUMS, Sheet, THIN};
use crate::kit::drawing::{Colour, Outline, Pen};
use crate::kit::geometry::Direction;
use crate::kit::scene::{Ruling, Spot};

const THICK: Pen = Pen::new(Colour::INK, 0.085).round();
/// It leaves the eye to the decorations.
const LIGHT_THIN: Pen = Pen::new(Colour(0x8a, 0x8f, 0x99), 0.022);
/// The gap between spaced boxes.
pub(super) const GAP: f32 = 0.3;

impl Sheet<'_> {
    pub(super) fn rule(&mut self) {
        let size = self.scene.size;
        match self.scene.ruling {
            Ruling::CentreDots => size.cells().for_each(|cell| {
                let centre = self.frame.middle(Spot::Cell(cell));
                self.drawing.fill(Outline::Circle(centre, 0.035), Colour::RULE)
            }),
            Ruling::Lattice => size.lines().for_each(|(_, _, cells)| {
                let [from, to] =
                    [cells[0], cells[cells.len() - 1]].map(|it| self.frame.middle(Spot::Cell(it)));
                self.drawing.line(from, to, THIN.dashed(0.1, 0.1))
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
            Ruling::Tiles => self.tiles(),
            Ruling::Chequered => self.chessboard(),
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
        let (thin, thick) = match ruling {
            Ruling::Blocks(_) | Ruling::Walls => (LIGHT_THIN, Pen { width: 0.07, ..THICK }),
            _ => (THIN, THICK),
        };
        let pen = |index: usize| match ruling {
            Ruling::Dashed | Ruling::Divided => THIN.dashed(0.1, 0.1),
            Ruling::Fifths if index.is_multiple_of(5) => Pen::new(Colour::INK, 0.055),
            _ => thin,
        };
        for row in 0..size.rows {
            let [from, to] = [-margin, width].map(|right| self.frame.at(0, right, row as f32));
            self.drawing.line(from, to, pen(row));
        }
        for column in 0..size.columns {
            let [from, to] = [-margin, height].map(|down| self.frame.at(0, column as f32, down));
            self.drawing.line(from, to, pen(column));
        }
        self.draw_borders(thick);
        self.drawing.stroke(Outline::Rectangle(first, (width + margin, height + margin)), thick);
    }

    /// One that follows from the player's entries.
    pub(super) fn draw_entered_border(&mut self, edge: usize) {
        let [from, to] = self.frame.border_ends(Spot::Edge(edge));
        let width = if self.scene.ruling == Ruling::Divided { 0.11 } else { 0.06 };
        self.drawing.line(from, to, Pen { colour: Colour::ANSWER, width, ..THICK });
    }

    /// Those that continue each other are one line, which keeps a large document small.
    fn draw_borders(&mut self, pen: Pen) {
        let (size, frame, borders) = (self.scene.size, self.frame, self.scene.borders());
        for (side, _, cells) in size.lines() {
            let (way, right, down) = match side.is_vertical() {
                true => (Direction::Right, 1.0, 0.0),
                false => (Direction::Down, 0.0, 1.0),
            };
            let has_border = |cell: &usize| size.edge(*cell, way).is_some_and(|edge| borders[edge]);
            for run in cells.chunk_by(|a, b| has_border(a) == has_border(b)) {
                let (first, last) = (run[0], run[run.len() - 1]);
                if has_border(&first) {
                    self.drawing.line(frame.at(first, right, down), frame.at(last, 1.0, 1.0), pen);
                }
            }
        }
    }
}
