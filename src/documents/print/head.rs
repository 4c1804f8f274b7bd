//! The top of a page: its title, a line for a name, the rules, and a worked example. Lengths are in points.

use super::{Colour, Drawing, Outline, Pen, Point, Text};

const NAME_WIDTH: f32 = 190.0;
/// An example goes below the rules rather than leave them less than this.
const LEAST_TEXT_WIDTH: f32 = 200.0;
/// The most room for each of an example's two drawings.
const EXAMPLE_ROOM: Point = (112.0, 74.0);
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
        self.draw_with(width, EXAMPLE_ROOM, 1.0)
    }

    /// For a page that holds nothing else, so it is larger. It shrinks where it would not fit.
    pub(super) fn draw_alone(&self, (width, height): Point) -> Drawing {
        let room = ((width - ARROW_WIDTH) / 2.0 - PADDING, height / 3.0);
        let (head, mut page) =
            (self.draw_with(width, room, 1.15), Drawing::in_points(width, height));
        let scale = (height / head.height).min(1.0);
        page.height = head.height * scale;
        page.place(head, (0.0, 0.0), scale);
        page
    }

    /// `emphasis` multiplies the size of the type below the title.
    fn draw_with(&self, width: f32, example_room: Point, emphasis: f32) -> Drawing {
        let set = |style: Text, text: &str, room| {
            style.paragraphs(&Vec::from_iter(text.lines().map(String::from)), room)
        };
        let style = |size: f32| Text::new("", (0.0, 0.0), size * emphasis);
        let name_width = if self.name_prompt.is_some() { NAME_WIDTH.min(0.4 * width) } else { 0.0 };
        let title_width = if name_width > 0.0 { width - name_width - PADDING } else { width };
        let title = style(20.0 / emphasis).bold().title(&self.title, (title_width, 90.0));
        let example = self.example.as_ref().map(|example| example.draw(example_room));
        let beside = width - example.as_ref().map_or(0.0, |example| example.width + 2.0 * PADDING);
        let is_stacked = beside < LEAST_TEXT_WIDTH;
        let text_width = if is_stacked { width } else { beside };
        let preamble = set(style(9.5), &self.preamble, (text_width, 120.0 * emphasis));
        if title.height + preamble.height == 0.0 {
            return Drawing::in_points(width, 0.0);
        }
        let (mut head, top) = (Drawing::in_points(width, 0.0), title.height + 3.0);
        head.line((0.0, top), (width, top), Pen::new(Colour::INK, 0.8));
        head.place(title, (0.0, 0.0), 1.0);
        if let Some(prompt) = &self.name_prompt {
            head.place(writing_line(prompt, name_width), (width - name_width, 1.0), 1.0);
        }
        let top = top + PADDING;
        let mut bottom = top + preamble.height;
        head.place(preamble, (0.0, top), 1.0);
        if let (Some(drawing), Some(example)) = (example, &self.example) {
            let gap = drawing.height / 10.0;
            let scale = (width / drawing.width).min(1.0);
            let spare = width - drawing.width * scale;
            let corner = if is_stacked { (spare / 2.0, bottom + gap) } else { (spare, top) };
            let end = corner.1 + drawing.height * scale;
            head.place(drawing, corner, scale);
            let start = set(style(8.0).coloured(Colour::FAINT), &example.start, (text_width, 60.0));
            let start_top = if is_stacked { end + gap } else { bottom + 4.0 };
            bottom = end.max(start_top + start.height);
            head.place(start, (0.0, start_top), 1.0);
        }
        head.height = bottom + 16.0;
        head
    }
}

impl Example {
    /// The puzzle, an arrow and the solution, in a frame. Each of the two drawings has this `room`.
    fn draw(&self, room: Point) -> Drawing {
        let fitting = |it: &Drawing| (room.0 / it.width).min(room.1 / it.height);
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
