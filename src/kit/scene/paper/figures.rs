//! The figures of a scene, as shapes.

use std::f32::consts::PI;

use super::{Sheet, THIN};
use crate::kit::drawing::{Colour, Outline, Pen, Point, Text};
use crate::kit::geometry::Direction;
use crate::kit::scene::frame::{STACK_ROOM, moved, unit};
use crate::kit::scene::{Figure, Item, Role, Ruling, Spot};

impl Sheet<'_> {
    pub(super) fn draw(&mut self, Item { spot, figure, role }: &Item) {
        let (middle, [from, to]) = (self.frame.middle(*spot), self.frame.ends(*spot));
        let colour = match (role, spot) {
            (Role::Entry, _) => Colour::ANSWER,
            (_, &Spot::Cell(cell)) if self.is_dark[cell] => Colour::PAPER,
            _ => Colour::INK,
        };
        let (is_line, pen) = (from != to, |width| Pen::new(Colour::ANSWER, width));
        let is_chequered = self.scene.ruling == Ruling::Chequered;
        match (figure, *spot) {
            (Figure::Fill(_) | Figure::Border | Figure::Decoration(_) | Figure::Blank, _) => {}
            (Figure::Label(text), Spot::Outside(side, _)) => {
                self.stack(std::slice::from_ref(text), middle, side)
            }
            (Figure::Labels(texts), Spot::Outside(side, _)) => self.stack(texts, middle, side),
            (Figure::Label(text), _) => self.write(text, middle, 0.58, colour),
            (Figure::Labels(texts), _) => self.cluster(texts, middle, colour),
            (Figure::Icon(icon), _) => self.icon(icon, middle, colour),
            (Figure::Bars(lengths), _) => self.bars(lengths),
            (Figure::Island(text), Spot::Corner(_)) => {
                self.circle(middle, 0.27, Colour::PAPER, colour);
                self.write(text, middle, 0.4, colour);
            }
            (Figure::Island(text), _) => {
                self.circle(middle, 0.43, Colour::PAPER, colour);
                self.write(text, middle, 0.58, colour);
            }
            (Figure::Badge(text), _) => {
                self.drawing.fill(Outline::Circle(middle, 0.36), colour);
                self.write(text, middle, 0.44, Colour::PAPER);
            }
            (&Figure::Dotted(ref text, way), _) => {
                self.circle(middle, 0.34, Colour::PAPER, colour);
                self.write(text, middle, 0.44, colour);
                let dot = moved(middle, 0.36 * unit(way).0, 0.36 * unit(way).1);
                self.drawing.fill(Outline::Circle(dot, 0.1), colour);
            }
            (Figure::Sun, _) => {
                let tip =
                    |index: u8| on_circle(middle, [0.39, 0.26][usize::from(index % 2)], index, 20);
                self.drawing.fill(Outline::Polygon((0..20).map(tip).collect()), colour);
                self.drawing.fill(Outline::Circle(middle, 0.21), Colour(0xff, 0xd2, 0x3f));
            }
            (Figure::Moon, _) => {
                let outer = (4..=24).map(|index| on_circle(middle, 0.34, index, 28));
                let inner =
                    (7..=21).rev().map(|it| on_circle(moved(middle, 0.2, 0.0), 0.27, it, 28));
                self.drawing.fill(Outline::Polygon(outer.chain(inner).collect()), colour);
            }
            (&Figure::Arrow(ref text, way), _) => self.arrow(text, middle, way),
            (&Figure::Disc { is_black }, _) => {
                self.circle(middle, 0.33, if is_black { colour } else { Colour::PAPER }, colour)
            }
            (Figure::Delta, _) => {
                let tips = [(0.0, -0.3), (0.32, 0.26), (-0.32, 0.26)];
                let outline = Outline::Polygon(tips.map(|it| moved(middle, it.0, it.1)).into());
                self.drawing.stroke(outline, Pen::new(colour, 0.05).round());
            }
            (&Figure::Dot { is_black }, _) => {
                self.circle(middle, 0.18, if is_black { colour } else { Colour::PAPER }, colour)
            }
            (Figure::CageLabel(text), _) => {
                let size = 0.24 * (5.0 / text.chars().count() as f32).min(1.0);
                self.drawing.write(Text::new(text, moved(middle, -0.41, -0.3), size).bold());
            }
            (Figure::RoomLabel(text), _) => {
                let label = Text::new(text, moved(middle, -0.38, -0.2), 0.42);
                self.drawing.write(label.coloured(colour));
            }
            (&Figure::RunSum(ref text, way), _) => {
                let before = moved(middle, -unit(way).0 - 0.5, -unit(way).1 - 0.5);
                self.drawing.line(before, moved(before, 1.0, 1.0), THIN);
                let (right, down) = if way.is_vertical() { (0.3, 0.74) } else { (0.7, 0.28) };
                self.write(text, moved(before, right, down), 0.34, colour);
            }
            (&Figure::Sign { is_greater }, _) => {
                let way = if is_greater { 0.07 } else { -0.07 };
                let sign = [(-way, -0.12), (way, 0.0), (-way, 0.12)].map(|(along, across)| {
                    let (right, down) =
                        if from.0 == to.0 { (across, along) } else { (along, across) };
                    moved(middle, right, down)
                });
                self.drawing.stroke(Outline::Line(sign.into()), Pen::new(colour, 0.04).round());
            }
            (&Figure::Likeness { is_same }, _) => {
                self.drawing.fill(Outline::Circle(middle, 0.17), Colour::PAPER);
                let (right, down) = if is_same { (0.1, 0.05) } else { (0.08, 0.08) };
                for down in [-down, down] {
                    let end = moved(middle, right, if is_same { down } else { -down });
                    self.drawing.line(
                        moved(middle, -right, down),
                        end,
                        Pen::new(colour, 0.04).round(),
                    );
                }
            }
            (&Figure::Number(value), _) if self.scene.ruling == Ruling::Tiles => {
                self.half(value.wrapping_sub(1), middle, colour)
            }
            (&Figure::Number(number), _) => self.number(number, middle, role, colour),
            (Figure::Candidates { values, .. }, _) => self.candidates(values, middle, role),
            (Figure::Queen, _) => self.queen(middle, role),
            (Figure::Cross, _) if is_chequered => self.cross(middle, role),
            (Figure::Open, _) if is_chequered => self.write("?", middle, 0.55, colour),
            (Figure::Star, _) => {
                let tip = |index: u8| {
                    let radius = [0.38, 0.155][usize::from(index % 2)];
                    let (sine, cosine) = (f32::from(index) * PI / 5.0).sin_cos();
                    moved(middle, radius * sine, 0.03 - radius * cosine)
                };
                self.drawing.fill(Outline::Polygon((0..10).map(tip).collect()), colour);
            }
            (Figure::Lamp, _) => self.circle(middle, 0.3, Colour(0xff, 0xd2, 0x3f), colour),
            (Figure::Line, _) => self.drawing.line(from, to, pen(0.13).round()),
            (Figure::Zone(text, cells), _) => self.badge(text, cells),
            (Figure::Tray(_), _) => {}
            (&Figure::CrossedOff(index), _) => self.cross_off(index),
            (Figure::Domino, _) => self.domino(from, to, colour),
            (Figure::Bridge(count), _) => {
                for &aside in if *count == 1 { &[0.0][..] } else { &[-0.11, 0.11] } {
                    let (right, down) = if from.0 == to.0 { (aside, 0.0) } else { (0.0, aside) };
                    let [from, to] = [from, to].map(|end| moved(end, right, down));
                    self.drawing.line(from, to, pen(0.07).round());
                }
            }
            (Figure::Cross, _) => self.write("×", middle, if is_line { 0.4 } else { 0.5 }, colour),
            (Figure::Ring, _) => self.drawing.stroke(Outline::Circle(middle, 0.42), pen(0.04)),
            (Figure::Open, _) if is_line => self.drawing.line(from, to, pen(0.04).dashed(0.1, 0.1)),
            (Figure::Open, _) => self.write("?", moved(middle, 0.32, -0.28), 0.35, colour),
        }
    }

    /// Outside the grid, with the last nearest to the cell whose `centre` is given.
    fn stack(&mut self, texts: &[String], centre: Point, side: Direction) {
        for (nearer, text) in texts.iter().rev().enumerate() {
            let ((right, down), far) = (unit(side), 0.95 + STACK_ROOM * nearer as f32);
            self.write(text, moved(centre, right * far, down * far), 0.5, Colour::INK);
        }
    }

    /// Round the centre of a cell, so that no order is suggested.
    fn cluster(&mut self, texts: &[String], centre: Point, colour: Colour) {
        let (radius, size) =
            [(0.0, 0.58), (0.25, 0.44), (0.25, 0.38), (0.27, 0.34)][texts.len().clamp(1, 4) - 1];
        let first = [0.0, -PI / 4.0, -PI / 3.0, -PI / 2.0][texts.len().clamp(1, 4) - 1];
        for (index, text) in texts.iter().enumerate() {
            let (sine, cosine) = (first + 2.0 * PI * index as f32 / texts.len() as f32).sin_cos();
            self.write(text, moved(centre, radius * sine, -radius * cosine), size, colour);
        }
    }

    /// The arrow lies above its number, or to its right.
    fn arrow(&mut self, text: &str, centre: Point, way: Direction) {
        let ((right, down), aside) =
            (unit(way), unit(if way.is_vertical() { Direction::Right } else { Direction::Up }));
        let shift = if text.is_empty() { -0.29 } else { 0.0 };
        let centre = moved(centre, aside.0 * shift, aside.1 * shift);
        let point = |along: f32, across: f32| {
            moved(centre, right * along + aside.0 * across, down * along + aside.1 * across)
        };
        self.drawing.line(point(-0.32, 0.29), point(0.15, 0.29), Pen::new(Colour::INK, 0.05));
        let head = [point(0.36, 0.29), point(0.1, 0.18), point(0.1, 0.4)];
        self.drawing.fill(Outline::Polygon(head.into()), Colour::INK);
        self.write(text, point(0.0, -0.13), if text.len() > 1 { 0.42 } else { 0.54 }, Colour::INK);
    }
}

/// One of `count` points round a centre, clockwise from the right.
fn on_circle(centre: Point, radius: f32, index: u8, count: u8) -> Point {
    let (sine, cosine) = (2.0 * PI * f32::from(index) / f32::from(count)).sin_cos();
    moved(centre, radius * cosine, radius * sine)
}
