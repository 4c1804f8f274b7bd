//! The language of rules, hints and labels. The English text in the code is the key to a gettext
//! catalogue in `locales/`.

#[cfg(test)]
mod tests;

use std::fmt::{Display, Write};
use std::sync::LazyLock;

use itertools::Itertools;
use polib::catalog::Catalog;
use serde::{Deserialize, Serialize};

use crate::base::text::{counted, grouped};

static CHINESE: LazyLock<Catalog> = LazyLock::new(|| {
    polib::po_file::parse_from_reader(&include_bytes!("../../../locales/zh.po")[..])
        .expect("the built-in catalogue is sound")
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
    /// Every message is empty, for work that needs rules but not their words.
    #[serde(skip)]
    Wordless,
}

/// A message in a language, with its `{names}` filled in: `tr!(language, "row {row}", row = 3)`.
macro_rules! tr {
    ($language:expr, $message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.fill($message, &[$((stringify!($name), &tr!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use tr;

/// Marks a message that is translated later, by [`Language::fill`].
macro_rules! message {
    ($message:literal) => {
        $message
    };
}
pub(crate) use message;

impl Language {
    /// The translation of a message, or the message itself if there is none.
    pub(crate) fn text(self, english: &str) -> &str {
        let translated = match self {
            Self::English | Self::Wordless => None,
            Self::Chinese => CHINESE.find_message(None, english, None),
        };
        translated.and_then(|message| message.msgstr().ok()).unwrap_or(english)
    }

    /// Values are written in one pass, so braces in a user's text stay as they are.
    pub(crate) fn fill(self, english: &str, values: &[(&str, &dyn Display)]) -> String {
        if self == Self::Wordless {
            return String::new();
        }
        let mut pieces = self.text(english).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            if let Some((_, value)) = values.iter().find(|value| value.0 == name) {
                _ = write!(text, "{value}");
            }
            text += rest;
        }
        text
    }

    /// `1 star`, `2 stars`. The catalogue has it as `{count} stars`.
    pub(crate) fn counted(self, count: impl Display, noun: &str) -> String {
        match self {
            Self::English => counted(count, noun),
            Self::Wordless => String::new(),
            _ => self.fill(&format!("{{count}} {noun}s"), &[("count", &grouped(count))]),
        }
    }

    /// `a, b and c`.
    pub(crate) fn all_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |most, last| tr!(self, "{most} and {last}", most, last))
    }

    /// `a, b or c`.
    pub(crate) fn one_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |most, last| tr!(self, "{most} or {last}", most, last))
    }

    /// Clauses that may have commas of their own: `a; b; and c`.
    pub(crate) fn clauses(self, clauses: &[String]) -> String {
        let pair = |most, last| tr!(self, "{most}; {last}", most, last);
        match clauses {
            [] | [_] => clauses.concat(),
            [most, last] => tr!(self, "{most}, and {last}", most, last),
            [earlier @ .., last] => {
                let most = earlier.iter().cloned().reduce(pair).unwrap_or_default();
                tr!(self, "{most}; and {last}", most, last)
            }
        }
    }

    /// Whole sentences, one after another.
    pub(crate) fn paragraph(self, sentences: impl IntoIterator<Item = impl Display>) -> String {
        sentences.into_iter().join(if self == Self::Chinese { "" } else { " " })
    }

    pub(crate) fn row(self, index: usize) -> String {
        tr!(self, "row {number}", number = index + 1)
    }

    pub(crate) fn column(self, index: usize) -> String {
        tr!(self, "column {number}", number = index + 1)
    }

    fn list(
        self,
        items: impl IntoIterator<Item = impl Display>,
        end: impl Fn(String, String) -> String,
    ) -> String {
        let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|most, last| tr!(self, "{most}, {last}", most, last)) {
            Some(most) => end(most, last),
            None => last,
        }
    }
}
