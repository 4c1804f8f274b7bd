//! A font as its file holds it.

/// A font's file, and the font's place in it.
pub(crate) struct FontFile {
    pub(crate) data: Vec<u8>,
    pub(crate) index: u32,
}

/// Looks for a font that has some characters, wherever the front end has fonts.
pub(crate) type FindFont = fn(&[char]) -> Option<FontFile>;
