//! A scene as shapes, for SVG, PDF and the page. A cell is one unit wide.

mod chessboard;
mod figures;
mod numbers;
mod ruling;

use std::ops::RangeInclusive;

use super::frame::{EDGE, Frame};
use super::{Depth, Figure, Fill, Item, Role, Ruling, Scene, Spot};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Shape, Text};

const THIN: Pen = Pen::new(Colour::FAINT, 0.025);
const SUMS: Colour = Colour(0xd5, 0xd8, 0xde);
const SHADED: Colour = Colour(0x3b, 0x4f, 0x78);
const LIT: Colour = Colour(0xff, 0xf6, 0xcf);

struct Sheet<'a> {
    scene: &'a Scene,
    drawing: Drawing,
    frame: Frame,
    /// For each cell, whether text on it must be light.
    is_dark: Vec<bool>,
    has_cages: bool,
    /// Whether an answer is written into it, or is about to be.
    has_entries: bool,
}

impl Scene {
    pub(crate) fn drawing(&self) -> Drawing {
        let frame = self.frame();
        let (width, height) = frame.extent();
        let mut sheet = Sheet {
            scene: self,
            drawing: Drawing::new(width, height, self.legible_units(width)),
            frame,
            is_dark: vec![false; self.size.area()],
            has_cages: self.items.iter().any(|item| matches!(item.figure, Figure::CageLabel(_))),
            has_entries: self.is_sheet || self.items.iter().any(|item| item.role == Role::Entry),
        };
        self.items.iter().for_each(|item| sheet.fill(item));
        sheet.decorate(|depth| depth != Depth::OverLines);
        sheet.rule();
        sheet.decorate(|depth| depth == Depth::OverLines);
        self.items.iter().filter(|item| item.spot.is_drawn()).for_each(|item| sheet.draw(item));
        let is_stack =
            |it: &Item| matches!((it.spot, &it.figure), (Spot::Outside(..), Figure::Labels(_)));
        if self.ruling == Ruling::Fifths && self.items.iter().any(is_stack) {
            let (left, top) = frame.at(0, -EDGE, -EDGE);
            sheet.drawing.core = Some((width - left, height - top));
        }
        sheet.drawing
    }

    /// The sizes of a cell in points.
    fn legible_units(&self, width: f32) -> RangeInclusive<f32> {
        let least = match self.ruling {
            Ruling::Blocks(_) | Ruling::Walls => {
                // A decoration's number is a quarter of a cell high.
                let mut shapes = self.decorations().flat_map(|(_, it)| &it.shapes);
                let has_text = shapes.any(|shape| matches!(shape, Shape::Text(_)));
                let side = self.size.rows.max(self.size.columns) as f32;
                (180.0 / side).clamp(if has_text { 28.0 } else { 18.0 }, 34.0)
            }
            Ruling::Chequered => (20.0 * width).clamp(150.0, 480.0) / width,
            _ if self.takes_numbers => return 22.0..=46.0,
            _ => return 14.0..=34.0,
        };
        least..=least * 2.6
    }
}

impl Sheet<'_> {
    fn decorate(&mut self, is_due: impl Fn(Depth) -> bool) {
        let due = self.scene.decorations().filter(|(_, it)| is_due(it.depth));
        let shapes = due.flat_map(|(_, it)| it.shapes.clone()).collect();
        let decorations = Drawing { shapes, ..Drawing::in_points(0.0, 0.0) };
        self.drawing.place(decorations, self.frame.at(0, 0.0, 0.0), 1.0);
    }

    fn fill(&mut self, item: &Item) {
        let (Spot::Cell(cell), &Figure::Fill(fill)) = (item.spot, &item.figure) else { return };
        let colour = [Colour::INK, SUMS, SHADED, LIT][fill as usize];
        self.is_dark[cell] |= matches!(fill, Fill::Wall | Fill::Shaded);
        self.drawing.fill(Outline::Rectangle(self.frame.at(cell, 0.0, 0.0), (1.0, 1.0)), colour);
    }

    fn write(&mut self, text: &str, centre: Point, size: f32, colour: Colour) {
        let fitted = size * (2.3 / text.chars().count() as f32).min(1.0);
        self.drawing.write(Text::new(text, centre, fitted).centred().coloured(colour));
    }

    fn circle(&mut self, centre: Point, radius: f32, inside: Colour, rim: Colour) {
        self.drawing.fill(Outline::Circle(centre, radius), inside);
        self.drawing.stroke(Outline::Circle(centre, radius), Pen::new(rim, 0.05));
    }
}
