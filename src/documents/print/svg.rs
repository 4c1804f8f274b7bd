//! A document as one SVG image, its pages one below another.

use itertools::Itertools;
use quick_xml::escape::escape;

use super::element::Element;
use super::text::xml_safe;
use super::{Colour, Document, Drawing, Outline, Shape};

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
    let element = |shape: &Shape| {
        let Element { tag, attributes, text } = Element::of(shape);
        let attributes = attributes.iter().map(|(name, it)| format!("{name}=\"{it}\"")).join(" ");
        match text {
            Some(text) => format!("<{tag} {attributes}>{}</{tag}>\n", escape(text)),
            None => format!("<{tag} {attributes}/>\n"),
        }
    };
    [Shape::Fill(paper, Colour::PAPER)].iter().chain(&page.shapes).map(element).collect()
}
