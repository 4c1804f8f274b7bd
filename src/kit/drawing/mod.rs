//! Device-independent shapes, which SVG, PDF and the page all show.

pub(crate) mod element;
#[cfg(feature = "pictures")]
pub(crate) mod font;
mod font_file;
mod paragraph;
pub(crate) mod shape;
mod strata;
pub(crate) mod text;

#[cfg(feature = "pictures")]
pub(crate) use font::Font;
pub(crate) use font_file::{FindFont, FontFile};
pub(crate) use paragraph::wrap;
pub(crate) use shape::{Colour, Drawing, Outline, Pen, Point, Shape};
pub(crate) use strata::{Owner, Strata};
pub(crate) use text::Text;
