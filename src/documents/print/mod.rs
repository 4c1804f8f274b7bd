//! Page layout, and the SVG and PDF writers.

use crate::kit::drawing::{
    Colour, Drawing, FindFont, Font, FontFile, Outline, Pen, Point, Shape, Text, element, font,
    shape, text,
};

mod book;
mod cover;
mod document;
mod figure_grid;
mod head;
mod layout;
mod paper;
mod pdf;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use book::{Front, book};
pub(crate) use cover::Cover;
pub(crate) use document::{Document, Medium};
pub(crate) use head::{Example, Head};
pub(crate) use layout::{Figure, Section, pages, sheet};
pub(crate) use paper::{Paper, Style};
