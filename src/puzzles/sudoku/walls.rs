//! A grid in text, with walls between its regions or cages instead of its boxes.

use itertools::Itertools;

use super::Sudoku;
use super::rules::{Kind, Rule};

/// By which arms a corner has: left 1, right 2, up 4 and down 8.
const CORNERS: [char; 16] =
    [' ', '─', '─', '─', '│', '┘', '└', '┴', '│', '┐', '┌', '┬', '│', '┤', '├', '┼'];

impl Sudoku {
    /// For each cell, the rule of this kind that it is in, unless there are none or they overlap.
    pub(super) fn pieces(&self, kind: &Kind) -> Option<Vec<Option<&Rule>>> {
        let mut pieces = vec![None; self.geometry.cells()];
        for rule in self.rules.iter().filter(|rule| rule.kind == kind) {
            for &cell in &rule.cells {
                if pieces[cell].replace(rule).is_some() {
                    return None;
                }
            }
        }
        pieces.iter().any(Option::is_some).then_some(pieces)
    }
}

/// Each of `contents` shows `width` characters. A piece's number stands in the wall above its first cell.
pub(super) fn draw_walled(pieces: &[Option<&Rule>], contents: &[String], width: usize) -> String {
    let size = contents.len().isqrt();
    // Rows and columns count from 1 here, so that 0 is outside the grid.
    let piece = |row: usize, column: usize| {
        ((1..=size).contains(&row) && (1..=size).contains(&column))
            .then(|| pieces[(row - 1) * size + column - 1])
    };
    let is_wall_below = |row, column| piece(row, column) != piece(row + 1, column);
    let is_wall_after = |row, column| piece(row, column) != piece(row, column + 1);
    let corner = |row, column| {
        let arms = [
            is_wall_below(row, column),
            is_wall_below(row, column + 1),
            is_wall_after(row, column),
            is_wall_after(row + 1, column),
        ];
        CORNERS[arms.iter().rev().fold(0, |index, &arm| index * 2 + usize::from(arm))]
    };
    let edge = |row: usize, column: usize| {
        let is_first = |rule: &&Rule| rule.cells.iter().min() == Some(&(row * size + column - 1));
        let number = piece(row + 1, column).flatten().filter(is_first).and_then(|rule| rule.number);
        let label = number.map(|number| number.to_string()).unwrap_or_default();
        if is_wall_below(row, column) { format!("{label:─<width$}") } else { " ".repeat(width) }
    };
    let walls = |row| {
        let edges =
            (1..=size).map(|column| format!("{}{}", edge(row, column), corner(row, column)));
        format!("{}{}\n", corner(row, 0), edges.format(""))
    };
    let cells = |row: usize| {
        let cell = |(content, column)| {
            format!("{content}{}", if is_wall_after(row, column) { '│' } else { ' ' })
        };
        format!("│{}\n", contents[(row - 1) * size..][..size].iter().zip(1..).map(cell).format(""))
    };
    walls(0) + &(1..=size).map(|row| cells(row) + &walls(row)).join("")
}
