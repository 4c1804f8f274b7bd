//! The one input layer: sources of bytes, their encodings, and their lines.

mod decode;

pub(crate) use decode::{decode, encoding_named};
