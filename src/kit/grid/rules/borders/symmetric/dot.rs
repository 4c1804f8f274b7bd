//! What is asked of the region of one dot, as a statement and as a quick test.

use super::super::part::{IsBorder, Members};
use super::super::sheet::{Group, JOINED, Lattice, Sheet};
use crate::base::budget::checkpoint;
use crate::kit::grid::clues::dots;
use crate::kit::grid::prelude::*;

pub(super) struct Dot {
    pub(super) place: Place,
    /// The cells that it touches, ascending.
    pub(super) core: Vec<usize>,
    /// The cells that its region could have, which are none if it touches a wall or another dot's cell.
    pub(super) reach: Group,
}

/// Where a half turn about the middle of `core` takes a cell.
pub(super) fn turned(size: Size, core: &[usize], cell: usize) -> Option<usize> {
    let [first, last, own] = [core[0], core[core.len() - 1], cell].map(|it| size.locate(it));
    size.get((first.0 + last.0).wrapping_sub(own.0), (first.1 + last.1).wrapping_sub(own.1))
}

pub(super) fn all_dots(board: &Board, lattice: &Lattice) -> Vec<Dot> {
    let mut claims = board.walls.iter().map(|&it| usize::from(it)).collect_vec();
    let cores = dots::of(board).map(|place| (place, board.cells_of(place))).collect_vec();
    cores.iter().flat_map(|it| &it.1).for_each(|&cell| claims[cell] += 1);
    let dot = |(place, core): (Place, Vec<usize>)| {
        let is_free =
            |it| claims[it] == 0 && turned(board.size, &core, it).is_some_and(|it| claims[it] == 0);
        let first = if core.iter().all(|&cell| claims[cell] == 1) { &core[..] } else { &[] };
        let reach = lattice.flood(first, usize::MAX, |_, _, side| is_free(side.next));
        checkpoint(reach.len());
        Dot { place, core, reach }
    };
    cores.into_iter().map(dot).collect()
}

impl Dot {
    /// The cell opposite one of its reach.
    fn opposite(&self, cell: usize) -> usize {
        self.core[0] + self.core[self.core.len() - 1] - cell
    }

    /// The values that a side of a cell of its region can have, since the opposite side has the same.
    fn domain(&self, sheet: &Sheet, cell: usize, way: usize) -> u8 {
        let sides = &sheet.lattice.sides;
        sheet.get(sides[cell][way].edge) & sheet.get(sides[self.opposite(cell)][way ^ 1].edge)
    }

    /// Whether its region can have all the cells that are joined to one.
    fn may_take(&self, sheet: &Sheet, cell: usize) -> bool {
        let is_allowed = |&cell: &usize| {
            self.reach.has(cell) && (0..4).all(|way| self.domain(sheet, cell, way) != 0)
        };
        if sheet.lattice.sides[cell].iter().all(|side| sheet.get(side.edge) != JOINED) {
            return is_allowed(&cell);
        }
        sheet.piece(cell).is_some_and(|piece| piece.iter().all(is_allowed))
    }

    pub(super) fn may_be_whole(&self, sheet: &Sheet) -> bool {
        let is_uncut = |&cell: &usize| {
            let inner = sheet.lattice.sides[cell]
                .iter()
                .filter(|it| it.next > cell && self.core.contains(&it.next));
            inner.into_iter().all(|side| sheet.get(side.edge) & JOINED != 0)
        };
        self.core.iter().all(is_uncut) && self.may_take(sheet, self.core[0])
    }

    pub(super) fn may_reach(&self, sheet: &Sheet, root: usize) -> bool {
        let may_have =
            |cell| self.may_take(sheet, cell) && self.may_take(sheet, self.opposite(cell));
        let is_found = std::cell::Cell::new(root == self.core[0]);
        may_have(root) && {
            sheet.lattice.flood(&[root], usize::MAX, |cell, way, side| {
                let is_open = !is_found.get()
                    && self.reach.has(side.next)
                    && self.domain(sheet, cell, way) & JOINED != 0
                    && may_have(side.next);
                is_found.set(is_found.get() || (is_open && side.next == self.core[0]));
                is_open
            });
            is_found.get()
        }
    }

    /// That `members` are its region.
    pub(super) fn owns(&self, members: &Members) -> Constraint {
        let mirrored = members.reach.iter().map(|&cell| {
            let opposite = self.reach.has(cell).then(|| members.has(self.opposite(cell)));
            Constraint::any([!members.has(cell)].into_iter().chain(opposite))
        });
        Constraint::all(self.core.iter().map(|&cell| members.has(cell).into()).chain(mirrored))
    }

    pub(super) fn require(
        &self,
        model: &mut Model,
        lattice: &Lattice,
        is_border: IsBorder,
    ) -> Members {
        let members = Members::new(model, lattice, (self.core[0], &self.reach), is_border);
        model.require(self.owns(&members));
        members
    }
}
