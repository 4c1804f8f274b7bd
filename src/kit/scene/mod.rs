//! What is shown of a puzzle on a grid, as data. The terminal, SVG, PDF and the page all draw the same scene.

mod figure;
mod frame;
mod icon;
mod paper;
mod spot;
mod terminal;

use std::collections::BTreeSet;

use crate::kit::geometry::Size;
pub(crate) use figure::{Decoration, Depth, Figure, Fill, StandIn};
pub(crate) use icon::{Form, Icon};
pub(crate) use spot::Spot;

/// On a larger chessboard a square is too small for a crown, or to be told from its neighbours.
pub(crate) const LARGEST_CHEQUERED: usize = 100;
/// A wider chessboard would wrap on a terminal.
pub(crate) const WIDEST_CHESSBOARD: usize = 32;

pub(crate) struct Scene {
    pub(crate) size: Size,
    pub(crate) ruling: Ruling,
    /// Later ones cover earlier ones, but fills lie below the ruling.
    pub(crate) items: Vec<Item>,
    /// The spots to draw attention to.
    pub(crate) marked: BTreeSet<Spot>,
    /// Whether it is a player's sheet, whose rows and columns are numbered in a terminal.
    pub(crate) is_sheet: bool,
    /// Whether numbers are written into it, which needs larger cells than shading or lines.
    pub(crate) takes_numbers: bool,
    /// How the numbers from 1 are written, if every cell has the same range. Each candidate then has its own
    /// place in a cell.
    pub(crate) numerals: Vec<String>,
    /// They hold the extra spots, in order.
    pub(crate) panels: Vec<Panel>,
    /// The clues that a sheet in a terminal lists below the grid, since it cannot draw them.
    pub(crate) listed_clues: Vec<String>,
}

/// Variables in rows, apart from the grid.
pub(crate) struct Panel {
    pub(crate) name: String,
    pub(crate) count: usize,
    pub(crate) columns: usize,
}

pub(crate) struct Item {
    pub(crate) spot: Spot,
    pub(crate) figure: Figure,
    pub(crate) role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// A part of the grid, such as a wall or a border.
    Layout,
    Clue(ClueId),
    /// A part of the answer that the puzzle gives.
    Given(ClueId),
    /// What a player or a solution adds.
    Entry,
}

/// Tells a clue from the others of its puzzle, and stays the same while others come and go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ClueId(pub(crate) String);

/// The lines of the empty grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// Thin lines, which a terminal leaves out.
    Thin,
    /// The same, but every fifth is heavier, to count by.
    Fifths,
    /// Dashed lines, for lines to be drawn across.
    Dashed,
    /// A box round each cell.
    Boxes,
    /// Boxes with gaps between them, for signs.
    Spaced,
    /// Boxes, with one more row and column for sums.
    Crossword,
    /// Thin lines, of which a terminal shows only the borders.
    Regions,
    /// Dashed lines, for borders to be drawn along. A terminal shows the borders, and a dot in each empty cell.
    Divided,
    /// A tile for each cell, and nothing for a wall. A terminal shows the borders.
    Tiles,
    CornerDots,
    CentreDots,
    /// Dashed lines through the centres of cells, for lines to be drawn along.
    Lattice,
    /// Thin lines, and heavy ones round blocks of this size. A terminal shows only the heavy ones.
    Blocks(Size),
    /// Thin lines and borders. A terminal has a line between all rows, for borders and stand-ins.
    Walls,
    /// A chessboard, with numbered rows and columns.
    Chequered,
}

impl Scene {
    pub(crate) fn new(size: Size, ruling: Ruling) -> Self {
        let (items, marked, numerals, panels, listed_clues) = Default::default();
        Self {
            size,
            ruling,
            items,
            marked,
            is_sheet: false,
            takes_numbers: false,
            numerals,
            panels,
            listed_clues,
        }
    }

    pub(crate) fn add(&mut self, spot: Spot, figure: Figure, role: Role) {
        self.items.push(Item { spot, figure, role });
    }

    fn numeral(&self, number: u32) -> String {
        let own = self.numerals.get((number as usize).wrapping_sub(1));
        own.cloned().unwrap_or_else(|| number.to_string())
    }

    fn decorations(&self) -> impl Iterator<Item = (Spot, &Decoration)> {
        self.items.iter().filter_map(|item| match &item.figure {
            Figure::Decoration(decoration) => Some((item.spot, &**decoration)),
            _ => None,
        })
    }

    /// For each edge, whether it has a heavy line.
    fn borders(&self) -> Vec<bool> {
        let mut borders = vec![false; self.size.edge_count()];
        if let Ruling::Blocks(block) = self.ruling {
            let block_of = |cell| {
                let (row, column) = self.size.locate(cell);
                (row / block.rows, column / block.columns)
            };
            borders = self.size.edges().map(|(a, b)| block_of(a) != block_of(b)).collect();
        }
        for item in &self.items {
            if let (Spot::Edge(edge), Figure::Border) = (item.spot, &item.figure) {
                borders[edge] = true;
            }
        }
        borders
    }

    pub(crate) fn marking(mut self, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.marked.extend(spots);
        self
    }
}
