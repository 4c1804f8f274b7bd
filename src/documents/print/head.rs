//! The top of a page: its title, a line for a name, the rules, and a worked example. Lengths are in points.

use super::{Colour, Drawing, Outline, Pen, Text};

const NAME_WIDTH: f32 = 190.0;
/// The most room for each of an example's two drawings.
const EXAMPLE_ROOM: (f32, f32) = (112.0, 74.0);
const ARROW_WIDTH: f32 = 22.0;
const PADDING: f32 = 8.0;
/// A head with a name line or an example needs this much.
pub(super) const LEAST_WIDTH: f32 = 480.0;

#[derive(Clone, Default)]
pub(crate) struct Head {
    pub(crate) title: String,
    pub(crate) preamble: String,
    /// The word before a line for the solver's name.
    pub(crate) name_prompt: Option<String>,
    pub(crate) example: Option<Example>,
}

#[derive(Clone)]
pub(crate) struct Example {
    pub(crate) caption: String,
    pub(crate) puzzle: Drawing,
    pub(crate) solution: Drawing,
    /// Sentences on its first step.
    pub(crate) start: String,
}

impl Head {
    pub(super) fn draw(&self, width: f32) -> Drawing {
        let set =
            |style: Text, text: &String, room| style.paragraphs(std::slice::from_ref(text), room);
        let style = |size| Text::new("", (0.0, 0.0), size);
        let name_width = if self.name_prompt.is_some() { NAME_WIDTH + PADDING } else { 0.0 };
        let title = set(style(20.0).bold(), &self.title, (width - name_width, 90.0));
        let example = self.example.as_ref().map(Example::draw);
        let text_width =
            width - example.as_ref().map_or(0.0, |example| example.width + 2.0 * PADDING);
        let preamble = set(style(9.5), &self.preamble, (text_width, 120.0));
        if title.height + preamble.height == 0.0 {
            return Drawing::in_points(width, 0.0);
        }
        let (mut head, top) = (Drawing::in_points(width, 0.0), title.height + 3.0);
        head.line((0.0, top), (width, top), Pen::new(Colour::INK, 0.8));
        head.place(title, (0.0, 0.0), 1.0);
        if let Some(prompt) = &self.name_prompt {
            head.place(writing_line(prompt, NAME_WIDTH), (width - NAME_WIDTH, 1.0), 1.0);
        }
        let (top, mut height) = (top + PADDING, preamble.height);
        head.place(preamble, (0.0, top), 1.0);
        if let (Some(drawing), Some(example)) = (example, &self.example) {
            let start = set(style(8.0).coloured(Colour::FAINT), &example.start, (text_width, 60.0));
            let start_top = top + height + 4.0;
            height = (height + 4.0 + start.height).max(drawing.height);
            head.place(start, (0.0, start_top), 1.0);
            let left = width - drawing.width;
            head.place(drawing, (left, top), 1.0);
        }
        head.height = top + height + 16.0;
        head
    }
}

impl Example {
    /// The puzzle, an arrow and the solution, in a frame.
    fn draw(&self) -> Drawing {
        let fitting = |it: &Drawing| (EXAMPLE_ROOM.0 / it.width).min(EXAMPLE_ROOM.1 / it.height);
        let scale = fitting(&self.puzzle).min(fitting(&self.solution));
        let [(left, height), (right, other_height)] =
            [&self.puzzle, &self.solution].map(|it| (it.width * scale, it.height * scale));
        let top = PADDING + 10.0;
        let size =
            (2.0 * PADDING + left + ARROW_WIDTH + right, top + height.max(other_height) + PADDING);
        let mut frame = Drawing::in_points(size.0, size.1);
        frame.stroke(Outline::Rectangle((0.0, 0.0), size), Pen::new(Colour::RULE, 0.6));
        frame.write(
            Text::new(&self.caption, (PADDING, PADDING + 1.0), 7.5).bold().coloured(Colour::FAINT),
        );
        frame.place(self.puzzle.clone(), (PADDING, top), scale);
        let (x, y) = (PADDING + left + ARROW_WIDTH / 2.0, top + height / 2.0);
        frame.fill(
            Outline::Polygon(vec![(x - 3.5, y - 5.0), (x + 4.0, y), (x - 3.5, y + 5.0)]),
            Colour::RULE,
        );
        frame.place(self.solution.clone(), (PADDING + left + ARROW_WIDTH, top), scale);
        frame
    }
}

pub(super) const WRITING_HEIGHT: f32 = 22.0;

/// A few words, and a line after them to write on.
pub(super) fn writing_line(prompt: &str, width: f32) -> Drawing {
    let mut line = Drawing::in_points(width, WRITING_HEIGHT);
    let prompt = Text::new(prompt, (0.0, WRITING_HEIGHT - 6.0), 9.0).coloured(Colour::FAINT);
    let start = if prompt.content.is_empty() { 0.0 } else { (prompt.width() + 4.0).min(width) };
    line.line(
        (start, WRITING_HEIGHT - 2.0),
        (width, WRITING_HEIGHT - 2.0),
        Pen::new(Colour::RULE, 0.6),
    );
    line.write(prompt);
    line
}
