//! Finished pages, and the two formats that they are written in.

use itertools::Itertools;

use super::{Drawing, FindFont, Font, FontFile, Shape, font, pdf, svg};
use crate::base::error::Result;
use crate::base::language::{Language, tr};
use crate::base::text::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    Svg,
    Pdf,
}

/// Finished pages, whose unit is the printer's point.
pub(crate) struct Document<'a> {
    pub(crate) title: &'a str,
    pub(crate) author: Option<&'a str>,
    pub(crate) pages: Vec<Drawing>,
    /// For the characters that the built-in font lacks.
    pub(crate) fallback_font: Option<Font<'a>>,
}

/// Each with whether it is bold.
type Characters = Vec<(char, bool)>;

impl Document<'_> {
    pub(crate) fn write(&self, medium: Medium) -> Result<Vec<u8>> {
        match medium {
            Medium::Svg => Ok(svg::write(self).into_bytes()),
            Medium::Pdf => pdf::write(self),
        }
    }

    /// The characters beyond ASCII that no font has, and those that one has.
    fn coverage(&self) -> (Characters, Characters) {
        let texts =
            self.pages.iter().flat_map(|page| &page.shapes).filter_map(|shape| match shape {
                Shape::Text(text) if !text.content.is_ascii() => Some(text),
                _ => None,
            });
        let characters = texts.flat_map(|text| text.content.chars().map(|c| (c, text.is_bold)));
        let fallback = self.fallback_font.as_ref();
        characters
            .unique()
            .partition(|&(c, is_bold)| Font::with_glyph(c, is_bold, fallback).is_none())
    }

    pub(crate) fn missing_characters(&self) -> Vec<char> {
        self.coverage().0.into_iter().map(|missing| missing.0).unique().collect()
    }

    /// A font for the missing characters, if there are any.
    pub(crate) fn font_from(&self, find_font: FindFont) -> Option<FontFile> {
        Some(self.missing_characters())
            .filter(|all| !all.is_empty())
            .and_then(|all| find_font(&all))
    }

    /// Names the characters that will not look as they should.
    pub(crate) fn warnings(&self, medium: Medium) -> Vec<String> {
        let (missing, mut warnings) = (self.coverage().0, Vec::new());
        if !missing.is_empty() {
            let outcome = match medium {
                Medium::Svg => "they stay in the text, and a viewer needs a font that has them",
                Medium::Pdf => {
                    "they stay in the text but print as boxes; install a font that has them, such as a Noto font, or give one with ⟨font⟩"
                }
            };
            warnings
                .push(format!("the font lacks {}; {outcome}", named(&missing, Language::English)));
        }
        warnings.extend(self.shaping_warning(Language::English).filter(|_| medium == Medium::Pdf));
        warnings
    }

    pub(crate) fn shaping_warning(&self, language: Language) -> Option<String> {
        let present = self.coverage().1.into_iter();
        let unshaped = present.filter(|&(c, _)| font::needs_shaping(c)).collect_vec();
        (!unshaped.is_empty()).then(|| {
            tr!(
                language,
                "a PDF's letters are set singly from left to right, which is wrong for {letters}; SVG leaves that to the viewer",
                letters = named(&unshaped, language)
            )
        })
    }
}

/// `` `名` (U+540D), `称` (U+79F0) and 3 more ``.
fn named(characters: &[(char, bool)], language: Language) -> String {
    const SHOWN: usize = 12;
    let characters = characters.iter().map(|character| character.0).unique().collect_vec();
    let name = |&c: &char| format!("{} (U+{:04X})", quoted(&c.to_string()), u32::from(c));
    let shown = characters.iter().take(SHOWN).map(name).join(", ");
    match characters.len().saturating_sub(SHOWN) {
        0 => shown,
        more => tr!(language, "{shown} and {more} more", shown, more),
    }
}
