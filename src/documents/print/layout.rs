//! Sections of figures, set on numbered pages or on one sheet. Lengths are in points.

use itertools::Itertools;

use super::figure_grid::{FigureGrid, largest};
use super::{Colour, Cover, Drawing, Head, Point, Text, head};

const MARGIN: f32 = 46.0;
const FOOTER_HEIGHT: f32 = 10.0;
const KEY_GAP: f32 = 16.0;
const SHEET_MARGIN: f32 = 14.0;
/// A sheet has no page to fill, so its drawings stay in proportion to their captions.
const SHEET_SCALE: f32 = 1.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    /// A few words that ask for the answer, and how many lines to leave for it.
    pub(crate) answer_room: Option<(String, usize)>,
}

/// One or more figures. They start on a new page, unless they go on with an answer key.
pub(crate) struct Section {
    pub(crate) head: Head,
    pub(crate) figures: Vec<Figure>,
    /// An answer key is drawn smaller, with as many figures on a page as stay legible.
    pub(crate) is_key: bool,
    /// How many figures a page has, if not as many as stay legible.
    pub(crate) per_page: Option<usize>,
}

/// `footer` takes a page's number and the number of pages.
pub(crate) fn pages(
    sections: Vec<Section>,
    cover: Option<Cover>,
    paper: Paper,
    footer: impl Fn(usize, usize) -> String,
) -> Vec<Drawing> {
    let ((width, height), area) = (paper.size(), paper.area());
    let blank = || Drawing::in_points(width, height);
    let (mut pages, mut contents) = (Vec::from_iter(cover.as_ref().map(|_| blank())), Vec::new());
    // How much of the last page a key has taken.
    let mut used: Option<f32> = None;
    for section in sections {
        if contents.last().is_none_or(|(title, _)| *title != section.head.title) {
            contents.push((section.head.title.clone(), pages.len() + 1));
        }
        let (head, is_key, per_page) =
            (section.head.draw(area.0), section.is_key, section.per_page);
        let grid = FigureGrid::plan(&section, (area.0, area.1 - head.height), per_page, f32::MAX);
        let blocks = grid.blocks(section);
        let tallest = largest(&blocks, |block| block.height);
        let together =
            if is_key { grid.columns } else { per_page.unwrap_or(grid.columns * grid.rows) };
        for blocks in &blocks.into_iter().chunks(together) {
            let blocks = blocks.collect_vec();
            let tallest = if is_key { largest(&blocks, |block| block.height) } else { tallest };
            let body = grid.arrange(blocks, tallest);
            let top =
                used.filter(|used| is_key && used + body.height <= area.1).unwrap_or_else(|| {
                    pages.push_mut(blank()).place(head.clone(), (MARGIN, MARGIN), 1.0);
                    head.height
                });
            used = is_key.then_some(top + body.height + KEY_GAP);
            let (last, left) =
                (pages.len() - 1, if is_key { MARGIN } else { (width - body.width) / 2.0 });
            pages[last].place(body, (left, MARGIN + top), 1.0);
        }
    }
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        match cover.as_ref().filter(|_| number == 1) {
            Some(cover) => page.place(cover.draw(&contents, area), (MARGIN, MARGIN), 1.0),
            None => {
                let footer = Text::new(&footer(number, count), (width / 2.0, height - 36.0), 8.0);
                page.write(footer.centred().coloured(Colour::FAINT));
            }
        }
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
    let least = |head: &Head| if head.name_prompt.is_some() { head::LEAST_WIDTH } else { 0.0 };
    let width = largest(&parts, |(head, body)| body.width.max(least(head)));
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
