//! A document as one SVG image, its pages one below another.

use itertools::Itertools;
use quick_xml::escape::escape;

use super::shape::rounded;
use super::text::{Anchor, xml_safe};
use super::{Colour, Document, Drawing, Outline, Pen, Point, Shape, Text};

const PAGE_GAP: f32 = 12.0;

pub(super) fn write(document: &Document) -> String {
    let pages = &document.pages;
    let width = pages.iter().map(|page| page.width).fold(0.0, f32::max).ceil();
    let height = pages.iter().map(|page| page.height.ceil() + PAGE_GAP).sum::<f32>() - PAGE_GAP;
    let fallback = document.fallback_font.as_ref().and_then(|font| font.family());
    let fallback = fallback.map_or(String::new(), |family| format!("'{family}', "));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"'DejaVu Sans', Verdana, {fallback}sans-serif\" fill=\"none\" xml:space=\"preserve\">\n<title>{}</title>\n",
        escape(xml_safe(document.title))
    );
    let mut top = 0.0;
    for page in pages {
        svg += &format!("<g transform=\"translate(0 {top})\">\n{}</g>\n", elements(page));
        top += page.height.ceil() + PAGE_GAP;
    }
    svg + "</svg>\n"
}

fn elements(page: &Drawing) -> String {
    let paper = Outline::Rectangle((0.0, 0.0), (page.width.ceil(), page.height.ceil()));
    let element = |shape: &Shape| match shape {
        Shape::Fill(outline, colour) => {
            format!("<{} fill=\"{}\"/>\n", geometry(outline), hex(*colour))
        }
        Shape::Stroke(outline, pen) => format!("<{} {}/>\n", geometry(outline), stroke(pen)),
        Shape::Text(text) => text_element(text),
    };
    [Shape::Fill(paper, Colour::PAPER)].iter().chain(&page.shapes).map(element).collect()
}

fn geometry(outline: &Outline) -> String {
    let list = |points: &[Point]| {
        points.iter().map(|&(x, y)| format!("{},{}", rounded(x), rounded(y))).join(" ")
    };
    match *outline {
        Outline::Rectangle((x, y), (width, height)) => {
            let [x, y, width, height] = [x, y, width, height].map(rounded);
            format!("rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"")
        }
        Outline::Circle((x, y), radius) => {
            let [x, y, radius] = [x, y, radius].map(rounded);
            format!("circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"")
        }
        Outline::Line(ref points) => format!("polyline points=\"{}\"", list(points)),
        Outline::Polygon(ref points) => format!("polygon points=\"{}\"", list(points)),
    }
}

fn stroke(pen: &Pen) -> String {
    let mut style =
        format!("stroke=\"{}\" stroke-width=\"{}\"", hex(pen.colour), rounded(pen.width));
    if pen.is_round {
        style += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
    }
    if let Some((dash, gap)) = pen.dashes {
        style += &format!(" stroke-dasharray=\"{} {}\"", rounded(dash), rounded(gap));
    }
    style
}

fn text_element(text: &Text) -> String {
    let [x, y, size] = [text.at.0, text.baseline(), text.size].map(rounded);
    let anchor = match text.anchor {
        Anchor::Start => "",
        Anchor::Middle => " text-anchor=\"middle\"",
        Anchor::End => " text-anchor=\"end\"",
    };
    let weight = if text.is_bold { " font-weight=\"bold\"" } else { "" };
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{}\"{anchor}{weight}>{}</text>\n",
        hex(text.colour),
        escape(&text.content)
    )
}

fn hex(Colour(red, green, blue): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
