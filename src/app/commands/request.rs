//! A whole command as data, for a front end that is not the command line.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::draw::{Shown, draw};
use super::edit::{EditRequest, add, blank};
use super::lone_puzzle::LonePuzzle;
use super::{
    Context, Details, Generation, Job, Report, Seen, Settings, Shortfall, SolutionReport, Status,
    Verb,
};
use crate::app::certificate;
use crate::base::budget::{Budget, CancelToken, Halt, unenforced};
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::base::text::grouped;
use crate::kit::deduction::Grade;
use crate::kit::drawing::FindFont;
use crate::kit::family::{Record, read_each};
use crate::kit::grid::Size;
use crate::puzzles::menu::menu;
use crate::puzzles::{GenerateOptions, ReadOptions};
use crate::solver::search::Progress;

/// A verb with its input and options. It is made with serde, from the JSON that
/// [the manual](crate#requests-and-reports) describes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    #[serde(flatten)]
    command: Command,
    #[serde(default)]
    settings: Settings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "lowercase", deny_unknown_fields)]
enum Command {
    Ask {
        question: Verb,
        puzzle: ReadOptions,
        input: String,
    },
    Generate(GenerateRequest),
    Menu {},
    Draw {
        puzzle: ReadOptions,
        input: String,
        with: Option<Shown>,
    },
    Blank {
        puzzle: ReadOptions,
        size: Size,
    },
    Edit(EditRequest),
    Add {
        puzzle: ReadOptions,
        input: String,
        clues: Vec<String>,
    },
    #[cfg(feature = "pictures")]
    Print(super::print::PrintRequest),
    #[cfg(feature = "pictures")]
    Booklet(super::print::BookletRequest),
    #[cfg(feature = "pictures")]
    Sheet(super::sheet::SheetRequest),
    #[cfg(feature = "spreadsheets")]
    Columns(super::statement::ColumnsRequest),
    #[cfg(feature = "spreadsheets")]
    Match(Box<super::statement::AttachedMatch>),
    #[cfg(feature = "spreadsheets")]
    Prove {
        puzzle: ReadOptions,
        input: String,
    },
    Verify {
        /// The text of each file of a certificate, by its name.
        files: BTreeMap<String, String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GenerateRequest {
    puzzle: GenerateOptions,
    count: Option<u64>,
    /// As the flags of these names, which mean the same for every family.
    size: Option<Size>,
    grade: Option<Grade>,
}

impl Request {
    /// Carries out the request, and gives `each` a report on each puzzle as soon as it is done.
    /// A puzzle that is unreadable or runs out of time has a report that says so. An error is about
    /// the request as a whole.
    pub fn run(&self, token: &CancelToken, each: impl FnMut(Report)) -> Result<(), crate::Error> {
        self.run_with_progress(token, each, |_| ())
    }

    /// The same, and it calls `progress` with the share of the work that is done, from 0 to 1, for each
    /// further hundredth. Work whose length cannot be told gives no such call.
    pub fn run_with_progress(
        &self,
        token: &CancelToken,
        mut each: impl FnMut(Report),
        progress: impl Fn(f64) + Sync,
    ) -> Result<(), crate::Error> {
        let mut each = |report| unenforced(|| each(report));
        self.run_with_fonts(token, &mut each, &|share| unenforced(|| progress(share)), |_| None)
    }

    pub(crate) fn run_with_fonts(
        &self,
        token: &CancelToken,
        each: &mut dyn FnMut(Report),
        progress: &(dyn Fn(f64) + Sync),
        find_font: FindFont,
    ) -> Result<(), crate::Error> {
        let (settings, advance) = (self.settings, Progress::by_hundredths(progress));
        settings.check()?;
        let context = Context {
            settings,
            token: Some(token),
            progress: Progress(Some(&advance)),
            shard: None,
        };
        // Each puzzle of a batch, each draw of a generator and each search has its own time limit within this.
        let outcome =
            Budget::new(None, Some(token)).enforce(|| Ok(self.carry_out(context, each, find_font)));
        outcome?
    }

    fn carry_out(
        &self,
        context: Context,
        each: &mut dyn FnMut(Report),
        #[cfg_attr(not(feature = "pictures"), expect(unused_variables))] find_font: FindFont,
    ) -> Result<(), crate::Error> {
        let settings = self.settings;
        let stopped = |Shortfall(halt, cause)| crate::Error::from(halt).with_message(cause);
        let report = match &self.command {
            Command::Ask { question, puzzle, input } => {
                return Ok(ask(question.clone(), puzzle, input, context, each)?);
            }
            Command::Generate(request) => return request.run(context, each).map_err(stopped),
            Command::Menu {} => {
                let details = Details::Menu { menu: menu(settings.lang) };
                Report { status: Status::Listed, details, ..Report::default() }
            }
            Command::Draw { puzzle, input, with } => {
                draw(LonePuzzle::read(puzzle, input)?, input, with.as_ref(), &context)?
            }
            Command::Blank { puzzle, size } => blank(puzzle, *size)?,
            Command::Add { puzzle, input, clues } => add(puzzle, input, clues)?,
            Command::Edit(request) => request.run(settings.lang)?,
            #[cfg(feature = "pictures")]
            Command::Print(request) => request.run(context, find_font)?,
            #[cfg(feature = "pictures")]
            Command::Booklet(request) => request.run(context, find_font).map_err(stopped)?,
            #[cfg(feature = "pictures")]
            Command::Sheet(request) => request.run(settings.lang, find_font)?,
            #[cfg(feature = "spreadsheets")]
            Command::Columns(request) => request.run(settings.lang)?,
            #[cfg(feature = "spreadsheets")]
            Command::Match(request) => request.run(&context)?,
            #[cfg(feature = "spreadsheets")]
            Command::Prove { puzzle, input } => {
                super::prove::prove(LonePuzzle::read(puzzle, input)?, &context)?
            }
            Command::Verify { files } => {
                let missing = || io::Error::other("it is missing");
                let open = |name: &str| files.get(name).map(String::as_bytes).ok_or_else(missing);
                Report::of_certificate(certificate::verify(open, context.budget()))
            }
        };
        each(report);
        Ok(())
    }
}

impl GenerateRequest {
    fn run(&self, context: Context, each: &mut dyn FnMut(Report)) -> Result<(), Shortfall> {
        let (count, seed) = (self.count.unwrap_or(1), context.settings.generation_seed()?);
        if !(1..=limits::GENERATED).contains(&count) {
            bail!("⟨count⟩ must be from 1 to {}", grouped(limits::GENERATED));
        }
        let generator = &*self.puzzle.at(self.size, self.grade)?.generator(count, seed, None)?;
        let generation =
            Generation { generator, count, seed, context, has_key: false, is_worksheet: false };
        generation.run(
            &mut Seen::default(),
            |new| generation.report(&new),
            &mut |reports, found| {
                reports.into_iter().for_each(|(_, report)| each(report));
                context.progress.advance(found as f64 / count as f64);
                Ok(())
            },
        )
    }
}

fn ask(
    mut verb: Verb,
    options: &ReadOptions,
    input: &str,
    context: Context,
    each: &mut dyn FnMut(Report),
) -> Result<(), Halt> {
    let (reader, input) = (options.reader(context.settings.seed)?, input.as_bytes());
    if let Some(most) = verb.most_puzzles() {
        let mut count = 0;
        read_each(&*reader, input, &mut |_, _| {
            count += 1;
            if count > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        verb.accept(count)?;
    }
    // Each record waits for the next, since the reader's notes come last, and only a lone puzzle shows its own progress.
    let (mut waiting, mut position, mut done) = (None, 0, 0.0);
    let (in_batch, cancelled) =
        (Context { progress: Progress::default(), ..context }, Budget::new(None, context.token));
    let mut notes = read_each(&*reader, input, &mut |record, share| {
        if cancelled.check().is_err() {
            return ControlFlow::Break(());
        } else if let Some(earlier) = waiting.replace(record) {
            each(answer(&earlier, position, &verb, &in_batch));
            context.progress.advance(share - std::mem::replace(&mut done, share));
            position += 1;
        }
        ControlFlow::Continue(())
    })?;
    cancelled.check()?;
    if let Some(last) = waiting {
        let mut report =
            answer(&last, position, &verb, if position == 0 { &context } else { &in_batch });
        report.notes.append(&mut notes);
        each(report);
    }
    Ok(())
}

/// The report holds the solutions, since there is no output to stream them to.
fn answer(record: &Record, position: usize, verb: &Verb, context: &Context) -> Report {
    let (mut report, mut solutions) =
        (Report { line: record.line, ..Report::default() }, Vec::new());
    let end = record.puzzle.as_deref().map_err(|error| error.clone().into()).and_then(|puzzle| {
        report.notes.extend_from_slice(puzzle.warnings());
        let end = Job::new(puzzle, position, verb, context).answer(&mut report, &mut |solution| {
            if solutions.len() * (solution.len() + SOLUTION_OVERHEAD) > limits::HELD_VALUES {
                bail!(
                    "a report holds up to {} such solutions; give a ⟨limit⟩",
                    grouped(solutions.len())
                );
            }
            solutions.push(SolutionReport::new(puzzle, solution));
            Ok(())
        });
        solutions
            .extend(report.witnesses.iter().map(|witness| SolutionReport::new(puzzle, witness)));
        end
    });
    if let Err(halt) = end {
        report.halt(&halt);
    }
    if !solutions.is_empty() {
        report.solutions = Some(solutions);
    }
    report
}

/// About what a solution's JSON fields cost in memory, counted in values.
const SOLUTION_OVERHEAD: usize = 200;
