//! A pencil puzzle as data: a grid, its walls and regions, and its clues.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use itertools::Itertools;

use super::clues::{ClueKind, GIVENS};
use super::{Content, Direction, Genre, Home, Mark, Place, Size, grouped_cells};
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::kit::scene::Spot;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub(crate) genre: &'static Genre,
    pub(crate) size: Size,
    /// For each cell, whether it is a black one that takes no entry.
    pub(crate) walls: Vec<bool>,
    /// For each cell, its region, where the genre has any. They are numbered by their first cells.
    pub(crate) regions: Vec<usize>,
    /// For each region, how many cells it has.
    pub(crate) region_sizes: Vec<u32>,
    /// The value of the genre's [`Parameter`](super::Parameter), which is empty while it is not known.
    pub(crate) parameter: Vec<u32>,
    pub(crate) clues: BTreeMap<Place, Mark>,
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
        Ok(Self {
            genre,
            size,
            walls,
            regions,
            region_sizes: Vec::new(),
            parameter: Vec::new(),
            clues,
        })
    }

    /// Any genre can have a part of its answer given.
    pub(crate) fn kind(&self, place: Place) -> &'static ClueKind {
        self.genre.kind(place.home()).unwrap_or(&GIVENS)
    }

    /// Writes a clue. An untold one means nothing outside a cell unless it shapes the grid, and is a plain wall where clues are on walls.
    pub(crate) fn put(&mut self, place: Place, mark: Mark) {
        let mut keeps_unknown = self.kind(place).shapes_grid;
        if let Place::Cell(cell) = place {
            self.walls[cell] = self.kind(place).is_on_wall || mark == Mark::Hole;
            if mark == Mark::Hole {
                return [place, Place::Tint(cell)].iter().for_each(|it| _ = self.clues.remove(it));
            }
            keeps_unknown = !self.walls[cell];
        }
        if mark != Mark::Unknown || keeps_unknown {
            self.clues.insert(place, mark);
        }
    }

    /// What [`Self::put`] was given.
    pub(crate) fn get(&self, place: Place) -> Option<&Mark> {
        let is_wall = matches!(place, Place::Cell(cell) if self.walls[cell]);
        let bare = || if self.genre.has_walls() { &Mark::Unknown } else { &Mark::Hole };
        self.clues.get(&place).or_else(|| is_wall.then(bare))
    }

    /// Takes away what a clue says. That never loses a solution, so a clue that shapes the grid stays, untold.
    pub(crate) fn remove(&mut self, place: Place) {
        if self.kind(place).shapes_grid {
            self.clues.insert(place, Mark::Unknown);
        } else {
            self.clues.remove(&place);
        }
    }

    /// The same for the generator, which may leave more or less of a clue that shapes the grid.
    pub(super) fn thin(&mut self, place: Place) {
        match self.kind(place).thinned.zip(self.clues.get(&place)).map(|(thin, mark)| thin(mark)) {
            Some(Some(rest)) => _ = self.clues.insert(place, rest),
            Some(None) => _ = self.clues.remove(&place),
            None => self.remove(place),
        }
    }

    /// Whether a place has no clue, or one that tells only a part of what `mark` does.
    pub(super) fn has_room_for(&self, place: Place, mark: &Mark) -> bool {
        let part = self.kind(place).thinned.and_then(|thin| thin(mark)).filter(|it| it != mark);
        self.clues.get(&place).is_none_or(|old| *old == Mark::Unknown || Some(old) == part.as_ref())
    }

    /// Makes a region of the cells that have each label. The clues of the old regions are lost.
    pub(crate) fn set_regions<T: Eq + Hash>(&mut self, labels: impl IntoIterator<Item = T>) {
        let mut numbers = HashMap::new();
        let number = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        self.regions = labels.into_iter().map(number).collect();
        self.region_sizes = vec![0; numbers.len()];
        self.regions.iter().for_each(|&region| self.region_sizes[region] += 1);
        self.clues.retain(|place, _| place.home() != Home::Region);
        if self.kind(Place::Region(0)).is_everywhere {
            self.clues.extend((0..numbers.len()).map(|it| (Place::Region(it), Mark::Present)));
        }
    }

    /// Those that are no walls.
    pub(crate) fn white_cells(&self) -> Vec<usize> {
        self.size.cells().filter(|&cell| !self.walls[cell]).collect()
    }

    /// Each edge between two regions, with its cells.
    pub(crate) fn borders(&self) -> impl Iterator<Item = (usize, (usize, usize))> {
        let edges = self.size.edges().enumerate();
        edges.filter(|&(_, (a, b))| self.regions.get(a) != self.regions.get(b))
    }

    pub(crate) fn region_cells(&self) -> Vec<Vec<usize>> {
        grouped_cells(&self.regions)
    }

    /// For each cell, the connected piece of its region. Pieces are numbered as regions are.
    pub(super) fn region_pieces(&self) -> Vec<usize> {
        self.size.components(|cell, _, next| self.regions[cell] == self.regions[next])
    }

    /// The regions that have a clue, with their cells.
    pub(crate) fn marked_regions(&self) -> impl Iterator<Item = (Place, Vec<usize>)> {
        let regions = (0..).map(Place::Region).zip(self.region_cells());
        regions.filter(|(place, _)| self.clues.contains_key(place))
    }

    pub(crate) fn mark(&self, cell: usize) -> Option<&Mark> {
        self.clues.get(&Place::Cell(cell))
    }

    pub(crate) fn number(&self, place: Place) -> Option<u32> {
        self.clues.get(&place)?.number()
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

    /// The cells beyond `cell` in a direction, up to a wall.
    pub(crate) fn sight(&self, cell: usize, way: Direction) -> impl Iterator<Item = usize> {
        self.size.ray(cell, way).take_while(|&at| !self.walls[at])
    }

    /// The cells that a clue stands in or beside. The first is the one that names it.
    pub(crate) fn cells_of(&self, place: Place) -> Vec<usize> {
        match place {
            Place::Cell(cell) | Place::Tint(cell) => vec![cell],
            Place::Edge(edge) => self.size.edge_ends(edge).into(),
            Place::Corner(corner) => Spot::Corner(corner).cells(self.size),
            Place::Outside(side, index) => self.size.line_from(side, index),
            Place::Run(first, way) => [first].into_iter().chain(self.sight(first, way)).collect(),
            Place::Region(region) => self.regions.iter().positions(|&it| it == region).collect(),
            Place::Given(_) => Vec::new(),
        }
    }

    /// A clue as a sentence would name it: `the 3 at r1c2`.
    pub(crate) fn clue_name(&self, place: Place) -> String {
        (self.kind(place).name)(self, place, &self.clues[&place])
    }

    /// Refuses a number that the genre cannot have in its place.
    pub(crate) fn check_numbers(&self) -> Result<()> {
        for (&place, mark) in &self.clues {
            let (least, most) = self.numbers_at(place).into_inner();
            if let (Place::Given(variable), 0) = (place, most)
                && self.layer_of(variable).0.has_numbers()
            {
                bail!("{} is a black cell, which takes no number", self.answer_name(variable))
            } else if mark.number().is_some_and(|number| !(least..=most).contains(&number)) {
                let (name, title) = (self.clue_name(place), self.genre.title);
                let named = |value| match place {
                    Place::Given(variable) => self.numeral(variable, value),
                    _ => value.to_string(),
                };
                let [least, most] = [least, most].map(named);
                bail!("{name} is out of range; in this {title} it can be from {least} to {most}");
            }
        }
        Ok(())
    }

    /// The numbers that a clue in a place can have.
    pub(crate) fn numbers_at(&self, place: Place) -> std::ops::RangeInclusive<u32> {
        match place {
            Place::Given(variable) => self.values(variable),
            _ if let Content::Letters = self.genre.layers[0].content => 1..=self.letter_count(),
            _ => (self.kind(place).numbers)(self.size),
        }
    }
}

/// A to Z, and then AA, AB and so on.
pub(crate) fn region_label(region: usize) -> String {
    let before = if region < 26 { String::new() } else { region_label(region / 26 - 1) };
    before + char::from(b'A' + (region % 26) as u8).encode_utf8(&mut [0; 4])
}
