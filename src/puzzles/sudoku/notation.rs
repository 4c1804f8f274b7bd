//! How grids are written.

use itertools::Itertools;

use super::region_borders::draw_with_borders;
use super::rules::{CAGE, KINDS, Kind, REGION, Rule};
use super::{Sudoku, check, read};
use crate::family::notation::write_numbers;
use crate::family::{AnswerError, Notation, ParsedAnswer};
use crate::style::{Styler, Tone};
use crate::text::counted;

impl Notation for Sudoku {
    fn title(&self) -> String {
        let size = self.geometry.size();
        let clues = self.candidates.iter().filter(|set| set.is_power_of_two()).count();
        let blanks =
            self.candidates.iter().filter(|&&set| set == self.geometry.all_digits()).count();
        let marks = if clues + blanks < self.candidates.len() { " and pencil marks" } else { "" };
        let of_kind = |kind: &Kind| match self.rules.iter().filter(|rule| rule.kind == kind).count()
        {
            0 => String::new(),
            _ if kind.is_global() => format!(", {}", kind.keyword),
            1 => format!(", 1 {}", kind.keyword),
            count if kind.keyword.len() <= 4 && *kind != CAGE => {
                format!(", {count} {} rules", kind.keyword)
            }
            count => format!(", {count} {}s", kind.keyword),
        };
        let rules = KINDS.map(of_kind).concat();
        let boxes = if self.geometry.has_boxes() { "" } else { " without boxes" };
        format!("{size}x{size} Sudoku{boxes}, {}{marks}{rules}", counted(clues, "clue"))
    }

    fn variable_name(&self, index: usize) -> String {
        self.geometry.cell_name(index)
    }

    fn write_line(&self, solution: &[u32], out: &mut String) {
        match classic_digits(solution) {
            Some(digits) => out.push_str(str::from_utf8(&digits).unwrap_or_default()),
            None => write_numbers(solution, out),
        }
    }

    fn write_classic(&self, solution: &[u32], out: &mut String) {
        if let Some(digits) = classic_digits(solution) {
            return push_classic_cells(&digits, false, out);
        }
        for row in solution.chunks(self.geometry.size()) {
            write_numbers(row, out);
            out.push('\n');
        }
        out.push('\n');
    }

    fn draw(&self, solution: &[u32], other: Option<&[u32]>, styler: Styler) -> String {
        self.draw_grid(styler, |cell| {
            let tone = match other {
                Some(other) if other[cell] != solution[cell] => Tone::Marked,
                _ if self.clue(cell).is_some() => Tone::Strong,
                _ => Tone::Plain,
            };
            (self.alphabet.symbol(solution[cell]), tone)
        })
    }

    fn why_none(&self) -> Option<String> {
        let empty = self.candidates.iter().position(|&set| set == 0);
        let empty = empty.map(|cell| format!("{} has no candidate", self.geometry.cell_name(cell)));
        let givens =
            (0..self.candidates.len()).map(|cell| self.clue(cell).unwrap_or(0)).collect_vec();
        empty.or_else(|| check::first_violation(self, &givens))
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
    /// The cages, or else the regions that replace the boxes, if borders can show them.
    pub(super) fn bordered_areas(&self) -> Option<Vec<Option<&Rule>>> {
        let regions =
            || self.rule_of_each_cell(&REGION).unwrap_or_else(|| vec![None; self.geometry.cells()]);
        self.rule_of_each_cell(&CAGE).or_else(|| (!self.geometry.has_boxes()).then(regions))
    }

    /// A boxed grid of whatever `content` gives for each cell. Marked cells are also put in brackets.
    pub(super) fn draw_grid(
        &self,
        styler: Styler,
        content: impl Fn(usize) -> (String, Tone),
    ) -> String {
        let geometry = self.geometry;
        let contents = (0..geometry.cells()).map(content).collect_vec();
        let width = contents.iter().map(|(text, _)| text.chars().count()).max().unwrap_or(1);
        let cell = |(text, tone): &(String, Tone)| match tone {
            Tone::Marked => styler.apply(*tone, format_args!("[{text:>width$}]")),
            _ => format!(" {} ", styler.apply(*tone, format_args!("{text:>width$}"))),
        };
        if let Some(pieces) = self.bordered_areas() {
            return draw_with_borders(&pieces, &contents.iter().map(cell).collect_vec(), width + 2);
        }
        let edges = vec!["─".repeat((width + 2) * geometry.box_columns()); geometry.box_rows()];
        let rule = |left, joint, right| format!("{left}{}{right}\n", edges.join(joint));
        let row = |row: &[(String, Tone)]| {
            let boxes = row.chunks(geometry.box_columns());
            format!("│{}│\n", boxes.map(|part| part.iter().map(cell).join("")).join("│"))
        };
        let mut bands = contents
            .chunks(geometry.size() * geometry.box_rows())
            .map(|band| band.chunks(geometry.size()).map(row).join(""));
        rule("┌", "┬", "┐") + &bands.join(&rule("├", "┼", "┤")) + &rule("└", "┴", "┘")
    }
}

/// The characters of a 9x9 solution. Batches of these are large enough for the speed of writing to count.
fn classic_digits(solution: &[u32]) -> Option<[u8; 81]> {
    Some(<&[u32; 81]>::try_from(solution).ok()?.map(|digit| b'0' + digit as u8))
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
