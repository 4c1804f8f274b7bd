//! What is asked of the region round one cell, as a statement and as a quick test.

use std::sync::Arc;

use super::super::part::{IsBorder, Members, exactly};
use super::super::sheet::{BORDER, Group, JOINED, Lattice, Sheet};
use crate::base::budget::checkpoint;
use crate::kit::grid::prelude::*;

/// A shift that takes one cell to another, with one of the eight ways to turn and mirror the grid.
pub(super) struct Motion {
    size: Size,
    from: (usize, usize),
    to: (usize, usize),
    turn: usize,
}

impl Motion {
    pub(super) fn new(size: Size, from: usize, to: usize, turn: usize) -> Self {
        Self { size, from: size.locate(from), to: size.locate(to), turn }
    }

    pub(super) fn moved(&self, cell: usize) -> Option<usize> {
        let (row, column) = self.size.locate(cell);
        let mut steps = [row.wrapping_sub(self.from.0), column.wrapping_sub(self.from.1)];
        steps.rotate_left(self.turn >> 2);
        let step = |axis: usize| {
            if self.turn >> axis & 1 == 1 { steps[axis].wrapping_neg() } else { steps[axis] }
        };
        self.size.get(self.to.0.wrapping_add(step(0)), self.to.1.wrapping_add(step(1)))
    }
}

pub(super) struct Blocks {
    pub(super) lattice: Arc<Lattice>,
    pub(super) is_grey: Vec<bool>,
    pub(super) numbers: Vec<Option<usize>>,
}

impl Blocks {
    pub(super) fn of(board: &Board) -> Arc<Self> {
        let is_grey = board.size.cells().map(|cell| super::is_grey(board, cell)).collect();
        let numbers = board.size.cells().map(|it| Some(board.number(Place::Cell(it))? as usize));
        Arc::new(Self { lattice: Lattice::of(board), is_grey, numbers: numbers.collect() })
    }

    /// Each number with its cell, and then each cell as if it had none.
    pub(super) fn demands(&self) -> Vec<(usize, Option<usize>)> {
        let cells = self.lattice.cells.iter();
        let numbered = cells.clone().map(|&it| (it, self.numbers[it])).filter(|it| it.1.is_some());
        numbered.chain(cells.map(|&it| (it, None))).collect()
    }

    /// Where the half of `root` can lie, and where the other can, which has the cell in `twin` if there is one.
    /// The nearest cells come first, and each search stops once it has `enough`.
    pub(super) fn rooms(
        &self,
        sheet: &Sheet,
        root: usize,
        twin: &[usize],
        enough: usize,
    ) -> [Group; 2] {
        let room = |cells: &[usize]| {
            self.lattice.flood(cells, enough, |cell, _, side| {
                self.is_grey[side.next] == self.is_grey[cell] && sheet.get(side.edge) & JOINED != 0
            })
        };
        let (own, mut starts) = (room(&[root]), self.lattice.group(twin));
        for &cell in &own[..if twin.is_empty() { own.len() } else { 0 }] {
            for side in self.lattice.sides[cell] {
                if self.is_grey[side.next] != self.is_grey[root]
                    && sheet.get(side.edge) & JOINED != 0
                {
                    starts.add(side.next);
                }
            }
        }
        [own, room(&starts)]
    }

    /// The cells that the region of `root` could have.
    pub(super) fn reach(&self, root: usize, number: Option<usize>) -> Vec<usize> {
        let [own, other] = self.rooms(&Sheet::open(&self.lattice), root, &[], usize::MAX);
        let (mut reach, size) = ([&*own, &*other].concat(), self.lattice.size);
        checkpoint(reach.len());
        let (row, column) = size.locate(root);
        reach.retain(|&cell| {
            let ((y, x), halves) = (size.locate(cell), if own.has(cell) { 1 } else { 2 });
            number.is_none_or(|it| y.abs_diff(row) + x.abs_diff(column) < halves * it)
        });
        reach
    }

