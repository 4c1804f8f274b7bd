//! `hint`: one next step, after a look at the player's own entries.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Answers, Details, Job, Report, Status};
use crate::budget::Halt;
use crate::diagnosis::Fact;
use crate::error::{Error, Result};
use crate::family::{Attempt, Deduction, Hint, Puzzle, read_entries, written};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct HintReport {
    /// What to enter next, or the entries that are wrong.
    pub(crate) entries: Vec<String>,
    /// Whether every solution with the player's entries has these too.
    #[serde(skip_serializing_if = "Option::is_none")]
    forced: Option<bool>,
    #[serde(flatten)]
    pub(crate) technique: Option<Technique>,
    /// The hint itself and the player's entries, for drawing.
    #[serde(skip)]
    pub(crate) source: Option<(Hint, Vec<Fact>)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Technique {
    pub(crate) technique: Cow<'static, str>,
    pub(crate) rating: f64,
    estimate: bool,
    /// The cells that the reason mentions.
    cells: Vec<String>,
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
            cells: deduction.mentioned.iter().map(|&cell| puzzle.variable_name(cell)).collect(),
        };
        Self { technique: Some(technique), ..Self::new(puzzle, &deduction.facts, Some(true)) }
    }
}

impl Job<'_> {
    pub(super) fn hint(
        &self,
        entries: Option<&Answers>,
        report: &mut Report,
    ) -> Result<Status, Halt> {
        let puzzle = self.puzzle;
        let entries = entries.map_or(Ok(Vec::new()), |entries| self.read_entries(entries))?;
        let hint = self.attempt(&entries).hint()?;
        let (status, found, reason) = match &hint {
            Hint::Unsolvable => return Ok(self.no_solution(report)),
            Hint::Solved => return Ok(Status::Solved),
            Hint::Wrong { entries, reason } => {
                (Status::Wrong, HintReport::new(puzzle, entries, None), reason)
            }
            Hint::Deduction(step) => {
                (Status::Hint, HintReport::of_deduction(puzzle, step), &step.reason)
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
        Attempt { puzzle: self.puzzle, entries, engine: self.engine_name, run: self.run }
    }

    fn read_entries(&self, entries: &Answers) -> Result<Vec<Fact>> {
        let no_grid =
            || Error::new("⟨entries⟩ is only for puzzles that are filled in square by square");
        let grid = self.puzzle.entry_grid().ok_or_else(no_grid)?;
        read_entries(grid, entries.text()).map_err(|error| entries.locate(error))
    }
}
