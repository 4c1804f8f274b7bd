//! Dominoes, and the tinted tiles that they lie on, as shapes.

use std::f32::consts::PI;

use super::Sheet;
use crate::kit::drawing::{Colour, Outline, Pen, Point};
use crate::kit::scene::frame::{TRAY_ROW, moved};
use crate::kit::scene::{Figure, Ruling, Spot};

/// Zones take these in turn: a light colour for their cells, and a dark one for their rims and badges.
const TINTS: [[Colour; 2]; 6] = [
    [Colour(0xe3, 0xd0, 0xf2), Colour(0x7b, 0x3f, 0xb0)],
    [Colour(0xfb, 0xd0, 0xdb), Colour(0xc2, 0x25, 0x5c)],
    [Colour(0xc3, 0xe8, 0xea), Colour(0x0b, 0x72, 0x85)],
    [Colour(0xfd, 0xdd, 0xb5), Colour(0xb8, 0x54, 0x0a)],
    [Colour(0xcd, 0xd8, 0xf0), Colour(0x27, 0x40, 0x7c)],
    [Colour(0xd8, 0xe8, 0xbc), Colour(0x4d, 0x70, 0x12)],
];
/// For each number of pips, a bit for each of nine places, row by row.
const FACES: [u16; 7] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555];
/// Half the side of half a domino on the grid, and in a tray.
const HALF: f32 = 0.37;
const IN_TRAY: f32 = 0.22;

/// A box with round corners, which reaches so far from the points between `first` and `last`.
fn rounded(first: Point, last: Point, reach: f32) -> Outline {
    let (radius, mut points) = (0.35 * reach, Vec::new());
    for (quarter, corner) in (0u8..).zip([last, (first.0, last.1), first, (last.0, first.1)]) {
        let (right, down) = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)][quarter as usize];
        let centre = moved(corner, right * (reach - radius), down * (reach - radius));
        for step in 0..=3 {
            let (sine, cosine) = (f32::from(3 * quarter + step) * PI / 6.0).sin_cos();
            points.push(moved(centre, radius * cosine, radius * sine));
        }
    }
    Outline::Polygon(points)
}

impl Sheet<'_> {
    /// Round the two cells that have these centres.
    pub(super) fn domino(&mut self, from: Point, to: Point, colour: Colour) {
        let (right, down) = (to.0 - from.0, to.1 - from.1);
        let point = |along: f32, across: f32| {
            moved(from, along * right + across * down, along * down + across * right)
        };
        // Each half of a domino on tiles is white already.
        if self.scene.ruling == Ruling::Tiles {
            let gap = [(0.26, -HALF), (0.74, -HALF), (0.74, HALF), (0.26, HALF)];
            let gap = gap.map(|(along, across)| point(along, across));
            self.drawing.fill(Outline::Polygon(gap.into()), Colour::PAPER);
        }
        self.drawing.stroke(rounded(from, to, HALF), Pen::new(colour, 0.05));
        self.drawing.line(point(0.5, -0.2), point(0.5, 0.2), Pen::new(colour, 0.03));
    }

    pub(super) fn half(&mut self, pips: u32, middle: Point, colour: Colour) {
        self.drawing.fill(rounded(middle, middle, HALF), Colour::PAPER);
        self.drawing.stroke(rounded(middle, middle, HALF), Pen::new(colour, 0.015));
        self.pips(pips, middle, 1.0, colour);
    }

    /// At a `scale` of 1, they fit a cell.
    fn pips(&mut self, count: u32, middle: Point, scale: f32, colour: Colour) {
        let face = FACES.get(count as usize).unwrap_or(&0);
        for place in (0..9u8).filter(|place| face >> place & 1 == 1) {
            let [right, down] =
                [place % 3, place / 3].map(|it| 0.19 * scale * (f32::from(it) - 1.0));
            self.drawing.fill(Outline::Circle(moved(middle, right, down), 0.065 * scale), colour);
        }
    }

    pub(super) fn tiles(&mut self) {
        for cell in self.scene.size.cells().filter(|&cell| !self.is_dark[cell]) {
            let middle = self.frame.middle(Spot::Cell(cell));
            self.drawing.stroke(rounded(middle, middle, HALF), Pen::new(Colour::RULE, 0.02));
        }
    }

    fn tints(&self, cells: &[usize]) -> [Colour; 2] {
        let zones = self.scene.items.iter().filter(|it| matches!(it.figure, Figure::Zone(..)));
        TINTS[zones.filter(|it| it.spot < Spot::Cell(cells[0])).count() % TINTS.len()]
    }

    /// Each cell is joined to those of its zone that are to its right and below it.
    pub(super) fn tint(&mut self, cells: &[usize]) {
        let (size, [light, dark]) = (self.scene.size, self.tints(cells));
        for (reach, colour) in [(0.485, dark), (0.46, light)] {
            for &cell in cells {
                let ((y, x), middle) = (size.locate(cell), self.frame.middle(Spot::Cell(cell)));
                let has = |y, x| size.get(y, x).is_some_and(|it| cells.binary_search(&it).is_ok());
                for (down, right) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    if has(y + down, x) && has(y, x + right) && has(y + down, x + right) {
                        let last = moved(middle, right as f32, down as f32);
                        self.drawing.fill(rounded(middle, last, reach), colour);
                    }
                }
            }
        }
    }

    /// At the last corner of its zone.
    pub(super) fn badge(&mut self, text: &str, cells: &[usize]) {
        let centre = self.frame.at(cells[cells.len() - 1], 0.92, 0.92);
        let tips = [(0.0, -0.26), (0.26, 0.0), (0.0, 0.26), (-0.26, 0.0)];
        let diamond = Outline::Polygon(tips.map(|(right, down)| moved(centre, right, down)).into());
        self.drawing.fill(diamond, self.tints(cells)[1]);
        self.write(text, centre, 0.24, Colour::PAPER);
    }

    /// The centres of the two halves of a domino in the tray.
    fn slot(&self, index: usize) -> [Point; 2] {
        let (size, (row, column)) = (self.scene.size, self.scene.size.locate(index));
        let down = size.rows as f32 + 0.25 + TRAY_ROW * (row as f32 + 0.5);
        [-IN_TRAY, IN_TRAY].map(|aside| self.frame.at(column, 0.5 + aside, down))
    }

    pub(super) fn tray(&mut self, dominoes: &[[u32; 2]]) {
        for (index, &[a, b]) in dominoes.iter().enumerate() {
            let ([left, right], pen) = (self.slot(index), Pen::new(Colour::INK, 0.025));
            self.drawing.stroke(rounded(left, right, IN_TRAY), pen);
            self.drawing.line(moved(left, IN_TRAY, -0.15), moved(left, IN_TRAY, 0.15), pen);
            self.pips(a, left, 0.6, Colour::INK);
            self.pips(b, right, 0.6, Colour::INK);
        }
    }

    pub(super) fn cross_off(&mut self, index: usize) {
        let [left, right] = self.slot(index);
        let pen = Pen::new(Colour::ANSWER, 0.09).round();
        self.drawing.line(moved(left, -0.2, 0.18), moved(right, 0.2, -0.18), pen);
    }
}
