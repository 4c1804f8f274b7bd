//! `--format json`: one object for each puzzle. Solutions come first in it, so that they can stream.

use std::io;

use serde::Serialize;

use super::Renderer;
use crate::app::cli::messages::with_flag_names;
use crate::app::cli::ordered_output::Chunk;
use crate::app::commands::{Details, Job, Report, SolutionReport};

impl Renderer<'_, '_, '_> {
    pub(super) fn json_solution(&mut self, job: &Job, solution: &[u32]) {
        self.out.text += if self.solutions_written == 1 { r#"{"solutions":["# } else { "," };
        write(self.out, &SolutionReport::new(job.puzzle, solution), false);
    }

    pub(super) fn json_report(&mut self, job: Option<&Job>, mut report: Report) {
        if let Some(job) = job {
            report.witnesses.iter().for_each(|witness| self.solution(job, witness));
            report.notes.splice(..0, job.puzzle.warnings().iter().cloned());
        }
        for sentence in report.reason.iter_mut().chain(&mut report.error).chain(&mut report.notes) {
            *sentence = with_flag_names(sentence);
        }
        let is_open = self.solutions_written > 0;
        if is_open {
            self.out.text += "],";
        }
        if !is_open && matches!(report.details, Details::Differences(_)) {
            // Its examples quote errors, which may name settings.
            return self.line(&with_flag_names(&report.to_json()));
        }
        write(self.out, &report, is_open);
        self.out.text.push('\n');
    }
}

fn write(out: &mut Chunk, object: &impl Serialize, skips_brace: bool) {
    let written = serde_json::to_writer(Streamed { out, skips_brace }, object);
    written.expect("a report has only string keys, and the writer cannot fail");
}

/// Lets a large object, such as a formula, out in pieces instead of holding a second copy.
struct Streamed<'a, 'b, 'c> {
    out: &'a mut Chunk<'b, 'c>,
    /// For an object that was opened already.
    skips_brace: bool,
}

impl io::Write for Streamed<'_, '_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let start = usize::from(std::mem::take(&mut self.skips_brace));
        // serde_json writes whole characters, so nothing is lost.
        self.out.text += &String::from_utf8_lossy(&bytes[start..]);
        self.out.flush_if_large();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
