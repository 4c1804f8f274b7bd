//! `booklet` and `print` as requests: a PDF of new puzzles or of one's own, with a preview of its pages.

use serde::{Deserialize, Serialize};

use super::{PartLayout, PrintOptions, Printout};
use crate::app::commands::lone_puzzle::LonePuzzle;
use crate::app::commands::{
    Attachment, Context, Details, Job, Levels, PartOrder, Plan, Report, Shortfall, Status, Verb,
};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::{Language, tr};
use crate::documents::print::{Document, Medium, Paper};
use crate::kit::deduction::Grade;
use crate::kit::drawing::{FindFont, FontFile};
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
    puzzle: GenerateOptions,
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
    paper: Paper,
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
        let seed = context.settings.generation_seed()?;
        let total = self.parts.iter().fold(0, |total, part| part.count.saturating_add(total));
        if self.parts.is_empty() || self.parts.iter().any(|part| part.count == 0) {
            return Err(Error::new("a booklet needs parts, each of at least one puzzle").into());
        }
        Printout::admit(total)?;
        let (printout, font) = self.document.start(context.settings.lang)?;
        let (mut plan, mut notes) = (Plan::default(), Vec::new());
        for (number, part) in (1..).zip(&self.parts) {
            let levels = &Levels { sizes: part.sizes.clone(), grades: part.grades.clone() };
            let (count, prefix) = (Some(part.count), format!("in part {number}: "));
            let order = PartOrder { options: &part.puzzle, levels, count, seed, prefix };
            let make = |options: &GenerateOptions, count| options.generator(count, seed, None);
            plan.add_part(order, context, &make, &mut |note| notes.push(note))?;
        }
        let advance = |found| context.progress.advance(found as f64 / total as f64);
        printout.add_planned(&plan, &|_| PartLayout::default(), context, &advance)?;
        Ok(finish(&printout, "booklet", font, find_font, notes)?)
    }
}

impl PrintRequest {
    pub(in crate::app::commands) fn run(
        &self,
        context: Context,
        find_font: FindFont,
    ) -> Result<Report, Halt> {
        let LonePuzzle { family, puzzle, notes } = LonePuzzle::read(&self.puzzle, &self.input)?;
        let language = context.settings.lang;
        let (printout, font) = self.document.start(language)?;
        let (job, mut verdict) =
            (Job::new(&*puzzle, 0, &Verb::Unique {}, &context), Report::default());
        job.answer(&mut verdict, &mut |_| Ok(()))?;
        let solution = verdict.witnesses.first().map(|solution| &solution[..]);
        printout.add_answer(&job, puzzle.picture(solution, language)?)?;
        match verdict.status {
            Status::None => printout.remark(1, &tr!(language, "There is no solution.")),
            Status::Multiple => printout.remark(1, &tr!(language, "There are more solutions.")),
            _ => {}
        }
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
            paper: Some(self.paper),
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
    let mut document = Document { title: &title, pages, fallback_font: None };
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
