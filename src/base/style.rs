//! Emphasis in text for people. The front end decides what it looks like, and whatever it marks is
//! also marked in the text itself.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Marked,
}

/// Writes a piece of text in a tone. The default shows no emphasis.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Styler(pub(crate) fn(Tone, &dyn Display) -> String);

impl Default for Styler {
    fn default() -> Self {
        Self(|_, text| text.to_string())
    }
}

impl Styler {
    pub(crate) fn apply(self, tone: Tone, text: impl Display) -> String {
        self.0(tone, &text)
    }
}
