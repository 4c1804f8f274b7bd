//! Sections of figures, set as a book to be bound. Lengths are in points.

mod chapter;
mod front;
mod ink;
mod key;
mod legend;

use super::{Drawing, Paper, Point, Section, Text};
use crate::base::language::Language;
pub(crate) use front::Front;

/// The margin at the spine is wider by this much, which the binding takes.
const GUTTER: f32 = 18.0;
/// Printers ask for at least 3/8 inch, and a thumb needs more.
const LEAST_MARGIN: f32 = 30.0;
/// What the running head and the page number each add to a margin.
const FURNITURE: f32 = 14.0;

/// The pages so far, each as large as the area within the margins.
struct Book {
    area: Point,
    language: Language,
    pages: Vec<Page>,
    /// Each chapter's title and first page.
    contents: Vec<(String, usize)>,
    /// The rules that have been printed, each with its page.
    rules: Vec<(String, usize)>,
}

struct Page {
    body: Drawing,
    /// Without one, not even an empty one, the page has no number either.
    running_head: Option<String>,
}

/// An even number of pages, of which the first is on the right.
pub(crate) fn book(
    sections: Vec<Section>,
    front: &Front,
    paper: Paper,
    language: Language,
) -> Vec<Drawing> {
    let Paper((width, height)) = paper;
    let margin = (width.min(height) / 12.0).clamp(LEAST_MARGIN, 2.0 * LEAST_MARGIN);
    let area = (width - 2.0 * margin - GUTTER, height - 2.0 * (margin + FURNITURE));
    let (pages, contents, rules) = Default::default();
    let mut book = Book { area, language, pages, contents, rules };
    let (keys, chapters): (Vec<_>, Vec<_>) = sections.into_iter().partition(|it| it.is_key);
    let contents_pages = book.open(front, &chapters);
    chapters.into_iter().for_each(|section| book.add_chapter(section));
    book.add_key(keys);
    book.write_contents(contents_pages);
    if book.pages.len() % 2 == 1 {
        book.add_page(None);
    }
    let finish = |(number, Page { body, running_head }): (usize, Page)| {
        let (mut page, is_right) = (Drawing::in_points(width, height), number % 2 == 1);
        let left = if is_right { margin + GUTTER } else { margin };
        page.place(body, (left, margin + FURNITURE), 1.0);
        let outer = |content: &str, y, size| {
            let mut text = Text::new(content, (margin, y), size);
            text.size *= (area.0 / text.width()).min(1.0);
            if is_right { Text { at: (width - margin, y), ..text }.flush_right() } else { text }
        };
        if let Some(title) = running_head {
            page.write(outer(&title, margin - 2.0, 7.5));
            page.write(outer(&number.to_string(), height - margin + 2.0, 9.0));
        }
        ink::blacken(&mut page);
        page
    };
    (1..).zip(book.pages).map(finish).collect()
}

impl Book {
    fn add_page(&mut self, running_head: Option<&str>) -> &mut Drawing {
        let body = Drawing::in_points(self.area.0, self.area.1);
        &mut self.pages.push_mut(Page { body, running_head: running_head.map(String::from) }).body
    }

    /// The next page goes into the contents, unless it goes on under the same title.
    fn list(&mut self, title: &str) {
        if self.contents.last().is_none_or(|last| last.0 != title) {
            self.contents.push((title.into(), self.pages.len() + 1));
        }
    }
}
