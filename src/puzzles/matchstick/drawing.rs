//! Equations drawn in sticks, for a terminal.

use std::ops::Range;

use itertools::Itertools;

use super::Equation;
use super::shapes::{BLANK, Place, Shape};
use crate::base::style::{Styler, Tone};

/// Symbols on one line of an 80-column terminal.
const SYMBOLS_PER_LINE: usize = 11;

/// A slot that holds a symbol before a change, or after it.
#[derive(Clone, Copy)]
pub(super) struct Glyph {
    pub(super) slot: usize,
    /// What it holds after the change, or else before.
    pub(super) symbol: u8,
    pub(super) old: Shape,
    pub(super) new: Shape,
}

impl Glyph {
    pub(super) fn all(shown: &Equation, answer: &[u8]) -> Vec<Self> {
        let glyph = |(slot, (&from, &to)): (usize, (&u8, &u8))| {
            let [old, new] = [from, to].map(|symbol| Shape::of(symbol, shown.rules));
            let symbol = [to, from].into_iter().find(|&symbol| symbol != BLANK)?;
            Some(Self { slot, symbol, old, new })
        };
        shown.symbols().iter().zip(answer).enumerate().filter_map(glyph).collect()
    }

    /// Whether it is or was `=`, whose upper stick lies higher than that of `-`.
    pub(super) fn is_raised(self) -> bool {
        self.old.has(Place::Bar) || self.new.has(Place::Bar)
    }
}

/// Draws `answer`. Sticks that `shown` lacks are doubled, and the places that it has lost are dotted.
pub(super) fn draw(shown: &Equation, answer: &[u8], styler: Styler) -> String {
    let glyphs = Glyph::all(shown, answer);
    let symbols = glyphs.iter().map(|&glyph| draw_symbol(glyph, styler)).collect_vec();
    let band = |symbols: &[[String; 5]]| {
        (0..5)
            .map(|row| {
                format!("  {}", symbols.iter().map(|symbol| &symbol[row]).join("  "))
                    .trim_end()
                    .to_owned()
                    + "\n"
            })
            .join("")
    };
    line_breaks(&glyphs, SYMBOLS_PER_LINE).into_iter().map(|line| band(&symbols[line])).join("\n")
}

/// Lines of at most `width` symbols. A line ends before a sign, unless one number is wider than it.
pub(super) fn line_breaks(symbols: &[Glyph], width: usize) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < symbols.len() {
        let full = symbols.len().min(start + width);
        let end = (start + 1..=full)
            .rfind(|&end| !symbols.get(end).is_some_and(|glyph| glyph.symbol.is_ascii_digit()))
            .unwrap_or(full);
        lines.push(start..end);
        start = end;
    }
    lines
}

fn draw_symbol(glyph: Glyph, styler: Styler) -> [String; 5] {
    let Glyph { symbol, old, new, .. } = glyph;
    let stick = |place: Place, [kept, laid, taken, empty]: [&str; 4]| match (
        old.has(place),
        new.has(place),
    ) {
        (true, true) => kept.to_owned(),
        (false, true) => styler.apply(Tone::Good, laid),
        (true, false) => styler.apply(Tone::Bad, taken),
        (false, false) => empty.to_owned(),
    };
    let level = |place| format!(" {} ", stick(place, ["━━━", "═══", "···", "   "]));
    let upright = |place| stick(place, ["┃", "║", ":", " "]);
    let sides = |left, right| format!("{}   {}", upright(left), upright(right));
    let blank = || " ".repeat(5);
    match symbol {
        b'+' | b'-' | b'=' => {
            let stem = format!("  {}  ", upright(Place::Upright));
            let bar = |place| stick(place, ["━━━━━", "═════", "·····", "     "]);
            let cross = format!("━━{}━━", stick(Place::Upright, ["╋", "╫", "━", "━"]));
            let middle = if new.has(Place::Upright) { cross } else { bar(Place::Middle) };
            if glyph.is_raised() {
                [stem.clone(), middle, stem, bar(Place::Bar), blank()]
            } else {
                [blank(), stem.clone(), middle, stem, blank()]
            }
        }
        b'*' | b'/' => {
            let centre = if new.has(Place::Falling) { "  ╳  " } else { "  ╱  " };
            let high = stick(Place::Falling, [" ╲", "╲╲", " ·", "  "]);
            let low = stick(Place::Falling, ["╲ ", "╲╲", "· ", "  "]);
            [blank(), format!("{high} ╱ "), centre.into(), format!(" ╱ {low}"), blank()]
        }
        _ => [
            level(Place::Top),
            sides(Place::UpperLeft, Place::UpperRight),
            level(Place::Middle),
            sides(Place::LowerLeft, Place::LowerRight),
            level(Place::Bottom),
        ],
    }
}
