//! Embeds the subset of each font that a PDF uses. Every character has a code of its own, even one that
//! is drawn as a box, so that text can be copied out as it went in.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::compressed;
use crate::base::error::{Error, Result};
use crate::documents::print::{Font, Text};

const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub(super) struct Fonts<'a> {
    fallback: Option<&'a Font<'a>>,
    used: Vec<Subset<'a>>,
}

/// Neighbouring characters of one font.
pub(super) struct Run {
    pub(super) font: String,
    pub(super) codes: Vec<u8>,
}

struct Subset<'a> {
    font: &'a Font<'a>,
    glyphs: GlyphRemapper,
    codes: BTreeMap<char, u16>,
}

impl<'a> Fonts<'a> {
    pub(super) fn new(fallback: Option<&'a Font<'a>>) -> Self {
        Self { fallback, used: Vec::new() }
    }

    /// The text's runs, and its width.
    pub(super) fn encode(&mut self, text: &Text) -> Result<(Vec<Run>, f32)> {
        let (mut runs, mut width, mut last) = (Vec::new(), 0.0, None);
        for c in text.content.chars() {
            let font =
                Font::with_glyph(c, text.is_bold, self.fallback).unwrap_or(Font::built_in(false));
            let known = self.used.iter().position(|subset| std::ptr::eq(subset.font, font));
            let index = known.unwrap_or_else(|| {
                self.used.push(Subset { font, glyphs: GlyphRemapper::new(), codes: [].into() });
                self.used.len() - 1
            });
            if last.replace(index) != Some(index) {
                runs.push(Run { font: resource_name(index), codes: Vec::new() });
            }
            let run = runs.len() - 1;
            runs[run].codes.extend(self.used[index].code(c)?.to_be_bytes());
            width += text.size * font.advance(c);
        }
        Ok((runs, width))
    }

    /// Writes the fonts, and gives each one's name and place.
    pub(super) fn embed(self, pdf: &mut Pdf, next: &mut Ref) -> Result<Vec<(String, Ref)>> {
        let embed = |(index, subset): (usize, &Subset)| {
            Ok((resource_name(index), subset.embed(index, pdf, next)?))
        };
        self.used.iter().enumerate().map(embed).collect()
    }
}

fn resource_name(index: usize) -> String {
    format!("F{index}")
}

impl Subset<'_> {
    fn is_truetype(&self) -> bool {
        self.font.face.tables().glyf.is_some()
    }

    fn code(&mut self, c: char) -> Result<u16> {
        if let Some(&code) = self.codes.get(&c) {
            return Ok(code);
        }
        let glyph = self.glyphs.remap(self.font.glyph(c).0);
        let own = u16::try_from(self.codes.len() + 1)
            .map_err(|_| Error::new("a PDF's font holds at most 65,535 different characters"))?;
        // Only a TrueType font can have a table from codes to glyphs.
        let code = if self.is_truetype() { own } else { glyph };
        self.codes.insert(c, code);
        Ok(code)
    }

    fn embed(&self, index: usize, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref> {
        let [id, descendant, descriptor, file, to_glyph, to_unicode] =
            [(); 6].map(|()| next.bump());
        let (font, is_truetype) = (self.font, self.is_truetype());
        // Six capitals before its name mark a font as a subset.
        let name = font.postscript_name().unwrap_or("Spare".into());
        let name = format!("PUZZL{}+{name}", char::from(b'A' + index as u8));
        let name = Name(name.as_bytes());
        pdf.type0_font(id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(to_unicode);

        let characters: BTreeMap<u16, char> =
            self.codes.iter().map(|(&c, &code)| (code, c)).collect();
        let mut cid_font = pdf.cid_font(descendant);
        cid_font
            .subtype(if is_truetype { CidFontType::Type2 } else { CidFontType::Type0 })
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor);
        if is_truetype {
            cid_font.cid_to_gid_map_stream(to_glyph);
        }
        cid_font.widths().consecutive(1, characters.values().map(|&c| 1000.0 * font.advance(c)));
        cid_font.finish();
        if is_truetype {
            let glyphs =
                characters.values().map(|&c| self.glyphs.get(font.glyph(c).0).unwrap_or(0));
            let table: Vec<u8> = [0].into_iter().chain(glyphs).flat_map(u16::to_be_bytes).collect();
            pdf.stream(to_glyph, &table);
        }
        let mut unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        characters.iter().for_each(|(&code, &c)| unicode.pair(code, c));
        pdf.stream(to_unicode, &compressed(&unicode.finish())).filter(Filter::FlateDecode);

        let (bounds, scaled) =
            (font.face.global_bounding_box(), |units: i16| 1000.0 * font.in_ems(units));
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(font.face.ascender()))
            .descent(scaled(font.face.descender()))
            .cap_height(scaled(font.face.capital_height().unwrap_or(font.face.ascender())))
            .stem_v(80.0)
            .pair(Name(if is_truetype { b"FontFile2" } else { b"FontFile3" }), file);
        let outlines = subsetter::subset(font.data, font.index, &self.glyphs).map_err(|error| {
            Error::new(format!("the font of ⟨font⟩ cannot be embedded: {error}"))
        })?;
        let packed = compressed(&outlines);
        let mut stream = pdf.stream(file, &packed);
        stream.filter(Filter::FlateDecode);
        if is_truetype {
            stream.pair(Name(b"Length1"), outlines.len() as i32);
        } else {
            stream.pair(Name(b"Subtype"), Name(b"OpenType"));
        }
        Ok(id)
    }
}
