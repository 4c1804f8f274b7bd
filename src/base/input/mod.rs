//! The one input layer: sources of bytes, their encodings, and their lines.

mod decode;
mod lines;
mod source;
mod stray_marks;
mod unread_formats;

pub(crate) use decode::{Decoding, encoding_named};
pub(crate) use lines::Lines;
pub(crate) use source::{Feed, Source, unreadable};
pub(crate) use stray_marks::{refuse_colour, without_cell_marks};
pub(crate) use unread_formats::{SAVED_GAME, WEBPBN};

/// What a source has left, after one read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    More,
    /// A pipe that is still open has nothing for now.
    Idle,
    End,
}
