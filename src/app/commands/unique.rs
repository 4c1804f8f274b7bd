//! `unique`: solve, block that solution, and solve again.

use super::{Job, Report, Status};
use crate::base::budget::Halt;
use crate::solver::search::{Solution, up_to};

impl Job<'_> {
    pub(super) fn unique(&self, report: &mut Report) -> Result<Status, Halt> {
        report.witnesses = self.up_to_two()?;
        Ok(match report.witnesses.len() {
            0 => self.nothing_to_show(report),
            1 => {
                self.count_rivals(report);
                Status::Unique
            }
            _ => Status::Multiple,
        })
    }

    /// No solution, the only one, or two in order.
    pub(super) fn up_to_two(&self) -> Result<Vec<Solution>, Halt> {
        let mut found = up_to(&*self.engine()?, self.run, 2)?;
        found.iter().try_for_each(|solution| self.confirm(solution))?;
        found.sort();
        Ok(found)
    }
}
