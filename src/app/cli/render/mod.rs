//! Renders reports as text, lines or JSON, into one chunk of the ordered output.

mod comparison;
mod explanation;
mod json;
mod terse;
mod text;
mod verdict;

use super::messages::message;
use super::ordered_output::Chunk;
use super::settings::Format;
use crate::app::commands::{Job, Report};
use crate::base::style::{Styler, Tone};
pub(super) use verdict::none_sentence;

/// Writes about one record, whether or not it could be read.
pub(super) struct Renderer<'a, 'b, 'c> {
    pub(super) out: &'a mut Chunk<'b, 'c>,
    /// `None` when pictures or a spreadsheet take the place of the output, and only messages are written.
    pub(super) format: Option<Format>,
    /// Whether the verb writes data, around which `text` has no words.
    pub(super) writes_data: bool,
    pub(super) styler: Styler,
    /// The record's file and line.
    pub(super) place: &'a dyn Fn() -> Option<String>,
    /// The note on its encoding, which standard error has had already.
    pub(super) encoding_note: Option<String>,
    pub(super) is_lone: bool,
    pub(super) is_first: bool,
    pub(super) solutions_written: u64,
}

impl Renderer<'_, '_, '_> {
    /// What goes before the search.
    pub(super) fn start(&mut self, job: &Job) {
        job.puzzle.warnings().iter().for_each(|warning| self.tell("warning", warning));
        if self.is_prose() {
            self.text_heading(job);
        }
    }

    pub(super) fn solution(&mut self, job: &Job, solution: &[u32]) {
        self.solutions_written += 1;
        match self.format {
            Some(Format::Text) => self.text_solution(job, solution),
            Some(Format::Classic) => job.puzzle.write_classic(solution, &mut self.out.text),
            Some(Format::Line) => {
                job.puzzle.write_line(solution, &mut self.out.text);
                self.out.text.push('\n');
            }
            Some(Format::Json) => self.json_solution(job, solution),
            None => {}
        }
    }

    /// There is no job for a record that could not be read.
    pub(super) fn report(&mut self, job: Option<&Job>, mut report: Report) {
        if let Some(error) = &report.error {
            self.out.messages += &message("error", error);
        }
        if self.is_prose() {
            return self.text_report(job, &report);
        }
        if let Some(job) = job {
            self.notes(job, &report);
        }
        match self.format {
            Some(Format::Json) => {
                report.notes.extend(self.encoding_note.take());
                self.json_report(job, report);
            }
            _ => self.terse_report(job, &report),
        }
    }

    /// Writes a sentence in `text`, and nothing in other formats.
    pub(super) fn say(&mut self, tone: Tone, sentence: &str) {
        if self.format == Some(Format::Text) {
            self.line(&self.styler.apply(tone, sentence));
        }
    }

    /// Writes a message about this record to standard error.
    pub(super) fn tell(&mut self, label: &str, text: &str) {
        let located = (self.place)().map_or(text.into(), |place| format!("{place}: {text}"));
        self.out.messages += &message(label, located);
    }

    fn is_prose(&self) -> bool {
        self.format == Some(Format::Text) && !self.writes_data
    }

    fn line(&mut self, line: &str) {
        if self.format.is_some() {
            self.out.text.extend([line, "\n"]);
        }
    }
}
