//! `solve`: one solution, or a list of them.

use num_bigint::BigUint;

use super::{Detail, Job, Report, Status};
use crate::base::budget::Halt;
use crate::kit::family::EngineName;
use crate::solver::search::{Engine, Visit, first_few};

impl Job<'_> {
    pub(super) fn solve(&self, report: &mut Report, visit: Visit) -> Result<Status, Halt> {
        let seeks_second = self.detail == Detail::Full || self.puzzle.advice().is_some();
        let (engine, mut found) = (self.engine()?, 0);
        let end = engine.find(self.run, &mut |solution| {
            self.confirm(solution)?;
            found += 1;
            if found == 1 {
                let simpler =
                    self.puzzle.advice().and_then(|advice| advice.simpler(solution, self.run));
                if let Some(simpler) = &simpler {
                    self.confirm(simpler)?;
                    found += 1;
                }
                visit(simpler.as_deref().unwrap_or(solution))?;
            }
            if found > 1 || !seeks_second { Err(Halt::Enough) } else { Ok(()) }
        });
        match end {
            Ok(()) if found == 0 => return Ok(self.nothing_to_show(report)),
            Err(halt) if found == 0 || matches!(halt, Halt::Failed(_)) => return Err(halt),
            Ok(()) => {
                report.more = Some(false);
                self.count_rivals(report);
            }
            Err(Halt::Enough) if found > 1 => {
                report.more = Some(true);
                if let Some(count) = self.quick_count(&*engine) {
                    report.set_count(count, true);
                }
            }
            Err(Halt::Enough) => {}
            Err(halt) => report.notes.push(format!("There may be other solutions: {halt}.")),
        }
        Ok(Status::Solved)
    }

    pub(super) fn list(
        &self,
        all: bool,
        limit: Option<u64>,
        report: &mut Report,
        visit: Visit,
    ) -> Result<Status, Halt> {
        let (engine, mut listed) = (self.engine()?, 0);
        let mut pass_on = |solution: &[u32]| {
            self.confirm(solution)?;
            visit(solution)?;
            listed += 1;
            if Some(listed) == limit { Err(Halt::Enough) } else { Ok(()) }
        };
        let end = match limit.filter(|_| !all && self.puzzle.is_order_costly()) {
            None => engine.list(self.run, &mut pass_on),
            Some(limit) => {
                let (mut found, halt) =
                    first_few(&*engine, self.run, limit.try_into().unwrap_or(usize::MAX));
                found.sort();
                found
                    .iter()
                    .try_for_each(|solution| pass_on(solution))
                    .and(halt.map_or(Ok(()), Err))
            }
        };
        match end {
            Ok(()) if listed == 0 => return Ok(self.nothing_to_show(report)),
            Ok(()) | Err(Halt::Enough) => report.set_count(listed, end.is_ok()),
            Err(halt) => return Err(halt),
        }
        Ok(Status::Solved)
    }

    /// For the verbs that would have shown solutions.
    pub(super) fn nothing_to_show(&self, report: &mut Report) -> Status {
        report.solutions = Some(Vec::new());
        report
            .notes
            .extend(self.puzzle.advice().and_then(|advice| advice.instead_of_none(self.run)));
        self.no_solution(report)
    }

    /// A best solution that has no equal must not pass for the only answer that obeys the rules.
    pub(super) fn count_rivals(&self, report: &mut Report) {
        if let Some(objective) = self.puzzle.objective().filter(|_| self.detail == Detail::Full) {
            report.rivals = objective.count_rivals(self.run).map(|count| count.to_string());
        }
    }

    fn quick_count(&self, engine: &dyn Engine) -> Option<BigUint> {
        if self.detail < Detail::Full || self.puzzle.advice().is_none() {
            return None;
        }
        // Only a native engine counts without listing.
        match self.engine_name {
            EngineName::Native => engine.count_if_cheap(self.run),
            _ => self.puzzle.native().ok()?.count_if_cheap(self.run),
        }
    }
}
