//! The first page of a booklet of several parts: its title, a line for a name, and its contents.

use super::head::writing_line;
use super::{Colour, Drawing, Pen, Point, Text};

pub(super) const LINE_HEIGHT: f32 = 24.0;

pub(crate) struct Cover {
    pub(crate) title: String,
    pub(crate) name_prompt: String,
}

impl Cover {
    /// `contents` has each part's title and its first page.
    pub(super) fn draw(&self, contents: &[(String, usize)], (width, height): Point) -> Drawing {
        let (indent, top) = ((width / 8.0).min(60.0), (height / 8.0).min(80.0));
        let (mut cover, inner) = (Drawing::in_points(width, height), width - 2.0 * indent);
        let style = Text::new("", (0.0, 0.0), 34.0).bold();
        let title = style.title(&self.title, (inner, height / 4.5));
        let bottom = top + title.height + 6.0;
        cover.place(title, (indent, top), 1.0);
        cover.line((indent, bottom), (width - indent, bottom), Pen::new(Colour::ANSWER, 2.5));
        cover.place(writing_line(&self.name_prompt, inner / 1.2), (indent, bottom + 20.0), 1.2);
        let top = bottom + 100.0;
        cover.place(table_of_contents(contents, (inner, height - top)), (indent, top), 1.0);
        cover
    }
}

pub(super) fn table_of_contents(contents: &[(String, usize)], (width, height): Point) -> Drawing {
    let mut table = Drawing::in_points(width, height);
    let step = LINE_HEIGHT.min(height / contents.len() as f32);
    for (index, (part, page)) in contents.iter().enumerate() {
        let (y, size) = (index as f32 * step, step / 2.0);
        let mut part = Text::new(part, (0.0, y), size);
        part.size *= ((width - 40.0) / part.width()).min(1.0);
        let page = Text::new(&page.to_string(), (width, y), size).flush_right();
        let (from, to) = (part.width() + 6.0, width - page.width() - 6.0);
        let dots = Pen::new(Colour::RULE, 0.8).dashed(0.8, 3.0);
        table.line((from, y + size / 3.0), (to, y + size / 3.0), dots);
        table.write(part);
        table.write(page);
    }
    table
}
