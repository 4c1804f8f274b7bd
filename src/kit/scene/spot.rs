//! The places of a grid at which something can stand.

use itertools::iproduct;

use crate::base::text::cell_name;
use crate::kit::geometry::{Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Spot {
    Cell(usize),
    /// Between two neighbouring cells, numbered as by [`Size::edges`].
    Edge(usize),
    /// Along a side of a cell, numbered as by [`Size::sides`].
    Side(usize),
    /// Numbered as the cells of [`Size::corners`].
    Corner(usize),
    /// At a side of the grid, beside a row or a column.
    Outside(Direction, usize),
    /// A variable apart from the grid, which only a terminal shows.
    Extra(usize),
}

impl Spot {
    pub(crate) fn is_drawn(self) -> bool {
        !matches!(self, Self::Extra(_))
    }

    /// One word: `r1c2`, `r1c2-r1c3`, `r1c2-top` or `left-3`. A corner is named by the cell after it.
    pub(crate) fn name(self, size: Size) -> String {
        match self {
            Self::Cell(cell) => size.name(cell),
            Self::Edge(edge) => size.edge_ends(edge).map(|cell| size.name(cell)).join("-"),
            Self::Side(side) => {
                let cell = *self.cells(size).last().expect("a side has a cell");
                let is_it = |way: &Direction| size.sides(cell)[*way as usize] == side;
                let way = Direction::ALL.into_iter().find(is_it).expect("it is a side of its cell");
                format!("{}-{}", size.name(cell), way.side_name())
            }
            Self::Corner(corner) => {
                let (row, column) = size.corners().locate(corner);
                format!("corner-{}", cell_name(row, column))
            }
            Self::Outside(side, index) => format!("{}-{}", side.side_name(), index + 1),
            Self::Extra(index) => format!("extra-{}", index + 1),
        }
    }

    /// The cells that it touches or faces.
    pub(crate) fn cells(self, size: Size) -> Vec<usize> {
        let around = |corner: usize| {
            let (row, column) = size.corners().locate(corner);
            let all = iproduct!([row.wrapping_sub(1), row], [column.wrapping_sub(1), column]);
            all.filter_map(move |(row, column)| size.get(row, column))
        };
        match self {
            Self::Cell(cell) => vec![cell],
            Self::Edge(edge) => size.edge_ends(edge).into(),
            Self::Side(side) => {
                let [first, last] = size.corners().edge_ends(side);
                around(first).filter(|&cell| around(last).any(|other| other == cell)).collect()
            }
            Self::Corner(corner) => around(corner).collect(),
            Self::Outside(side, index) => size.line_from(side, index),
            Self::Extra(_) => Vec::new(),
        }
    }
}

#[test]
fn a_spot_is_named_by_the_cells_that_it_touches() {
    let size = Size { rows: 2, columns: 3 };
    let [top, bottom, _, right] = size.sides(2).map(Spot::Side);
    for (spot, name, cells) in [
        (top, "r1c3-top", &[2][..]),
        (bottom, "r2c3-top", &[2, 5]),
        (right, "r1c3-right", &[2]),
        (Spot::Edge(1), "r1c1-r2c1", &[0, 3]),
        (Spot::Corner(5), "corner-r2c2", &[0, 1, 3, 4]),
        (Spot::Outside(Direction::Right, 1), "right-2", &[5, 4, 3]),
    ] {
        assert_eq!((&spot.name(size)[..], &spot.cells(size)[..]), (name, cells));
    }
}
