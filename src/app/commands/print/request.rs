//! `print` as a request, and what it shares with `booklet`: a PDF, with a preview of its pages.

use serde::{Deserialize, Serialize};

use super::{PartLayout, PrintOptions, Printout};
use crate::app::commands::lone_puzzle::LonePuzzle;
use crate::app::commands::{Attachment, Context, Details, Report, Status};
use crate::base::budget::Halt;
use crate::base::error::{Error, Result, bail};
use crate::base::language::{Language, tr};
use crate::documents::print::{Document, Medium, Paper, Style};
use crate::kit::drawing::{FindFont, FontFile};
use crate::puzzles::ReadOptions;

const PREVIEWED_PAGES: usize = 40;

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
pub(super) struct DocumentOptions {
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

impl PrintRequest {
    pub(in crate::app::commands) fn run(
        &self,
        context: Context,
        find_font: FindFont,
    ) -> Result<Report, Halt> {
        let LonePuzzle { family, puzzle, mut notes } = LonePuzzle::read(&self.puzzle, &self.input)?;
        let (printout, font) = self.document.start(context.settings.lang)?;
        printout.add_own((0, 0), &*puzzle, &self.input, &context)?;
        notes.extend(puzzle.caveats());
        Ok(finish(&printout, family, font, find_font, notes)?)
    }
}

impl DocumentOptions {
    pub(super) fn start(&self, language: Language) -> Result<(Printout, Option<FontFile>)> {
        let read = |file: &Attachment| {
            FontFile::new(file.bytes.clone(), 0).map_err(|_| {
                let cause = tr!(
                    language,
                    "this is not a TrueType or OpenType font with outlines that a PDF can hold"
                );
                Error::new(cause).in_file(&file.name)
            })
        };
        let options = PrintOptions {
            layout: layout(&self.title, self.per_page)?,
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

pub(super) fn layout(title: &Option<String>, per_page: Option<u8>) -> Result<PartLayout> {
    if per_page.is_some_and(|count| !PartLayout::PER_PAGE.contains(&count.into())) {
        bail!("⟨per_page⟩ is from 1 to {}", PartLayout::PER_PAGE.end());
    }
    Ok(PartLayout { title: title.clone(), per_page })
}

pub(super) fn finish(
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
    notes.extend(document.shaping_warning(printout.options.language));
    let download = Attachment { name: format!("{name}.pdf"), bytes: document.write(Medium::Pdf)? };
    let (missing, page_count) =
        (String::from_iter(document.missing_characters()), document.pages.len());
    let pages =
        document.pages.into_iter().take(PREVIEWED_PAGES).map(|page| page.into_elements(1.0));
    let details = Details::Printed { pages: pages.collect(), page_count, missing, download };
    Ok(Report { status: Status::Written, details, notes, ..Report::default() })
}
