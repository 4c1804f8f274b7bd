//! Draws a grid as text, with borders around its regions or cages instead of its boxes.

use itertools::Itertools;

use super::Sudoku;
use super::rules::{Kind, Rule};

/// Box-drawing characters, indexed by their arms: left 1, right 2, up 4 and down 8.
const CORNERS: [char; 16] =
    [' ', '─', '─', '─', '│', '┘', '└', '┴', '│', '┐', '┌', '┬', '│', '┤', '├', '┼'];

impl Sudoku {
    /// For each cell, the rule of this kind that it is in, unless there are none or they overlap.
    pub(super) fn rule_of_each_cell(&self, kind: &Kind) -> Option<Vec<Option<&Rule>>> {
        let mut areas = vec![None; self.geometry.cells()];
        for rule in self.rules.iter().filter(|rule| rule.kind == kind) {
            for &cell in &rule.cells {
                if areas[cell].replace(rule).is_some() {
                    return None;
                }
            }
        }
        areas.iter().any(Option::is_some).then_some(areas)
    }
}

/// Each of `contents` is `width` characters wide. A cage's sum goes in the border above its first cell.
pub(super) fn draw_with_borders(
    areas: &[Option<&Rule>],
    contents: &[String],
    width: usize,
) -> String {
    let size = contents.len().isqrt();
    // Rows and columns count from 1 here, so that 0 is outside the grid.
    let area = |row: usize, column: usize| {
        ((1..=size).contains(&row) && (1..=size).contains(&column))
            .then(|| areas[(row - 1) * size + column - 1])
    };
    let has_border_below = |row, column| area(row, column) != area(row + 1, column);
    let has_border_after = |row, column| area(row, column) != area(row, column + 1);
    let corner = |row, column| {
        let arms = [
            has_border_below(row, column),
            has_border_below(row, column + 1),
            has_border_after(row, column),
            has_border_after(row + 1, column),
        ];
        CORNERS[arms.iter().rev().fold(0, |index, &arm| index * 2 + usize::from(arm))]
    };
    let edge = |row: usize, column: usize| {
        let is_first = |rule: &&Rule| rule.cells.iter().min() == Some(&(row * size + column - 1));
        let number = area(row + 1, column).flatten().filter(is_first).and_then(|rule| rule.number);
        let label = number.map(|number| number.to_string()).unwrap_or_default();
        if has_border_below(row, column) {
            format!("{label:─<width$}")
        } else {
            " ".repeat(width)
        }
    };
    let borders = |row| {
        let edges =
            (1..=size).map(|column| format!("{}{}", edge(row, column), corner(row, column)));
        format!("{}{}\n", corner(row, 0), edges.format(""))
    };
    let cells = |row: usize| {
        let cell = |(content, column)| {
            format!("{content}{}", if has_border_after(row, column) { '│' } else { ' ' })
        };
        format!("│{}\n", contents[(row - 1) * size..][..size].iter().zip(1..).map(cell).format(""))
    };
    borders(0) + &(1..=size).map(|row| cells(row) + &borders(row)).join("")
}
