//! Lists the regions of one size that agree with the numbers, by Redelmeier's method.

use super::super::cover::Tile;
use super::super::sheet::Lattice;
use crate::kit::grid::prelude::*;

struct Listing<'a> {
    lattice: &'a Lattice,
    area: usize,
    /// For each cell with a number, how many of its neighbours are in its region.
    wanted: Vec<Option<usize>>,
    cells: Vec<usize>,
    /// The cells beside the region so far, in the order in which they were met. The first is the least.
    met: Vec<usize>,
    tiles: Vec<Tile>,
}

impl Listing<'_> {
    /// Goes on with each of the cells that were met, from the one at `untried`.
    fn grow(&mut self, untried: usize) {
        let (count, sides) = (self.met.len(), &self.lattice.sides);
        for at in untried..count {
            let cell = *self.cells.push_mut(self.met[at]);
            let left = self.area - self.cells.len();
            let may_agree = |&cell: &usize| {
                self.wanted[cell].is_none_or(|wanted| {
                    let inside = sides[cell]
                        .iter()
                        .filter(|it| it.next != cell && self.cells.contains(&it.next));
                    wanted.checked_sub(inside.count()).is_some_and(|lacking| lacking <= left)
                })
            };
            match (self.cells.iter().all(may_agree), left) {
                (false, _) => {}
                (true, 0) => {
                    let mut cells = self.cells.clone();
                    cells.sort_unstable();
                    self.tiles.push(Tile::new(self.lattice, cells));
                }
                _ => {
                    for side in sides[cell] {
                        if side.next > self.met[0] && !self.met.contains(&side.next) {
                            self.met.push(side.next);
                        }
                    }
                    self.grow(at + 1);
                    self.met.truncate(count);
                }
            }
            self.cells.pop();
        }
    }
}

pub(super) fn tiles(board: &Board, lattice: &Lattice) -> Vec<Tile> {
    let mut wanted = vec![None; board.size.area()];
    board.numbered_cells().for_each(|(cell, number)| wanted[cell] = Some(4 - number as usize));
    let (area, (cells, met, tiles)) = (board.quota() as usize, Default::default());
    let mut listing = Listing { lattice, area, wanted, cells, met, tiles };
    for &first in &lattice.cells {
        listing.met = vec![first];
        listing.grow(0);
        super::super::cover::check_memory(area * listing.tiles.len());
    }
    listing.tiles
}
