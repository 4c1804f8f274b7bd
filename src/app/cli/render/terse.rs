//! `--format line` and `classic`, and the notes that go to standard error beside any format but `text`.

use super::Renderer;
use super::verdict::{more_sentence, none_sentence};
use crate::app::cli::settings::Format;
use crate::app::commands::{Details, Job, Report, Status, Verb};
use crate::base::text::printable;

impl Renderer<'_, '_, '_> {
    pub(super) fn terse_report(&mut self, job: Option<&Job>, report: &Report) {
        let is_classic = self.format == Some(Format::Classic);
        let verb = job.map(|job| job.verb);
        let is_text = self.format == Some(Format::Text);
        match (verb, report.status, &report.details) {
            (_, _, Details::Converted { page: Some(page), .. }) if is_text => {
                self.out.text.extend([if self.is_first { "" } else { "\n" }, page]);
            }
            (_, _, Details::Converted { puzzle, .. }) => self.line(puzzle),
            (_, _, Details::Candidates(found)) if let Some(job) = job => {
                self.line(&job.puzzle.candidates_line(&found.values));
            }
            // A word would spoil the data, and standard error has the cause.
            (_, Status::Unknown | Status::Invalid | Status::Fault, _) if is_text => {}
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
            (_, Status::Hint, Details::Hint(hint)) if hint.entries.is_empty() => {
                self.line(&printable(report.reason.as_deref().unwrap_or_default()));
            }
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
    fn formula(&mut self, dimacs: &str) {
        for line in dimacs.split_inclusive('\n') {
            self.out.text += line;
            self.out.flush_if_large();
        }
    }

    /// What the user must know that the output has no room for.
    pub(super) fn notes(&mut self, job: &Job, report: &Report) {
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
            (_, Status::Unknown) if matches!(self.format, None | Some(Format::Text)) => {
                reason.map(|why| format!("there is nothing to show: {why}"))
            }
            _ if report.more == Some(true) => Some(more_sentence(job, report)),
            _ => None,
        };
        for note in note.into_iter().chain(report.notes.iter().cloned()) {
            self.tell("note", &note);
        }
    }
}
