//! A pencil puzzle as data: a grid, its walls and regions, and its clues.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::hash::Hash;

use itertools::Itertools;

use super::{Answer, CellClue, Direction, Genre, Size, grouped_cells};
use crate::base::error::{Result, bail};
use crate::base::limits;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub(crate) genre: &'static Genre,
    pub(crate) size: Size,
    /// For each cell, whether it is a black one that takes no entry.
    pub(crate) walls: Vec<bool>,
    /// For each cell, its region, where the genre has any. They are numbered by their first cells.
    pub(crate) regions: Vec<usize>,
    /// How many stars each line has, where the genre has stars.
    pub(crate) stars: u32,
    pub(crate) clues: BTreeMap<Place, Mark>,
}

/// Where a clue stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Place {
    Cell(usize),
    /// On the edge of that number, between two cells.
    Edge(usize),
    /// At a side of the grid, beside a row or a column.
    Outside(Direction, usize),
    /// Before the run of white cells that starts at a cell, and goes right or down.
    Run(usize, Direction),
    Region(usize),
    /// An answer variable, whose value is given.
    Given(usize),
}

/// What a clue says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Number(u32),
    /// A number that is not told.
    Unknown,
    Pearl {
        is_black: bool,
    },
    /// The lengths of a line's blocks, in order.
    Blocks(Vec<u32>),
    /// What the numbers of a cage make.
    Cage(u64, Operation),
    /// Whether the first cell of an edge has the greater number.
    Sign {
        is_greater: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl Board {
    /// A grid without clues.
    pub(crate) fn new(genre: &'static Genre, size: Size) -> Result<Self> {
        if genre.is_square && size.rows != size.columns {
            bail!("a {} grid is square, and this is {size}", genre.title);
        } else if genre.is_square && size.rows > limits::SQUARE_GRID_SIDE {
            bail!("a {} grid has up to {} cells a side", genre.title, limits::SQUARE_GRID_SIDE);
        }
        let (walls, regions, clues) = (vec![false; size.area()], Vec::new(), BTreeMap::new());
        Ok(Self { genre, size, walls, regions, stars: 0, clues })
    }

    /// Makes a region of the cells that have each label.
    pub(crate) fn set_regions<T: Eq + Hash>(&mut self, labels: impl IntoIterator<Item = T>) {
        let mut numbers = HashMap::new();
        let number = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        self.regions = labels.into_iter().map(number).collect();
    }

    /// Each region is a clue too, so that a conflict can name it.
    pub(crate) fn set_stars(&mut self, stars: u32) {
        self.stars = stars;
        self.clues.extend(
            self.regions.iter().map(|&region| (Place::Region(region), Mark::Number(stars))),
        );
    }

    pub(crate) fn region_cells(&self) -> Vec<Vec<usize>> {
        grouped_cells(&self.regions)
    }

    pub(crate) fn mark(&self, cell: usize) -> Option<&Mark> {
        self.clues.get(&Place::Cell(cell))
    }

    pub(crate) fn number(&self, place: Place) -> Option<u32> {
        if let Some(&Mark::Number(number)) = self.clues.get(&place) { Some(number) } else { None }
    }

    /// The cells that have a clue, ascending.
    pub(crate) fn marked_cells(&self) -> impl Iterator<Item = (usize, &Mark)> + Clone {
        self.clues.iter().map_while(|(place, mark)| match *place {
            Place::Cell(cell) => Some((cell, mark)),
            _ => None,
        })
    }

    /// The cells whose clue is a number, with that number.
    pub(crate) fn numbered_cells(&self) -> impl Iterator<Item = (usize, u32)> {
        self.marked_cells().filter_map(|(cell, mark)| Some((cell, mark.number()?)))
    }

    /// The answer variables whose values are given, with those values.
    pub(crate) fn givens(&self) -> impl Iterator<Item = (usize, u32)> {
        self.clues.range(Place::Given(0)..).filter_map(|(place, mark)| match *place {
            Place::Given(variable) => Some((variable, mark.number()?)),
            _ => None,
        })
    }

    /// Every stretch of cells between walls, with the direction in which it runs.
    pub(crate) fn runs(&self) -> Vec<(Direction, Vec<usize>)> {
        let mut runs = Vec::new();
        for (side, _, line) in self.size.lines() {
            let white = line.split(|&cell| self.walls[cell]).filter(|run| !run.is_empty());
            runs.extend(white.map(|run| (side.opposite(), run.to_vec())));
        }
        runs
    }

    /// Takes a clue away. An island stays where it is, without its number.
    pub(crate) fn remove(&mut self, place: Place) {
        if self.genre.cell_clue == CellClue::Island && matches!(place, Place::Cell(_)) {
            self.clues.insert(place, Mark::Unknown);
        } else {
            self.clues.remove(&place);
        }
    }

    /// A clue as a sentence would name it: `the 3 at r1c2`.
    pub(crate) fn clue_name(&self, place: Place) -> String {
        let (size, mark) = (self.size, &self.clues[&place]);
        match (place, mark) {
            (Place::Cell(cell), _) => format!("the {mark} at {}", size.name(cell)),
            (Place::Edge(edge), _) => {
                let (first, direction) = size.edge_start(edge);
                let second = size.step(first, direction).unwrap_or(first);
                format!("{} {mark} {}", size.name(first), size.name(second))
            }
            (Place::Outside(side, index), Mark::Blocks(_)) => {
                format!("{} ({mark})", Size::line_name(side, index))
            }
            (Place::Outside(side, index), _) => {
                format!(
                    "the {mark} at the {} of {}",
                    side.side_name(),
                    Size::line_name(side, index)
                )
            }
            (Place::Run(cell, direction), _) => {
                let way = if direction.is_vertical() { "down" } else { "across" };
                format!("the {mark} {way} from {}", size.name(cell))
            }
            (Place::Region(region), _) => {
                let first =
                    size.name(self.regions.iter().position(|&at| at == region).unwrap_or(0));
                let is_single = self.regions.iter().filter(|&&at| at == region).count() == 1;
                let kind = match mark {
                    Mark::Cage(target, _) if is_single => format!("{target}"),
                    Mark::Cage(..) => format!("{mark} cage"),
                    _ => "region".into(),
                };
                format!("the {kind} at {first}")
            }
            (Place::Given(variable), _) => {
                let value = self.genre.answer.value_name(mark.number().unwrap_or(0));
                format!("{} = {value}", self.answer_name(variable))
            }
        }
    }

    /// Refuses a number that the genre cannot have in its place.
    pub(crate) fn check_numbers(&self) -> Result<()> {
        for (&place, mark) in &self.clues {
            let range = match place {
                Place::Region(_) => continue,
                Place::Given(variable)
                    if self.genre.answer == Answer::Numbers && self.walls[variable] =>
                {
                    bail!("{} is a black cell, which takes no number", self.size.name(variable))
                }
                Place::Given(variable) => self.values(variable),
                _ => (self.genre.numbers)(self.size),
            };
            if mark.number().is_some_and(|number| !range.contains(&number)) {
                let (name, (least, most)) = (self.clue_name(place), range.into_inner());
                bail!(
                    "{name} is out of range; in this {} it can be from {least} to {most}",
                    self.genre.title
                );
            }
        }
        Ok(())
    }
}

impl Mark {
    pub(crate) fn number(&self) -> Option<u32> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Unknown => write!(f, "?"),
            Self::Pearl { is_black } => {
                write!(f, "{} pearl", if *is_black { "black" } else { "white" })
            }
            Self::Blocks(blocks) if blocks.is_empty() => write!(f, "0"),
            Self::Blocks(blocks) => write!(f, "{}", blocks.iter().format(" ")),
            Self::Cage(target, operation) => {
                write!(f, "{target}{}", ["+", "−", "×", "÷", "?"][*operation as usize])
            }
            Self::Sign { is_greater } => write!(f, "{}", if *is_greater { ">" } else { "<" }),
        }
    }
}

/// A to Z, and then AA, AB and so on.
pub(crate) fn region_label(region: usize) -> String {
    let before = if region < 26 { String::new() } else { region_label(region / 26 - 1) };
    before + char::from(b'A' + (region % 26) as u8).encode_utf8(&mut [0; 4])
}
