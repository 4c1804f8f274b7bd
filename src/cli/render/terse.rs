//! `--format line` and `classic`, and the notes that go to standard error beside any format but `text`.

use super::Renderer;
use super::verdict::{more_sentence, none_sentence};
use crate::cli::settings::Format;
use crate::commands::{Details, Job, Report, Status, Verb};

impl Renderer<'_, '_, '_> {
    pub(super) fn terse_report(&mut self, job: Option<&Job>, report: &Report) {
        let is_classic = self.format == Some(Format::Classic);
        let verb = job.map(|job| job.verb);
        match (verb, report.status, &report.details) {
            (_, _, Details::Formula { dimacs }) => self.formula(dimacs),
            (Some(Verb::Count { .. }), ..) if let Some(count) = &report.count => {
                let bound = if report.exact == Some(true) { "" } else { ">=" };
                self.line(&format!("{bound}{count}"));
            }
            (_, Status::Unknown, Details::Engines { .. }) => self.line("unknown"),
            (_, Status::Unknown | Status::Invalid | Status::Fault, _) if is_classic => {
                self.line(&format!("{}\n", report.status.word()));
            }
            (Some(Verb::Solve { .. }), Status::Solved, _) => {}
            (Some(Verb::Solve { .. }), Status::None, _) if is_classic => self.line("No solution\n"),
            (_, _, Details::Rating(rating)) => self.line(&rating.to_string()),
            (_, Status::Hint, Details::Hint(hint)) => self.line(&hint.entries.join(" ")),
            (_, Status::Wrong, Details::Hint(hint)) => {
                self.line(&format!("wrong {}", hint.entries.join(" ")))
            }
            _ => self.line(report.status.word()),
        }
        if let (Some(job), Some(Verb::Unique {}), true) = (job, verb, is_classic) {
            report.witnesses.iter().for_each(|witness| self.solution(job, witness));
        }
    }

    /// In pieces, since it may be gigabytes long.
    pub(super) fn formula(&mut self, dimacs: &str) {
        for line in dimacs.split_inclusive('\n') {
            self.out.text += line;
            self.out.flush_if_large();
        }
    }

    /// What the user must know that the output has no room for. It takes the report's own notes.
    pub(super) fn notes(&mut self, job: &Job, report: &mut Report) {
        let (reason, is_json) = (report.reason.as_deref(), self.format == Some(Format::Json));
        let is_none_worth_a_note = match self.format {
            None => true,
            Some(Format::Json) => false,
            Some(format) => {
                if self.is_lone {
                    reason.is_some()
                } else {
                    format == Format::Classic
                }
            }
        };
        let note = match (job.verb, report.status) {
            (Verb::Explain { .. }, _) => None,
            (_, Status::None) if is_none_worth_a_note => Some(none_sentence(reason)),
            (Verb::Check { .. }, Status::Wrong) if !is_json => report.reason.clone(),
            (_, Status::Unknown) if self.format.is_none() => {
                reason.map(|why| format!("there is nothing to show: {why}"))
            }
            _ if report.more == Some(true) => Some(more_sentence(job, report)),
            _ => None,
        };
        for note in note.into_iter().chain(std::mem::take(&mut report.notes)) {
            self.tell("note", &note);
        }
    }
}
