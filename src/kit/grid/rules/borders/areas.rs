//! The areas that the borders of an answer make, as checks see them.

use crate::base::language::message;
use crate::kit::grid::prelude::*;
use crate::kit::grid::{BORDERS, grouped_cells};

/// Cells that are known to be in one region, or that borders enclose, or both.
pub(super) struct Area<'a> {
    pub(super) filled: Filled<'a>,
    /// Ascending.
    pub(super) cells: &'a [usize],
    pub(super) can_grow: bool,
    pub(super) can_shrink: bool,
}

impl Filled<'_> {
    /// The groups of cells that the edges which pass `is_joined` hold together, without the walls.
    pub(crate) fn areas(self, is_joined: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let (Board { size, walls, .. }, is_joined) = (self.board, &is_joined as &dyn Fn(_) -> _);
        let mut areas = grouped_cells(&size.components(|cell, way, next| {
            !walls[cell] && !walls[next] && size.edge(cell, way).is_some_and(is_joined)
        }));
        areas.retain(|cells| !walls[cells[0]]);
        areas
    }

    /// The areas that borders enclose.
    pub(super) fn rooms(self) -> Vec<Vec<usize>> {
        let borders = self.on(&BORDERS);
        borders.areas(|edge| !borders.is_on(edge))
    }

    /// Checks that no border lies inside a region, and then each area.
    pub(super) fn check_areas(self, check: &dyn Fn(Area) -> Checked) -> Checked {
        let (filled, size) = (self.on(&BORDERS), self.board.size);
        let (pieces, mut piece_of) = (filled.areas(|it| filled.is_off(it)), vec![0; size.area()]);
        for (piece, cells) in pieces.iter().enumerate() {
            cells.iter().for_each(|&cell| piece_of[cell] = piece);
        }
        for (edge, (a, b)) in size.edges().enumerate() {
            if filled.is_on(edge) && piece_of[a] == piece_of[b] {
                let cells = Spot::Edge(edge).name(size);
                let sentence =
                    tr!(self.language, "the border at {cells} lies inside a region", cells);
                return filled.fails(sentence, [edge]);
            }
        }
        for cells in &filled.rooms() {
            let can_shrink = pieces[piece_of[cells[0]]].len() < cells.len();
            check(Area { filled, cells, can_grow: false, can_shrink })?;
            for &cell in cells.iter().filter(|_| can_shrink) {
                let cells = &pieces[piece_of[cell]];
                if cells[0] == cell {
                    check(Area { filled, cells, can_grow: true, can_shrink: false })?;
                }
            }
        }
        Ok(())
    }

    /// The numbers whose enclosed areas have `factor` times as many cells.
    pub(super) fn met_sizes(self, factor: usize) -> Vec<Place> {
        let mut met = Vec::new();
        for cells in self.rooms() {
            let is_met = |number: u32| number as usize * factor == cells.len();
            let places = cells.iter().map(|&cell| Place::Cell(cell));
            met.extend(places.filter(|&place| self.board.number(place).is_some_and(is_met)));
        }
        met
    }
}

impl Area<'_> {
    pub(super) fn is_whole(&self) -> bool {
        !self.can_grow && !self.can_shrink
    }

    /// `message` has the region as `{place}`.
    pub(super) fn fails(&self, message: &str) -> Checked {
        self.fails_with(message, "", 0)
    }

    fn fails_with(&self, message: &str, found: &str, wanted: u32) -> Checked {
        let Filled { board, language, .. } = self.filled;
        let place = board.region_at(self.cells[0], language);
        let values = [("place", &place as _), ("found", &found as _), ("wanted", &wanted as _)];
        let spots = self.cells.iter().map(|&cell| Spot::Cell(cell));
        self.filled.fails_at(language.fill(message, &values), spots)
    }

    /// Checks that the `found` cells of it, each a `noun`, can come to be `wanted`.
    pub(super) fn count(&self, found: usize, noun: &str, wanted: u32) -> Checked {
        let message = match found.cmp(&(wanted as usize)) {
            std::cmp::Ordering::Less if self.can_grow => return Ok(()),
            std::cmp::Ordering::Less if self.can_shrink => {
                message!("{place} has room for only {found}, but needs {wanted}")
            }
            order if order.is_eq() || self.can_shrink => return Ok(()),
            _ => message!("{place} has {found}, but needs {wanted}"),
        };
        self.fails_with(message, &self.filled.language.counted(found, noun), wanted)
    }

    /// The same for the number in each of its cells, as far as that cell is sure to stay in it.
    pub(super) fn count_by_numbers(&self, found: usize, noun: &str) -> Checked {
        for place in self.cells.iter().map(|&cell| Place::Cell(cell)) {
            let Some(wanted) = self.filled.board.number(place) else { continue };
            self.count(found, noun, wanted).map_err(|it| self.filled.of_clue(place, it))?;
        }
        Ok(())
    }

    /// The rows and the columns of the least rectangle round it.
    pub(super) fn extent(&self) -> Size {
        let size = self.filled.board.size;
        let (mut first, mut last) = (usize::MAX, 0);
        for column in self.cells.iter().map(|cell| cell % size.columns) {
            (first, last) = (first.min(column), last.max(column));
        }
        let rows = self.cells[self.cells.len() - 1] / size.columns - self.cells[0] / size.columns;
        Size { rows: rows + 1, columns: last - first + 1 }
    }
}
