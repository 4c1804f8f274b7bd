//! Sections of figures, set on numbered pages or on one sheet. Lengths are in points.

use itertools::Itertools;

use super::figure_grid::{FigureGrid, Sizing, largest};
use super::{Colour, Cover, Drawing, Head, Paper, Point, Text, head};

const MARGIN: f32 = 46.0;
const FOOTER_HEIGHT: f32 = 10.0;
const KEY_GAP: f32 = 16.0;
const SHEET_MARGIN: f32 = 14.0;

impl Paper {
    fn margin(self) -> f32 {
        MARGIN.min(self.0.0 / 12.0)
    }

    /// The size of a worksheet inside its margins.
    fn area(self) -> Point {
        let Self((width, height)) = self;
        (width - 2.0 * self.margin(), height - 2.0 * self.margin() - FOOTER_HEIGHT)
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

impl Section {
    fn plan(&self, area: Point, per_page: Option<usize>, sizing: Sizing) -> FigureGrid {
        FigureGrid::plan(
            &self.figures,
            area,
            per_page,
            if self.is_key { Sizing::KEY } else { sizing },
        )
    }
}

/// `footer` takes a page's number and the number of pages.
pub(crate) fn pages(
    sections: Vec<Section>,
    cover: Option<Cover>,
    paper: Paper,
    footer: impl Fn(usize, usize) -> String,
) -> Vec<Drawing> {
    let (Paper((width, height)), area, margin) = (paper, paper.area(), paper.margin());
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
        let grid = section.plan((area.0, area.1 - head.height), per_page, Sizing::PAGE);
        let blocks = grid.blocks(section.figures);
        let tallest = largest(&blocks, |block| block.height);
        let together =
            if is_key { grid.columns } else { per_page.unwrap_or(grid.columns * grid.rows) };
        for blocks in &blocks.into_iter().chunks(together) {
            let blocks = blocks.collect_vec();
            let tallest = if is_key { largest(&blocks, |block| block.height) } else { tallest };
            let body = grid.arrange(blocks, tallest);
            let top =
                used.filter(|used| is_key && used + body.height <= area.1).unwrap_or_else(|| {
                    pages.push_mut(blank()).place(head.clone(), (margin, margin), 1.0);
                    head.height
                });
            used = is_key.then_some(top + body.height + KEY_GAP);
            let (last, left) =
                (pages.len() - 1, if is_key { margin } else { (width - body.width) / 2.0 });
            pages[last].place(body, (left, margin + top), 1.0);
        }
    }
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        match cover.as_ref().filter(|_| number == 1) {
            Some(cover) => page.place(cover.draw(&contents, area), (margin, margin), 1.0),
            None => {
                let at = (width / 2.0, height - margin + FOOTER_HEIGHT);
                let mut footer = Text::new(&footer(number, count), at, 8.0);
                footer.size *= (area.0 / footer.width()).min(1.0);
                page.write(footer.centred().coloured(Colour::FAINT));
            }
        }
    }
    pages
}

/// Everything on one sheet, which is just as large as it needs to be.
pub(crate) fn sheet(sections: Vec<Section>) -> Drawing {
    let set = |section: Section| {
        let grid = section.plan(Paper::A4.area(), None, Sizing::SHEET);
        let (head, blocks) = (section.head.clone(), grid.blocks(section.figures));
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
