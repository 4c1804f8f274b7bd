//! The answer key of a book, in which one family follows another without a new page.

use itertools::Itertools;

use super::Book;
use crate::documents::print::figure_grid::{FigureGrid, Sizing, largest};
use crate::documents::print::{Drawing, Head, Section, Text};

const ROW_GAP: f32 = 10.0;
const SUBHEAD_HEIGHT: f32 = 22.0;
/// In points. Nobody writes in a key, so a cell need only be large enough to read.
const LEGIBLE_CELL: f32 = 9.0;

impl Book {
    /// The preamble of each section names its chapter.
    pub(super) fn add_key(&mut self, sections: Vec<Section>) {
        let Some(title) = sections.first().map(|it| it.head.title.clone()) else { return };
        let ((width, height), mut last_name) = (self.area, String::new());
        self.list(&title);
        let head = Head { title: title.clone(), ..Head::default() }.draw(width);
        let mut top = head.height - ROW_GAP;
        let room = (width, height - top - SUBHEAD_HEIGHT);
        self.add_page(Some("")).place(head, (0.0, 0.0), 1.0);
        for Section { head: Head { preamble: name, .. }, mut figures, .. } in sections {
            figures.iter_mut().for_each(|figure| shrink(&mut figure.drawing));
            let mut subhead =
                (name != last_name).then(|| Text::new(&name, (0.0, 0.0), 12.0).bold());
            let grid = FigureGrid::plan(&figures, room, None, Sizing::BOOK_KEY);
            for row in &grid.blocks(figures).into_iter().chunks(grid.columns) {
                let row = row.collect_vec();
                let tallest = largest(&row, |block| block.height);
                let above = if subhead.is_some() { SUBHEAD_HEIGHT } else { 0.0 };
                if top + above + tallest > height {
                    self.add_page(Some(&title));
                    top = 0.0;
                }
                let last = self.pages.len() - 1;
                let page = &mut self.pages[last].body;
                if let Some(text) = subhead.take() {
                    let size = text.size * (width / text.width()).min(1.0);
                    page.write(Text { at: (0.0, top + SUBHEAD_HEIGHT / 2.0), size, ..text });
                }
                page.place(grid.arrange(row, tallest), (0.0, top + above), 1.0);
                top += above + tallest + ROW_GAP;
            }
            last_name = name;
        }
    }
}

fn shrink(drawing: &mut Drawing) {
    drawing.crop();
    let least = *drawing.units.start();
    drawing.units = (0.7 * least).min(LEGIBLE_CELL).max(0.4 * least)..=*drawing.units.end();
}
