//! `booklet` and `print` as requests: a PDF of new puzzles or of one's own, with a preview of its pages.

use std::ops::ControlFlow;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Finding, PartLayout, PrintOptions, Printout};
use crate::app::commands::lone_puzzle::LonePuzzle;
use crate::app::commands::{
    Attachment, Context, Details, Levels, PartOrder, Plan, Report, Shortfall, Status,
};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::Language;
use crate::documents::print::{Document, Medium, Paper, Style};
use crate::kit::deduction::Grade;
use crate::kit::drawing::{FindFont, FontFile};
use crate::kit::family::{Record, read_each};
use crate::kit::grid::Size;
use crate::puzzles::{GenerateOptions, ReadOptions};

const PREVIEWED_PAGES: usize = 40;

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
    #[serde(default)]
    count: u64,
    #[serde(default)]
    sizes: Vec<Size>,
    #[serde(default)]
    grades: Vec<Grade>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PrintRequest {
    puzzle: ReadOptions,
    input: String,
    #[serde(default)]
    document: DocumentOptions,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct DocumentOptions {
    title: Option<String>,
    author: Option<String>,
    style: Style,
    paper: Option<Paper>,
    per_page: Option<u8>,
    /// Whether the solutions follow, which they do unless this is false.
    key: Option<bool>,
    /// For the characters that the built-in font lacks.
    font: Option<Attachment>,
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
        let (printout, font) = self.document.start(context.settings.lang)?;
        let layout = |part: &Part| PartLayout { title: part.title.clone(), per_page: None };
        printout.set_parts(self.parts.iter().map(layout).collect());
        let (mut plan, mut notes, mut shortfalls) = (Plan::default(), Vec::new(), Vec::new());
        for (index, part) in self.parts.iter().enumerate() {
            let prefix = format!("in part {}: ", index + 1);
            let locate = |error: Error| Error::new(format!("{prefix}{error}"));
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
            let seed = context.settings.generation_seed()?;
            let order = PartOrder { options, levels, count, seed, part: index, prefix };
            let make = |options: &GenerateOptions, count| options.generator(count, seed, None);
            plan.add_part(order, context, &make, &mut |note| notes.push(note))?;
        }
        let advance = |found| context.progress.advance(found as f64 / total as f64);
        shortfalls.extend(printout.add_planned(&plan, context, &advance));
        let is_lost = printout.puzzle_count() == 0 || printout.is_overfull();
        if let Some(last) = shortfalls.pop_if(|last| is_lost || last.0 == Halt::Interrupted) {
            return Err(last);
        }
        notes.extend(shortfalls.into_iter().map(|shortfall| shortfall.1));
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

impl PrintRequest {
    pub(in crate::app::commands) fn run(
        &self,
        context: Context,
        find_font: FindFont,
    ) -> Result<Report, Halt> {
        let LonePuzzle { family, puzzle, notes } = LonePuzzle::read(&self.puzzle, &self.input)?;
        let (printout, font) = self.document.start(context.settings.lang)?;
        printout.add_own((0, 0), &*puzzle, &context)?;
        Ok(finish(&printout, family, font, find_font, notes)?)
    }
}

impl DocumentOptions {
    fn start(&self, language: Language) -> Result<(Printout, Option<FontFile>)> {
        if self.per_page.is_some_and(|count| !PartLayout::PER_PAGE.contains(&count.into())) {
            bail!("⟨per_page⟩ is from 1 to {}", PartLayout::PER_PAGE.end());
        }
        let read = |file: &Attachment| {
            FontFile::new(file.bytes.clone(), 0).map_err(|error| error.in_file(&file.name))
        };
        let options = PrintOptions {
            layout: PartLayout { title: self.title.clone(), per_page: self.per_page },
            author: self.author.clone(),
            style: self.style,
            paper: self.paper,
            medium: Medium::Pdf,
            language,
            is_booklet: true,
            has_key: self.key != Some(false),
        };
        Ok((Printout::new(options), self.font.as_ref().map(read).transpose()?))
    }
}

fn finish(
    printout: &Printout,
    name: &str,
    font: Option<FontFile>,
    find_font: FindFont,
    mut notes: Vec<String>,
) -> Result<Report> {
    let (title, pages) = printout.lay_out().ok_or_else(|| Error::fault("a document is empty"))?;
    let author = printout.options.author.as_deref();
    let mut document = Document { title: &title, author, pages, fallback_font: None };
    let font = font.or_else(|| document.font_from(find_font));
    document.fallback_font = font.as_ref().map(FontFile::font).transpose()?;
    notes.extend(document.shaping_warning());
    let download = Attachment { name: format!("{name}.pdf"), bytes: document.write(Medium::Pdf)? };
    let (missing, page_count) =
        (String::from_iter(document.missing_characters()), document.pages.len());
    let pages =
        document.pages.into_iter().take(PREVIEWED_PAGES).map(|page| page.into_elements(1.0));
    let details = Details::Printed { pages: pages.collect(), page_count, missing, download };
    Ok(Report { status: Status::Written, details, notes, ..Report::default() })
}
