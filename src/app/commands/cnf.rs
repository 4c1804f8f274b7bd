//! `cnf`: the puzzle's unreduced model, as DIMACS.

use super::{Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::solver::search::compile_best;

impl Job<'_> {
    pub(super) fn cnf(&self, report: &mut Report) -> Result<Status, Halt> {
        report.engine = Some("sat".into());
        let mut model = self.puzzle.frozen_model()?;
        let compiled = compile_best(&mut model, self.run)?;
        let title = format!("puzzlesat: {}", self.puzzle.title());
        let named = |(index, &variable)| (self.puzzle.variable_name(index), variable);
        let shown = model.answer.iter().enumerate().map(named);
        report.details =
            Details::Formula { dimacs: compiled.dimacs(&title, shown, self.run.budget)? };
        Ok(Status::Encoded)
    }
}
