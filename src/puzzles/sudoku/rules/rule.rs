//! One rule of one puzzle: a kind, applied to cells of a grid.

use std::fmt;

use itertools::Itertools;

use super::{CAGE, Geometry, Group, Kind, REGION, Scope, is_connected, side_by_side};
use crate::error::{Result, bail};
use crate::model::{Int, Model};
use crate::picture::{Drawing, Point};
use crate::text::counted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub(crate) kind: &'static Kind,
    pub(crate) number: Option<u32>,
    /// The cells as the puzzle lists them, including repeats.
    pub(crate) cells: Vec<usize>,
    pub(crate) groups: Vec<Vec<usize>>,
    /// See [`Group::weights`].
    pub(crate) weights: Vec<u32>,
    geometry: Geometry,
}

impl Rule {
    /// `cells` are within the grid.
    pub(crate) fn new(
        kind: &'static Kind,
        number: Option<u32>,
        cells: Vec<usize>,
        geometry: Geometry,
    ) -> Result<Self> {
        let (keyword, size, count) = (kind.keyword, geometry.size(), cells.len());
        let found = counted(count, "cell");
        if number.is_some() && !kind.takes_number {
            bail!("`{keyword}` takes no number");
        }
        // As in the formats that cages come from, a sum of 0 is no sum.
        let number = number.filter(|&number| number > 0 || *kind != CAGE);
        let (mut members, mut weights) = (cells.clone(), Vec::new());
        match (cells.iter().duplicates().next(), kind.scope) {
            (None, _) | (_, Scope::Line) => {}
            (Some(_), Scope::Set) => {
                members = cells.iter().copied().unique().collect();
                let times_named = cells.iter().counts();
                weights = members.iter().map(|cell| times_named[cell] as u32).collect();
            }
            (Some(&cell), _) => bail!("`{keyword}` names {} twice", geometry.cell_name(cell)),
        }
        let groups = match kind.scope {
            Scope::Grid(groups) if count == 0 => groups(geometry)?,
            Scope::Grid(_) => bail!("`{keyword}` holds for the whole grid, and takes no cells"),
            Scope::House if count != size => {
                bail!("`{keyword}` needs {size} cells, but has {found}")
            }
            Scope::Set if !(1..=size).contains(&members.len()) => {
                bail!("`{keyword}` needs 1 to {size} cells, but has {found}")
            }
            Scope::Line if count < 2 => {
                bail!("`{keyword}` needs 2 or more cells, but has {found}")
            }
            Scope::Pair if count != 2 || !side_by_side(geometry, cells[0], cells[1]) => {
                bail!("`{keyword}` needs two cells side by side")
            }
            Scope::Each if count == 0 => bail!("`{keyword}` needs cells, such as r1c1"),
            Scope::Each => cells.iter().map(|&cell| vec![cell]).collect(),
            Scope::House | Scope::Set | Scope::Line | Scope::Pair => vec![members],
        };
        Ok(Self { kind, number, cells, groups, weights, geometry })
    }

    /// Whether the digits of `group` obey the rule so far. In `grid`, 0 is an empty cell.
    pub(crate) fn allows(&self, group: &[usize], grid: &[u32]) -> bool {
        (self.kind.allows)(self.group(&group.iter().map(|&cell| grid[cell]).collect_vec()))
    }

    pub(crate) fn encode(&self, model: &mut Model, grid: &[Int]) {
        self.state(self.kind.tuned.unwrap_or(self.kind.frozen), model, grid);
    }

    pub(crate) fn encode_frozen(&self, model: &mut Model, grid: &[Int]) {
        self.state(self.kind.frozen, model, grid);
    }

    fn state(&self, statement: fn(&mut Model, Group<Int>), model: &mut Model, grid: &[Int]) {
        for group in &self.groups {
            let variables = group.iter().map(|&cell| grid[cell]).collect_vec();
            statement(model, self.group(&variables));
        }
    }

    /// Whether its drawing shows which cells it has: an outline needs them joined, and a line needs each next to the last.
    pub(crate) fn is_drawable(&self) -> bool {
        let size = self.geometry.size();
        if [&CAGE, &REGION].contains(&self.kind) {
            return self.weights.is_empty() && is_connected(&self.cells, self.geometry);
        }
        let touch = |a: usize, b: usize| {
            (a / size).abs_diff(b / size).max((a % size).abs_diff(b % size)) == 1
        };
        matches!(self.kind.scope, Scope::Each)
            || self.cells.windows(2).all(|step| touch(step[0], step[1]))
    }

    pub(crate) fn draw(&self, drawing: &mut Drawing, centre: impl Fn(usize) -> Point) {
        for group in &self.groups {
            // A line is drawn through its cells as they were named, so that a loop closes.
            let group = if self.weights.is_empty() { group } else { &self.cells };
            let centres = group.iter().map(|&cell| centre(cell)).collect_vec();
            (self.kind.draw)(drawing, self.group(&centres));
        }
    }

    fn group<'a, T>(&'a self, cells: &'a [T]) -> Group<'a, T> {
        let size = self.geometry.size() as u32;
        Group { cells, weights: &self.weights, number: self.number, size }
    }
}

/// Its line in a puzzle file.
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number.map(|number| number.to_string());
        let cells = self.cells.iter().map(|&cell| self.geometry.cell_name(cell));
        let mut words = [self.kind.keyword.to_owned()].into_iter().chain(number).chain(cells);
        f.write_str(&words.join(" "))
    }
}
