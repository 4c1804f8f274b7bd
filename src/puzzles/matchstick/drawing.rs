//! Equations drawn in sticks, for a terminal.

use std::ops::Range;

use itertools::Itertools;

use super::shapes::{Place, Shape};
use crate::paint::{Paint, Tone};

/// Symbols on one line of an 80-column terminal.
const SYMBOLS_A_LINE: usize = 11;

/// Draws `after`. Sticks that `before` lacks are doubled, and the places that it has lost are dotted.
pub(super) fn draw(before: &[u8], after: &[u8], paint: Paint) -> String {
    let symbols = before
        .iter()
        .zip(after)
        .map(|(&before, &after)| draw_symbol(before, after, paint))
        .collect_vec();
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
    line_breaks(after, SYMBOLS_A_LINE).into_iter().map(|line| band(&symbols[line])).join("\n")
}

/// Lines of at most `width` symbols. A line ends before a sign, unless one number is wider than it.
pub(super) fn line_breaks(symbols: &[u8], width: usize) -> Vec<Range<usize>> {
    let (mut lines, mut start) = (Vec::new(), 0);
    while start < symbols.len() {
        let full = symbols.len().min(start + width);
        let end = (start + 1..=full)
            .rfind(|&end| !symbols.get(end).is_some_and(u8::is_ascii_digit))
            .unwrap_or(full);
        lines.push(start..end);
        start = end;
    }
    lines
}

fn draw_symbol(before: u8, after: u8, paint: Paint) -> [String; 5] {
    let (old, new) = (Shape::of(before), Shape::of(after));
    let stick = |place: Place, [kept, laid, taken, empty]: [&str; 4]| match (
        old.has(place),
        new.has(place),
    ) {
        (true, true) => kept.to_owned(),
        (false, true) => paint.apply(Tone::Good, laid),
        (true, false) => paint.apply(Tone::Bad, taken),
        (false, false) => empty.to_owned(),
    };
    let level = |place| format!(" {} ", stick(place, ["━━━", "═══", "···", "   "]));
    let upright = |place| stick(place, ["┃", "║", ":", " "]);
    let sides = |left, right| format!("{}   {}", upright(left), upright(right));
    let blank = || " ".repeat(5);
    match after {
        b'=' => [blank(), "━━━━━".into(), blank(), "━━━━━".into(), blank()],
        b'+' | b'-' => {
            let stem = format!("  {}  ", upright(Place::Upright));
            let centre = stick(Place::Upright, ["╋", "╫", "━", "━"]);
            [blank(), stem.clone(), format!("━━{centre}━━"), stem, blank()]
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
