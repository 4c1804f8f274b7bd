//! Figures that are plain data, so that a genre can bring its own.

use crate::kit::drawing::Colour;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Icon {
    /// What a terminal shows.
    pub(crate) glyph: &'static str,
    /// A form without a colour of its own has that of a clue or of an entry.
    pub(crate) forms: &'static [(Form, Option<Colour>)],
}

/// Its points are in hundredths of a cell, right and down from the middle of its spot.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Polygon(&'static [(i8, i8)]),
    Line(&'static [(i8, i8)]),
    /// Its centre and its radius.
    Disc((i8, i8), i8),
}

/// The side of each segment of a bar, in cells.
pub(super) const SEGMENT: f32 = 0.4;

/// Where each of some bars starts, in segments across and down, if they are set in rows below so many columns.
pub(super) fn bar_starts(lengths: &[u32], columns: usize) -> Vec<(u32, u32)> {
    let (width, mut starts, mut next) = ((columns as f32 / SEGMENT) as u32, Vec::new(), (0, 0));
    for length in lengths {
        if next.0 > 0 && next.0 + length > width {
            next = (0, next.1 + 1);
        }
        starts.push(next);
        next.0 += length + 1;
    }
    starts
}
