//! A grid as shapes. The unit is a cell, and the origin is the top left corner of r1c1.

use itertools::Itertools;

use super::rules::{CAGE, KINDS, REGION, Rule, Scope};
use super::{Sudoku, digits};
use crate::error::Result;
use crate::family::{Picture, Pictured};
use crate::picture::{Colour, Drawing, Outline, Pen, Point, Text};

const THIN: Pen = Pen::new(Colour(0x8a, 0x8f, 0x99), 0.022);
const THICK: Pen = Pen::new(Colour::INK, 0.07);

impl Pictured for Sudoku {
    fn picture(&self, solution: Option<&[u32]>) -> Result<Picture> {
        let size = self.geometry.size() as f32;
        // A cage's sum is a quarter of a cell high.
        let has_sums = self.rules.iter().any(|rule| rule.number.is_some());
        let least_cell = (180.0 / size).clamp(if has_sums { 28.0 } else { 18.0 }, 34.0);
        let mut drawing = Drawing::new(size, size, least_cell..=least_cell * 2.6);
        let jigsaw = self.rule_of_each_cell(&REGION).filter(|_| !self.geometry.has_boxes());
        let rules = KINDS
            .iter()
            .flat_map(|&kind| self.rules.iter().filter(move |rule| rule.kind == kind))
            .collect_vec();
        let mut is_caged = vec![false; self.geometry.cells()];
        let (generated, written): (Vec<&Rule>, Vec<&Rule>) = rules.iter().partition(|rule| {
            let cage = rule.cells.iter().filter(|_| *rule.kind == CAGE);
            let is_clear = rule.is_drawable() && cage.clone().all(|&cell| !is_caged[cell]);
            cage.for_each(|&cell| is_caged[cell] |= is_clear);
            is_clear
        });
        let marked = generated.iter().filter(|rule| jigsaw.is_none() || *rule.kind != REGION);
        let (on_borders, in_cells): (Vec<&Rule>, Vec<&Rule>) =
            marked.partition(|rule| matches!(rule.kind.scope, Scope::Pair));
        in_cells.iter().for_each(|rule| rule.draw(&mut drawing, |cell| self.centre(cell)));
        self.draw_borders(&mut drawing, |a, b| match &jigsaw {
            Some(pieces) => pieces[a] != pieces[b],
            None => {
                self.geometry.has_boxes()
                    && self.geometry.houses_of(a)[2] != self.geometry.houses_of(b)[2]
            }
        });
        on_borders.iter().for_each(|rule| rule.draw(&mut drawing, |cell| self.centre(cell)));
        let houses =
            if self.geometry.has_boxes() { "row, column and box" } else { "row and column" };
        let demands: String =
            rules.iter().map(|rule| format!(" {}", rule.kind.demand)).dedup().collect();
        self.draw_digits(solution, &mut drawing);
        let [first, last] = [1, size as u32].map(|digit| self.alphabet.symbol(digit));
        Ok(Picture {
            family: "Sudoku",
            rules: format!(
                "Fill the grid so that every {houses} holds each of {first} to {last} once.{demands}"
            ),
            label: String::new(),
            parts: vec![drawing],
            notes: written.iter().map(|rule| format!("Not drawn: {rule}")).collect(),
        })
    }
}

impl Sudoku {
    fn centre(&self, cell: usize) -> Point {
        let size = self.geometry.size();
        ((cell % size) as f32 + 0.5, (cell / size) as f32 + 0.5)
    }

    /// Thick between neighbours that `are_apart`.
    fn draw_borders(&self, drawing: &mut Drawing, are_apart: impl Fn(usize, usize) -> bool) {
        let size = self.geometry.size();

        let mut borders = Vec::new();
        // Between columns, then between rows.
        for ((across, along), line) in [(1, size), (size, 1)].into_iter().cartesian_product(1..size)
        {
            let point = |at: usize| {
                if across == 1 { (line as f32, at as f32) } else { (at as f32, line as f32) }
            };
            drawing.line(point(0), point(size), THIN);
            let is_wall = |at: &usize| {
                let cell = line * across + at * along;
                are_apart(cell, cell - across)
            };
            let runs = (0..size).filter(is_wall).map(|at| (at, at + 1));
            let runs = runs.coalesce(|a, b| if a.1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
            borders.extend(runs.map(|(start, end)| (point(start), point(end))));
        }
        borders.into_iter().for_each(|(from, to)| drawing.line(from, to, THICK.round()));
        drawing.stroke(Outline::Rectangle((0.0, 0.0), (size as f32, size as f32)), THICK);
    }

    fn draw_digits(&self, solution: Option<&[u32]>, drawing: &mut Drawing) {
        let is_wide = self.alphabet.symbol(self.geometry.size() as u32).len() > 1;
        let height = if is_wide { 0.52 } else { 0.62 };
        for cell in 0..self.geometry.cells() {
            let digit = |digit| {
                Text::new(&self.alphabet.symbol(digit), self.centre(cell), height).centred()
            };
            match (self.clue(cell), solution) {
                (Some(clue), None) => drawing.write(digit(clue)),
                // Bold tells a clue from an answer on a printer without colour.
                (Some(clue), Some(_)) => drawing.write(digit(clue).bold()),
                (None, Some(solution)) => {
                    drawing.write(digit(solution[cell]).coloured(Colour::ANSWER))
                }
                (None, None) if self.candidates[cell] == self.geometry.all_digits() => {}
                (None, None) => self.draw_pencil_marks(cell, drawing),
            }
        }
    }

    /// Each candidate has its own place in the cell.
    fn draw_pencil_marks(&self, cell: usize, drawing: &mut Drawing) {
        let (centre, across) = (self.centre(cell), (self.geometry.size() as u32 - 1).isqrt() + 1);
        let step = 0.86 / across as f32;
        let offset = |place: u32| (place as f32 - (across - 1) as f32 / 2.0) * step;
        for digit in digits(self.candidates[cell]) {
            let at =
                (centre.0 + offset((digit - 1) % across), centre.1 + offset((digit - 1) / across));
            let mark = Text::new(
                &self.alphabet.symbol(digit),
                at,
                step * if across > 3 { 0.7 } else { 0.9 },
            );
            drawing.write(mark.centred().coloured(Colour::FAINT));
        }
    }
}
