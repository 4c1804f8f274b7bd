//! Bounded change: which rows of a table add up to a target.
//!
//! A solution is how many are taken from each pool. A pool is one row, or, when
//! selections are told apart by value, all the rows of one value.

mod advice;
mod answers;
mod backtrack;
mod candidates;
mod check;
mod clues;
mod coin_picture;
mod coins;
mod disjoint;
mod frozen;
mod generate;
mod native;
mod notation;
mod options;
mod picture;
mod reading;
mod records;
mod rulebook;
mod stored;
mod tuned;
mod view;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::base::budget::{Budget, Halt};
use crate::base::decimal::Decimal;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::documents::table::{Context, Row};
use crate::kit::deduction::Rulebook;
use crate::kit::family::{Advice, EngineName, Modelled, Objective, Puzzle, Reading, Solvable};
use crate::solver::model::Model;
use crate::solver::search::{Engine, Visit};
pub(crate) use coins::{CoinQuestion, Currency};
pub(super) use disjoint::Disjoint;
pub(crate) use generate::GenerateOptions;
pub(crate) use native::SubsetSearch;
pub(crate) use options::{Distinct, ReadOptions, read_items};
pub(super) use stored::restore;

/// What is asked of a table.
#[derive(Clone, Debug)]
struct Question {
    target: Decimal,
    /// Each asks for a selection of its own; see `disjoint`.
    further_targets: Vec<Decimal>,
    tolerance: Option<Decimal>,
    /// Starts at 1 or above.
    items: RangeInclusive<u64>,
    is_closest: bool,
    is_fewest: bool,
    pools_equal_values: bool,
    /// Draws which rows of a pool an answer names. Without it, the first do.
    seed: Option<u64>,
}

impl Question {
    fn exactly(target: Decimal) -> Self {
        Self {
            target,
            further_targets: Vec::new(),
            tolerance: None,
            items: 1..=u64::MAX,
            is_closest: false,
            is_fewest: false,
            pools_equal_values: false,
            seed: None,
        }
    }
}

#[derive(Clone, Debug)]
struct Pool {
    value: i128,
    stock: u32,
    /// In the order in which they are used up.
    rows: Vec<usize>,
}

/// Amounts are in units of the last decimal that any of them has.
#[derive(Clone, Debug)]
pub(crate) struct Change {
    rows: Vec<Row>,
    question: Question,
    pools: Vec<Pool>,
    scale: u32,
    target: i128,
    /// How far a total may be from the target. `closest` alone allows any distance.
    tolerance: i128,
    warnings: Vec<String>,
    context: Context,
    other_reading: Option<Box<reading::OtherReading>>,
    /// For a coin problem, whose rows are the coins.
    currency: Option<Currency>,
}

impl Change {
    fn new(rows: Vec<Row>, question: Question) -> Result<Self> {
        let amounts =
            rows.iter().map(|row| row.value).chain([question.target]).chain(question.tolerance);
        let scale = amounts.map(|amount| amount.scale).max().unwrap_or(0);
        let mut pools: Vec<Pool> = Vec::new();
        let mut pool_of_value = HashMap::new();
        for (index, row) in rows.iter().enumerate() {
            let value = row.value.units_at(scale).map_err(|error| error.at_line(row.line))?;
            let pool = if question.pools_equal_values {
                *pool_of_value.entry(value).or_insert(pools.len())
            } else {
                index
            };
            if pool == pools.len() {
                pools.push(Pool { value, stock: 0, rows: Vec::new() });
            }
            pools[pool].stock += row.stock;
            pools[pool].rows.push(index);
            if pools[pool].stock > limits::STOCK {
                let cause = format!(
                    "the stock of {} passes the limit of {}",
                    row.value,
                    grouped(limits::STOCK)
                );
                return Err(Error::new(cause).at_line(row.line));
            }
        }
        if let Some(mut rng) = question.seed.map(ChaCha8Rng::seed_from_u64) {
            pools.iter_mut().for_each(|pool| pool.rows.shuffle(&mut rng));
        }
        let target = question.target.units_at(scale)?;
        let tolerance = match question.tolerance {
            Some(tolerance) => tolerance.units_at(scale)?,
            None if question.is_closest => {
                target.abs()
                    + pools
                        .iter()
                        .map(|pool| pool.value.abs() * i128::from(pool.stock))
                        .sum::<i128>()
            }
            None => 0,
        };
        let (warnings, context) = Default::default();
        Ok(Self {
            rows,
            question,
            pools,
            scale,
            target,
            tolerance,
            warnings,
            context,
            other_reading: None,
            currency: None,
        })
    }

