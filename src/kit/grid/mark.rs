//! Where a clue stands, and what it says.

use std::fmt;

use itertools::Itertools;

use super::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Place {
    Cell(usize),
    /// On the edge of that number, between two cells.
    Edge(usize),
    /// Where cells meet, numbered as the cells of [`Size::corners`](super::Size::corners).
    Corner(usize),
    /// At a side of the grid, beside a row or a column.
    Outside(Direction, usize),
    /// Before the run of white cells that starts at a cell, and goes right or down.
    Run(usize, Direction),
    Region(usize),
    /// The colour of a cell, which may have a clue of its own too.
    Tint(usize),
    /// An answer variable, whose value is given.
    Given(usize),
}

/// A sort of [`Place`]. A genre has at most one kind of clue in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Cell,
    Edge,
    Corner,
    Outside,
    Run,
    Region,
    Tint,
    Given,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    Number(u32),
    /// There is a clue, but what it says is not told.
    Unknown,
    /// It says only that the rules hold in its place, so that a conflict can name the place.
    Present,
    /// A wall, where clues are not on walls. A board keeps it among its walls, and not as a clue.
    Hole,
    Letter(char),
    Disc {
        is_black: bool,
    },
    /// Several numbers, in order.
    Blocks(Vec<u32>),
    /// Several numbers whose order means nothing, ascending. Each may be untold.
    Numbers(Vec<Option<u32>>),
    Arrow(u32, Direction),
    /// An arrow without a number.
    Pointer(Direction),
    /// What the numbers of a cage make.
    Cage(u64, Operation),
    /// `<` or `>`, and the number that a sum is less or greater than.
    Bound(char, u32),
    /// Whether the first cell of an edge has the greater number.
    Sign {
        is_greater: bool,
    },
    /// Whether the two cells of an edge have the same value.
    Likeness {
        is_same: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Any one of the four.
    Hidden,
}

impl Operation {
    pub(crate) const KNOWN: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub(crate) fn needs_pair(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }
}

impl Place {
    pub(crate) fn home(self) -> Home {
        match self {
            Self::Cell(_) => Home::Cell,
            Self::Edge(_) => Home::Edge,
            Self::Corner(_) => Home::Corner,
            Self::Outside(..) => Home::Outside,
            Self::Run(..) => Home::Run,
            Self::Region(_) => Home::Region,
            Self::Tint(_) => Home::Tint,
            Self::Given(_) => Home::Given,
        }
    }
}

impl Mark {
    pub(crate) fn number(&self) -> Option<u32> {
        if let Self::Number(number) | Self::Arrow(number, _) = *self { Some(number) } else { None }
    }

    pub(crate) fn direction(&self) -> Option<Direction> {
        if let Self::Pointer(way) | Self::Arrow(_, way) = *self { Some(way) } else { None }
    }
}

/// As it is typed.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Unknown | Self::Present => write!(f, "?"),
            Self::Hole => write!(f, "X"),
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Disc { is_black } => write!(f, "{}", if *is_black { "B" } else { "W" }),
            Self::Blocks(blocks) if blocks.is_empty() => write!(f, "0"),
            Self::Blocks(blocks) => write!(f, "{}", blocks.iter().format(" ")),
            Self::Numbers(numbers) => {
                numbers.iter().try_for_each(|it| it.map_or(Self::Unknown, Self::Number).fmt(f))
            }
            Self::Arrow(number, way) => write!(f, "{number}{}", Self::Pointer(*way)),
            Self::Pointer(way) => write!(f, "{}", ["^", "v", "<", ">"][*way as usize]),
            Self::Cage(target, operation) => {
                write!(f, "{target}{}", ["+", "−", "×", "÷", "?"][*operation as usize])
            }
            Self::Likeness { is_same } => write!(f, "{}", if *is_same { "=" } else { "x" }),
            Self::Bound(sign, number) => write!(f, "{sign}{number}"),
            Self::Sign { is_greater } => write!(f, "{}", if *is_greater { ">" } else { "<" }),
        }
    }
}
