//! Division into regions.

use std::sync::Arc;

use super::Translation;
use crate::solver::model::Division;
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::mask::{at_least, at_most, numbers};
use crate::solver::propagation::propagators::{LARGE, LargeRegions, Pieces, Regions, Room};
use crate::solver::propagation::store::{Literal, Var};

impl Translation {
    pub(super) fn require_division(&mut self, division: &Division) {
        self.has_division = true;
        let exact = Vec::from_iter(division.sizes.iter().map(|&size| self.integer(size)));
        let sizes = exact.iter().map(|&size| self.capped(size)).collect();
        let bounds =
            exact.iter().map(|size| size.bounds(&self.network.store).map(|end| end.max(0)));
        let ranges = Vec::from_iter(bounds.map(|[least, most]| least as usize..=most as usize));
        let usual = at_most(ranges.iter().map(|range| *range.start()).max().unwrap_or(0) as i64);
        let may_be_large = ranges.iter().any(|range| (*range.end()).min(exact.len()) >= LARGE);
        let edges = division.edges.iter().map(|&(ends, on)| (ends, self.literal(on))).collect();
        let regions = Arc::new(Regions::new(sizes, ranges, edges, division.do_neighbours_differ));
        self.network.add_propagator(Box::new(Pieces::new(regions.clone())));
        self.network.add_propagator(Box::new(Room::new(regions.clone(), usual, false)));
        self.network.add_propagator(Box::new(Room::new(regions.clone(), !usual, true)));
        if may_be_large {
            self.network.add_propagator(Box::new(LargeRegions::new(regions, exact)));
        }
    }

    /// A variable that has the value of `size`, or [`LARGE`] if that is less.
    fn capped(&mut self, size: Integer) -> Var {
        let store = &mut self.network.store;
        let [least, most] = size.bounds(store).map(|end| end.clamp(1, LARGE as i64));
        match (size.wide, size.base) {
            (None, 0) => return size.var,
            (Some(_), 1) if least < LARGE as i64 => return size.is(least, store).var,
            _ => {}
        }
        let domain = at_least(least) & at_most(most);
        let var = self.network.add_variable(domain);
        for value in numbers(domain) {
            let literal = if value == LARGE { Integer::at_least } else { Integer::is };
            let theirs = literal(size, value as i64, &mut self.network.store);
            let own = Literal { var, values: 1 << value };
            self.network.add_clause(vec![own.negated(), theirs]);
            self.network.add_clause(vec![own, theirs.negated()]);
        }
        var
    }
}
