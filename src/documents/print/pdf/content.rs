//! One page's shapes as PDF operators.

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};

use super::fonts::Fonts;
use crate::base::error::Result;
use crate::documents::print::shape::rounded;
use crate::documents::print::text::Anchor;
use crate::documents::print::{Colour, Drawing, Outline, Pen, Shape, Text};

/// How far a Bézier curve's handles reach, in radii, to follow a quarter circle.
const BEZIER_HANDLE: f32 = 0.5523;

pub(super) fn of(page: &Drawing, fonts: &mut Fonts) -> Result<Vec<u8>> {
    let mut content = Content::new();
    // A PDF's y runs up.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page.height]);
    for shape in &page.shapes {
        match shape {
            Shape::Fill(outline, colour) => {
                set_fill(&mut content, *colour);
                trace(&mut content, outline);
                content.fill_nonzero();
            }
            Shape::Stroke(outline, pen) => {
                set_pen(&mut content, pen);
                trace(&mut content, outline);
                content.stroke();
            }
            Shape::Text(text) => show(&mut content, text, fonts)?,
        }
    }
    Ok(content.finish().into_vec())
}

fn rgb_fractions(Colour(red, green, blue): Colour) -> [f32; 3] {
    [red, green, blue].map(|level| (f32::from(level) / 0.255).round() / 1000.0)
}

/// A press would mix a grey that is given as red, green and blue from all its inks.
fn set_fill(content: &mut Content, colour: Colour) {
    match rgb_fractions(colour) {
        [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
        [red, green, blue] => content.set_fill_rgb(red, green, blue),
    };
}

fn set_pen(content: &mut Content, pen: &Pen) {
    match rgb_fractions(pen.colour) {
        [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
        [red, green, blue] => content.set_stroke_rgb(red, green, blue),
    };
    let (cap, join) = match pen.is_round {
        true => (LineCapStyle::RoundCap, LineJoinStyle::RoundJoin),
        false => (LineCapStyle::ButtCap, LineJoinStyle::MiterJoin),
    };
    content
        .set_line_width(rounded(pen.width))
        .set_line_cap(cap)
        .set_line_join(join)
        .set_dash_pattern(pen.dashes.into_iter().flat_map(<[f32; 2]>::from), 0.0);
}

fn trace(content: &mut Content, outline: &Outline) {
    match *outline {
        Outline::Rectangle((x, y), (width, height)) => {
            content.rect(rounded(x), rounded(y), rounded(width), rounded(height));
        }
        Outline::Circle((x, y), radius) => {
            content.move_to(rounded(x + radius), rounded(y));
            for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let turned = |along: f32, across: f32| {
                    (rounded(x + along * dx - across * dy), rounded(y + along * dy + across * dx))
                };
                let [a, b, end] =
                    [turned(1.0, BEZIER_HANDLE), turned(BEZIER_HANDLE, 1.0), turned(0.0, 1.0)];
                content.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1);
            }
        }
        Outline::Line(ref points) | Outline::Polygon(ref points) => {
            for (index, &(x, y)) in points.iter().enumerate() {
                let step = if index == 0 { Content::move_to } else { Content::line_to };
                step(content, rounded(x), rounded(y));
            }
        }
    }
    if matches!(outline, Outline::Circle(..) | Outline::Polygon(_)) {
        content.close_path();
    }
}

fn show(content: &mut Content, text: &Text, fonts: &mut Fonts) -> Result<()> {
    let (runs, width) = fonts.encode(text)?;
    let before = match text.anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => width / 2.0,
        Anchor::End => width,
    };
    set_fill(content, text.colour);
    let (x, y) = (rounded(text.at.0 - before), rounded(text.baseline()));
    content.begin_text().set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
    for run in runs {
        content.set_font(Name(run.font.as_bytes()), rounded(text.size)).show(Str(&run.codes));
    }
    content.end_text();
    Ok(())
}
