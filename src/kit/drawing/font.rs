//! The built-in font, DejaVu Sans, and the user's fallback font. Lengths are in ems.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, name_id};

use super::FontFile;
use crate::base::error::{Error, Result, bail};

/// Regular, then bold.
static BUILT_IN: LazyLock<[Font; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|data| Font::parse(data, 0).expect("the built-in fonts are sound"))
});

#[derive(Clone)]
pub(crate) struct Font<'a> {
    pub(crate) data: &'a [u8],
    /// Its place in a collection.
    pub(crate) index: u32,
    pub(crate) face: Face<'a>,
}

impl FontFile {
    pub(crate) fn new(data: Vec<u8>, index: u32) -> Result<Self> {
        Font::parse(&data, index)?;
        Ok(Self { data, index })
    }

    pub(crate) fn font(&self) -> Result<Font<'_>> {
        Font::parse(&self.data, self.index)
    }
}

impl<'a> Font<'a> {
    /// A TrueType or OpenType font, or one of a collection.
    pub(crate) fn parse(data: &'a [u8], index: u32) -> Result<Self> {
        let face = Face::parse(data, index).map_err(|error| {
            Error::new(format!("this is not a TrueType or OpenType font: {error}"))
        })?;
        if face.tables().glyf.is_none() && face.tables().cff.is_none() {
            bail!("this font has no outlines that a PDF can hold; give a plain .ttf or .otf");
        }
        Ok(Self { data, index, face })
    }

    pub(crate) fn built_in(is_bold: bool) -> &'static Font<'static> {
        &BUILT_IN[usize::from(is_bold)]
    }

    /// The first font that has `c`. The bold font has fewer characters than the regular one.
    pub(crate) fn with_glyph(
        c: char,
        is_bold: bool,
        fallback: Option<&'a Self>,
    ) -> Option<&'a Self> {
        let fonts = [Some(Font::built_in(is_bold)), Some(Font::built_in(false)), fallback];
        fonts.into_iter().flatten().find(|font| font.has(c))
    }

    pub(crate) fn has(&self, c: char) -> bool {
        self.face.glyph_index(c).is_some()
    }

    /// Glyph 0 is a box.
    pub(crate) fn glyph(&self, c: char) -> GlyphId {
        self.face.glyph_index(c).unwrap_or_default()
    }

    pub(crate) fn advance(&self, c: char) -> f32 {
        self.in_ems(self.face.glyph_hor_advance(self.glyph(c)).unwrap_or(0))
    }

    pub(crate) fn in_ems(&self, font_units: impl Into<f32>) -> f32 {
        font_units.into() / f32::from(self.face.units_per_em())
    }

    pub(crate) fn family(&self) -> Option<String> {
        self.name(name_id::FAMILY)
    }

    pub(crate) fn postscript_name(&self) -> Option<String> {
        self.name(name_id::POST_SCRIPT_NAME)
    }

    /// A name from the font, if it has only characters that are safe in both SVG and PDF.
    fn name(&self, id: u16) -> Option<String> {
        let names = self.face.names().into_iter().filter(|name| name.name_id == id);
        let is_plain = |c: char| c.is_ascii_alphanumeric() || " -".contains(c);
        names.filter_map(|name| name.to_string()).find(|name| name.chars().all(is_plain))
    }
}

/// Whether its script runs right to left, or joins or reorders its letters: Hebrew to Sinhala, Tibetan, Myanmar and Khmer.
pub(crate) fn needs_shaping(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
