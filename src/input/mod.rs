//! The one input layer: sources of bytes, their encodings, and their lines.

mod decode;
mod guard;
mod lines;
mod origin;
mod source;
mod stray_marks;

pub(crate) use decode::{decode, encoding_named};
pub(crate) use guard::{protect_folder, protect_input};
pub(crate) use lines::Lines;
pub(crate) use origin::Origin;
pub(crate) use source::Source;
pub(crate) use stray_marks::{refuse_colour, without_cell_marks};

/// What a source has left, after one read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    More,
    /// A pipe that is still open has nothing for now.
    Idle,
    End,
}
