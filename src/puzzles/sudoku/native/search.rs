//! Depth-first search, written once and compiled for each instruction set.

use smallvec::SmallVec;

use super::cube::Cube;
use super::grid::{Candidates, Grid};
use super::guess::split;
use super::propagate::propagate;
use crate::base::budget::{Budget, Halt};
use crate::base::simd::InstructionSet;
use crate::solver::search::Visit;

const GUESSES_BETWEEN_CHECKS: u32 = 1024;
/// So many waiting grids need no allocation.
const USUAL_DEPTH: usize = 16;

/// The search on one instruction set. All of them find the same solutions in the same order.
#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub(super) instruction_set: InstructionSet,
    pub(super) search: fn(&Candidates, &mut Search) -> Result<(), Halt>,
    /// The candidates that propagation leaves, or `None` on a contradiction.
    pub(super) narrow: fn(&Candidates) -> Option<Candidates>,
}

impl Kernel {
    pub(super) fn over<C: Cube>() -> Self {
        Self { instruction_set: C::INSTRUCTION_SET, search: search::<C>, narrow: narrow::<C> }
    }
}

pub(super) struct Search<'a> {
    budget: Budget<'a>,
    /// Without it, solutions are only counted, which is quicker.
    visit: Option<Visit<'a>>,
    limit: Option<u64>,
    pub(super) found: u64,
    guesses: u32,
}

impl<'a> Search<'a> {
    pub(super) fn visiting(budget: Budget<'a>, visit: Visit<'a>) -> Self {
        Self { visit: Some(visit), ..Self::counting(budget, None) }
    }

    pub(super) fn counting(budget: Budget<'a>, limit: Option<u64>) -> Self {
        Self { budget, visit: None, limit, found: 0, guesses: 0 }
    }

    /// It does not recurse, since an unoptimised build gives all this inlined code a huge frame.
    #[inline(always)]
    fn explore<C: Cube>(&mut self, mut grid: Grid<C>) -> Result<(), Halt> {
        let mut waiting = SmallVec::<[Grid<C>; USUAL_DEPTH]>::new();
        loop {
            if let Some(triads) = propagate(&mut grid) {
                if let Some([first, second]) = split(grid, triads) {
                    self.guesses = self.guesses.wrapping_add(1);
                    if self.guesses.is_multiple_of(GUESSES_BETWEEN_CHECKS) {
                        self.budget.check()?;
                    }
                    waiting.push(second);
                    grid = first;
                    continue;
                }
                self.accept(grid)?;
            }
            let Some(next) = waiting.pop() else { return Ok(()) };
            grid = next;
        }
    }

    #[inline(always)]
    fn accept<C: Cube>(&mut self, finished: Grid<C>) -> Result<(), Halt> {
        self.found += 1;
        match &mut self.visit {
            Some(visit) => visit(&finished.digits()),
            None if Some(self.found) == self.limit => Err(Halt::Enough),
            None => Ok(()),
        }
    }
}

fn search<C: Cube>(candidates: &Candidates, search: &mut Search) -> Result<(), Halt> {
    search.budget.check()?;
    C::enter(
        #[inline(always)]
        || search.explore(Grid::<C>::load(candidates)),
    )
}

fn narrow<C: Cube>(candidates: &Candidates) -> Option<Candidates> {
    C::enter(
        #[inline(always)]
        || {
            let mut grid = Grid::<C>::load(candidates);
            propagate(&mut grid)?;
            Some(grid.candidates())
        },
    )
}
