//! Layers whose values are letters, or one of a few figures, and how those values are written.

use itertools::Itertools;

use super::read::is_empty_token;
use super::{Board, Content, Layer};
use crate::base::language::{Language, tr};
use crate::kit::deduction::Claim;
use crate::kit::family::{Choice, Input};
use crate::kit::scene::Icon;

/// `X` is the mark of an empty cell, so the letters end before it.
pub(crate) const MOST_LETTERS: u32 = 23;

pub(crate) struct Symbol {
    /// What entries call it.
    pub(crate) name: &'static str,
    /// The characters that stand for it, in an answer or on a keyboard. The first is the one that is written.
    pub(crate) spellings: &'static str,
    pub(crate) icon: Icon,
    /// The corners of a cell that a pointer aims at for it, row by row from 0.
    pub(crate) corners: &'static [u8],
}

/// `A` for 1, and `X` for 0. A number beyond the letters stays one.
pub(crate) fn letter(value: u32) -> String {
    match value {
        0 => "X".into(),
        1..=MOST_LETTERS => char::from(b'@' + value as u8).into(),
        _ => value.to_string(),
    }
}

/// What [`letter`] writes, in either case, or the number itself.
pub(crate) fn read_letter(text: &str) -> Option<u32> {
    let named = (0..=MOST_LETTERS).find(|&value| letter(value).eq_ignore_ascii_case(text));
    named.or(text.parse().ok()).or((text == "×").then_some(0))
}

impl Content {
    pub(super) fn is_symbolic(self) -> bool {
        matches!(self, Self::Symbols { .. } | Self::Letters)
    }

    pub(super) fn symbol(self, value: u32) -> Option<&'static Symbol> {
        let Self::Symbols { all, .. } = self else { return None };
        all.get((value as usize).wrapping_sub(1))
    }

    /// A letter, or the character of a symbol.
    pub(super) fn spelling(self, value: u32) -> String {
        self.symbol(value).map_or(letter(value), |it| it.spellings.chars().take(1).collect())
    }

    /// The value of a letter or a symbol, however it is spelt.
    pub(super) fn read_symbol(self, text: &str) -> Option<u32> {
        let is_spelt = |symbol: &Symbol| {
            let mut spellings = symbol.spellings.split_inclusive(|_| true);
            symbol.name.eq_ignore_ascii_case(text) || spellings.contains(&text)
        };
        match self {
            _ if text.eq_ignore_ascii_case("empty") => Some(0),
            Self::Symbols { all, .. } => all.iter().position(is_spelt).map(|at| at as u32 + 1),
            _ => read_letter(text),
        }
    }

    /// What a hint says of `places`, in a layer of letters or symbols.
    pub(super) fn symbolic_claim(
        self,
        places: &[String],
        claim: &Claim,
        language: Language,
    ) -> String {
        let (cells, is_one) = (language.all_of(places), places.len() == 1);
        let name = |value| if value == 0 { tr!(language, "empty") } else { self.spelling(value) };
        let names = |all: &[u32]| language.one_of(all.iter().map(|&value| name(value)));
        match claim {
            Claim::Is(0) if is_one => tr!(language, "{cells} is empty", cells),
            Claim::Is(0) => tr!(language, "{cells} are empty", cells),
            Claim::Is(_) => claim.of_numbers(places, name, language),
            Claim::IsOneOf(all) => {
                tr!(language, "{cells} can only be {values}", cells, values = names(all))
            }
            Claim::IsNoneOf(all) => {
                tr!(language, "{cells} cannot be {values}", cells, values = names(all))
            }
        }
    }
}

impl Board {
    /// How many letters a layer of letters has. Any may stand while that is not known.
    pub(crate) fn letter_count(&self) -> u32 {
        self.parameter.first().copied().unwrap_or(MOST_LETTERS)
    }

    /// What ends a row in the `line` form. A slash does not, where it is a symbol.
    pub(super) fn row_end(&self) -> &'static str {
        let content = self.genre.layers[0].content;
        if content.read_symbol("/").is_some() { "|" } else { "/" }
    }

    /// Whether a line has only the letters or the symbols of an answer, though they may look like words.
    pub(super) fn is_spelt_answer(&self, line: &str) -> bool {
        let content = self.genre.layers[0].content;
        let is_value = |text: &str| {
            is_empty_token(text)
                || content.read_symbol(text).is_some_and(|it| it <= self.letter_count())
        };
        let is_word = |word: &str| is_value(word) || word.split_inclusive(|_| true).all(is_value);
        content.is_symbolic() && !line.is_empty() && line.split([' ', '/', '|', ',']).all(is_word)
    }

    /// The choices of a layer of letters or symbols.
    pub(super) fn symbolic_choices(
        &self,
        layer: &Layer,
        language: Language,
    ) -> (Vec<Choice>, Input) {
        let Content::Symbols { all, may_be_empty, .. } = layer.content else {
            let digit = |value| String::from_iter(char::from_digit(value, 10));
            let choice = |value| Choice::value(letter(value)).typed_as(&digit(value));
            let empty = Choice::value(letter(0)).typed_as("-.");
            return ((1..=self.letter_count()).map(choice).chain([empty]).collect(), Input::Type);
        };
        let choice = |it: &Symbol| {
            let choice = Choice::new(it.icon.glyph, format!("={}", it.name));
            choice.typed_as(it.spellings).aimed_at(it.corners)
        };
        let empty = Choice::new(tr!(language, "crossed out"), "=empty").typed_as("x.");
        (all.iter().map(choice).chain(may_be_empty.then_some(empty)).collect(), Input::Aim)
    }
}
