//! Measures text in the built-in font, and breaks it into lines.

use unicode_width::UnicodeWidthChar;

use super::text::xml_safe;
use super::{Drawing, Point, Text};

/// From one line of a paragraph to the next, in font sizes.
pub(crate) const LEADING: f32 = 1.4;

impl Text {
    pub(crate) fn width(&self) -> f32 {
        self.size * width_of(&self.content, self.is_bold)
    }

    /// Lays out `paragraphs` in this text's style, ignoring its content. The font shrinks until they fit `room`.
    pub(crate) fn paragraphs(&self, paragraphs: &[String], room: Point) -> Drawing {
        let mut size = self.size;
        let lines = loop {
            let wrapped = |paragraph: &String| wrap(paragraph, room.0 / size, self.is_bold);
            let lines: Vec<String> = paragraphs.iter().flat_map(wrapped).collect();
            if lines.len() as f32 * size * LEADING <= room.1 || size < 0.1 {
                break lines;
            }
            size *= 0.9;
        };
        let mut drawing = Drawing::in_points(room.0, lines.len() as f32 * size * LEADING);
        for (index, content) in lines.into_iter().enumerate() {
            let at = (0.0, (index as f32 + 0.5) * size * LEADING);
            drawing.write(Self { content, at, size, ..*self });
        }
        drawing
    }
}

/// Breaks text into lines of `width` font sizes: where Unicode's rules allow, or else within a word.
pub(crate) fn wrap(text: &str, width: f32, is_bold: bool) -> Vec<String> {
    let (text, mut start) = (xml_safe(text), 0);
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    for (end, _) in unicode_linebreak::linebreaks(&text) {
        let word = &text[std::mem::replace(&mut start, end)..end];
        for (at, c) in word.char_indices() {
            let advance = advance(c, is_bold);
            let needed = if at == 0 { width_of(word.trim_end(), is_bold) } else { advance };
            if used + needed > width && c != ' ' && !line.is_empty() {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
                used = 0.0;
            }
            line.push(c);
            used += advance;
        }
    }
    lines.extend((!line.is_empty()).then(|| line.trim_end().to_owned()));
    lines
}

fn is_wide(c: char) -> bool {
    c.width() == Some(2)
}

/// A character's advance width in ems. It is estimated where the built-in font lacks it, or is left out of the build.
fn advance(c: char, is_bold: bool) -> f32 {
    #[cfg(feature = "pictures")]
    if let Some(font) = super::Font::with_glyph(c, is_bold, None) {
        return font.advance(c);
    }
    match (is_wide(c), c.is_ascii() && !is_bold) {
        (true, _) => 1.0,
        (_, true) => 0.62,
        _ => 0.7,
    }
}

fn width_of(text: &str, is_bold: bool) -> f32 {
    text.chars().map(|c| advance(c, is_bold)).sum()
}
