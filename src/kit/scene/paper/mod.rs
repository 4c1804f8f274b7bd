//! A scene as shapes, for SVG, PDF and the page. A cell is one unit wide.

mod chessboard;
mod dominoes;
mod figures;
mod icons;
mod numbers;
mod ruling;

use std::ops::RangeInclusive;

use super::frame::{EDGE, Frame};
use super::{Depth, Figure, Fill, Item, Role, Ruling, Scene, Spot};
use crate::kit::drawing::{Colour, Drawing, Outline, Owner, Pen, Point, Shape, Strata, Text};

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
    owners: Vec<Owner>,
}

impl Scene {
    pub(crate) fn drawing(&self) -> Drawing {
        let mut sheet = self.sheet();
        let (frame, (width, height)) = (sheet.frame, sheet.drawing.size());
        self.items.iter().for_each(|item| sheet.fill(item));
        let fills = sheet.drawing.shape_count();
        sheet.decorate(|depth| depth != Depth::OverLines);
        sheet.rule();
        let grid = sheet.drawing.shape_count();
        sheet.decorate(|depth| depth == Depth::OverLines);
        for item in self.items.iter().filter(|item| item.spot.is_drawn()) {
            sheet.credited(item, |sheet| sheet.draw(item));
        }
        sheet.drawing.strata = Some(Strata {
            // A chessboard's squares are its paper.
            fills: if self.ruling == Ruling::Chequered { grid } else { fills },
            grid,
            inset: if self.ruling == Ruling::Spaced { ruling::GAP / 2.0 } else { 0.0 },
            owners: sheet.owners,
        });
        let is_stack =
            |it: &Item| matches!((it.spot, &it.figure), (Spot::Outside(..), Figure::Labels(_)));
        if self.ruling == Ruling::Fifths && self.items.iter().any(is_stack) {
            let (left, top) = frame.at(0, -EDGE, -EDGE);
            sheet.drawing.core = Some((width - left, height - top));
        }
        sheet.drawing
    }

    /// Some further items alone, as they would lie on the scene, but measured from `origin`.
    pub(crate) fn overlay(&self, items: &[Item], origin: Point) -> Drawing {
        let (mut sheet, mut overlay) = (self.sheet(), Drawing::in_points(0.0, 0.0));
        items.iter().for_each(|item| sheet.fill(item));
        overlay.strata = Some(Strata { fills: sheet.drawing.shape_count(), ..Strata::default() });
        for item in items {
            match (item.spot, &item.figure) {
                (Spot::Edge(edge), Figure::Border) => sheet.draw_entered_border(edge),
                _ => sheet.draw(item),
            }
        }
        overlay.place(sheet.drawing, (-origin.0, -origin.1), 1.0);
        overlay
    }

    fn sheet(&self) -> Sheet<'_> {
        let frame = self.frame();
        let (width, height) = frame.extent();
        Sheet {
            scene: self,
            drawing: Drawing::new(width, height, self.legible_units(width)),
            frame,
            is_dark: vec![false; self.size.area()],
            has_cages: self.items.iter().any(|item| matches!(item.figure, Figure::CageLabel(_))),
            has_entries: self.is_sheet || self.items.iter().any(|item| item.role == Role::Entry),
            owners: Vec::new(),
        }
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
            Ruling::Tiles => return 30.0..=56.0,
            _ if self.takes_numbers => return 22.0..=46.0,
            _ => return 14.0..=34.0,
        };
        least..=least * 2.6
    }
}

impl Sheet<'_> {
    fn decorate(&mut self, is_due: impl Fn(Depth) -> bool) {
        for item in &self.scene.items {
            if let Figure::Decoration(decoration) = &item.figure
                && is_due(decoration.depth)
            {
                let (shapes, corner) = (decoration.shapes.clone(), self.frame.at(0, 0.0, 0.0));
                let own = Drawing { shapes, ..Drawing::in_points(0.0, 0.0) };
                self.credited(item, |sheet| sheet.drawing.place(own, corner, 1.0));
            }
        }
    }

    /// Notes that what `draw` draws belongs to an item.
    fn credited(&mut self, item: &Item, draw: impl FnOnce(&mut Self)) {
        let start = self.drawing.shape_count();
        draw(self);
        let end = self.drawing.shape_count();
        if start < end {
            let stands = !matches!(item.figure, Figure::Decoration(_));
            let place = stands.then(|| item.spot.name(self.scene.size));
            let clue = match &item.role {
                Role::Clue(id) | Role::Given(id) => Some(id.0.clone()),
                Role::Layout | Role::Entry => None,
            };
            self.owners.push(Owner { start, end, place, clue });
        }
    }

    fn fill(&mut self, item: &Item) {
        match &item.figure {
            Figure::Zone(_, cells) => self.tint(cells),
            Figure::Tray(dominoes) => self.tray(dominoes),
            _ => {}
        }
        let (Spot::Cell(cell), &Figure::Fill(fill)) = (item.spot, &item.figure) else { return };
        let colour = [Colour::INK, SUMS, SHADED, LIT, Colour::SHADE][fill as usize];
        self.is_dark[cell] |= matches!(fill, Fill::Wall | Fill::Shaded);
        if self.scene.ruling != Ruling::Tiles {
            self.drawing
                .fill(Outline::Rectangle(self.frame.at(cell, 0.0, 0.0), (1.0, 1.0)), colour);
        }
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
