//! `sheet`: one puzzle as its setter hands it over, with its title, its author and its rules.

use serde::{Deserialize, Serialize};

use super::draw::read_solution;
use super::lone_puzzle::LonePuzzle;
use super::{Attachment, Details, Report, Status};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::documents::print::{Document, Medium};
use crate::kit::drawing::{Colour, Drawing, FindFont, FontFile, Text};
use crate::kit::family::{Credits, Picture};
use crate::puzzles::ReadOptions;

/// A4, in points. What is within its margins fits US Letter too.
const PAGE: (f32, f32) = (595.28, 841.89);
const MARGIN: f32 = 56.0;
const GAP: f32 = 14.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SheetRequest {
    puzzle: ReadOptions,
    input: String,
    /// One to draw into it.
    solution: Option<String>,
    #[serde(default)]
    document: SheetOptions,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct SheetOptions {
    /// In place of a PDF.
    svg: bool,
    /// For the characters that the built-in font lacks.
    font: Option<Attachment>,
}

impl SheetRequest {
    pub(super) fn run(&self, language: Language, find_font: FindFont) -> Result<Report> {
        let LonePuzzle { family, puzzle, mut notes } = LonePuzzle::read(&self.puzzle, &self.input)?;
        let credits = puzzle.credits(&self.input);
        let solution = self.solution.as_ref().map(|it| read_solution(&*puzzle, it)).transpose()?;
        let mut picture = puzzle.picture(solution.as_deref(), language)?;
        // The puzzle itself is whole, but a solution obeys only what was read.
        picture.notes.extend(puzzle.caveats().into_iter().filter(|_| solution.is_some()));
        let title = if credits.title.is_empty() { &picture.family } else { &credits.title }.clone();
        let mut page = lay_out(picture, &title, &credits, language);
        let (medium, ending) =
            if self.document.svg { (Medium::Svg, "svg") } else { (Medium::Pdf, "pdf") };
        if medium == Medium::Pdf {
            let (content, scale) = (page.clone(), (PAGE.1 / page.height).min(1.0));
            page = Drawing::in_points(PAGE.0, PAGE.1);
            page.place(content, (PAGE.0 * (1.0 - scale) / 2.0, 0.0), scale);
        }
        let author = Some(&credits.author[..]).filter(|it| !it.is_empty());
        let mut document =
            Document { title: &title, author, pages: vec![page], fallback_font: None };
        let read = |file: &Attachment| {
            FontFile::new(file.bytes.clone(), 0).map_err(|error| error.in_file(&file.name))
        };
        let font = self.document.font.as_ref().map(read).transpose()?;
        let font = font.or_else(|| document.font_from(find_font));
        document.fallback_font = font.as_ref().map(FontFile::font).transpose()?;
        let is_pdf = medium == Medium::Pdf;
        notes.extend(document.shaping_warning(language).filter(|_| is_pdf));
        let missing = document.missing_characters().into_iter().filter(|_| is_pdf).collect();
        let name = format!("{family}.{ending}");
        let download = Attachment { name, bytes: document.write(medium)? };
        let details = Details::Printed { pages: Vec::new(), page_count: 1, missing, download };
        Ok(Report { status: Status::Written, details, notes, ..Report::default() })
    }
}

/// As wide as a page, and as high as it needs to be.
fn lay_out(picture: Picture, title: &str, credits: &Credits, language: Language) -> Drawing {
    let (mut sheet, width) = (Drawing::in_points(PAGE.0, MARGIN), PAGE.0 - 2.0 * MARGIN);
    let set = |style: Text, text: &str| {
        style.paragraphs(&text.lines().map(String::from).collect::<Vec<_>>(), (width, 300.0))
    };
    let style = |size| Text::new("", (0.0, 0.0), size);
    let by = credits.stated().find(|it| it.0 == "author");
    let by = by.map(|(_, author)| tr!(language, "by {author}", author)).unwrap_or_default();
    let mut add = |block: Drawing, scale: f32, gap: f32| {
        let corner = ((PAGE.0 - block.width * scale) / 2.0, sheet.height);
        sheet.height += block.height * scale + if block.shapes.is_empty() { 0.0 } else { gap };
        sheet.place(block, corner, scale);
    };
    add(set(style(22.0).bold(), title), 1.0, 0.0);
    add(set(style(12.0).coloured(Colour::FAINT), &by), 1.0, GAP / 2.0);
    add(set(style(11.0), &credits.rules), 1.0, GAP / 2.0);
    add(set(style(11.0), &picture.rules), 1.0, GAP);
    add(set(style(11.0).bold(), &picture.label), 1.0, GAP / 2.0);
    for part in picture.parts {
        let scale = (width / part.width).min(1.4 * part.units.end());
        add(part, scale, GAP);
    }
    add(set(style(10.0), &picture.notes.join("\n")), 1.0, 0.0);
    sheet.height += MARGIN;
    sheet
}
