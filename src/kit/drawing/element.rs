//! Shapes as SVG elements, for the SVG writer and for a web page.

use std::borrow::Cow;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::shape::rounded;
use super::text::Anchor;
use super::{Colour, Drawing, Outline, Pen, Point, Shape, Strata, Text};

pub(crate) struct Element<'a> {
    pub(crate) tag: &'static str,
    /// Numbers, colours and keywords, and never a user's text.
    pub(crate) attributes: Vec<(&'static str, String)>,
    pub(crate) text: Option<&'a str>,
}

impl<'a> Element<'a> {
    pub(crate) fn of(shape: &'a Shape) -> Self {
        match shape {
            Shape::Fill(outline, colour) => Self::outline(outline).with("fill", hex(*colour)),
            Shape::Stroke(outline, pen) => Self::outline(outline).stroked(pen),
            Shape::Text(text) => Self::text(text),
        }
    }

    fn new(tag: &'static str, lengths: &[(&'static str, f32)]) -> Self {
        let attributes = lengths.iter().map(|&(name, it)| (name, rounded(it).to_string()));
        Self { tag, attributes: attributes.collect(), text: None }
    }

    fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    fn outline(outline: &Outline) -> Self {
        match *outline {
            Outline::Rectangle((x, y), (width, height)) => {
                Self::new("rect", &[("x", x), ("y", y), ("width", width), ("height", height)])
            }
            Outline::Circle((x, y), radius) => {
                Self::new("circle", &[("cx", x), ("cy", y), ("r", radius)])
            }
            Outline::Line(ref points) => Self::new("polyline", &[]).with("points", list(points)),
            Outline::Polygon(ref points) => Self::new("polygon", &[]).with("points", list(points)),
        }
    }

    fn stroked(mut self, pen: &Pen) -> Self {
        self = self.with("stroke", hex(pen.colour)).with("stroke-width", rounded(pen.width));
        if pen.is_round {
            self = self.with("stroke-linecap", "round").with("stroke-linejoin", "round");
        }
        match pen.dashes {
            Some((dash, gap)) => {
                self.with("stroke-dasharray", format!("{} {}", rounded(dash), rounded(gap)))
            }
            None => self,
        }
    }

    fn text(text: &'a Text) -> Self {
        let lengths = [("x", text.at.0), ("y", text.baseline()), ("font-size", text.size)];
        let plain = Self { text: Some(&text.content), ..Self::new("text", &lengths) };
        let coloured = plain.with("fill", hex(text.colour));
        let anchored = match text.anchor {
            Anchor::Start => coloured,
            Anchor::Middle => coloured.with("text-anchor", "middle"),
            Anchor::End => coloured.with("text-anchor", "end"),
        };
        if text.is_bold { anchored.with("font-weight", "bold") } else { anchored }
    }
}

/// A drawing as a web page takes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ElementDrawing {
    width: u32,
    height: u32,
    elements: Vec<OwnedElement>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    strata: Option<Strata>,
}

/// An SVG element.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct OwnedElement {
    tag: Cow<'static, str>,
    attributes: BTreeMap<Cow<'static, str>, String>,
    text: Option<String>,
}

impl Drawing {
    /// With every length multiplied by `scale`.
    pub(crate) fn into_elements(mut self, scale: f32) -> ElementDrawing {
        let strata = self.strata.take().map(|it| Strata { inset: it.inset * scale, ..it });
        let mut scaled = Self::in_points(self.width * scale, self.height * scale);
        scaled.place(self, (0.0, 0.0), scale);
        let element = |shape| {
            let Element { tag, attributes, text } = Element::of(shape);
            let attributes = attributes.into_iter().map(|(name, it)| (name.into(), it)).collect();
            OwnedElement { tag: tag.into(), attributes, text: text.map(String::from) }
        };
        let [width, height] = [scaled.width, scaled.height].map(|length| length.ceil() as u32);
        ElementDrawing {
            width,
            height,
            elements: scaled.shapes.iter().map(element).collect(),
            strata,
        }
    }
}

fn list(points: &[Point]) -> String {
    points.iter().map(|&(x, y)| format!("{},{}", rounded(x), rounded(y))).join(" ")
}

fn hex(Colour(red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
