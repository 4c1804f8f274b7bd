//! Device-independent shapes, page layout, and the SVG and PDF writers. This layer does not depend on puzzles.

mod element;
mod font_file;
mod paragraph;
mod shape;
mod text;

pub(crate) use font_file::{FindFont, FontFile};
pub(crate) use paragraph::wrap;
use shape::Shape;
pub(crate) use shape::{Colour, Drawing, Outline, Pen, Point};
pub(crate) use text::Text;

// The rest needs the fonts.
#[cfg(feature = "pictures")]
mod cover;
#[cfg(feature = "pictures")]
mod document;
#[cfg(feature = "pictures")]
mod figure_grid;
#[cfg(feature = "pictures")]
mod font;
#[cfg(feature = "pictures")]
mod head;
#[cfg(feature = "pictures")]
mod layout;
#[cfg(feature = "pictures")]
mod pdf;
#[cfg(feature = "pictures")]
mod svg;
#[cfg(all(test, feature = "pictures"))]
mod tests;

#[cfg(feature = "pictures")]
pub(crate) use {
    cover::Cover,
    document::{Document, Medium},
    font::Font,
    head::{Example, Head},
    layout::{Figure, Paper, Section, pages, sheet},
};
