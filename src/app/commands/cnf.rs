//! `cnf`: the puzzle's unreduced model, as DIMACS.

use super::{Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::solver::model::Model;
use crate::solver::search::settle_objectives;

impl Job<'_> {
    pub(super) fn cnf(&self, report: &mut Report) -> Result<Status, Halt> {
        report.engine = Some("sat".into());
        let mut model = Model::with_headings(|| self.puzzle.frozen_model())?;
        Model::with_headings(|| settle_objectives(&mut model, self.run))?;
        let title = format!("puzzlesat: {}", self.puzzle.title());
        let named = |(index, &variable)| (self.puzzle.variable_name(index), variable);
        let shown = model.answer.iter().enumerate().map(named);
        report.details =
            Details::Formula { dimacs: model.write_dimacs(&title, shown, self.run.budget)? };
        Ok(Status::Encoded)
    }
}
