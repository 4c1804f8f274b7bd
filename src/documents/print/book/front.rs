//! The pages before the first puzzle: the title, the credits and the contents.

use std::ops::Range;

use itertools::Itertools;

use super::Book;
use crate::base::language::tr;
use crate::documents::print::cover::{LINE_HEIGHT, table_of_contents};
use crate::documents::print::{Colour, Head, Pen, Section, Text};

/// What the title of the contents takes.
const HEADING_HEIGHT: f32 = 64.0;

pub(crate) struct Front {
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) author: Option<String>,
    /// Sentences for the back of the title page.
    pub(crate) credits: Vec<String>,
}

impl Book {
    /// Adds these pages, and gives the places of those that wait for the contents.
    pub(super) fn open(&mut self, front: &Front, chapters: &[Section]) -> Range<usize> {
        let (width, height) = self.area;
        let style =
            |size: f32| Text::new("", (0.0, 0.0), size * (width / 342.0).min(1.3)).centred();
        let set = |style: Text, text: &str, share: f32| style.title(text, (width, share * height));
        let page = self.add_page(None);
        let (middle, rule) = (width / 2.0, 0.4 * height);
        let title = set(style(30.0).bold(), &front.title, 0.34);
        let top = rule - 16.0 - title.height;
        page.place(title, (middle, top), 1.0);
        page.line((0.35 * width, rule), (0.65 * width, rule), Pen::new(Colour::INK, 1.5));
        page.place(set(style(13.0), &front.subtitle, 0.15), (middle, rule + 20.0), 1.0);
        let author = front.author.as_deref().unwrap_or_default();
        page.place(set(style(17.0), author, 0.2), (middle, 0.76 * height), 1.0);

        let credits = Text::new("", (0.0, 0.0), 8.0).paragraphs(&front.credits, self.area);
        let top = height - credits.height;
        self.add_page(None).place(credits, (0.0, top), 1.0);

        // The key has a line too.
        let lines = chapters.iter().map(|it| &it.head.title).dedup().count() + 1;
        let first = self.pages.len();
        (0..lines.div_ceil(self.lines_of_contents())).for_each(|_| _ = self.add_page(None));
        first..self.pages.len()
    }

    fn lines_of_contents(&self) -> usize {
        ((self.area.1 - HEADING_HEIGHT) / LINE_HEIGHT) as usize
    }

    pub(super) fn write_contents(&mut self, places: Range<usize>) {
        let (width, height) = self.area;
        let head = Head { title: tr!(self.language, "Contents"), ..Head::default() }.draw(width);
        let chunks = self.contents.chunks(self.lines_of_contents());
        for (page, lines) in self.pages[places].iter_mut().zip(chunks) {
            page.body.place(head.clone(), (0.0, 0.0), 1.0);
            let table = table_of_contents(lines, (width, height - HEADING_HEIGHT));
            page.body.place(table, (0.0, HEADING_HEIGHT), 1.0);
        }
    }
}
