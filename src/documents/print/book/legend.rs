//! Lines and cells that the rules name by their colour. In black ink each gets a look of its own, and a legend.

use crate::base::language::{Language, message};
use crate::documents::print::{Colour, Drawing, Figure, Outline, Pen, Shape, Text};

/// Each with the hue that it ends at, in degrees.
const NAMES: [(f32, &str); 9] = [
    (15.0, message!("red")),
    (30.0, message!("peach")),
    (42.0, message!("orange")),
    (70.0, message!("yellow")),
    (150.0, message!("green")),
    (190.0, message!("teal")),
    (228.0, message!("blue")),
    (260.0, message!("lavender")),
    (360.0, message!("purple")),
];
/// In cells. A thinner line is a part of some figure, which its shape tells apart.
const THINNEST: f32 = 0.15;
const LEGEND_HEIGHT: f32 = 0.7;

/// `rules` are those above the figure.
pub(super) fn replace_colours(figure: &mut Figure, rules: &str, language: Language) {
    let is_named = |name: &str| {
        figure.notes.iter().map(String::as_str).chain([rules]).any(|text| text.contains(name))
    };
    let name_of = |shape: &Shape| {
        let (colour, is_line) = match *shape {
            Shape::Stroke(Outline::Line(_), pen) if pen.width >= THINNEST => (pen.colour, true),
            Shape::Fill(Outline::Rectangle(_, (1.0, 1.0)), colour) => (colour, false),
            _ => return None,
        };
        let hue = hue(colour)?;
        let name = language.text(NAMES.iter().find(|name| hue < name.0)?.1);
        is_named(name).then_some((is_line, name))
    };
    let drawing = &mut figure.drawing;
    let mut used = Vec::from_iter(drawing.shapes.iter().filter_map(name_of));
    used.sort_unstable();
    used.dedup();
    for shape in std::mem::take(&mut drawing.shapes) {
        match used.iter().position(|it| Some(*it) == name_of(&shape)) {
            Some(look) => draw(drawing, shape, look),
            None => drawing.shapes.push(shape),
        }
    }
    let mut left = drawing.width;
    for (look, &(is_line, name)) in used.iter().enumerate() {
        let label = Text::new(name, (0.0, 0.0), 0.3);
        let width = 1.7 + label.width();
        if left + width > drawing.width {
            (left, drawing.height) = (0.0, drawing.height + LEGEND_HEIGHT);
        }
        let y = drawing.height - 0.25;
        let line = Outline::Line(vec![(left + 0.1, y), (left + 1.1, y)]);
        let sample = match is_line {
            true => Shape::Stroke(line, Pen::new(Colour::INK, 0.2).round()),
            false => {
                Shape::Fill(Outline::Rectangle((left + 0.7, y - 0.25), (0.5, 0.5)), Colour::INK)
            }
        };
        draw(drawing, sample, look);
        drawing.write(Text { at: (left + 1.35, y), ..label });
        left += width;
    }
}

/// `None` for a grey.
fn hue(Colour(red, green, blue): Colour) -> Option<f32> {
    let [red, green, blue] = [red, green, blue].map(f32::from);
    let (x, y) = (2.0 * red - green - blue, 3f32.sqrt() * (green - blue));
    (x.hypot(y) > 40.0).then(|| y.atan2(x).to_degrees().rem_euclid(360.0))
}

/// No look is a plain grey line, since some rules have those already.
fn draw(drawing: &mut Drawing, shape: Shape, look: usize) {
    let grey = |level| Colour(level, level, level);
    match shape {
        Shape::Stroke(line, pen) => {
            let dashes = [None, Some((0.01, 0.27)), Some((0.25, 0.4))][look % 3];
            let pen = Pen { dashes, colour: grey([0xb0, 0x88, 0xd0][look / 3 % 3]), ..pen };
            drawing.stroke(line.clone(), pen);
            if dashes.is_none() || look >= 3 {
                let width = pen.width * if look == 3 { 0.25 } else { 0.6 };
                drawing.stroke(line, Pen { colour: Colour::PAPER, width, ..pen });
            }
        }
        Shape::Fill(cell, _) => drawing.fill(cell, grey([0xe8, 0xbc, 0x98][look % 3])),
        Shape::Text(_) => {}
    }
}
