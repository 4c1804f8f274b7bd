//! The rules of Sudoku, applied to a finished grid.

use itertools::Itertools;

use super::{Sudoku, digits};
use crate::text::counted;

pub(super) fn check(sudoku: &Sudoku, solution: &[u32]) -> Result<(), String> {
    let geometry = sudoku.geometry;
    if !sudoku.is_variant() && is_right_classic_grid(sudoku, solution) {
        return Ok(());
    }
    if solution.len() != geometry.cells() {
        return Err(format!(
            "the answer has {}, but the grid has {}",
            counted(solution.len(), "cell"),
            geometry.cells()
        ));
    }
    for (cell, (&digit, &allowed)) in solution.iter().zip(&sudoku.candidates).enumerate() {
        if allowed.checked_shr(digit.wrapping_sub(1)).unwrap_or(0) & 1 == 0 {
            return Err(disallowed(sudoku, cell, digit));
        }
    }
    first_violation(sudoku, solution).map_or(Ok(()), Err)
}

/// A rule that `grid` breaks already, though it may have empty cells, which are 0.
pub(super) fn first_violation(sudoku: &Sudoku, grid: &[u32]) -> Option<String> {
    first_repeat(sudoku, |cell| Some(grid[cell]).filter(|&digit| digit != 0)).or_else(|| {
        let mut groups =
            sudoku.rules.iter().flat_map(|rule| rule.groups.iter().map(move |group| (rule, group)));
        let (rule, group) = groups.find(|(rule, group)| !rule.allows(group, grid))?;
        let entry = |&cell: &usize| {
            format!("{} = {}", sudoku.geometry.cell_name(cell), sudoku.alphabet.symbol(grid[cell]))
        };
        let entries = group.iter().filter(|&&cell| grid[cell] != 0).map(entry).join(", ");
        let digits = if entries.is_empty() { "any digits" } else { &entries };
        let (first, rest) = rule.kind.demand.trim_end_matches('.').split_at(1);
        Some(format!("`{rule}` cannot have {digits}: {}{rest}", first.to_lowercase()))
    })
}

/// The same rules, quickly, for the commonest case: each house of a 9x9 holds nine different allowed digits.
fn is_right_classic_grid(sudoku: &Sudoku, solution: &[u32]) -> bool {
    let (Ok(allowed), Ok(solution)) =
        (<&[u32; 81]>::try_from(&sudoku.candidates[..]), <&[u32; 81]>::try_from(solution))
    else {
        return false;
    };
    let (mut rows, mut columns, mut boxes) = ([0; 9], [0; 9], [0; 9]);
    for row in 0..9 {
        for column in 0..9 {
            let digit = allowed[row * 9 + column]
                & 1u32.unbounded_shl(solution[row * 9 + column].wrapping_sub(1));
            rows[row] |= digit;
            columns[column] |= digit;
            boxes[row / 3 * 3 + column / 3] |= digit;
        }
    }
    [rows, columns, boxes] == [[0b1_1111_1111; 9]; 3]
}

fn disallowed(sudoku: &Sudoku, cell: usize, digit: u32) -> String {
    let (name, size) = (sudoku.geometry.cell_name(cell), sudoku.geometry.size());
    let symbol = |digit| sudoku.alphabet.symbol(digit);
    match sudoku.clue(cell) {
        _ if digit == 0 => format!("{name} is empty"),
        _ if digit as usize > size => format!("{name} is {digit}, but values go from 1 to {size}"),
        Some(clue) => {
            format!("{name} is {}, but the clue there is {}", symbol(digit), symbol(clue))
        }
        None => format!(
            "{name} is {}, but its candidates are [{}]",
            symbol(digit),
            digits(sudoku.candidates[cell]).map(symbol).join(" ")
        ),
    }
}

/// Two cells of one house with the same digit.
fn first_repeat(sudoku: &Sudoku, digit_at: impl Fn(usize) -> Option<u32>) -> Option<String> {
    let geometry = sudoku.geometry;
    for (house, cells) in geometry.houses().iter().enumerate() {
        let mut seen = 0u32;
        for (cell, digit) in cells.iter().filter_map(|&cell| Some((cell, digit_at(cell)?))) {
            if seen & 1 << digit != 0 {
                let first = *cells.iter().find(|&&other| digit_at(other) == Some(digit))?;
                let [first, second] = [first, cell].map(|cell| geometry.cell_name(cell));
                return Some(format!(
                    "{first} and {second} are both {}, in {}",
                    sudoku.alphabet.symbol(digit),
                    geometry.house_name(house)
                ));
            }
            seen |= 1 << digit;
        }
    }
    None
}
