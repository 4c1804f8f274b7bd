//! A division as an exact cover, by a list of the regions that it could have.

use super::part::exactly;
use super::sheet::{BORDER, JOINED, Lattice, Sheet, Side};
use crate::base::budget::checkpoint;
use crate::kit::grid::prelude::*;
use crate::solver::model::Bool;

/// About what a tile and its part of a model take for each cell.
const CELL_BYTES: usize = 150;
const LONGEST_SUM: usize = 6;

pub(super) struct Tile {
    /// Ascending.
    pub(super) cells: Vec<usize>,
    /// The sides inside it, once each, and from `inner` on those that lead out of it.
    sides: Vec<Side>,
    inner: usize,
}

impl Tile {
    pub(super) fn new(lattice: &Lattice, cells: Vec<usize>) -> Self {
        checkpoint(cells.len());
        let (mut sides, mut inner) = (Vec::with_capacity(3 * cells.len() + 1), 0);
        for &cell in &cells {
            for side in lattice.sides[cell] {
                if cells.binary_search(&side.next).is_err() {
                    sides.push(side);
                } else if side.next > cell {
                    sides.push(side);
                    let last = sides.len() - 1;
                    sides.swap(inner, last);
                    inner += 1;
                }
            }
        }
        Self { cells, sides, inner }
    }

    fn inside(&self) -> &[Side] {
        &self.sides[..self.inner]
    }

    pub(super) fn rim(&self) -> &[Side] {
        &self.sides[self.inner..]
    }

    pub(super) fn fits(&self, sheet: &Sheet) -> bool {
        self.inside().iter().all(|side| sheet.get(side.edge) & JOINED != 0)
            && self.rim().iter().all(|side| sheet.get(side.edge) & BORDER != 0)
    }
}

/// Gives up on a list of tiles with so many `cells`, if its model would be too large.
pub(super) fn check_memory(cells: usize) {
    Model::check_memory(cells.saturating_mul(CELL_BYTES));
}

/// The `borders` are those of some `tiles` that cover each cell once. Certificates hold it.
pub(super) fn require_cover(model: &mut Model, lattice: &Lattice, tiles: &[Tile], borders: &[Int]) {
    let mut of_cell = vec![Vec::new(); lattice.sides.len()];
    let mut of_edge = vec![Vec::new(); borders.len()];
    for tile in tiles {
        let is_laid = model.variable(0..=1).is(1);
        tile.cells.iter().for_each(|&cell| of_cell[cell].push(is_laid));
        tile.inside().iter().for_each(|side| of_edge[side.edge].push(is_laid));
    }
    for &cell in &lattice.cells {
        require_one(model, std::mem::take(&mut of_cell[cell]));
        for side in lattice.sides[cell].iter().filter(|side| side.next > cell) {
            of_edge[side.edge].push(borders[side.edge].is(1));
            require_one(model, std::mem::take(&mut of_edge[side.edge]));
        }
    }
}

/// A long sum is slow to propagate, so it is cut into groups, each with a condition that stands for it.
fn require_one(model: &mut Model, mut conditions: Vec<Bool>) {
    while conditions.len() > LONGEST_SUM {
        let head = |group: &[Bool]| {
            let head = model.variable(0..=1).is(1);
            model.require(exactly(1, [group, &[!head]].concat()));
            head
        };
        conditions = conditions.chunks(LONGEST_SUM).map(head).collect();
    }
    model.require(exactly(1, conditions));
}

/// Leaves out each tile with a cell that every tile of a cell beside it needs too.
pub(super) fn pruned(lattice: &Lattice, mut tiles: Vec<Tile>) -> Vec<Tile> {
    let (mut of_cell, mut of_edge) = (vec![0; lattice.sides.len()], vec![0; lattice.outline]);
    let count = |tile: &Tile, step: i32, of_cell: &mut [i32], of_edge: &mut [i32]| {
        tile.cells.iter().for_each(|&cell| of_cell[cell] += step);
        tile.inside().iter().for_each(|side| of_edge[side.edge] += step);
    };
    tiles.iter().for_each(|tile| count(tile, 1, &mut of_cell, &mut of_edge));
    loop {
        let before = tiles.len();
        checkpoint(before);
        tiles.retain(|tile| {
            let is_spare = |side: &Side| of_edge[side.edge] < of_cell[side.next];
            let is_possible = tile.rim().iter().all(is_spare);
            if !is_possible {
                count(tile, -1, &mut of_cell, &mut of_edge);
            }
            is_possible
        });
        if tiles.len() == before {
            return tiles;
        }
    }
}
