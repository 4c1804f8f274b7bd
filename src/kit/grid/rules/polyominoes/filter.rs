//! What the pieces of one region, or of two neighbours, can still cover.

use crate::kit::deduction::Domain;
use crate::kit::grid::prelude::*;

/// Some of a rule's cells, as bits.
type Cells = u64;

struct Piece {
    shape: usize,
    covered: Cells,
    /// With the cells beside it.
    touched: Cells,
}

/// For each region, the pieces that it could hold.
pub(super) struct Pieces(Vec<Vec<Piece>>);

impl Pieces {
    /// Takes the placements of each region. `None` if there are too many `cells`, which ascend.
    pub(super) fn new<'a>(
        size: Size,
        cells: &[usize],
        regions: impl Iterator<Item = &'a [(usize, Vec<usize>)]>,
    ) -> Option<Self> {
        (cells.len() <= Cells::BITS as usize).then_some(())?;
        let position = |cell: usize| cells.binary_search(&cell).ok();
        let beside =
            |&cell: &usize| size.neighbours(cell).filter_map(position).map(|at| 1 << at).sum();
        let beside: Vec<Cells> = cells.iter().map(beside).collect();
        let piece = |(shape, own): &(usize, Vec<usize>)| {
            let own = own.iter().filter_map(|&cell| position(cell));
            let (covered, touched) =
                own.fold((0, 0), |all, at| (all.0 | 1 << at, all.1 | beside[at]));
            Piece { shape: *shape, covered, touched }
        };
        Some(Self(regions.map(|all| all.iter().map(piece).collect()).collect()))
    }

    /// A covered cell has the one value in `value`.
    pub(super) fn narrow(&self, scope: &mut [Domain], value: Domain) -> bool {
        let cells = |test: &dyn Fn(Domain) -> bool| {
            scope.iter().rev().fold(0, |all, &it| all << 1 | Cells::from(test(it)))
        };
        let (certain, barred) = (cells(&|it| it == value), cells(&|it| it & value == 0));
        let (mut some, mut all) = (0, Cells::MAX);
        let mut note = |covered: Cells| {
            if certain & !covered == 0 {
                (some, all) = (some | covered, all & covered);
            }
        };
        let is_free = |piece: &&Piece| piece.covered & barred == 0;
        for first in self.0[0].iter().filter(is_free) {
            let Some(others) = self.0.get(1) else {
                note(first.covered);
                continue;
            };
            let fits = |it: &&Piece| {
                is_free(it) && (it.shape != first.shape || it.covered & first.touched == 0)
            };
            others.iter().filter(fits).for_each(|second| note(first.covered | second.covered));
        }
        for (at, domain) in scope.iter_mut().enumerate() {
            *domain &= if all >> at & 1 == 1 {
                value
            } else if some >> at & 1 == 0 {
                !value
            } else {
                Domain::MAX
            };
        }
        some != 0
    }
}
