//! The empty grid of a scene, on a canvas.

use itertools::iproduct;

use super::canvas::{Canvas, Position, join};
use crate::base::style::Tone;
use crate::kit::geometry::{Direction, Size};
use crate::kit::scene::{Figure, Ruling, Spot};

const THIN_JOINS: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";

impl Canvas<'_> {
    fn frame(&mut self, (left, top): Position, (right, bottom): Position) {
        let across = "─".repeat(right - left - 1);
        self.put((left, top), &format!("┌{across}┐"), Tone::Faint);
        self.put((left, bottom), &format!("└{across}┘"), Tone::Faint);
        iproduct!([left, right], top + 1..bottom).for_each(|at| self.put(at, "│", Tone::Faint));
    }

    pub(super) fn rule(&mut self) {
        let (scene, margin) = (self.scene, self.margin);
        let size = Size { rows: scene.size.rows + margin, columns: scene.size.columns + margin };
        let (first, last) = (self.origin, self.corner((size.rows, size.columns)));
        let has_regions = match scene.ruling {
            Ruling::CornerDots => return self.frame((2, 0), (last.0 + 2, last.1 + 1)),
            Ruling::Boxes | Ruling::Spaced | Ruling::Crossword => false,
            Ruling::Regions | Ruling::Tiles | Ruling::Divided => true,
            _ => return self.frame(first, (last.0 + 1 - self.gap, last.1 + 1 - self.gap)),
        };
        let mut is_ruled = vec![false; size.corners().edge_count()];
        for cell in size.cells() {
            let is_border = |edge| self.at(Spot::Edge(edge)).any(|it| it.figure == Figure::Border);
            let is_missing = scene.ruling == Ruling::Tiles
                && self.at(Spot::Cell(cell)).any(|it| matches!(it.figure, Figure::Fill(_)));
            for (direction, side) in Direction::ALL.into_iter().zip(size.sides(cell)) {
                is_ruled[side] =
                    !has_regions || size.edge(cell, direction).map_or(!is_missing, is_border);
            }
        }
        let tone = if has_regions { Tone::Plain } else { Tone::Faint };
        for point in size.corners().cells() {
            let is_on = |way| size.corners().edge(point, way).is_some_and(|edge| is_ruled[edge]);
            let at = self.corner(size.corners().locate(point));
            self.put(at, &join(THIN_JOINS, is_on), tone);
            for (direction, stroke) in [(Direction::Right, "─"), (Direction::Down, "│")] {
                if is_on(direction) {
                    self.stroke(at, direction, stroke, tone);
                }
            }
        }
        for at in iproduct!(0..size.rows, 0..size.columns).filter(|at| at.0.min(at.1) < margin) {
            let (x, y) = self.corner(at);
            self.put((x + 1, y + 1), &"░".repeat(self.cell.0), Tone::Faint);
        }
    }
}
