//! The native engine for classic 9x9 grids: a search that updates the whole grid at once in vector registers.
//! It is written once over `Cube`, and `unsafe` is confined to `avx512.rs` and `avx2.rs`.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod cube;
mod grid;
mod guess;
mod portable;
mod propagate;
mod search;
#[cfg(test)]
mod tests;
mod triads;

use std::sync::LazyLock;

use super::{Geometry, Sudoku, digits};
use crate::base::budget::{Budget, Halt};
use crate::base::simd::{self, InstructionSet};
use crate::solver::search::{Count, Engine, Run, Visit, up_to};
use grid::Candidates;
use search::{Kernel, Search};

/// `list` sorts the solutions of a grid that has fewer than this, and splits any other.
const SORTED_AT_ONCE: usize = 32;

/// Those that this processor can run, the fastest first.
static KERNELS: LazyLock<Vec<Kernel>> = LazyLock::new(|| {
    #[cfg(target_arch = "x86_64")]
    let vectorised = [avx512::kernel(), avx2::kernel()];
    #[cfg(not(target_arch = "x86_64"))]
    let vectorised: [Option<Kernel>; 0] = [];
    vectorised.into_iter().flatten().chain([portable::kernel()]).collect()
});

fn fastest_within(cap: InstructionSet) -> Kernel {
    let allowed = KERNELS.iter().find(|kernel| kernel.instruction_set <= cap);
    allowed.copied().unwrap_or_else(portable::kernel)
}

#[derive(Clone, Copy)]
pub(super) struct Native<'a> {
    candidates: &'a Candidates,
    kernel: Kernel,
}

impl<'a> Native<'a> {
    /// `None` unless the puzzle is a classic one.
    pub(super) fn of(sudoku: &'a Sudoku) -> Option<Self> {
        Self::new(sudoku.geometry, &sudoku.candidates).filter(|_| sudoku.is_classic())
    }

    /// `None` unless the grid is a 9x9.
    pub(super) fn new(geometry: Geometry, candidates: &'a [u32]) -> Option<Self> {
        let candidates = candidates.try_into().ok().filter(|_| geometry == Geometry::CLASSIC)?;
        Some(Self { candidates, kernel: fastest_within(simd::cap()) })
    }

    /// The candidates that propagation leaves, or `None` on a contradiction.
    pub(super) fn narrow(&self) -> Option<Candidates> {
        (self.kernel.narrow)(self.candidates)
    }

    pub(super) fn has_solution(&self, budget: Budget) -> Result<bool, Halt> {
        match (self.kernel.search)(self.candidates, &mut Search::counting(budget, Some(1))) {
            Err(Halt::Enough) => Ok(true),
            end => end.map(|()| false),
        }
    }
}

impl Engine for Native<'_> {
    /// Guessing cells in their order can stay long in a dead end, so `find` looks into each part first.
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let mut found = up_to(self, run, SORTED_AT_ONCE)?;
        if found.len() == SORTED_AT_ONCE
            && let Some(mut candidates) = self.narrow()
            && let Some(cell) = candidates.iter().position(|set| !set.is_power_of_two())
        {
            return digits(candidates[cell]).try_for_each(|digit| {
                candidates[cell] = 1 << (digit - 1);
                Native { candidates: &candidates, kernel: self.kernel }.list(run, visit)
            });
        }
        found.sort_unstable();
        found.iter().try_for_each(|solution| visit(solution))
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        (self.kernel.search)(self.candidates, &mut Search::visiting(run.budget, visit))
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        let mut search = Search::counting(run.budget, limit);
        let halt = (self.kernel.search)(self.candidates, &mut search).err();
        Count { found: search.found.into(), halt }
    }
}
