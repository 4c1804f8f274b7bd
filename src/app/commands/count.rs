//! `count`: the exact number of solutions, or a lower bound.

use num_bigint::BigUint;

use super::{Job, Report, Status};
use crate::base::budget::Halt;
use crate::base::error::bail;

impl Job<'_> {
    pub(super) fn count(&self, limit: Option<u64>, report: &mut Report) -> Result<Status, Halt> {
        let count = match self.shard {
            Some(_) if limit.is_some() => {
                bail!("the shares of one count cannot know when ⟨limit⟩ is reached; leave it out")
            }
            Some(shard) => self.engine()?.count_share(self.run, shard),
            None => self.engine()?.count(self.run, limit),
        };
        if !matches!(count.halt, Some(Halt::Failed(_))) {
            report.set_count(&count.found, count.halt.is_none());
        }
        match count.halt {
            // An empty share says nothing of the puzzle, and a scheduler must not take it for a failure.
            None if count.found == BigUint::ZERO && self.shard.is_none() => {
                Ok(self.no_solution(report))
            }
            None | Some(Halt::Enough) => {
                report.reason = count.halt.map(|halt| halt.to_string());
                Ok(Status::Counted)
            }
            Some(halt) => Err(halt),
        }
    }
}
