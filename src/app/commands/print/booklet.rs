//! `booklet` as a request: parts of new puzzles or of one's own.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::request::{DocumentOptions, finish, layout};
use super::{Finding, Printout};
use crate::app::commands::{Context, Levels, PartOrder, Plan, Report, Shortfall};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::{Language, tr};
use crate::kit::deduction::Grade;
use crate::kit::drawing::FindFont;
use crate::kit::family::{Record, read_each};
use crate::kit::grid::Size;
use crate::puzzles::{GenerateOptions, ReadOptions};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BookletRequest {
    parts: Vec<Part>,
    #[serde(default)]
    document: DocumentOptions,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    /// The options to read `input` with, or else those of a generator.
    puzzle: serde_json::Value,
    /// The editor's own puzzles.
    input: Option<String>,
    title: Option<String>,
    per_page: Option<u8>,
    /// In place of the booklet's.
    seed: Option<u64>,
    #[serde(default)]
    count: u64,
    #[serde(default)]
    sizes: Vec<Size>,
    #[serde(default)]
    grades: Vec<Grade>,
}

impl BookletRequest {
    pub(in crate::app::commands) fn run(
        &self,
        context: Context,
        find_font: FindFont,
    ) -> Result<Report, Shortfall> {
        let is_empty = |part: &Part| part.count == 0 && part.input.is_none();
        if self.parts.is_empty() || self.parts.iter().any(is_empty) {
            return Err(Error::new("a booklet needs parts, each of at least one puzzle").into());
        }
        let total = self.parts.iter().fold(0, |total, part| part.count.saturating_add(total));
        Printout::admit(total)?;
        let language = context.settings.lang;
        let (printout, font) = self.document.start(language)?;
        printout
            .set_parts(self.parts.iter().map(|it| layout(&it.title, it.per_page)).try_collect()?);
        let (mut plan, mut notes, mut shortfalls) = (Plan::default(), Vec::new(), Vec::new());
        for (index, part) in self.parts.iter().enumerate() {
            let prefix = prefix(index, language);
            let locate = |error: Error| {
                Error::new(prefix.clone() + &translated(&error.to_string(), language))
            };
            if let Some(input) = &part.input {
                let (records, remarks) = part.read(input, total).map_err(locate)?;
                notes.extend(remarks.iter().map(|remark| format!("{prefix}{remark}")));
                let context = Context { progress: Default::default(), ..context };
                for (position, record) in records.iter().enumerate() {
                    for finding in printout.add_record((index, position), record, &context, &locate)
                    {
                        match finding {
                            Finding::Warning(note) | Finding::Improper(note) => notes.push(note),
                            Finding::LeftOut(shortfall) => shortfalls.push(shortfall),
                        }
                    }
                }
                continue;
            }
            let levels = &Levels { sizes: part.sizes.clone(), grades: part.grades.clone() };
            let (options, count) = (&part.options().map_err(locate)?, Some(part.count));
            let seed = part.seed.map_or_else(|| context.settings.generation_seed(), Ok)?;
            let left_out = prefix.clone()
                + &tr!(
                    language,
                    "some of its sizes and grades are left out, as too few puzzles were found or asked for"
                );
            let order = PartOrder { options, levels, count, seed, part: index, prefix };
            let make = |options: &GenerateOptions, count| options.generator(count, seed, None);
            plan.add_part(order, context, &make, &mut |note| {
                notes.push(if language == Language::English { note } else { left_out.clone() })
            })?;
        }
        let advance = |found| context.progress.advance(found as f64 / total as f64);
        let short = printout.add_planned(&plan, context, &advance).into_iter();
        shortfalls.extend(short.map(|it| gist(it, self.parts.len(), language)));
        let is_lost = printout.puzzle_count() == 0 || printout.is_overfull();
        if let Some(last) = shortfalls.pop_if(|last| is_lost || last.0 == Halt::Interrupted) {
            return Err(last);
        }
        notes.extend(shortfalls.into_iter().map(|shortfall| shortfall.1));
        notes.dedup();
        Ok(finish(&printout, "booklet", font, find_font, notes)?)
    }
}

impl Part {
    fn options<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.puzzle).map_err(|error| Error::new(error.to_string()))
    }

    /// Its own puzzles and the reader's notes, in a booklet that has `others` too.
    fn read(&self, input: &str, others: u64) -> Result<(Vec<Record>, Vec<String>)> {
        if self.count > 0 || !self.sizes.is_empty() || !self.grades.is_empty() {
            bail!("a part with an `input` takes no `count`, `sizes` or `grades`");
        }
        let (reader, mut records) = (self.options::<ReadOptions>()?.reader(None)?, Vec::new());
        let admit = |records: &[Record]| Printout::admit(others + records.len() as u64);
        let notes = read_each(&*reader, input.as_bytes(), &mut |record, _| {
            records.push(record);
            if admit(&records).is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        admit(&records).map(|()| (records, notes))
    }
}

/// Starts every message about a part.
fn prefix(part: usize, language: Language) -> String {
    tr!(language, "in part {number}: ", number = part + 1)
}

/// A reader's message, as far as the catalogue has it.
fn translated(message: &str, language: Language) -> String {
    match message.strip_prefix("line ").and_then(|rest| rest.split_once(": ")) {
        Some((line, cause)) => {
            tr!(language, "line {line}: {cause}", line, cause = language.text(cause))
        }
        None => language.text(message).into(),
    }
}

/// Generators word their shortfalls only in English, so another language gets the gist.
fn gist(Shortfall(halt, cause): Shortfall, parts: usize, language: Language) -> Shortfall {
    let start = (0..parts).map(|it| prefix(it, language)).find(|it| cause.starts_with(it));
    let Some(start) = start.filter(|_| language != Language::English) else {
        return Shortfall(halt, cause);
    };
    let cause = start
        + &match &halt {
            Halt::OutOfTime => tr!(
                language,
                "some puzzles are missing, since the time ran out; try a smaller size or another grade"
            ),
            Halt::Failed(error) if !error.is_fault() => tr!(
                language,
                "too few different puzzles were found; try another size or grade, or ask for fewer"
            ),
            _ => return Shortfall(halt, cause),
        };
    Shortfall(halt, cause)
}
