//! What the pieces of one region, or of two neighbours, can still cover.

use smallvec::SmallVec;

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

/// For each region, the cells that a piece could cover, and the pieces that it could hold.
pub(super) struct Pieces(Vec<(Cells, Vec<Piece>)>);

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
        let regions = regions.map(|all| all.iter().map(piece).collect_vec());
        Some(Self(
            regions.map(|all| (all.iter().fold(0, |own, it| own | it.covered), all)).collect(),
        ))
    }

    /// A covered cell has the one value in `value`.
    pub(super) fn narrow<'s>(&'s self, scope: &mut [Domain], value: Domain) -> bool {
        let (certain, barred) = scope.iter().rev().fold((0, 0), |(certain, barred), &it| {
            (certain << 1 | Cells::from(it == value), barred << 1 | Cells::from(it & value == 0))
        });
        let (mut some, mut all) = (0, Cells::MAX);
        let mut note = |covered: Cells| {
            if certain & !covered == 0 {
                (some, all) = (some | covered, all & covered);
            }
        };
        let fitting = |(own, all): &'s (Cells, Vec<Piece>)| {
            let fits = |it: &&Piece| it.covered & barred == 0 && certain & own & !it.covered == 0;
            all.iter().filter(fits).collect::<SmallVec<[_; 32]>>()
        };
        let others = self.0.get(1).map(fitting);
        for first in fitting(&self.0[0]) {
            let Some(others) = &others else {
                note(first.covered);
                continue;
            };
            let is_apart =
                |it: &&&Piece| it.shape != first.shape || it.covered & first.touched == 0;
            others.iter().filter(is_apart).for_each(|second| note(first.covered | second.covered));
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
