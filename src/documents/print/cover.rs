//! The first page of a booklet of several parts: its title, a line for a name, and its contents.

use super::head::writing_line;
use super::{Colour, Drawing, Pen, Point, Text};

const INDENT: f32 = 60.0;
const LINE_HEIGHT: f32 = 24.0;

pub(crate) struct Cover {
    pub(crate) title: String,
    pub(crate) name_prompt: String,
}

impl Cover {
    /// `contents` has each part's title and its first page.
    pub(super) fn draw(&self, contents: &[(String, usize)], (width, height): Point) -> Drawing {
        let (mut cover, inner) = (Drawing::in_points(width, height), width - 2.0 * INDENT);
        let style = Text::new("", (0.0, 0.0), 34.0).bold();
        let title = style.paragraphs(std::slice::from_ref(&self.title), (inner, 150.0));
        let bottom = 80.0 + title.height + 6.0;
        cover.place(title, (INDENT, 80.0), 1.0);
        cover.line((INDENT, bottom), (width - INDENT, bottom), Pen::new(Colour::ANSWER, 2.5));
        cover.place(writing_line(&self.name_prompt, inner / 1.2), (INDENT, bottom + 20.0), 1.2);
        let top = bottom + 100.0;
        let step = LINE_HEIGHT.min((height - top) / contents.len() as f32);
        for (index, (part, page)) in contents.iter().enumerate() {
            let (y, size) = (top + index as f32 * step, step / 2.0);
            let mut part = Text::new(part, (INDENT, y), size);
            part.size *= ((inner - 40.0) / part.width()).min(1.0);
            let page = Text::new(&page.to_string(), (width - INDENT, y), size).flush_right();
            let (from, to) = (INDENT + part.width() + 6.0, width - INDENT - page.width() - 6.0);
            cover.line(
                (from, y + size / 3.0),
                (to, y + size / 3.0),
                Pen::new(Colour::RULE, 0.8).dashed(0.8, 3.0),
            );
            cover.write(part);
            cover.write(page);
        }
        cover
    }
}
