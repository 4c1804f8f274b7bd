//! Sections of figures, set on numbered pages or on one sheet. Lengths are in points.

use itertools::Itertools;

use super::figure_grid::{FigureGrid, largest};
use super::{Colour, Drawing, Pen, Point, Text};

const MARGIN: f32 = 46.0;
const FOOTER_HEIGHT: f32 = 10.0;
const SHEET_MARGIN: f32 = 14.0;
/// A sheet has no page to fill, so its drawings stay in proportion to their captions.
const SHEET_SCALE: f32 = 1.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> Point {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }

    /// The size of the page inside its margins.
    fn area(self) -> Point {
        (self.size().0 - 2.0 * MARGIN, self.size().1 - 2.0 * MARGIN - FOOTER_HEIGHT)
    }
}

/// A drawing, with a heading and a label above it and notes below.
pub(crate) struct Figure {
    pub(crate) heading: String,
    pub(crate) label: String,
    pub(crate) drawing: Drawing,
    pub(crate) notes: Vec<String>,
}

/// The header at the top of each page of a section.
#[derive(Clone, Default)]
pub(crate) struct Head {
    pub(crate) title: String,
    pub(crate) preamble: String,
}

/// One or more figures, which start on a new page.
pub(crate) struct Section {
    pub(crate) head: Head,
    pub(crate) figures: Vec<Figure>,
    /// An answer key is drawn smaller, with as many figures on a page as stay legible.
    pub(crate) is_key: bool,
}

impl Head {
    fn draw(&self, width: f32) -> Drawing {
        let style = |size| Text::new("", (0.0, 0.0), size);
        let title = style(20.0).bold().paragraphs(std::slice::from_ref(&self.title), (width, 90.0));
        let preamble = style(9.0)
            .coloured(Colour::FAINT)
            .paragraphs(std::slice::from_ref(&self.preamble), (width, 110.0));
        let (title_height, bottom) = (title.height, title.height + preamble.height);
        if bottom == 0.0 {
            return Drawing::in_points(width, 0.0);
        }
        let mut head = Drawing::in_points(width, bottom + 22.0);
        head.place(title, (0.0, 0.0), 1.0);
        head.place(preamble, (0.0, title_height), 1.0);
        head.line((0.0, bottom + 6.0), (width, bottom + 6.0), Pen::new(Colour::RULE, 0.6));
        head
    }
}

pub(crate) fn pages(sections: Vec<Section>, paper: Paper, per_page: Option<usize>) -> Vec<Drawing> {
    let ((width, height), area) = (paper.size(), paper.area());
    let mut pages = Vec::new();
    for section in sections {
        let (head, per_page) = (section.head.draw(area.0), per_page.filter(|_| !section.is_key));
        let grid = FigureGrid::plan(&section, (area.0, area.1 - head.height), per_page, f32::MAX);
        let blocks = grid.blocks(section);
        let tallest = largest(&blocks, |block| block.height);
        for blocks in &blocks.into_iter().chunks(per_page.unwrap_or(grid.columns * grid.rows)) {
            let (mut page, body) =
                (Drawing::in_points(width, height), grid.arrange(blocks.collect(), tallest));
            page.place(head.clone(), (MARGIN, MARGIN), 1.0);
            let corner = ((width - body.width) / 2.0, MARGIN + head.height);
            page.place(body, corner, 1.0);
            pages.push(page);
        }
    }
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        let footer =
            Text::new(&format!("Page {number} of {count}"), (width / 2.0, height - 36.0), 8.0);
        page.write(footer.centred().coloured(Colour::FAINT));
    }
    pages
}

/// Everything on one sheet, which is just as large as it needs to be.
pub(crate) fn sheet(sections: Vec<Section>) -> Drawing {
    let set = |section: Section| {
        let grid = FigureGrid::plan(&section, Paper::A4.area(), None, SHEET_SCALE);
        let (head, blocks) = (section.head.clone(), grid.blocks(section));
        let tallest = largest(&blocks, |block| block.height);
        (head, grid.arrange(blocks, tallest))
    };
    let parts = sections.into_iter().map(set).collect_vec();
    let width = largest(&parts, |(_, body)| body.width);
    let mut sheet = Drawing::in_points(width + 2.0 * SHEET_MARGIN, 0.0);
    for (head, body) in parts {
        sheet.height += if sheet.height == 0.0 { SHEET_MARGIN } else { 2.0 * SHEET_MARGIN };
        for part in [head.draw(width), body] {
            let corner = (SHEET_MARGIN, sheet.height);
            sheet.height += part.height;
            sheet.place(part, corner, 1.0);
        }
    }
    sheet.height += SHEET_MARGIN;
    sheet
}
