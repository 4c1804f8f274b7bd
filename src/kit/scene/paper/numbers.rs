//! The numbers and the candidates in a scene's cells, as shapes.

use super::Sheet;
use crate::kit::drawing::{Colour, Outline, Point, Text};
use crate::kit::scene::frame::moved;
use crate::kit::scene::{Role, Ruling};

/// A value that every solution has must not pass for a given.
const FORCED: Colour = Colour(0x1b, 0x6e, 0x3c);
const FORCED_PATCH: Colour = Colour(0xdf, 0xf3, 0xe4);

impl Sheet<'_> {
    pub(super) fn number(&mut self, number: u32, middle: Point, role: &Role, colour: Colour) {
        let numeral = self.scene.numeral(number);
        let Some(longest) = self.scene.numerals.last() else {
            let size = if self.scene.ruling == Ruling::Spaced { 0.46 } else { 0.56 };
            let centre = moved(middle, 0.0, if self.has_cages { 0.08 } else { 0.0 });
            return self.write(&numeral, centre, size, colour);
        };
        let text = Text::new(&numeral, middle, if longest.len() > 1 { 0.52 } else { 0.62 });
        // Bold tells a clue from an answer on a printer without colour.
        let is_bold = self.has_entries && *role != Role::Entry;
        self.drawing.write(Text { is_bold, ..text.centred().coloured(colour) });
    }

    pub(super) fn candidates(&mut self, values: &[u32], middle: Point, role: &Role) {
        let colour = if *role == Role::Entry { Colour::ANSWER } else { Colour::FAINT };
        match (self.scene.numerals.len() as u32, values) {
            (_, &[only]) if *role == Role::Entry => {
                self.drawing.fill(Outline::Circle(middle, 0.33), FORCED_PATCH);
                self.write(&self.scene.numeral(only), middle, 0.44, FORCED);
            }
            (0, _) => self.packed_candidates(values, middle, colour),
            (_, &[only]) => self.number(only, middle, role, colour),
            (count, _) => {
                let across = (count - 1).isqrt() + 1;
                let step = 0.86 / across as f32;
                let offset = |place: u32| (place as f32 - (across - 1) as f32 / 2.0) * step;
                let size = step * if across > 3 { 0.7 } else { 0.9 };
                for &value in values {
                    let at =
                        moved(middle, offset((value - 1) % across), offset((value - 1) / across));
                    self.write(&self.scene.numeral(value), at, size, colour);
                }
            }
        }
    }

    fn packed_candidates(&mut self, values: &[u32], middle: Point, colour: Colour) {
        let side = (1..).find(|side| side * side >= values.len()).unwrap_or(1);
        let place = |step: usize| 0.6 * ((step as f32 + 0.5) / side as f32 - 0.5);
        for (index, value) in values.iter().enumerate() {
            let at = moved(middle, place(index % side), place(index / side) + 0.06);
            self.write(&value.to_string(), at, 0.55 / side.max(2) as f32, colour);
        }
    }
}
