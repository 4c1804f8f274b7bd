//! The native engine for queens. It counts and lists with bit masks, and finds one solution by a formula
//! or by local search.

mod counting;
mod estimate;
mod masks;
mod symmetry;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Queens, local_search};
use crate::base::budget::Halt;
use crate::base::error::{Result, bail};
use crate::kit::family::random;
use crate::solver::search::{Count, Engine, Run, Shard, Solution, Visit};
pub(super) use estimate::{SearchSize, search_size};
use masks::{Masks, Position};

/// On a larger empty board, a row-by-row search takes seconds to reach its first solution.
const LARGEST_SEARCHED: usize = 28;

pub(super) struct Native<'a>(&'a Queens);

impl<'a> Native<'a> {
    pub(super) fn new(queens: &'a Queens) -> Result<Self> {
        if queens.size > Masks::LARGEST && !queens.is_empty() {
            bail!(
                "the native engine takes queens and blocks on boards of up to {} rows; use ⟨engine⟩ sat",
                Masks::LARGEST
            );
        }
        Ok(Self(queens))
    }

    /// `solution`, or its canonical form when solutions are counted up to symmetry.
    fn representative(&self, solution: Solution) -> Solution {
        if self.0.is_up_to_symmetry { symmetry::canonical(&solution) } else { solution }
    }

    fn is_sampled(&self) -> bool {
        self.0.is_empty() && self.0.size > LARGEST_SEARCHED
    }
}

impl Engine for Native<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        if self.0.size > Masks::LARGEST {
            bail!(
                "listing in order is out of reach above {} queens; ⟨limit⟩ N without ⟨all⟩ gives any N",
                Masks::LARGEST
            );
        }
        let (masks, mut solution) = (Masks::of(self.0), Vec::new());
        masks.search(&mut Position::default(), masks.size, run.budget, &mut |position| {
            position.write_solution(&mut solution);
            let is_skipped = self.0.is_up_to_symmetry && symmetry::canonical(&solution) != solution;
            if is_skipped { Ok(()) } else { visit(&solution) }
        })
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let size = self.0.size;
        if !self.0.is_empty() || size < 4 {
            return self.list(run, visit);
        }
        let mut random = random(run.seed.unwrap_or(0), 0);
        let mut place = || {
            local_search::random_placement(size, &mut random, run.budget)
                .map(Option::unwrap_or_default)
        };
        let first = self.representative(if run.seed.is_some() {
            place()?
        } else {
            explicit_solution(size)
        });
        visit(&first)?;
        if !self.is_sampled() {
            return self.list(run, &mut |solution| {
                if solution == first { Ok(()) } else { visit(solution) }
            });
        }
        // Such a board has over 10^18 solutions, so no run gets to the end of them.
        let fingerprint =
            |solution: &Solution| BuildHasherDefault::<DefaultHasher>::new().hash_one(solution);
        let mut seen = HashSet::from([fingerprint(&first)]);
        let mut next = first.iter().rev().copied().collect();
        loop {
            next = self.representative(next);
            if seen.insert(fingerprint(&next)) {
                visit(&next)?;
            }
            next = place()?;
        }
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        if self.is_sampled() {
            Count::by_visiting(limit, |visit| self.find(run, visit))
        } else {
            counting::count(self.0, run, limit, Shard::WHOLE)
        }
    }

    fn count_share(&self, run: Run, shard: Shard) -> Count {
        if self.0.size > Masks::LARGEST {
            return Count::by_visiting(None, |visit| self.list(run, visit));
        }
        counting::count(self.0, run, None, shard)
    }
}

/// The even columns and then the odd ones, with the adjustments that sizes 6k + 2 and 6k + 3 need.
fn explicit_solution(size: usize) -> Solution {
    let [mut even, mut odd] =
        [2, 1].map(|first| (first..=size as u32).step_by(2).collect::<Vec<_>>());
    if size % 6 == 2 {
        odd.swap(0, 1);
        odd[2..].rotate_left(1);
    } else if size % 6 == 3 {
        even.rotate_left(1);
        odd.rotate_left(2);
    }
    even.append(&mut odd);
    even
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::family::Modelled;

    use crate::solver::search::first_few;

    #[test]
    fn every_size_is_placed_with_and_without_a_seed() {
        for (size, seed) in
            itertools::iproduct!((4..=20).chain(29..200).chain([100_000]), [None, Some(5)])
        {
            let queens = Queens::empty(size).unwrap();
            let (found, halt) = first_few(&Native(&queens), Run { seed, ..Run::default() }, 2);
            assert!(halt.is_none() && found[0] != found[1]);
            for solution in &found {
                assert_eq!(queens.check(solution), Ok(()), "{size}, {seed:?}");
            }
        }
    }

    #[test]
    fn counts_agree_with_oeis_a000170_and_a002562() {
        let published = [
            (9, 352u32, 46u32),
            (10, 724, 92),
            (11, 2680, 341),
            (12, 14_200, 1787),
            (13, 73_712, 9233),
            (14, 365_596, 45_752),
        ];
        for (size, all, classes) in published {
            let count =
                |queens: Queens| Native(&queens).count(Run { threads: 2, ..Run::default() }, None);
            let empty = || Queens::empty(size).unwrap();
            assert_eq!(count(empty()), Count { found: all.into(), halt: None });
            assert_eq!(count(empty().up_to_symmetry().unwrap()).found, classes.into());
        }
    }
}
