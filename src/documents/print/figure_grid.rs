//! Arranges a section's figures on a page: how many across and down, and how large. Lengths are in points.

use std::cmp::Reverse;

use super::head::{WRITING_HEIGHT, writing_line};
use super::{Colour, Drawing, Figure, Point, Text};

const CAPTION_HEIGHT: f32 = 18.0;
const NOTE_GAP: f32 = 5.0;
/// Narrower notes would be hard to read.
const NOTE_WIDTH: f32 = 215.0;
/// Notes are set smaller rather than take more of a figure's room than this.
const NOTE_SHARE: f32 = 0.6;
/// A page that is not full spreads its rows no further apart than this.
const WIDEST_GAP: f32 = 56.0;

/// How large the drawings may be, as multiples of their smallest legible size, and how far apart.
#[derive(Clone, Copy)]
pub(super) struct Sizing {
    least: f32,
    most: f32,
    gap: f32,
    /// Whether it saves paper rather than growing.
    is_packed: bool,
    /// Whether a narrow figure stands in the middle of its column.
    is_centred: bool,
}

impl Sizing {
    pub(super) const PAGE: Self =
        Self { least: 1.0, most: f32::MAX, gap: 24.0, is_packed: false, is_centred: false };
    /// A sheet has no page to fill, so its drawings stay in proportion to their captions.
    pub(super) const SHEET: Self = Self { most: 1.4, ..Self::PAGE };
    pub(super) const KEY: Self = Self { least: 0.7, most: 1.1, is_packed: true, ..Self::PAGE };
    pub(super) const BOOK: Self = Self { least: 1.2, is_centred: true, ..Self::PAGE };
    /// One puzzle below its rules is worth slightly smaller cells.
    pub(super) const BOOK_OPENING: Self = Self { least: 1.05, ..Self::BOOK };
    pub(super) const BOOK_KEY: Self = Self { least: 1.0, most: 1.6, gap: 14.0, ..Self::KEY };
}

#[derive(Clone, Copy)]
pub(super) struct FigureGrid {
    pub(super) columns: usize,
    pub(super) rows: usize,
    /// The room for one figure, with its caption and notes.
    slot: Point,
    notes_height: f32,
    /// The drawings' size, as a multiple of their smallest legible size.
    scale: f32,
    sizing: Sizing,
}

impl FigureGrid {
    /// Without `per_page`, a page has as many figures as stay legible.
    pub(super) fn plan(
        figures: &[Figure],
        area: Point,
        per_page: Option<usize>,
        sizing: Sizing,
    ) -> Self {
        let Sizing { least, most, gap, is_packed, .. } = sizing;
        let most = most.min(largest(figures, |figure| {
            figure.drawing.units.end() / figure.drawing.units.start()
        }));
        let least = least.min(most);
        let sizing = Sizing { least, ..sizing };
        let width = largest(figures, |figure| figure.drawing.width * figure.drawing.units.start());
        let height =
            largest(figures, |figure| figure.drawing.height * figure.drawing.units.start());
        let notes_height =
            |width| largest(figures, |figure| notes(figure, (width, f32::MAX)).height);
        let share = |whole: f32, parts: usize| (whole + gap) / parts as f32 - gap;
        let fitting = |whole: f32, part: f32| (((whole + gap) / (part + gap)) as usize).max(1);

        let across = fitting(area.0, (width * least).max(text_width(figures).min(NOTE_WIDTH)));
        let down =
            fitting(area.1, CAPTION_HEIGHT + height * least + notes_height(share(area.0, across)));
        let count = per_page.unwrap_or((across * down).min(figures.len()));
        let with_columns = |columns: usize| {
            let rows = count.div_ceil(columns);
            let slot = (share(area.0, columns), share(area.1, rows));
            let room = slot.1 - CAPTION_HEIGHT;
            let notes_height = notes_height(slot.0).min(room * NOTE_SHARE);
            let scale = (slot.0 / width).min((room - notes_height) / height).min(most);
            Self { columns, rows, slot, notes_height, scale, sizing }
        };
        let most_columns = if per_page.is_some() { count } else { count.min(across) };
        let most_columns = most_columns.min(fitting(area.0, 60.0));
        let grids = (if is_packed { most_columns } else { 1 }..=most_columns).map(with_columns);
        // Of grids that are as good, the one with the fewest empty slots wins, and then the widest.
        let score = |grid: &Self| ((grid.scale * 50.0) as i32, Reverse(grid.columns * grid.rows));
        grids.max_by_key(score).unwrap_or_else(|| with_columns(1))
    }

    /// The area that the figures would cover, unless they would be too small or their notes too narrow.
    pub(super) fn covered(&self, figures: &[Figure]) -> Option<f32> {
        let area = |figure: &Figure| {
            let (Drawing { width, height, .. }, unit) =
                (&figure.drawing, self.unit(&figure.drawing));
            width * unit * (height * unit + CAPTION_HEIGHT + self.notes_height)
        };
        let is_wide = self.slot.0 >= text_width(figures).min(0.7 * NOTE_WIDTH);
        (is_wide && self.scale >= self.sizing.least).then(|| figures.iter().map(area).sum())
    }

