//! Measures text in the built-in font, and breaks it into lines.

use unicode_width::UnicodeWidthChar;

use super::text::xml_safe;
use super::{Drawing, Point, Text};
use crate::base::text::printable;

/// From one line of a paragraph to the next, in font sizes.
pub(crate) const LEADING: f32 = 1.4;
/// The least share of its size to which a title shrinks so as not to break a phrase.
const LEAST_SHARE: f32 = 0.65;

impl Text {
    pub(crate) fn width(&self) -> f32 {
        self.size * width_of(&self.content, self.is_bold)
    }

    /// Lays out `paragraphs` in this text's style, ignoring its content. The font shrinks until they fit `room`.
    pub(crate) fn paragraphs(&self, paragraphs: &[String], room: Point) -> Drawing {
        self.fitted(room, &|width| {
            paragraphs.iter().flat_map(|it| wrap(it, width, self.is_bold)).collect()
        })
    }

    /// The same for a title. Its lines are of even length, and its font shrinks a little to keep each phrase whole.
    pub(crate) fn title(&self, title: &str, room: Point) -> Drawing {
        let (title, is_bold) = (printable(title), self.is_bold);
        let measure = |phrase: &str| width_of(xml_safe(phrase).trim_end(), is_bold);
        let phrases = phrases(&title);
        let longest = phrases.iter().map(|it| measure(it)).fold(0.0, f32::max);
        let fitting = room.0 / (longest + 0.01);
        let size =
            if fitting < LEAST_SHARE * self.size { self.size } else { fitting.min(self.size) };
        Self { size, content: String::new(), ..*self }.fitted(room, &|width| {
            let pieces = phrases.iter().flat_map(|&it| match measure(it) <= width {
                true => vec![it],
                false => words(it).collect(),
            });
            let pieces = Vec::from_iter(pieces);
            let least = pieces.iter().map(|it| measure(it) + 0.01).fold(0.0, f32::max);
            let within = |width| fill(pieces.iter().copied(), width, is_bold);
            let widest = within(width);
            let narrower = (10..20u8).map(|twentieths| width * f32::from(twentieths) / 20.0);
            let mut narrower = narrower.filter(|&it| it >= least).map(within);
            narrower.find(|lines| lines.len() == widest.len()).unwrap_or(widest)
        })
    }

    /// `lines_within` takes a width in font sizes.
    fn fitted(&self, room: Point, lines_within: &dyn Fn(f32) -> Vec<String>) -> Drawing {
        let mut size = self.size;
        let lines = loop {
            let lines = lines_within(room.0 / size);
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
    fill(words(&xml_safe(text)), width, is_bold)
}

/// The pieces between the places where Unicode's rules allow a break.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = unicode_linebreak::linebreaks(text);
    ends.map(move |(end, _)| &text[std::mem::replace(&mut start, end)..end])
}

/// Chinese marks no words, so a phrase goes on until a space, a zero-width space or a mark of punctuation.
fn phrases(text: &str) -> Vec<&str> {
    let (mut phrases, mut start, mut end) = (Vec::new(), 0, 0);
    for word in words(text) {
        end += word.len();
        if !(word.ends_with(char::is_alphanumeric)
            && text[end..].starts_with(char::is_alphanumeric))
        {
            phrases.push(&text[std::mem::replace(&mut start, end)..end]);
        }
    }
    phrases
}

fn fill<'a>(words: impl Iterator<Item = &'a str>, width: f32, is_bold: bool) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    for word in words.map(xml_safe) {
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
