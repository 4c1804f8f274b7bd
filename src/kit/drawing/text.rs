//! Text as a shape: one line of it, and paragraphs.

use super::{Colour, Point};
use crate::base::text::printable;

/// As a share of the size of the type, in the built-in font.
const DIGIT_HEIGHT: f32 = 0.73;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub(crate) content: String,
    pub(crate) at: Point,
    pub(crate) size: f32,
    pub(crate) anchor: Anchor,
    pub(crate) is_bold: bool,
    pub(crate) colour: Colour,
}

impl Text {
    /// It starts at `at`, which is half-way up a digit. Control characters are spelled out.
    pub(crate) fn new(content: &str, at: Point, size: f32) -> Self {
        let (content, colour) = (xml_safe(content), Colour::INK);
        Self { content, at, size, anchor: Anchor::Start, is_bold: false, colour }
    }

    pub(crate) fn baseline(&self) -> f32 {
        self.at.1 + self.size * DIGIT_HEIGHT / 2.0
    }

    pub(crate) fn centred(self) -> Self {
        Self { anchor: Anchor::Middle, ..self }
    }

    /// Makes the text end at its position instead of starting there.
    pub(crate) fn flush_right(self) -> Self {
        Self { anchor: Anchor::End, ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// XML has no way to write the last two code points of the basic plane, nor most control characters.
/// A zero-width space has done its work once lines are broken.
pub(crate) fn xml_safe(text: &str) -> String {
    printable(text)
        .replace('\u{200b}', "")
        .replace('\u{fffe}', "\\u{fffe}")
        .replace('\u{ffff}', "\\u{ffff}")
}
