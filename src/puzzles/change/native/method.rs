//! The methods that see every solution, and the choice between them.

use num_bigint::BigUint;

use super::halves::{self, Halves, MOST_ENTRIES};
use super::meter::Meter;
use super::problem::Problem;
use super::{bitset, tally, walk};
use crate::budget::Halt;
use crate::search::Visit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Walk,
    /// Dynamic programming: a bitset to visit, a tally to count.
    Table,
    /// With up to so many entries in each half.
    Halves(f64),
}

/// A method, and an estimate of its work.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) method: Method,
    pub(super) cost: f64,
}

impl Plan {
    pub(super) fn to_visit(problem: &Problem) -> Self {
        Self::without_table(problem, problem.bits()).or(Method::Table, bitset::cost(problem))
    }

    /// A table that costs more than `ceiling` is not considered.
    pub(super) fn to_count(
        problem: &Problem,
        ceiling: f64,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let bits = problem.bits();
        let plan = Self::without_table(problem, bits);
        Ok(plan.or(Method::Table, tally::cost(problem, bits, ceiling.min(plan.cost), meter)?))
    }

    fn without_table(problem: &Problem, bits: f64) -> Self {
        Self { method: Method::Walk, cost: walk::cost(problem, bits) }
            .or(Method::Halves(MOST_ENTRIES), halves::cost(problem, bits))
    }

    fn or(self, method: Method, cost: f64) -> Self {
        if cost < self.cost { Self { method, cost } } else { self }
    }
}

impl Method {
    /// Descending in the order of the problem's lots.
    pub(super) fn list(
        self,
        problem: &Problem,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        match self {
            Self::Walk => walk::visit(problem, meter, visit),
            Self::Table => bitset::visit(problem, meter, visit),
            Self::Halves(entries) => halves(problem, entries, meter)?.list(problem, meter, visit),
        }
    }

    pub(super) fn find(
        self,
        problem: &Problem,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        match self {
            Self::Halves(entries) => halves(problem, entries, meter)?.find(problem, meter, visit),
            Self::Walk | Self::Table => self.list(problem, meter, visit),
        }
    }

    /// Gives `add` numbers that come to the count, as they become known.
    pub(super) fn count(
        self,
        problem: &Problem,
        meter: &mut Meter,
        add: &mut dyn FnMut(BigUint) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        match self {
            Self::Walk => walk::count(problem, meter, add),
            Self::Table => add(tally::count(problem, meter)?),
            Self::Halves(entries) => halves(problem, entries, meter)?.count(problem, meter, add),
        }
    }
}

fn halves<'a>(problem: &'a Problem, entries: f64, meter: &mut Meter) -> Result<Halves<'a>, Halt> {
    Halves::new(&problem.lots, problem.counts_items, entries, meter)
}
