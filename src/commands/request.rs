//! A whole command as data, for a front end that is not the command line.

use std::collections::BTreeMap;
use std::io;

use serde::{Deserialize, Serialize};

use super::draw::{Shown, draw};
use super::{
    Context, Details, Generation, Job, Report, Seen, Settings, Shortfall, SolutionReport, Status,
    Verb,
};
use crate::budget::{Budget, CancelToken};
use crate::deduction::Grade;
use crate::error::{Error, Result, bail};
use crate::family::{Record, read_all};
use crate::grid::Size;
use crate::puzzles::menu::menu;
use crate::puzzles::{GenerateOptions, ReadOptions};
use crate::text::grouped;
use crate::{certificate, limits};

/// A verb with its input and options. It is made with serde, from the JSON that
/// [the manual](crate#requests-and-reports) describes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Request(Command);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "command", rename_all = "lowercase", deny_unknown_fields)]
enum Command {
    Ask {
        question: Verb,
        puzzle: ReadOptions,
        input: String,
        #[serde(default)]
        settings: Settings,
    },
    Generate {
        puzzle: GenerateOptions,
        count: Option<u64>,
        /// As the flags of these names, which mean the same for every family.
        size: Option<usize>,
        grade: Option<Grade>,
        #[serde(default)]
        settings: Settings,
    },
    Draw {
        puzzle: ReadOptions,
        input: String,
        with: Option<Shown>,
        #[serde(default)]
        settings: Settings,
    },
    Menu {
        #[serde(default)]
        settings: Settings,
    },
    Verify {
        /// The text of each file of a certificate, by its name.
        files: BTreeMap<String, String>,
        #[serde(default)]
        settings: Settings,
    },
}

impl Request {
    /// Carries out the request, and gives `each` a report on each puzzle as soon as it is done.
    /// A puzzle that is unreadable or runs out of time has a report that says so. An error is about
    /// the request as a whole.
    pub fn run(
        &self,
        token: &CancelToken,
        mut each: impl FnMut(Report),
    ) -> Result<(), crate::Error> {
        let (Command::Ask { settings, .. }
        | Command::Generate { settings, .. }
        | Command::Draw { settings, .. }
        | Command::Menu { settings }
        | Command::Verify { settings, .. }) = self.0;
        settings.check()?;
        let context = Context { settings, token: Some(token), ..Context::default() };
        match &self.0 {
            Command::Ask { question, puzzle, input, .. } => {
                let (records, mut notes) =
                    read_all(&*puzzle.reader(settings.seed)?, input.as_bytes())?;
                let mut verb = question.clone();
                verb.accept(records.len())?;
                for (position, record) in records.iter().enumerate() {
                    Budget::new(None, Some(token)).check()?;
                    let mut report = answer(record, position, &verb, &context);
                    report.notes.append(&mut notes);
                    each(report);
                }
            }
            Command::Generate { puzzle, count, size, grade, .. } => {
                let (count, seed) = (
                    count.unwrap_or(1),
                    settings.seed.ok_or_else(|| Error::new("a generation run needs a ⟨seed⟩"))?,
                );
                if !(1..=limits::GENERATED).contains(&count) {
                    bail!("⟨count⟩ must be from 1 to {}", grouped(limits::GENERATED));
                }
                let size = size.map(|side| Size::new(side, side)).transpose()?;
                let generator = &*puzzle.at(size, *grade)?.generator(count, seed, None)?;
                let generation = Generation {
                    generator,
                    count,
                    seed,
                    context,
                    has_key: false,
                    is_worksheet: false,
                };
                let end = generation.run(
                    &mut Seen::default(),
                    |new| generation.report(&new),
                    &mut |reports, _| {
                        reports.into_iter().for_each(|(_, report)| each(report));
                        Ok(())
                    },
                );
                end.map_err(|Shortfall(halt, cause)| crate::Error::from(halt).with_message(cause))?;
            }
            Command::Draw { puzzle, input, with, .. } => {
                each(draw(puzzle, input, with.as_ref(), &context)?)
            }
            Command::Menu { .. } => {
                let details = Details::Menu { menu: serde_json::json!(menu(settings.lang)) };
                each(Report { status: Status::Listed, details, ..Report::default() });
            }
            Command::Verify { files, .. } => {
                let open = |name: &str| {
                    files
                        .get(name)
                        .map(String::as_bytes)
                        .ok_or_else(|| io::Error::other("it is missing"))
                };
                each(Report::of_certificate(certificate::verify(
                    open,
                    Budget::new(settings.time_limit(), Some(token)),
                )));
            }
        }
        Ok(())
    }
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
