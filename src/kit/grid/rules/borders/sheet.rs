//! What is known of each edge, in the form that filters search.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use crate::kit::grid::prelude::*;

/// The bits of an edge's domain.
pub(super) const JOINED: u8 = 1;
pub(super) const BORDER: u8 = 2;
pub(super) const EITHER: u8 = JOINED | BORDER;
/// Set beside the domain, once that has been looked up.
const IS_READ: u8 = 4;

/// Where a cell has no neighbour, `next` is the cell itself, and the `edge` is one more that is always a border.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub(super) edge: usize,
    pub(super) next: usize,
}

pub(super) struct Lattice {
    pub(super) size: Size,
    /// The edge that stands for the outline.
    pub(super) outline: usize,
    /// The cells that are no walls.
    pub(super) cells: Vec<usize>,
    /// For each cell, in the order of [`Direction::ALL`]. Those of opposite sides differ in their last bit.
    pub(super) sides: Vec<[Side; 4]>,
}

/// Cells in the order in which they were added.
pub(super) struct Group {
    cells: SmallVec<[usize; 32]>,
    bits: SmallVec<[u64; 8]>,
}

impl Deref for Group {
    type Target = [usize];

    #[inline]
    fn deref(&self) -> &[usize] {
        &self.cells
    }
}

impl Group {
    #[inline]
    pub(super) fn has(&self, cell: usize) -> bool {
        self.bits[cell / 64] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn add(&mut self, cell: usize) {
        if !self.has(cell) {
            self.bits[cell / 64] |= 1 << (cell % 64);
            self.cells.push(cell);
        }
    }
}

impl Lattice {
    pub(super) fn of(board: &Board) -> Arc<Self> {
        let (size, outline) = (board.size, board.size.edge_count());
        let mut sides = size.cells().map(|next| [Side { edge: outline, next }; 4]).collect_vec();
        for (edge, (a, b)) in size.edges().enumerate() {
            if !board.walls[a] && !board.walls[b] {
                let way = if b == a + size.columns { Direction::Down } else { Direction::Right };
                sides[a][way as usize] = Side { edge, next: b };
                sides[b][way as usize ^ 1] = Side { edge, next: a };
            }
        }
        let cells = size.cells().filter(|&cell| !board.walls[cell]).collect();
        Arc::new(Self { size, outline, cells, sides })
    }

    pub(super) fn group(&self, cells: &[usize]) -> Group {
        let bits = smallvec![0; self.sides.len().div_ceil(64)];
        let mut group = Group { cells: SmallVec::new(), bits };
        cells.iter().for_each(|&cell| group.add(cell));
        group
    }

    /// What is reached from `first` by the sides that `may_cross` allows, which is given a cell and a direction's
    /// index too. It stops once there are `enough` cells.
    pub(super) fn flood(
        &self,
        first: &[usize],
        enough: usize,
        may_cross: impl Fn(usize, usize, Side) -> bool,
    ) -> Group {
        let (mut group, mut done) = (self.group(first), 0);
        while done < group.len() && group.len() < enough {
            let cell = group[done];
            for (way, side) in self.sides[cell].into_iter().enumerate() {
                if !group.has(side.next) && may_cross(cell, way, side) {
                    group.add(side.next);
                }
            }
            done += 1;
        }
        group
    }

    /// The edges in and round some cells, ascending.
    pub(super) fn edges_of(&self, cells: &[usize]) -> Vec<usize> {
        let mut edges = cells.iter().flat_map(|&it| self.sides[it]).map(|it| it.edge).collect_vec();
        edges.sort_unstable();
        edges.dedup();
        edges.pop_if(|edge| *edge == self.outline);
        edges
    }
}

/// Most searches look at few edges, so each is read only when it is asked for.
pub(super) struct Sheet<'a> {
    pub(super) lattice: &'a Lattice,
    edges: Vec<Cell<u8>>,
    read: &'a dyn Fn(usize) -> u8,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(lattice: &'a Lattice, read: &'a dyn Fn(usize) -> u8) -> Self {
        let edges = vec![0; lattice.outline + 1].into_iter().map(Cell::new).collect();
        let sheet = Self { lattice, edges, read };
        sheet.set(lattice.outline, BORDER);
        sheet
    }

    pub(super) fn open(lattice: &'a Lattice) -> Self {
        Self::new(lattice, &|_| EITHER)
    }

    #[inline]
    pub(super) fn get(&self, edge: usize) -> u8 {
        let own = &self.edges[edge];
        if own.get() == 0 {
            own.set((self.read)(edge) | IS_READ);
        }
        own.get() & EITHER
    }

    fn set(&self, edge: usize, domain: u8) {
        self.edges[edge].set(domain | IS_READ);
    }

    /// Whether a side of a cell can be [`JOINED`], or a [`BORDER`].
    pub(super) fn may_be(&self, cell: usize, way: usize, value: u8) -> bool {
        self.get(self.lattice.sides[cell][way].edge) & value != 0
    }

    /// The cells that are known to be in the region of `root`, unless a border lies among them.
    pub(super) fn piece(&self, root: usize) -> Option<Group> {
        let lattice = self.lattice;
        let piece = lattice.flood(&[root], usize::MAX, |_, _, side| self.get(side.edge) == JOINED);
        let is_inside = |side: &Side| side.edge != lattice.outline && piece.has(side.next);
        let is_cut = |side: &Side| is_inside(side) && self.get(side.edge) == BORDER;
        let is_sound = piece.iter().all(|&cell| !lattice.sides[cell].iter().any(is_cut));
        is_sound.then_some(piece)
    }

    /// Settles the edges round the region of `root` that can have only one value if it still `fits`.
    pub(super) fn narrow(&self, root: usize, fits: &dyn Fn(&Sheet) -> bool) -> bool {
        let (mut piece, mut done) = (self.lattice.group(&[root]), 0);
        if !fits(self) {
            return false;
        }
        while let Some(&cell) = piece.get(done) {
            for Side { edge, next } in self.lattice.sides[cell] {
                if self.get(edge) == EITHER {
                    let fitting = [JOINED, BORDER].map(|value| {
                        self.set(edge, value);
                        value * u8::from(fits(self))
                    });
                    self.set(edge, fitting[0] | fitting[1]);
                }
                match self.get(edge) {
                    0 => return false,
                    JOINED => piece.add(next),
                    _ => {}
                }
            }
            done += 1;
        }
        true
    }
}
