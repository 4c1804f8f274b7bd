//! A grid as shapes. The unit is a cell, and the origin is the top left corner of r1c1.

use std::collections::HashSet;

use itertools::Itertools;

use super::rules::{CAGE, CHAOS, DIAGONAL, KINDS, Kind, Look, REGION, Rule, Scope};
use super::{ReadOptions, Sudoku, digits};
use crate::base::error::Result;
use crate::base::input::Source;
use crate::base::language::{Language, tr};
use crate::kit::drawing::{Colour, Drawing, Outline, Pen, Point, Text};
use crate::kit::family::{Picture, Pictured, Puzzle, Reader, View};

const THIN: Pen = Pen::new(Colour(0x8a, 0x8f, 0x99), 0.022);
const THICK: Pen = Pen::new(Colour::INK, 0.07);

const KILLER_EXAMPLE: &str = "variant 4x4; cage 7 r1c1 r1c2; cage 3 r1c3 r1c4; cage 6 r2c1 r3c1 r4c1; cage 8 r2c2 r2c3 r3c3; cage 5 r2c4 r3c4; cage 6 r3c2 r4c2; cage 2 r4c3; cage 3 r4c4; end";
const DIAGONAL_EXAMPLE: &str = "variant 4x4; givens ...24...2.1313..; diagonal; end";
const JIGSAW_EXAMPLE: &str = "variant 4x4; givens .4122...4..1..43; jigsaw ABBBAABCADCCDDDC; end";

/// The room for outside clues on each side.
const MARGIN: f32 = 0.9;

impl Pictured for Sudoku {
    fn picture(&self, solution: Option<&[u32]>, language: Language) -> Result<Picture> {
        let with_regions = solution.and_then(|solution| self.with_found_regions(solution));
        let drawing = with_regions.as_ref().unwrap_or(self).drawing(solution);
        let unseen = self.sorted_rules().1.into_iter().map(Rule::name);
        let extras = self.clue_rules(|variable| variable >= self.geometry.cells());
        let notes = unseen.chain(extras.iter().map(Rule::name));
        Ok(Picture {
            notes: notes.map(|rule| tr!(language, "Not drawn: {rule}", rule)).collect(),
            needs_rules: self.is_variant(),
            ..Picture::new(self.family_name(language), self.instructions(language), vec![drawing])
        })
    }

    fn candidates_picture(&self, candidates: &[Vec<u32>], language: Language) -> Result<Picture> {
        let sets =
            candidates.iter().map(|digits| super::candidates::set_of(digits.iter().copied()));
        let candidates = sets.chain(self.candidates[candidates.len()..].iter().copied()).collect();
        Self { candidates, ..self.clone() }.picture(None, language)
    }

    fn view(&self, entries: &str, language: Language) -> Result<View> {
        super::view::view(self, entries, language)
    }

    /// Only for the rules that an example shows, since it might break any other.
    fn example(&self) -> Option<Box<dyn Puzzle>> {
        let text = match self.geometry.has_boxes() {
            _ if !self.geometry.is_standard() => return None,
            true if self.rules.is_empty() => "12.43.1..1.343.1",
            true if self.has_only(&CAGE) => KILLER_EXAMPLE,
            true if self.has_only(&DIAGONAL) => DIAGONAL_EXAMPLE,
            false if self.has_only(&REGION) => JIGSAW_EXAMPLE,
            _ => return None,
        };
        ReadOptions::default().first_puzzle(Source::in_memory(text.into())).ok()
    }
}

impl Sudoku {
    fn has_only(&self, kind: &Kind) -> bool {
        !self.rules.is_empty() && self.rules.iter().all(|rule| rule.kind == kind)
    }

    fn family_name(&self, language: Language) -> String {
        match self.geometry.has_boxes() {
            true if self.has_only(&CAGE) => tr!(language, "Killer Sudoku"),
            true if self.has_only(&DIAGONAL) => tr!(language, "Diagonal Sudoku"),
            false if self.has_only(&REGION) => tr!(language, "Jigsaw Sudoku"),
            _ => tr!(language, "Sudoku"),
        }
    }

    fn instructions(&self, language: Language) -> String {
        let geometry = self.geometry;
        let houses = match geometry.has_boxes() {
            true => tr!(language, "row, column and box"),
            false => tr!(language, "row and column"),
        };
        let [first, last] = [1, geometry.size() as u32].map(|digit| self.symbol(digit));
        let task = match geometry.is_regular() {
            true => tr!(
                language,
                "Fill the grid so that every {houses} holds each of {first} to {last} once.",
                houses,
                first,
                last
            ),
            false if geometry.is_raw() => {
                tr!(language, "Fill the grid with {first} to {last}.", first, last)
            }
            false => tr!(
                language,
                "Fill the grid with {first} to {last}, so that every {houses} holds different digits.",
                first,
                last,
                houses
            ),
        };
        let kinds = KINDS.iter().filter(|&&kind| self.rules.iter().any(|rule| rule.kind == kind));
        let demands = kinds.map(|kind| language.text(kind.demand));
        language.paragraph([task.as_str()].into_iter().chain(demands).unique()).replace('`', "")
    }

