//! The native engine for change. docs/engines.md compares its methods.

mod bitset;
mod bounds;
mod counting_table;
mod depth_first;
mod find;
mod goal;
mod meet_in_middle;
mod meter;
mod method;
mod optimise;
mod problem;
mod sampling;
mod short_match;
mod sorted_list;
mod subsets;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::Change;
use crate::base::budget::Halt;
use crate::solver::search::{Count, Engine, Run, Solution, Visit};
use meter::Meter;
use method::{Method, Plan};
use problem::Problem;
pub(super) use short_match::short_match;
pub(crate) use subsets::SubsetSearch;

/// The most work for a count that the user did not ask for.
const CHEAP_COUNT_WORK: f64 = 1.5e9;
/// The most work for a depth-first search that is tried before a costly plan.
const BRIEF_SEARCH_WORK: f64 = 2e8;

pub(super) struct Native<'a> {
    change: &'a Change,
    /// Cached, because finding the closest total or the fewest items takes several searches.
    problem: OnceCell<Option<Problem>>,
}

impl<'a> Native<'a> {
    pub(super) fn new(change: &'a Change) -> Self {
        Self { change, problem: OnceCell::new() }
    }

    /// Runs `search`, unless bounds alone show that there is no solution.
    fn search(
        &self,
        run: Run,
        search: impl FnOnce(&Problem, &mut Meter) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let mut meter = Meter::new(run.budget);
        let problem = match self.problem.get() {
            Some(problem) => problem,
            None => {
                let problem = optimise::problem(self.change, &mut meter)?;
                self.problem.get_or_init(|| problem)
            }
        };
        problem.as_ref().map_or(Ok(()), |problem| search(problem, &mut meter))
    }
}

impl Engine for Native<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.search(run, |problem, meter| list(problem, meter, &mut without_empty(visit)))
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.search(run, |problem, meter| {
            find::find(problem, run.seed, meter, &mut without_empty(visit))
        })
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        let mut count = Count { found: BigUint::ZERO, halt: None };
        let end = self.search(run, |problem, meter| {
            let plan = Plan::to_count(problem, f64::INFINITY, meter)?;
            let visit_cost = 1e3 * problem.pools as f64;
            if limit.is_some_and(|limit| limit as f64 * visit_cost < plan.cost) {
                count = Count::by_visiting(limit, |visit| self.find(run, visit));
            } else if let Some(()) =
                meter.within(BRIEF_SEARCH_WORK.min(plan.cost / 16.0), |meter| {
                    count = count_by(Method::DepthFirst, problem, limit, meter);
                    count.halt.clone().map_or(Ok(()), Err)
                })?
            {
                return Ok(());
            } else {
                let planned = count_by(plan.method, problem, limit, meter);
                count = Count { found: planned.found.max(count.found.clone()), ..planned };
            }
            count.halt.take().map_or(Ok(()), Err)
        });
        Count { halt: end.err(), ..count }
    }

    fn count_if_cheap(&self, run: Run) -> Option<BigUint> {
        let mut found = None;
        let end = self.search(run, |problem, meter| {
            let plan = Plan::to_count(problem, CHEAP_COUNT_WORK, meter)?;
            let (method, allowance) = match plan.cost <= CHEAP_COUNT_WORK {
                true => (plan.method, f64::INFINITY),
                false => (Method::DepthFirst, BRIEF_SEARCH_WORK / 16.0),
            };
            found = meter.within(allowance, |meter| {
                let count = count_by(method, problem, None, meter);
                count.halt.map_or(Ok(count.found), Err)
            })?;
            Ok(())
        });
        end.ok().and(found)
    }
}

/// Searching the largest amounts first prunes better than the table's order. So if there are few
/// solutions, they are found that way and then sorted.
fn list(problem: &Problem, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
    const MOST_SORTED_VALUES: usize = 1 << 22;
    let ordered = problem.in_table_order();
    let plan = Plan::to_visit(&ordered);
    let mut solutions = Vec::new();
    let mut keep = |solution: &[u32]| {
        solutions.push(solution.to_vec());
        let is_full = solutions.len() * (problem.pools + 8) > MOST_SORTED_VALUES;
        if is_full { Err(Halt::Enough) } else { Ok(()) }
    };
    let allowance = BRIEF_SEARCH_WORK.min(plan.cost / 16.0);
    match meter.within(allowance, |meter| Method::DepthFirst.find(problem, meter, &mut keep)) {
        Ok(Some(())) => {
            solutions.sort_unstable();
            solutions.iter().rev().try_for_each(|each| meter.check().and_then(|()| visit(each)))
        }
        Ok(None) | Err(Halt::Enough) => {
            drop(solutions);
            plan.method.list(&ordered, meter, visit)
        }
        Err(halt) => Err(halt),
    }
}

fn count_by(method: Method, problem: &Problem, limit: Option<u64>, meter: &mut Meter) -> Count {
    let empty = BigUint::from(u8::from(problem.goal.is_met()));
    let enough = limit.map(|limit| &empty + limit);
    let mut found = BigUint::ZERO;
    let end = method.count(problem, meter, &mut |more| {
        found += more;
        match &enough {
            Some(enough) if found >= *enough => {
                found.clone_from(enough);
                Err(Halt::Enough)
            }
            _ => Ok(()),
        }
    });
    Count { found: found.max(empty.clone()) - empty, halt: end.err() }
}

/// The first solution that `search` visits, other than the empty selection.
fn first_solution(
    search: impl FnOnce(Visit) -> Result<(), Halt>,
) -> Result<Option<Solution>, Halt> {
    let mut found = None;
    let end = search(&mut without_empty(&mut |solution| {
        found = Some(solution.to_vec());
        Err(Halt::Enough)
    }));
    if found.is_some() { Ok(found) } else { end.map(|()| None) }
}

fn without_empty(visit: Visit<'_>) -> impl FnMut(&[u32]) -> Result<(), Halt> {
    |solution| if solution.iter().any(|&taken| taken > 0) { visit(solution) } else { Ok(()) }
}
