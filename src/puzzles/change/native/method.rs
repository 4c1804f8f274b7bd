//! The complete methods, which see every solution, and the choice between them.

use num_bigint::BigUint;

use super::meet_in_middle::{self, Halves, MOST_ENTRIES};
use super::meter::Meter;
use super::problem::Problem;
use super::{bitset, counting_table, depth_first};
use crate::base::budget::Halt;
use crate::solver::search::Visit;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    DepthFirst,
    /// Dynamic programming: a bitset to visit solutions, or a counting table to count them.
    Table,
    /// Holds the most entries that each half may have.
    MeetInMiddle(f64),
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
        Ok(plan
            .or(Method::Table, counting_table::cost(problem, bits, ceiling.min(plan.cost), meter)?))
    }

    fn without_table(problem: &Problem, bits: f64) -> Self {
        Self { method: Method::DepthFirst, cost: depth_first::cost(problem, bits) }
            .or(Method::MeetInMiddle(MOST_ENTRIES), meet_in_middle::cost(problem, bits))
    }

    fn or(self, method: Method, cost: f64) -> Self {
        if cost < self.cost { Self { method, cost } } else { self }
    }
}

impl Method {
    /// Visits every solution, in descending order over the problem's lots.
    pub(super) fn list(
        self,
        problem: &Problem,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        match self {
            Self::DepthFirst => depth_first::visit(problem, meter, visit),
            Self::Table => bitset::visit(problem, meter, visit),
            Self::MeetInMiddle(entries) => {
                halves(problem, entries, meter)?.list(problem, meter, visit)
            }
        }
    }

    pub(super) fn find(
        self,
        problem: &Problem,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        match self {
            Self::MeetInMiddle(entries) => {
                halves(problem, entries, meter)?.find(problem, meter, visit)
            }
            Self::DepthFirst | Self::Table => self.list(problem, meter, visit),
        }
    }

    /// Calls `add` with partial counts as they become known. Their sum is the count.
    pub(super) fn count(
        self,
        problem: &Problem,
        meter: &mut Meter,
        add: &mut dyn FnMut(BigUint) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        match self {
            Self::DepthFirst => depth_first::count(problem, meter, add),
            Self::Table => add(counting_table::count(problem, meter)?),
            Self::MeetInMiddle(entries) => {
                halves(problem, entries, meter)?.count(problem, meter, add)
            }
        }
    }
}

fn halves<'a>(problem: &'a Problem, entries: f64, meter: &mut Meter) -> Result<Halves<'a>, Halt> {
    Halves::new(&problem.lots, problem.counts_items, entries, meter)
}
