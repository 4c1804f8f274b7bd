//! Where the spots of a scene lie in its drawing. A cell is one unit wide.

use super::icon::{SEGMENT, bar_starts};
use super::{Depth, Figure, Ruling, Scene, Spot};
use crate::kit::drawing::Point;
use crate::kit::geometry::{Direction, Size};

/// The room that each number of a stack outside the grid takes.
pub(super) const STACK_ROOM: f32 = 0.75;
/// Room for the outer half of a frame.
pub(super) const EDGE: f32 = 0.15;
const DECORATED_MARGIN: f32 = 0.9;
/// The side of the square round an edge or a corner. At a half, those of neighbouring edges just touch.
const THIN_SPOT: f32 = 0.5;

/// The height of a row of a tray, which has a domino below each column.
pub(super) const TRAY_ROW: f32 = 0.58;

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    size: Size,
    /// The room above, below, to the left and to the right of the cells.
    margins: [f32; 4],
}

impl Scene {
    pub(crate) fn frame(&self) -> Frame {
        let margins = match self.ruling {
            Ruling::Blocks(_) | Ruling::Walls => {
                let is_used = self.decorations().any(|(_, it)| it.depth == Depth::InMargin);
                [if is_used { DECORATED_MARGIN } else { 0.0 }; 4]
            }
            Ruling::Chequered => {
                let (height, digits) = (line_number_height(self.size), self.size.rows.ilog10() + 1);
                [0.0, 1.6 * height, height * (0.64 * digits as f32 + 0.6), 0.0]
            }
            _ => self.label_margins(),
        };
        Frame { size: self.size, margins }
    }

    fn label_margins(&self) -> [f32; 4] {
        let mut margins =
            if self.ruling == Ruling::Crossword { [1.0, 0.0, 1.0, 0.0] } else { [0.0f32; 4] };
        for item in &self.items {
            match (item.spot, &item.figure) {
                (Spot::Outside(side, _), Figure::Labels(stack)) => {
                    let room = STACK_ROOM * stack.len() as f32 + 0.1;
                    margins[side as usize] = margins[side as usize].max(room);
                }
                (_, Figure::Tray(all)) => {
                    let rows = all.len().div_ceil(self.size.columns);
                    margins = [0.1, 0.25 + TRAY_ROW * rows as f32, 0.1, 0.1];
                }
                (_, Figure::CrossedOff(_)) => {}
                (_, Figure::Bars(lengths)) => {
                    let rows = bar_starts(lengths, self.size.columns).last().map_or(0, |it| it.1);
                    margins[1] = margins[1].max(1.5 * SEGMENT * (rows + 1) as f32 + 0.2);
                }
                (Spot::Outside(..), _) => margins = [0.8; 4],
                (Spot::Corner(_), Figure::Island(_)) => margins = [0.2; 4],
                _ => {}
            }
        }
        margins.map(|margin| margin + EDGE)
    }
}

/// That of the numbers beside a chessboard.
pub(super) fn line_number_height(size: Size) -> f32 {
    (size.rows as f32 / 44.0).max(0.32)
}

pub(super) fn moved((x, y): Point, right: f32, down: f32) -> Point {
    (x + right, y + down)
}

/// One unit in a direction.
pub(super) fn unit(direction: Direction) -> Point {
    [(0.0, -1.0), (0.0, 1.0), (-1.0, 0.0), (1.0, 0.0)][direction as usize]
}

impl Frame {
    /// The width and the height of the whole drawing.
    pub(super) fn extent(self) -> Point {
        let [top, bottom, left, right] = self.margins;
        (left + self.size.columns as f32 + right, top + self.size.rows as f32 + bottom)
    }

    /// A point that is so far right and down from a cell's first corner.
    pub(super) fn at(self, cell: usize, right: f32, down: f32) -> Point {
        let ([top, _, left, _], (row, column)) = (self.margins, self.size.locate(cell));
        (left + (column as f32 + right), top + (row as f32 + down))
    }

    /// The two points that a line at an edge or a side joins. Any other spot is one point, and one outside
    /// the grid is the centre of the cell beside it.
    pub(crate) fn ends(self, spot: Spot) -> [Point; 2] {
        let (grid, inset) = match spot {
            Spot::Side(_) | Spot::Corner(_) => (self.size.corners(), 0.0),
            _ => (self.size, 0.5),
        };
        let points = match spot {
            Spot::Cell(point) | Spot::Corner(point) => [point; 2],
            Spot::Edge(edge) | Spot::Side(edge) => grid.edge_ends(edge),
            Spot::Outside(side, index) => [grid.line_from(side, index)[0]; 2],
            Spot::Extra(_) => [0; 2],
        };
        points
            .map(|at| grid.locate(at))
            .map(|(y, x)| self.at(0, x as f32 + inset, y as f32 + inset))
    }

    /// The two corners that a border at an edge joins.
    pub(crate) fn border_ends(self, spot: Spot) -> [Point; 2] {
        let Spot::Edge(edge) = spot else { return self.ends(spot) };
        let (cell, way) = self.size.edge_start(edge);
        self.ends(Spot::Side(self.size.sides(cell)[way as usize]))
    }

    pub(super) fn middle(self, spot: Spot) -> Point {
        let [from, to] = self.ends(spot);
        (from.0.midpoint(to.0), from.1.midpoint(to.1))
    }

    /// The first corner and the size of the least rectangle round some spots.
    pub(crate) fn bounds(self, spots: &[Spot]) -> (Point, Point) {
        let (mut first, mut last) = ((f32::MAX, f32::MAX), (f32::MIN, f32::MIN));
        for (x, y) in spots.iter().flat_map(|&spot| self.opposite_corners(spot)) {
            (first, last) = ((first.0.min(x), first.1.min(y)), (last.0.max(x), last.1.max(y)));
        }
        (first, (last.0 - first.0, last.1 - first.1))
    }

    fn opposite_corners(self, spot: Spot) -> [Point; 2] {
        let middle = self.middle(spot);
        let square = |side: f32| [-side / 2.0, side / 2.0].map(|half| moved(middle, half, half));
        match spot {
            Spot::Cell(_) => square(1.0),
            Spot::Outside(side, _) => {
                let (right, down) = unit(side);
                [(0.5, -0.5), (0.5 + self.margins[side as usize], 0.5)].map(|(out, along)| {
                    moved(middle, right * out + down * along, down * out + right * along)
                })
            }
            _ => square(THIN_SPOT),
        }
    }
}
