//! What the island of one region can still cover.

use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;

/// Some of a region's cells, as bits.
type Cells = u64;

/// For each cell of the region, those beside it.
pub(super) struct Island(Vec<Cells>);

impl Island {
    /// The `cells` ascend. `None` if there are too many for their number to be a bit.
    pub(super) fn new(size: Size, cells: &[usize]) -> Option<Self> {
        let bit = |next| cells.binary_search(&next).map_or(0, |at| 1 << at);
        let beside = |&cell: &usize| size.neighbours(cell).map(bit).sum::<Cells>();
        (cells.len() < Cells::BITS as usize).then(|| Self(cells.iter().map(beside).collect()))
    }

    fn beside(&self, mut cells: Cells) -> Cells {
        let mut all = 0;
        while cells != 0 {
            all |= self.0[cells.trailing_zeros() as usize];
            cells &= cells - 1;
        }
        all
    }

    fn flood(&self, mut reached: Cells, within: Cells) -> Cells {
        let mut rim = reached;
        while rim != 0 {
            rim = self.beside(rim) & within & !reached;
            reached |= rim;
        }
        reached
    }

    /// A bit for each size that an island could have if it covers the `certain` cells and only `possible` ones.
    fn sizes(&self, certain: Cells, mut possible: Cells) -> Domain {
        let first = |cells: Cells| cells & cells.wrapping_neg();
        let (mut least, mut most) = (certain.count_ones().max(1), 0);
        while possible != 0 {
            let room = self.flood(first(possible), possible);
            most = most.max(if certain & !room == 0 { room.count_ones() } else { 0 });
            if certain & room != 0 && most > 0 {
                // Each gap on the way to the farthest piece takes a cell.
                let mut reached = self.flood(first(certain), certain);
                while certain & !reached != 0 {
                    reached = self.flood(reached | self.beside(reached) & room, certain);
                    least += 1;
                }
            }
            possible &= !room;
        }
        Domain::MAX << least & Domain::MAX >> (Domain::BITS - 1 - most)
    }

    /// Its size is one of the bits of `allowed`. The region's cells come first in `scope`.
    pub(super) fn narrow(&self, scope: &mut [Domain], allowed: Domain) -> bool {
        let (scope, mut certain, mut possible) = (&mut scope[..self.0.len()], 0, 0);
        for (at, &domain) in scope.iter().enumerate() {
            certain |= Cells::from(domain == only(1)) << at;
            possible |= Cells::from(domain != only(0)) << at;
        }
        let fits = |certain, possible| self.sizes(certain, possible) & allowed != 0;
        for (at, domain) in scope.iter_mut().enumerate().filter(|it| !it.1.is_power_of_two()) {
            if !fits(certain | 1 << at, possible) {
                (*domain, possible) = (only(0), possible & !(1 << at));
            } else if !fits(certain, possible & !(1 << at)) {
                (*domain, certain) = (only(1), certain | 1 << at);
            }
        }
        fits(certain, possible)
    }
}

#[test]
fn an_island_takes_the_cells_that_all_its_places_share() {
    let row = Island::new(Size { rows: 1, columns: 5 }, &[0, 1, 2, 3, 4]).unwrap();
    let narrowed = |mut scope: [Domain; 5], sizes| row.narrow(&mut scope, sizes).then_some(scope);
    assert_eq!(narrowed([3; 5], only(3)), Some([3, 3, 2, 3, 3]));
    assert_eq!(narrowed([2, 3, 2, 3, 3], only(2) | only(3)), Some([2, 2, 2, 1, 1]));
    assert_eq!(narrowed([3, 1, 3, 3, 1], !only(1)), Some([1, 1, 2, 2, 1]));
    assert_eq!(narrowed([2, 1, 2, 3, 3], Domain::MAX), None);
}
