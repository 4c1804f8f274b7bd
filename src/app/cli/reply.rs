//! Takes one record through its verb, and hands the report to the renderer, the pictures and the certificate.

use std::path::Path;
use std::sync::Once;

use super::inputs::Item;
use super::messages::with_flag_names;
use super::ordered_output::Chunk;
use super::origin::Origin;
use super::pictures::Pictures;
use super::proof::certify;
use super::render::{Renderer, none_sentence};
use super::settings::Format;
use super::spreadsheet::Spreadsheet;
use super::status::Exit;
use crate::app::commands::{Context, Detail, Details, Job, Report, Status, Verb};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result};
use crate::base::language::tr;
use crate::base::style::Styler;
use crate::base::text::counted;

/// What the records of one run share.
pub(super) struct Batch<'a> {
    pub(super) family: &'static str,
    pub(super) verb: &'a Verb,
    pub(super) context: Context<'a>,
    pub(super) format: Format,
    pub(super) styler: Styler,
    /// Takes the place of the text, if pictures are asked for.
    pub(super) pictures: Option<&'a Pictures>,
    /// Likewise.
    pub(super) spreadsheet: Option<&'a Spreadsheet>,
    /// The folder for certificates.
    pub(super) proof: Option<&'a Path>,
    pub(super) origins: &'a [Origin],
    pub(super) is_lone: bool,
    pub(super) writes_to_file: bool,
    /// Advice that would repeat for every puzzle is given once.
    pub(super) advice: Once,
}

impl Batch<'_> {
    pub(super) fn reply(&self, item: &Item, out: &mut Chunk) -> (Status, Exit) {
        if item.record.puzzle.as_ref().is_ok_and(|puzzle| puzzle.is_large()) {
            // Its time limit starts only after this.
            out.wait_for_turn();
        }
        let (origin, line) = (&self.origins[item.origin], item.record.line);
        let place = || {
            let name = origin.name()?;
            Some(line.map_or(name.clone(), |line| format!("{name}, line {line}")))
        };
        let renderer = &mut Renderer {
            out,
            format: (self.pictures.is_none() && self.spreadsheet.is_none()).then_some(self.format),
            writes_data: self.verb.writes_data(),
            styler: self.styler,
            place: &place,
            encoding_note: origin
                .decoding()
                .filter(|_| self.format == Format::Json)
                .and_then(|it| it.note()),
            is_lone: self.is_lone,
            is_first: item.index == 0,
            solutions_written: 0,
        };
        let mut report = Report::default();
        let puzzle = item.record.puzzle.as_deref();
        let job = puzzle.map(|puzzle| Job::new(puzzle, item.index, self.verb, &self.context));
        let comments = &item.record.comments;
        let end = match &job {
            Ok(job) => job.run.budget.enforce(|| self.answer(job, comments, &mut report, renderer)),
            Err(error) => Err((*error).clone().into()),
        };
        match end {
            Ok(()) => {}
            Err(Halt::Failed(error)) => {
                report.halt(&origin.locate(line.into_iter().fold(*error, Error::at_line)).into());
            }
            Err(halt) => report.halt(&halt),
        }
        if self.format == Format::Json {
            report.file = origin.name();
            report.line = line.filter(|_| report.file.is_some());
        }
        self.advise(&mut report, renderer);
        let status = report.status;
        renderer.report(job.as_ref().ok(), report);
        match (self.proof, &job) {
            (Some(folder), Ok(job)) => {
                (status, certify(job, status, folder, self.family, renderer))
            }
            _ => (status, Exit::of(status)),
        }
    }

    fn answer(
        &self,
        job: &Job,
        comments: &str,
        report: &mut Report,
        renderer: &mut Renderer,
    ) -> Result<(), Halt> {
        renderer.start(job);
        if self.format == Format::Classic
            && matches!(self.verb, Verb::Solve { .. } | Verb::Unique {})
        {
            job.puzzle.check_classic_size()?;
        }
        if self.proof.is_some() {
            // A puzzle that is too large to encode is refused now, rather than after its search.
            report.engine = Some(job.engine_name.as_str().into());
            job.puzzle.frozen_model()?;
        }
        let is_listing = self.verb.is_listing();
        job.answer(report, &mut |solution| {
            renderer.solution(job, solution);
            if is_listing {
                renderer.out.keep_flowing();
            } else if self.is_lone {
                // Ruling out a second solution can take far longer than finding the first.
                renderer.out.flush();
            }
            if let Some(spreadsheet) = self.spreadsheet {
                spreadsheet.add(job, solution)?;
            }
            Ok(self.depict(job, comments, Some(solution))?)
        })?;
        let Some(pictures) = self.pictures else { return Ok(()) };
        if let Details::Candidates(found) = &report.details {
            let picture = job.puzzle.candidates_picture(&found.values, job.language)?;
            return Ok(pictures.printout.add_answer(job, comments, picture)?);
        }
        let remark = match (report.status, report.more) {
            (Status::None, _) => {
                self.depict(job, comments, None)?;
                none_sentence(report.reason.as_deref())
            }
            (_, Some(true)) => tr!(job.language, "There are more solutions."),
            (_, None) if !is_listing => tr!(job.language, "There may be other solutions."),
            (_, Some(false)) => {
                pictures.printout.remark(job.position as u64 + 1, None);
                return Ok(());
            }
            _ => return Ok(()),
        };
        pictures.printout.remark(job.position as u64 + 1, Some(&with_flag_names(&remark)));
        Ok(())
    }

    fn depict(&self, job: &Job, comments: &str, solution: Option<&[u32]>) -> Result<()> {
        let Some(pictures) = self.pictures else { return Ok(()) };
        pictures.printout.add_answer(job, comments, job.puzzle.picture(solution, job.language)?)
    }

    /// Adds what only a user of the command line needs to hear.
    fn advise(&self, report: &mut Report, renderer: &mut Renderer) {
        if let (Verb::Count { .. }, Status::Unknown, true) =
            (self.verb, report.status, self.writes_to_file)
            && let Some(count) = &report.count
        {
            // The file may be left as it was, and the bound must not be lost with it.
            renderer.tell("note", &format!("there are at least {}", counted(count, "solution")));
        }
        if let Details::Differences(differences) = &report.details
            && let [("missing", _)] = differences.found()[..]
            && report.answers_checked > 0
        {
            let mut advise = || report.notes.push(USE_CHECK.into());
            if self.context.settings.detail == Detail::Full {
                advise()
            } else {
                self.advice.call_once(advise)
            }
        }
    }
}

const USE_CHECK: &str = "Each of your answers is valid. `compare` expects every solution; to test one \
                         answer for each puzzle, use `check --answer`.";
