//! The one input layer: sources of bytes, their encodings, and their lines.

mod decode;
mod lines;
mod source;

pub(crate) use decode::{decode, encoding_named};
pub(crate) use lines::Lines;
pub(crate) use source::{Source, protect_input};

/// What a source has left, after one read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    More,
    /// A pipe that is still open has nothing for now.
    Idle,
    End,
}
