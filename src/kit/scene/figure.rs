//! What can stand at a spot of a scene.

use super::Icon;
use crate::kit::drawing::Shape;
use crate::kit::geometry::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Fill(Fill),
    Label(String),
    /// Several numbers in a cell, or in a stack outside the grid.
    Labels(Vec<String>),
    Island(String),
    /// A number on a dark disc.
    Badge(String),
    /// A circle, which may have a number, with a dot at one side.
    Dotted(String, Direction),
    Moon,
    Sun,
    Arrow(String, Direction),
    Disc {
        is_black: bool,
    },
    /// The outline of a triangle, as a clue.
    Delta,
    /// A disc that is small enough for an edge or a corner.
    Dot {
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
    /// Whether the two cells of an edge are alike.
    Likeness {
        is_same: bool,
    },
    Border,
    /// A label, and the cells that it tints. Its spot is the first of them.
    Zone(String, Vec<usize>),
    /// The dominoes that are to be laid, below the grid.
    Tray(Vec<[u32; 2]>),
    /// The one of that index among them is laid.
    CrossedOff(usize),
    Decoration(Box<Decoration>),
    Icon(&'static Icon),
    /// Pieces of these lengths, which are listed below the grid.
    Bars(Vec<u32>),

    Number(u32),
    /// They need separators in a terminal if the grid has numbers above 9.
    Candidates {
        values: Vec<u32>,
        are_long: bool,
    },
    Star,
    Lamp,
    Queen,
    Line,
    Bridge(u32),
    /// The outline of the two cells at an edge.
    Domino,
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
    /// Behind a given that would look like an entry.
    Given,
}

/// A clue with a look of its own, such as a thermometer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Decoration {
    /// In cells, from the grid's first corner.
    pub(crate) shapes: Vec<Shape>,
    pub(crate) depth: Depth,
    /// What a terminal shows instead, where the ruling is [`Walls`](super::Ruling::Walls).
    pub(crate) stand_in: Option<StandIn>,
}

// No length of a shape is NaN.
impl Eq for Decoration {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    UnderLines,
    OverLines,
    InMargin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StandIn {
    /// Its spot is its first cell.
    Cage { cells: Vec<usize>, label: String },
    /// On an edge, or outside the grid.
    Text(String),
}
