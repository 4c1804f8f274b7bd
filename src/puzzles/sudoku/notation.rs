//! How grids are written.

use itertools::Itertools;
use serde_json::{Value, json};

use super::rules::{CAGE, KINDS, Kind, Look, Scope};
use super::{Sudoku, read, unread};
use crate::base::budget::Halt;
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::base::text::counted;
use crate::kit::family::explaining::solutions_by_sat;
use crate::kit::family::notation::write_numbers;
use crate::kit::family::{
    AnswerError, HiddenVariables, Notation, ParsedAnswer, Reading, Scenic, Target,
};
use crate::solver::search::{Run, Solution};

/// Stands between a grid's line and its extra variables.
pub(super) const BEFORE_EXTRAS: &str = " with ";

impl Notation for Sudoku {
    fn title(&self) -> String {
        let geometry = self.geometry;
        let clues = self.candidates.iter().filter(|set| set.is_power_of_two()).count();
        let blanks = self.candidates.iter().filter(|&&set| set == geometry.all_digits()).count();
        let marks = if clues + blanks < self.candidates.len() { " and pencil marks" } else { "" };
        let of_kind = |&kind: &&Kind| {
            let is_noun = *kind == CAGE
                || (kind.keyword.len() > 4
                    && !kind.keyword.ends_with(['s', 'x', 'h'])
                    && !matches!(kind.look, Look::Listed));
            match self.rules.iter().filter(|rule| rule.kind == kind).count() {
                0 => String::new(),
                _ if kind.scope == Scope::Grid => format!(", {}", kind.keyword),
                1 => format!(", 1 {}", kind.keyword),
                count if is_noun => format!(", {count} {}s", kind.keyword),
                count => format!(", {count} {} rules", kind.keyword),
            }
        };
        let rules: String = KINDS.iter().map(of_kind).collect();
        let name = match geometry.has_boxes() {
            _ if geometry.is_raw() => "raw grid",
            true => "Sudoku",
            false => "Sudoku without boxes",
        };
        let values = match geometry.values().into_inner() {
            (1, highest) if highest == geometry.longer_side() as i64 => String::new(),
            (lowest, highest) => format!(", values {lowest} to {highest}"),
        };
        let extras = match self.candidates.len() - geometry.cells() {
            0 => String::new(),
            count => format!(", {}", counted(count, "extra variable")),
        };
        format!(
            "{} {name}{values}, {}{marks}{rules}{extras}",
            geometry.dimensions(),
            counted(clues, "clue")
        )
    }

    fn variable_name(&self, index: usize) -> String {
        self.board().name(index)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        match self.classic_digits(solution) {
            Some(digits) => out.push_str(str::from_utf8(&digits).unwrap_or_default()),
            None => write_numbers(&self.values(&solution[..self.geometry.cells()]), out),
        }
    }

    fn write_classic(&self, solution: &[u32], out: &mut String) {
        if let Some(digits) = self.classic_digits(solution) {
            return push_classic_cells(&digits, false, out);
        }
        for row in solution[..self.geometry.cells()].chunks(self.geometry.columns()) {
            write_numbers(&self.values(row), out);
            out.push('\n');
        }
        out.push('\n');
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        self.draw_solution(solution, other, styler)
    }

    fn details(&self, solution: &[u32]) -> Option<Value> {
        self.layers.first()?;
        let board = self.board();
        let layers = board
            .layers()
            .map(|(layer, range)| (layer.name.clone(), json!(self.values(&solution[range]))));
        Some(json!({ "variables": Value::from_iter(layers) }))
    }

    fn why_none(&self) -> Option<String> {
        self.plain_violation(Language::English).map(|violation| violation.sentence)
    }

    fn read_answers(&self, text: &str) -> Vec<ParsedAnswer> {
        let answers = read::read_answers(self, text).into_iter();
        answers
            .map(|(line, answer)| ParsedAnswer {
                line,
                answer: answer.map_err(AnswerError::Unreadable),
            })
            .collect()
    }
}

impl Sudoku {
    fn values(&self, digits: &[u32]) -> Vec<u32> {
        digits.iter().map(|&digit| self.geometry.value(digit) as u32).collect()
    }

    /// The characters of a 9x9 solution of 1 to 9. Batches of these are large enough for the speed of writing to count.
    fn classic_digits(&self, solution: &[u32]) -> Option<[u8; 81]> {
        let cells = solution.first_chunk::<81>().filter(|_| self.geometry.is_nine_by_nine())?;
        Some(cells.map(|digit| b'0' + digit as u8))
    }
}

/// Nine rows of spaced cells and an empty line. A puzzle's rows start with a space, and a solution's do not.
pub(super) fn push_classic_cells(cells: &[u8; 81], is_indented: bool, out: &mut String) {
    let width = 18 + usize::from(is_indented);
    let mut text = [b' '; 9 * 19 + 1];
    for (row, line) in cells.chunks_exact(9).zip(text.chunks_exact_mut(width)) {
        row.iter()
            .zip(line[width - 18..].chunks_exact_mut(2))
            .for_each(|(&cell, place)| place[0] = cell);
        line[width - 1] = b'\n';
    }
    text[9 * width] = b'\n';
    out.push_str(str::from_utf8(&text[..=9 * width]).unwrap_or_default());
}

impl HiddenVariables for Sudoku {
    fn whole_line(&self, solution: &[u32]) -> String {
        match &solution[self.geometry.cells()..] {
            [] => self.line(solution),
            extras => format!(
                "{}{BEFORE_EXTRAS}{}",
                self.line(solution),
                self.values(extras).iter().join(" ")
            ),
        }
    }

    fn completed(&self, answer: Solution, run: Run) -> Result<Solution, Halt> {
        let is_digit = |&digit: &u32| (1..=self.geometry.size() as u32).contains(&digit);
        if self.layers.is_empty()
            || answer.len() != self.geometry.cells()
            || !answer.iter().all(is_digit)
        {
            return Ok(answer);
        }
        let mut filled = self.clone();
        filled.candidates.iter_mut().zip(&answer).for_each(|(set, digit)| *set &= 1 << (digit - 1));
        Ok(solutions_by_sat(&filled, &[], 1, run)?.pop().unwrap_or(answer))
    }
}

impl Reading for Sudoku {
    fn confirm_reading(&self, target: Option<Target>, run: Run) -> Result<(), Halt> {
        unread::confirm(self, target, run)
    }

    fn caveats(&self) -> Vec<String> {
        self.caveats.clone()
    }

    fn is_only_solution_sure(&self) -> bool {
        self.presentation.as_ref().is_some_and(|it| it.vouches_for(self))
    }
}