    /// The size of one of this drawing's units. A small drawing is not shrunk because another is large.
    fn unit(&self, drawing: &Drawing) -> f32 {
        let scale = self.scale.max(self.sizing.least);
        (drawing.units.start() * scale)
            .min(*drawing.units.end())
            .min(self.slot.0 / drawing.width)
            .min((self.slot.1 - CAPTION_HEIGHT - self.notes_height) / drawing.height)
    }

    /// Each figure with its caption and notes. All are equally wide.
    pub(super) fn blocks(&self, figures: Vec<Figure>) -> Vec<Drawing> {
        let drawing_width =
            largest(&figures, |figure| figure.drawing.width * self.unit(&figure.drawing));
        let note_width = largest(&figures, notes_width);
        let caption_width = largest(&figures, |figure| caption(figure, 0.0).1);
        let wanted = if note_width > 0.0 && self.columns > 1 {
            self.slot.0.min(note_width)
        } else {
            note_width.min(1.5 * NOTE_WIDTH)
        };
        let width = drawing_width.max(wanted).max(caption_width).min(self.slot.0);
        let block = |figure: Figure| {
            let unit = self.unit(&figure.drawing);
            let bottom = CAPTION_HEIGHT + figure.drawing.height * unit;
            let notes = notes(&figure, (width, self.slot.1 - bottom));
            let mut block = Drawing::in_points(width, bottom + notes.height);
            let needed = caption(&figure, 0.0).1;
            // A caption ends where its drawing does, if it can.
            let end = (figure.drawing.width * unit).max(needed);
            let is_centred = self.sizing.is_centred && notes.height == 0.0;
            let left = if is_centred { (width - end).max(0.0) / 2.0 } else { 0.0 };
            block.place(caption(&figure, end).0, (left, 0.0), (width / end).min(1.0));
            block.place(figure.drawing, (left, CAPTION_HEIGHT), unit);
            block.place(notes, (0.0, bottom), 1.0);
            block
        };
        figures.into_iter().map(block).collect()
    }

    /// Places the blocks in rows. `tallest` keeps the rows of all pages level.
    pub(super) fn arrange(&self, blocks: Vec<Drawing>, tallest: f32) -> Drawing {
        let width = blocks.first().map_or(0.0, |block| block.width);
        let step = (
            (self.slot.0 + self.sizing.gap).min(width + WIDEST_GAP),
            (self.slot.1 + self.sizing.gap).min(tallest + WIDEST_GAP),
        );
        let rows = blocks.len().div_ceil(self.columns);
        let mut all = Drawing::in_points(
            (self.columns - 1) as f32 * step.0 + width,
            rows.saturating_sub(1) as f32 * step.1 + tallest,
        );
        for (index, block) in blocks.into_iter().enumerate() {
            let (row, column) = (index / self.columns, index % self.columns);
            all.place(block, (column as f32 * step.0, row as f32 * step.1), 1.0);
        }
        all
    }
}

pub(super) fn largest<T>(items: &[T], measure: impl Fn(&T) -> f32) -> f32 {
    items.iter().map(measure).fold(0.0, f32::max)
}

/// A figure's caption with its label ending at `end`, and the least width that it needs.
fn caption(figure: &Figure, end: f32) -> (Drawing, f32) {
    let heading = Text::new(&figure.heading, (0.0, 7.0), 10.0).bold();
    let label = Text::new(&figure.label, (end, 7.4), 9.0).flush_right().coloured(Colour::FAINT);
    let needed = heading.width() + 10.0 + label.width();
    let mut caption = Drawing::in_points(end, CAPTION_HEIGHT);
    caption.write(heading);
    caption.write(label);
    (caption, needed)
}

fn note(text: &str) -> Text {
    Text::new(text, (0.0, 0.0), 8.0).coloured(Colour::FAINT)
}

fn notes(figure: &Figure, room: Point) -> Drawing {
    let lines = note("").paragraphs(&figure.notes, (room.0, room.1 - NOTE_GAP));
    let gap = if figure.notes.is_empty() { 0.0 } else { NOTE_GAP };
    let mut notes = Drawing::in_points(room.0, gap + lines.height);
    notes.place(lines, (0.0, gap), 1.0);
    if let Some((prompt, count)) = &figure.answer_room {
        // Lines for working come first, and are the ones to go on a crowded page.
        let fitting = ((room.1 - notes.height + 0.01) / WRITING_HEIGHT) as usize;
        for left in (0..fitting.min(*count)).rev() {
            let top = notes.height;
            notes.place(writing_line(if left == 0 { prompt } else { "" }, room.0), (0.0, top), 1.0);
            notes.height += WRITING_HEIGHT;
        }
    }
    notes
}

fn notes_width(figure: &Figure) -> f32 {
    largest(&figure.notes, |line| note(line).width() + 1.0)
}

fn text_width(figures: &[Figure]) -> f32 {
    largest(figures, |figure| notes_width(figure).max(caption(figure, 0.0).1))
}
