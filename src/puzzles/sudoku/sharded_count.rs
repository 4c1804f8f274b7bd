//! The native engine, with a count that shards can divide.

use super::{Native, Sudoku, digits};
use crate::base::budget::Halt;
use crate::solver::search::{Count, Engine, Run, Shard, Visit};

/// A grid is split until it has this many parts, so that the shards get similar amounts of work.
const PARTS: usize = 1000;

pub(super) struct ShardedNative<'a> {
    sudoku: &'a Sudoku,
    native: Native<'a>,
}

impl<'a> ShardedNative<'a> {
    pub(super) fn of(sudoku: &'a Sudoku) -> Option<Self> {
        Some(Self { sudoku, native: Native::of(sudoku)? })
    }

    /// Disjoint grids that hold every solution. Splitting by plain rules gives the same on every processor.
    fn parts(&self) -> Vec<Sudoku> {
        let mut parts = vec![self.sudoku.clone()];
        for cell in 0..self.sudoku.candidates.len() {
            if parts.len() >= PARTS {
                break;
            }
            let split = |part: &Sudoku| {
                let with_digit = |digit: u32| {
                    let mut part = part.clone();
                    part.candidates[cell] = 1 << (digit - 1);
                    part.candidates = super::reduce::reduce(&part)?;
                    Some(part)
                };
                Vec::from_iter(digits(part.candidates[cell]).filter_map(with_digit))
            };
            parts = parts.iter().flat_map(split).collect();
        }
        parts
    }
}

impl Engine for ShardedNative<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.native.list(run, visit)
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.native.find(run, visit)
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        self.native.count(run, limit)
    }

    fn count_share(&self, run: Run, shard: Shard) -> Count {
        let mut total = Count { found: 0u8.into(), halt: None };
        for native in shard.select(self.parts()).iter().filter_map(Native::of) {
            let count = native.count(run, None);
            total = Count { found: total.found + count.found, halt: count.halt };
            if total.halt.is_some() {
                break;
            }
        }
        total
    }
}
