//! The names of an answer's places, and of what sentences speak of.

use std::collections::HashMap;

use super::{Board, Direction, Place, Site};
use crate::base::language::{Language, tr};
use crate::kit::scene::Spot;

impl Board {
    /// `the 3 at r1c2`.
    pub(crate) fn clue_at(
        &self,
        clue: impl std::fmt::Display,
        cell: usize,
        language: Language,
    ) -> String {
        tr!(language, "the {clue} at {cell}", clue, cell = self.size.name(cell))
    }

    /// The same, of the clue that a cell has.
    pub(crate) fn cell_clue_name(&self, cell: usize, language: Language) -> String {
        let place = Place::Cell(cell);
        self.clue_at((self.kind(place).words)(&self.clues[&place]), cell, language)
    }

    /// `the region at r1c2`.
    pub(crate) fn region_at(&self, cell: usize, language: Language) -> String {
        tr!(language, "the region at {cell}", cell = self.size.name(cell))
    }

    /// `the run from r1c1 to r1c4`.
    pub(crate) fn run_name(&self, run: &[usize], language: Language) -> String {
        let [from, to] = [run[0], run[run.len() - 1]].map(|cell| self.size.name(cell));
        tr!(language, "the run from {from} to {to}", from, to)
    }

    /// `r1c2`, `r1c2-r1c3` for a line between two cells, or `r1c2 top` for one along a cell's side.
    pub(crate) fn answer_name(&self, variable: usize) -> String {
        let size = self.size;
        match self.spot(variable) {
            Spot::Side(edge) => {
                let (start, direction) = size.corners().edge_start(edge);
                let (cell, sides) = self.cell_at_corner(start);
                let is_vertical = direction.is_vertical();
                format!("{cell} {}", sides[usize::from(is_vertical)].side_name())
            }
            Spot::Corner(corner) => {
                let (cell, sides) = self.cell_at_corner(corner);
                format!("{cell} {}", sides.map(Direction::side_name).join("-"))
            }
            spot => spot.name(size),
        }
    }

    /// The cell that names a corner, and its two sides that meet there.
    fn cell_at_corner(&self, corner: usize) -> (String, [Direction; 2]) {
        let (size, (row, column)) = (self.size, self.size.corners().locate(corner));
        let cell = size.at(row.min(size.rows - 1), column.min(size.columns - 1));
        let height = if row < size.rows { Direction::Up } else { Direction::Down };
        let side = if column < size.columns { Direction::Left } else { Direction::Right };
        (size.name(cell), [height, side])
    }

    /// As [`Self::answer_name`], but a bridge is named by its two islands.
    pub(crate) fn span_name(&self, variable: usize) -> String {
        let [first, .., last] = self.span(variable)[..] else { return self.answer_name(variable) };
        let ends = |variable| self.size.edge_ends(self.layer_of(variable).1);
        [ends(first)[0], ends(last)[1]].map(|cell| self.size.name(cell)).join("-")
    }

    /// A cell or a corner, as a sentence would name it.
    pub(crate) fn point_name(&self, site: Site, point: usize, language: Language) -> String {
        let Spot::Corner(corner) = site.point(point) else { return self.size.name(point) };
        match self.cell_at_corner(corner) {
            (cell, [Direction::Up, Direction::Left]) => {
                tr!(language, "the top left corner of {cell}", cell)
            }
            (cell, [Direction::Up, _]) => tr!(language, "the top right corner of {cell}", cell),
            (cell, [_, Direction::Left]) => tr!(language, "the bottom left corner of {cell}", cell),
            (cell, _) => tr!(language, "the bottom right corner of {cell}", cell),
        }
    }

    /// Every name that a given may use, with its variable in each layer that has the name. A line can be named
    /// from either of its two cells.
    pub(super) fn variables_by_name(&self) -> HashMap<String, Vec<usize>> {
        let (size, mut all) = (self.size, HashMap::<_, Vec<_>>::new());
        for (layer, variables) in self.layers() {
            let mut add = |name, variable| all.entry(name).or_default().push(variable);
            variables.clone().for_each(|variable| add(self.answer_name(variable), variable));
            for (cell, side) in itertools::iproduct!(size.cells(), Direction::ALL) {
                let name = || size.name(cell);
                match (layer.site, size.step(cell, side).zip(size.edge(cell, side))) {
                    (Site::Sides, _) => add(
                        format!("{} {}", name(), side.side_name()),
                        variables.start + size.sides(cell)[side as usize],
                    ),
                    (Site::Edges, Some((next, edge))) => {
                        add(format!("{}-{}", name(), size.name(next)), variables.start + edge)
                    }
                    _ => {}
                }
            }
        }
        all
    }
}

/// A row or a column, as [`Size::lines`](super::Size::lines) gives it.
pub(crate) fn line_name(side: Direction, index: usize, language: Language) -> String {
    if side.is_vertical() { language.column(index) } else { language.row(index) }
}
