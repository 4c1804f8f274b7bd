//! A page in black ink alone.

use crate::documents::print::{Colour, Drawing, Shape};

/// A press makes grey from dots, which fray small text and thin lines. So those that are darker are black.
const PALEST_BLACK_STROKE: u8 = 0x60;
const PALEST_BLACK_FILL: u8 = 0x30;
/// In points. A press may lose a thinner line.
const HAIRLINE: f32 = 0.25;

pub(super) fn blacken(page: &mut Drawing) {
    for shape in &mut page.shapes {
        match shape {
            Shape::Fill(_, colour) => *colour = grey(*colour, PALEST_BLACK_FILL),
            Shape::Stroke(_, pen) => {
                (pen.colour, pen.width) =
                    (grey(pen.colour, PALEST_BLACK_STROKE), pen.width.max(HAIRLINE));
            }
            Shape::Text(text) => text.colour = grey(text.colour, 0xc0),
        }
    }
}

fn grey(Colour(red, green, blue): Colour, palest_black: u8) -> Colour {
    let level = ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8;
    let level = if level > palest_black { level } else { 0 };
    Colour(level, level, level)
}
