//! `hint`: one next step, after a look at the player's own entries.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::view::ViolationReport;
use super::{Answers, Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result};
use crate::kit::deduction::Deduction;
use crate::kit::family::{Attempt, Hint, Puzzle, Strength, read_entries, written};
use crate::solver::diagnosis::Fact;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct HintReport {
    /// What to enter next, or the entries that are wrong.
    pub(crate) entries: Vec<String>,
    /// Whether every solution with the player's entries has these too.
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<bool>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub(crate) technique: Option<Technique>,
    /// The cells that the reason mentions.
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<String>>,
    /// The rules and the known values that force the step, with no help from any others.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    premises: Option<Vec<String>>,
    /// Where entries are wrong: a rule that they break as they stand.
    #[serde(skip_serializing_if = "Option::is_none")]
    violation: Option<ViolationReport>,
    /// Where entries are wrong: why the first of them is.
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    /// The hint itself and the player's entries, for drawing.
    #[serde(skip)]
    pub(crate) source: Option<(Hint, Vec<Fact>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Technique {
    pub(crate) technique: Cow<'static, str>,
    pub(crate) rating: f64,
    estimate: bool,
}

impl HintReport {
    fn new(puzzle: &dyn Puzzle, facts: &[Fact], forced: Option<bool>) -> Self {
        let entries = facts.iter().map(|&fact| written(puzzle, fact)).collect();
        Self { entries, forced, ..Self::default() }
    }

    pub(super) fn of_deduction(puzzle: &dyn Puzzle, deduction: &Deduction) -> Self {
        let technique = Technique {
            technique: deduction.rating.technique.into(),
            rating: deduction.rating.difficulty.points(),
            estimate: deduction.rating.is_estimate,
        };
        let grounds = deduction.grounds.clone().map(|grounds| (grounds.rules, grounds.premises));
        let (technique, (rules, premises)) = (Some(technique), grounds.unzip());
        let found = Self::new(puzzle, &deduction.facts, Some(true));
        Self { technique, rules, premises, ..found.marking(puzzle, &deduction.mentioned) }
    }

    fn marking(self, puzzle: &dyn Puzzle, cells: &[usize]) -> Self {
        Self { cells: Some(cells.iter().map(|&cell| puzzle.subject(cell)).collect()), ..self }
    }
}

impl Job<'_> {
    pub(super) fn hint(
        &self,
        entries: Option<&Answers>,
        strength: Strength,
        report: &mut Report,
    ) -> Result<Status, Halt> {
        let puzzle = self.puzzle;
        let entries = entries.map_or(Ok(Vec::new()), |entries| self.read_entries(entries))?;
        let hint = self.attempt(&entries).hint(strength)?;
        let (status, found, reason) = match &hint {
            Hint::Unsolvable => return Ok(self.no_solution(report)),
            Hint::Solved => return Ok(Status::Solved),
            Hint::Wrong { entries, violation, reason, cause } => {
                let violation = violation.as_ref().map(|it| ViolationReport::of_puzzle(it, puzzle));
                (
                    Status::Wrong,
                    HintReport {
                        violation,
                        cause: cause.clone(),
                        ..HintReport::new(puzzle, entries, None)
                    },
                    reason,
                )
            }
            Hint::Deduction(step) => {
                (Status::Hint, HintReport::of_deduction(puzzle, step), &step.reason)
            }
            Hint::Pointer { area, advice } => {
                (Status::Hint, HintReport::default().marking(puzzle, area), advice)
            }
            Hint::Fact { fact, is_forced, reason } => {
                (Status::Hint, HintReport::new(puzzle, &[*fact], Some(*is_forced)), reason)
            }
        };
        report.reason = Some(reason.clone());
        report.details =
            Details::Hint(Box::new(HintReport { source: Some((hint, entries)), ..found }));
        Ok(status)
    }

    pub(crate) fn attempt<'a>(&'a self, entries: &'a [Fact]) -> Attempt<'a> {
        Attempt {
            puzzle: self.puzzle,
            entries,
            engine: self.engine_name,
            language: self.language,
            run: self.run,
        }
    }

    fn read_entries(&self, entries: &Answers) -> Result<Vec<Fact>> {
        let no_grid =
            || Error::new("⟨entries⟩ is only for puzzles that are filled in square by square");
        let grid = self.puzzle.entry_grid().ok_or_else(no_grid)?;
        read_entries(grid, entries.text()).map_err(|error| entries.locate(error))
    }
}
