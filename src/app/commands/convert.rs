//! `convert`: the same puzzle in another format.

use super::{Details, Job, Report, Status};
use crate::base::budget::Halt;
use crate::kit::family::{Converted, Target};

impl Job<'_> {
    pub(super) fn convert(&self, target: Target, report: &mut Report) -> Result<Status, Halt> {
        report.engine = Some("rules".into());
        let Converted { line, page, omissions } = self.puzzle.convert(target)?;
        report.notes.extend(omissions);
        report.details = Details::Converted { puzzle: line, page };
        Ok(Status::Converted)
    }
}