    fn into_puzzle(self) -> Result<Box<dyn Puzzle>> {
        Ok(match self.question.further_targets.is_empty() {
            true => Box::new(self),
            false => Box::new(Disjoint::new(self)?),
        })
    }

    fn amount(&self, units: i128) -> Decimal {
        Decimal { units, scale: self.scale }
    }

    fn total(&self, solution: &[u32]) -> i128 {
        self.pools.iter().zip(solution).map(|(pool, &taken)| pool.value * i128::from(taken)).sum()
    }

    /// How many of each row a solution takes.
    fn by_row(&self, solution: &[u32]) -> Vec<u32> {
        let mut counts = vec![0; self.rows.len()];
        for (pool, &(mut wanted)) in self.pools.iter().zip(solution) {
            for &row in &pool.rows {
                counts[row] = wanted.min(self.rows[row].stock);
                wanted -= counts[row];
            }
        }
        counts
    }
}

fn items(solution: &[u32]) -> u64 {
    solution.iter().map(|&taken| u64::from(taken)).sum()
}

impl Modelled for Change {
    fn model(&self) -> Result<Model> {
        Ok(frozen::model(self))
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        check::check(self, solution)
    }

    fn tuned_model(&self) -> Result<Model> {
        Ok(tuned::model(self))
    }
}

impl Solvable for Change {
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        backtrack::backtrack(self, budget, visit)
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(Box::new(native::Native::new(self)))
    }

    /// SAT counts only by listing, and sums defeat it on all but short tables.
    fn suited_engine(&self, question: crate::kit::family::Question, _: usize) -> EngineName {
        let selections: f64 = self.pools.iter().map(|pool| f64::from(pool.stock) + 1.0).product();
        if question.enumerates() || selections > 65_536.0 {
            EngineName::Native
        } else {
            EngineName::Sat
        }
    }
}

impl Puzzle for Change {
    fn store(&self) -> Option<String> {
        Some(stored::store(self))
    }

    fn rulebook(&self, solution: &[u32], language: Language) -> Result<Rulebook<'_>> {
        rulebook::rulebook(self, solution, language)
    }

    fn advice(&self) -> Option<&dyn Advice> {
        Some(self)
    }

    fn reading(&self) -> Option<&dyn Reading> {
        Some(self)
    }

    fn objective(&self) -> Option<&dyn Objective> {
        (self.question.is_closest || self.question.is_fewest).then_some(self)
    }
}

#[cfg(test)]
impl Change {
    /// A short table with refunds, zeros and equal values, under any mix of options.
    pub(super) fn random(rng: &mut impl rand::RngExt) -> Self {
        let unit = [1, 1, 7, 1_000_000_000_003][rng.random_range(0..4)];
        let least = [-6, 0, 1][rng.random_range(0..3)];
        let row = |line| {
            let units = rng.random_range(least..=12) * unit + rng.random_range(0..=5) / 5;
            let stock = [0, 1, 1, 1, 1, 1, 2, 3, 5][rng.random_range(0..9)];
            Row { name: None, value: Decimal { units, scale: 1 }, stock, line }
        };
        let mut rows: Vec<Row> = (1..=7).map(row).collect();
        rows.truncate(rng.random_range(1..=7));
        if rng.random_ratio(1, 8) {
            rows[0].stock = 40;
        }
        let fewest_items = rng.random_range(1..=4);
        let question = Question {
            target: Decimal { units: rng.random_range(least..=30) * unit, scale: 1 },
            further_targets: Vec::new(),
            tolerance: rng
                .random_ratio(1, 3)
                .then(|| Decimal { units: rng.random_range(0..=3 * unit), scale: 1 }),
            items: if rng.random_ratio(1, 3) {
                fewest_items..=fewest_items + rng.random_range(0..=3)
            } else {
                1..=u64::MAX
            },
            is_closest: rng.random_ratio(1, 4),
            is_fewest: rng.random_ratio(1, 4),
            pools_equal_values: rng.random_ratio(1, 4),
            seed: rng.random_ratio(1, 2).then_some(1),
        };
        Self::new(rows, question).unwrap()
    }
}