    /// The rules that can be drawn, in the order of drawing, and the others. Of two that want one place, the first has it.
    fn sorted_rules(&self) -> (Vec<&Rule>, Vec<&Rule>) {
        let mut taken = HashSet::new();
        let rules =
            KINDS.iter().flat_map(|&kind| self.rules.iter().filter(move |rule| rule.kind == kind));
        rules.partition(|rule| {
            let places = match (rule.kind.scope, rule.kind.look) {
                (Scope::Edge, _) if Some(rule.kind) != self.margin_kind() => return false,
                (Scope::Edge | Scope::Diagonal, _) => {
                    let step = rule.diagonal_step().filter(|_| rule.kind.scope == Scope::Diagonal);
                    let inward =
                        step.or_else(|| rule.board.offset(rule.cells[0], *rule.cells.get(1)?));
                    let ((row, column), (down, right)) =
                        (self.geometry.place(rule.cells[0]), inward.unwrap_or_default());
                    vec![(row as isize - down, column as isize - right)]
                }
                (Scope::Set | Scope::List(_), Look::Area(_)) => {
                    let places = rule.cells.iter().map(|&cell| self.geometry.place(cell));
                    places.map(|(row, column)| (row as isize, column as isize)).collect()
                }
                _ => Vec::new(),
            };
            let is_clear = (rule.is_drawable() || *rule.kind == CHAOS)
                && places.iter().all(|place| !taken.contains(place));
            taken.extend(places.into_iter().filter(|_| is_clear));
            is_clear
        })
    }

    pub(super) fn drawing(&self, solution: Option<&[u32]>) -> Drawing {
        let (width, height) = (self.geometry.columns() as f32, self.geometry.rows() as f32);
        let (rules, _) = self.sorted_rules();
        // A cage's sum is a quarter of a cell high.
        let has_numbers = rules.iter().any(|rule| rule.number().is_some());
        let least_cell =
            (180.0 / width.max(height)).clamp(if has_numbers { 28.0 } else { 18.0 }, 34.0);
        let units = least_cell..=least_cell * 2.6;
        let mut drawing = Drawing::new(width, height, units.clone());
        let (areas, regions) = self.areas();
        let is_border = |rule: &Rule| {
            *rule.kind == REGION && regions.iter().any(|&index| self.rules[index] == *rule)
        };
        let (on_borders, in_cells): (Vec<&Rule>, Vec<&Rule>) = rules
            .iter()
            .filter(|rule| !is_border(rule))
            .partition(|rule| matches!(rule.kind.look, Look::OnBorders(_)));
        in_cells.iter().for_each(|rule| rule.draw(&mut drawing, |cell| self.centre(cell)));
        self.draw_borders(&mut drawing, |a, b| areas[a] != areas[b]);
        on_borders.iter().for_each(|rule| rule.draw(&mut drawing, |cell| self.centre(cell)));
        self.draw_digits(solution, &mut drawing);
        if !rules.iter().any(|rule| matches!(rule.kind.look, Look::Outside(_))) {
            return drawing;
        }
        let mut framed = Drawing::new(width + 2.0 * MARGIN, height + 2.0 * MARGIN, units);
        framed.place(drawing, (MARGIN, MARGIN), 1.0);
        framed
    }

    fn centre(&self, cell: usize) -> Point {
        let (row, column) = self.geometry.place(cell);
        (column as f32 + 0.5, row as f32 + 0.5)
    }

    /// Thick between neighbours that `are_apart`.
    fn draw_borders(&self, drawing: &mut Drawing, are_apart: impl Fn(usize, usize) -> bool) {
        let (rows, columns) = (self.geometry.rows(), self.geometry.columns());
        let mut borders = Vec::new();
        for (is_upright, lines, length) in [(true, columns, rows), (false, rows, columns)] {
            let (across, along) = if is_upright { (1, columns) } else { (columns, 1) };
            for line in 1..lines {
                let point = |at: usize| {
                    if is_upright { (line as f32, at as f32) } else { (at as f32, line as f32) }
                };
                drawing.line(point(0), point(length), THIN);
                let is_wall = |at: &usize| {
                    let cell = line * across + at * along;
                    are_apart(cell, cell - across)
                };
                let runs = (0..length).filter(is_wall).map(|at| (at, at + 1));
                let runs =
                    runs.coalesce(|a, b| if a.1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
                borders.extend(runs.map(|(start, end)| (point(start), point(end))));
            }
        }
        borders.into_iter().for_each(|(from, to)| drawing.line(from, to, THICK.round()));
        drawing.stroke(Outline::Rectangle((0.0, 0.0), (columns as f32, rows as f32)), THICK);
    }

    fn draw_digits(&self, solution: Option<&[u32]>, drawing: &mut Drawing) {
        let is_wide = self.symbol(self.geometry.size() as u32).len() > 1;
        let height = if is_wide { 0.52 } else { 0.62 };
        for cell in 0..self.geometry.cells() {
            let digit = |digit| Text::new(&self.symbol(digit), self.centre(cell), height).centred();
            match (self.clue(cell), solution) {
                (Some(clue), None) => drawing.write(digit(clue)),
                // Bold tells a clue from an answer on a printer without colour.
                (Some(clue), Some(_)) => drawing.write(digit(clue).bold()),
                // A player's empty cell is 0.
                (None, Some(solution)) if solution[cell] > 0 => {
                    drawing.write(digit(solution[cell]).coloured(Colour::ANSWER))
                }
                (None, _) if self.candidates[cell] == self.geometry.all_digits() => {}
                (None, _) => self.draw_pencil_marks(cell, drawing),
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
            let mark =
                Text::new(&self.symbol(digit), at, step * if across > 3 { 0.7 } else { 0.9 });
            drawing.write(mark.centred().coloured(Colour::FAINT));
        }
    }
}