    /// Certificates hold it.
    pub(super) fn require(
        &self,
        model: &mut Model,
        root: usize,
        number: Option<usize>,
        is_border: IsBorder,
    ) {
        let members =
            Members::new(model, &self.lattice, (root, &self.reach(root, number)), is_border);
        let is_own = |cell: usize| self.is_grey[cell] == self.is_grey[root];
        let (own, others): (Vec<usize>, Vec<usize>) =
            members.reach.iter().partition(|&&it| is_own(it));
        model.require(members.connected(&self.lattice, &is_own));
        let [first, second] =
            [&own, &others].map(|half| half.iter().map(|&it| members.has(it)).collect_vec());
        match number {
            Some(number) => model.require(exactly(number, first) & exactly(number, second)),
            None => model.require(exactly(
                second.len(),
                first.into_iter().chain(second.iter().map(|&it| !it)).collect(),
            )),
        }
        let mut motions = Vec::new();
        for (&to, turn) in others.iter().cartesian_product(0..8) {
            let (motion, is_chosen) =
                (Motion::new(self.lattice.size, root, to, turn), model.variable(0..=1).is(1));
            for &cell in &own {
                let twin = motion.moved(cell).filter(|&it| !is_own(it)).map(|it| members.has(it));
                model.require(Constraint::any(
                    [!is_chosen, !members.has(cell)].into_iter().chain(twin),
                ));
            }
            motions.push(is_chosen);
        }
        model.require(Constraint::any(motions));
    }

    /// Each half so far has room to match the other. Once one is whole, its twin must lie just so.
    pub(super) fn fits(&self, sheet: &Sheet, root: usize, number: Option<usize>) -> bool {
        let Some(piece) = sheet.piece(root) else { return false };
        let mut halves = [(); 2].map(|()| self.lattice.group(&[]));
        piece
            .iter()
            .for_each(|&it| halves[usize::from(self.is_grey[it] != self.is_grey[root])].add(it));
        let least = halves[0].len().max(halves[1].len());
        if number.is_some_and(|number| least > number) {
            return false;
        }
        let (least, twin) = (number.unwrap_or(least), &halves[1][..halves[1].len().min(1)]);
        // A little room is mostly enough, and then few edges are looked at.
        for enough in [least + 1, usize::MAX] {
            let rooms = self.rooms(sheet, root, twin, enough);
            let has_room = |at: usize| {
                rooms[at].len() >= least && halves[at].iter().all(|&it| rooms[at].has(it))
            };
            let has_twin = |at: usize| {
                let is_whole = [number, Some(rooms[at].len())].contains(&Some(halves[at].len()));
                halves[at].is_empty() || self.has_twin(sheet, &halves[at], &rooms[1 - at], is_whole)
            };
            if (0..2).all(has_room) && (0..2).all(has_twin) {
                return true;
            } else if rooms.iter().all(|room| room.len() < enough) {
                break;
            }
        }
        false
    }

    fn has_twin(&self, sheet: &Sheet, half: &[usize], room: &Group, is_whole: bool) -> bool {
        let turns = if half.len() == 1 { 0..1 } else { 0..8 };
        room.iter().cartesian_product(turns).any(|(&to, turn)| {
            let motion = Motion::new(self.lattice.size, half[0], to, turn);
            half[1..].iter().all(|&cell| motion.moved(cell).is_some_and(|it| room.has(it)))
                && (!is_whole || self.may_join(sheet, half, &motion))
        })
    }

    /// Whether a half and its twin touch, and can be a region.
    fn may_join(&self, sheet: &Sheet, half: &[usize], motion: &Motion) -> bool {
        let (mut block, mut touch) = (self.lattice.group(half), false);
        half.iter().filter_map(|&cell| motion.moved(cell)).for_each(|cell| block.add(cell));
        block.iter().all(|&cell| {
            self.lattice.sides[cell].iter().all(|side| {
                let is_inside = side.next != cell && block.has(side.next);
                touch |= is_inside && self.is_grey[side.next] != self.is_grey[cell];
                sheet.get(side.edge) & if is_inside { JOINED } else { BORDER } != 0
            })
        }) && touch
    }
}
