//! What is shown of a puzzle on a grid, as data. The terminal, SVG, PDF and the page all draw the same scene.

mod frame;
mod paper;
mod ruling;
mod spot;
mod terminal;

use std::collections::BTreeSet;

use crate::kit::geometry::{Direction, Size};
pub(crate) use spot::Spot;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Fill(Fill),
    Label(String),
    /// Several numbers in a cell, or in a stack outside the grid.
    Labels(Vec<String>),
    Island(String),
    Arrow(String, Direction),
    Disc {
        is_black: bool,
    },
    /// In a cell's corner, clear of the number that is written there.
    CageLabel(String),
    /// In a cell's corner, where no number is written.
    RoomLabel(String),
    /// In the cell before this one, for the run that starts here.
    RunSum(String, Direction),
    /// Whether the first cell of an edge has the greater number.
    Sign {
        is_greater: bool,
    },
    Border,

    Number(u32),
    /// They need separators in a terminal if the grid has numbers above 9.
    Candidates {
        values: Vec<u32>,
        are_long: bool,
    },
    Star,
    Lamp,
    Line,
    Bridge(u32),
    /// Known to be empty.
    Cross,
    /// The same, round a label.
    Ring,
    /// Solutions differ here.
    Open,
    /// A cell with nothing in it, which a terminal marks unless it has a box.
    Blank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    Wall,
    /// A wall that is light enough to write sums on.
    Sums,
    Shaded,
    Lit,
}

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
    CornerDots,
    CentreDots,
}

impl Scene {
    pub(crate) fn new(size: Size, ruling: Ruling) -> Self {
        let (items, marked) = Default::default();
        Self { size, ruling, items, marked, is_sheet: false, takes_numbers: false }
    }

    pub(crate) fn add(&mut self, spot: Spot, figure: Figure, role: Role) {
        self.items.push(Item { spot, figure, role });
    }

    pub(crate) fn marking(mut self, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.marked.extend(spots);
        self
    }
}
