//! A search for further solutions, whose work is counted in steps, so that a seed always gives the same.

use itertools::Itertools;
use rand::seq::IteratorRandom;

use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::kit::family::{Modelled, Random};
use crate::puzzles::sudoku::{Sudoku, digits, tuned};
use crate::solver::propagation::Filter;
use crate::solver::search::Solution;

/// The steps before the first restart. Each later run has three times those of the last.
const FIRST_RUN: u32 = 150;

/// For each cell, bit `d` is set when digit `d` is allowed.
type Domains = Vec<u64>;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Found(Solution),
    NoOther,
    GaveUp,
}

/// It holds a puzzle's rules, and serves for any givens.
pub(super) struct Search<'a> {
    rules: Sudoku,
    filter: Filter,
    /// How often each cell has taken part in a dead end. Those that did are decided first.
    weights: Vec<f32>,
    budget: Budget<'a>,
    pub(super) steps_left: u32,
}

impl<'a> Search<'a> {
    pub(super) fn new(rules: Sudoku, budget: Budget<'a>) -> Result<Self, Halt> {
        let filter = Filter::new(&tuned::plain_model(&rules), budget)?;
        let filter =
            filter.ok_or_else(|| Error::new("these rules are too large to add clues to"))?;
        let mut weights = vec![1.0; rules.candidates.len()];
        rules.rules.iter().flat_map(|rule| &rule.cells).for_each(|&cell| weights[cell] += 2.0);
        Ok(Self { rules, filter, weights, budget, steps_left: 0 })
    }

    /// The cells that propagation alone leaves open, those with the most digits first.
    pub(super) fn open_cells(&mut self, candidates: &[u32]) -> Vec<usize> {
        let mut domains = domains_of(candidates);
        self.filter.narrow(&mut domains);
        let open = domains.iter().positions(|domain| !domain.is_power_of_two());
        open.sorted_by_key(|&cell| domains[cell].count_zeros()).collect()
    }

    /// Whether suppositions that propagation alone refutes lead to `solution`, so that nobody has to search.
    pub(super) fn yields_to_suppositions(&mut self, candidates: &[u32], solution: &[u32]) -> bool {
        let (mut domains, mut is_gaining) = (domains_of(candidates), true);
        self.filter.narrow(&mut domains);
        while std::mem::take(&mut is_gaining) {
            for (cell, &right) in solution.iter().enumerate() {
                for digit in digits((domains[cell] >> 1) as u32).filter(|&digit| digit != right) {
                    let mut supposed = domains.clone();
                    supposed[cell] &= 1 << digit;
                    if supposed[cell] != 0 && !self.filter.narrow(&mut supposed) {
                        domains[cell] ^= 1 << digit;
                        is_gaining = self.filter.narrow(&mut domains);
                    }
                }
            }
        }
        domains.iter().all(|domain| domain.is_power_of_two())
    }

    /// A solution that is not `known`. It tries the digits of `guide` first, which soon finds one that is like it.
    pub(super) fn other(
        &mut self,
        candidates: &[u32],
        known: &[Solution],
        guide: Option<&[u32]>,
        random: &mut Random,
    ) -> Result<Outcome, Halt> {
        let (mut run, mut run_left) = (FIRST_RUN, FIRST_RUN);
        // The states that are left to search, each with the cell that was decided last.
        let mut waiting = vec![(domains_of(candidates), 0)];
        while let Some((mut domains, decided)) = waiting.pop() {
            if self.steps_left == 0 {
                return Ok(Outcome::GaveUp);
            } else if run_left == 0 {
                // What is known of the weights by now makes for a smaller tree.
                self.budget.check()?;
                (run, run_left) = (3 * run, 3 * run);
                waiting = vec![(domains_of(candidates), 0)];
                continue;
            }
            (self.steps_left, run_left) = (self.steps_left - 1, run_left - 1);
            if !self.filter.narrow(&mut domains) {
                self.weights[decided] += 1.0;
                continue;
            }
            let Some(cell) = self.choose(&domains) else {
                let grid = domains.iter().map(|domain| domain.trailing_zeros()).collect_vec();
                if !known.contains(&grid) && self.rules.check(&grid).is_ok() {
                    return Ok(Outcome::Found(grid));
                }
                continue;
            };
            let guided = guide.map(|grid| grid[cell]).filter(|it| domains[cell] >> it & 1 == 1);
            let digit = guided.or_else(|| digits((domains[cell] >> 1) as u32).choose(random));
            let mut chosen = domains.clone();
            chosen[cell] = 1 << digit.unwrap_or_default();
            domains[cell] ^= chosen[cell];
            waiting.extend([(domains, cell), (chosen, cell)]);
        }
        Ok(Outcome::NoOther)
    }

    fn choose(&self, domains: &[u64]) -> Option<usize> {
        let cost = |cell: usize| domains[cell].count_ones().pow(2) as f32 / self.weights[cell];
        let open = domains.iter().positions(|domain| !domain.is_power_of_two());
        open.map(|cell| (cost(cell), cell)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
    }
}

fn domains_of(candidates: &[u32]) -> Domains {
    candidates.iter().map(|&set| u64::from(set) << 1).collect()
}
