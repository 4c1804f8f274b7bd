//! `candidates`: the values that each answer variable takes over all solutions.

use serde::{Deserialize, Serialize};

use super::{Detail, Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::kit::family::find_candidates;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CandidatesReport {
    candidates: Vec<NamedValues>,
    /// The same as numbers, for the puzzle to write or draw.
    #[serde(skip)]
    pub(crate) values: Vec<Vec<u32>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NamedValues {
    name: String,
    values: Vec<String>,
}

impl Job<'_> {
    pub(super) fn candidates(&self, report: &mut Report) -> Result<Status, Halt> {
        let puzzle = self.puzzle;
        let wanted = puzzle.variables_in_line().filter(|_| self.detail == Detail::Verdict);
        let (wanted, confirm) = (wanted.unwrap_or(usize::MAX), |found: &[u32]| self.confirm(found));
        let Some(values) = find_candidates(puzzle, wanted, self.engine_name, self.run, &confirm)?
        else {
            return Ok(self.no_solution(report));
        };
        let named = |(variable, values): (usize, &Vec<u32>)| NamedValues {
            name: puzzle.subject(variable),
            values: values.iter().map(|&value| puzzle.candidate_name(variable, value)).collect(),
        };
        let candidates = values.iter().enumerate().map(named).collect();
        report.details = Details::Candidates(CandidatesReport { candidates, values });
        Ok(Status::Solved)
    }
}
