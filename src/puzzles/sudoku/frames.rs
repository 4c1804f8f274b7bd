//! The clues beside rows and columns are all numbers, so a puzzle with several kinds of them frames each in its own way.

use std::f32::consts::TAU;

use itertools::Itertools;

use super::Sudoku;
use super::rules::{
    HIDDEN_SKYSCRAPER, Kind, NUMBERED_ROOM, RANK, Rule, SANDWICH, SHARED_RANK, SKYSCRAPER, Scope,
    X_SUM, outside_point,
};
use crate::base::language::{Language, message, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};

pub(super) struct Frame {
    kind: &'static Kind,
    words: &'static str,
    /// Of an outline, from its centre.
    shape: Option<fn(Point) -> Outline>,
    fill: Colour,
}

const FRAMES: [Frame; 7] = {
    const fn frame(kind: &'static Kind, words: &'static str, shape: fn(Point) -> Outline) -> Frame {
        Frame { kind, words, shape: Some(shape), fill: Colour::PAPER }
    }
    let grey = Colour(0xd2, 0xd5, 0xdb);
    [
        Frame { shape: None, ..frame(&SANDWICH, message!("without a frame"), circle) },
        frame(&X_SUM, message!("in a white circle"), circle),
        frame(&SKYSCRAPER, message!("in a white square"), square),
        frame(&NUMBERED_ROOM, message!("in a diamond"), |centre| polygon(centre, 4, 0.42)),
        frame(&RANK, message!("in a hexagon"), |centre| polygon(centre, 6, 0.4)),
        Frame { fill: grey, ..frame(&SHARED_RANK, message!("in a grey circle"), circle) },
        Frame { fill: grey, ..frame(&HIDDEN_SKYSCRAPER, message!("in a grey square"), square) },
    ]
};

fn circle(centre: Point) -> Outline {
    Outline::Circle(centre, 0.36)
}

fn square((x, y): Point) -> Outline {
    Outline::Rectangle((x - 0.33, y - 0.33), (0.66, 0.66))
}

fn polygon((x, y): Point, corners: u8, radius: f32) -> Outline {
    let angles = (0..corners).map(|at| (TAU * f32::from(at) / f32::from(corners)).sin_cos());
    Outline::Polygon(angles.map(|(sin, cos)| (x + radius * cos, y + radius * sin)).collect())
}

impl Sudoku {
    /// That of a kind of clue, unless the puzzle has no other kind to tell it from.
    pub(super) fn frame_of(&self, kind: &Kind) -> Option<&'static Frame> {
        let frame = FRAMES.iter().find(|frame| frame.kind == kind)?;
        let kinds = self.rules.iter().map(|rule| rule.kind);
        (!kinds.filter(|kind| kind.scope == Scope::Edge).all_equal()).then_some(frame)
    }
}

impl Frame {
    pub(super) fn sentence(&self, language: Language) -> String {
        tr!(language, "Such a clue stands {framed}.", framed = language.text(self.words))
    }

    /// `first` is the centre of the rule's first cell.
    pub(super) fn draw(&self, rule: &Rule, first: Point, drawing: &mut Drawing) {
        let Some(at) = outside_point(&rule.cells, rule.geometry(), first) else { return };
        if let Some(shape) = self.shape {
            drawing.fill(shape(at), self.fill);
            drawing.stroke(shape(at), Pen::new(Colour::INK, 0.025));
        }
        let number = rule.numbers[0].to_string();
        drawing.write(Text::new(&number, at, (0.8 / number.len() as f32).min(0.4)).centred());
    }
}

#[test]
fn every_kind_of_clue_beside_a_line_has_a_frame() {
    let kinds = super::rules::KINDS.iter().filter(|kind| kind.scope == Scope::Edge);
    assert!(kinds.into_iter().all(|&kind| FRAMES.iter().any(|frame| frame.kind == kind)));
}
