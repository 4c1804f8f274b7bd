//! The rules of Sudoku, applied to a finished grid.

use itertools::Itertools;

use super::{Sudoku, digits};
use crate::base::language::{Language, tr};
use crate::base::text::counted;
use crate::kit::family::Violation;
use crate::kit::scene::Spot;

const LISTED_CELLS: usize = 25;

pub(super) fn check(sudoku: &Sudoku, solution: &[u32]) -> Result<(), String> {
    let geometry = sudoku.geometry;
    if !sudoku.is_variant() && is_right_classic_grid(sudoku, solution) {
        return Ok(());
    }
    if ![geometry.cells(), sudoku.candidates.len()].contains(&solution.len()) {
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
    let mut whole = solution.to_vec();
    whole.resize(sudoku.candidates.len(), 0);
    match first_violation(sudoku, &whole, Language::English) {
        Some(violation) => Err(violation.sentence),
        None if whole.len() > solution.len() => {
            Err("no values of the extra variables complete this grid".into())
        }
        None => Ok(()),
    }
}

impl Sudoku {
    /// What the clues break as they stand.
    pub(super) fn plain_violation(&self, language: Language) -> Option<Violation> {
        if let Some(variable) = self.candidates.iter().position(|&set| set == 0) {
            let sentence =
                tr!(language, "{cell} has no candidate", cell = self.board().name(variable));
            return Some(self.violation_at(variable, sentence));
        }
        let givens = (0..self.candidates.len()).map(|cell| self.clue(cell).unwrap_or(0));
        first_violation(self, &givens.collect_vec(), language)
    }

    /// One of the clue that a variable has.
    pub(super) fn violation_at(&self, variable: usize, sentence: String) -> Violation {
        Violation::at(sentence, vec![self.spot(variable)], Some(self.clue_id(variable)))
    }
}

/// A rule that `grid` breaks already, though it may have empty cells, which are 0.
fn first_violation(sudoku: &Sudoku, grid: &[u32], language: Language) -> Option<Violation> {
    first_repeat(sudoku, language, |cell| Some(grid[cell]).filter(|&digit| digit != 0)).or_else(
        || {
            let mut groups = sudoku
                .rules
                .iter()
                .flat_map(|rule| rule.groups.iter().map(move |group| (rule, group)));
            let (rule, group) = groups.find(|(rule, group)| !rule.allows(group, grid))?;
            let entry = |&cell: &usize| {
                format!("{} = {}", sudoku.board().name(cell), sudoku.symbol(grid[cell]))
            };
            // A rule on a whole grid is told by its own cells, and its sentence.
            let shown = if group.len() > LISTED_CELLS { &rule.cells } else { group };
            let entries = shown.iter().filter(|&&cell| grid[cell] != 0).map(entry).join(", ");
            let digits = match shown.len() {
                count if count > LISTED_CELLS || count == 0 => tr!(language, "these digits"),
                _ if entries.is_empty() => tr!(language, "any digits"),
                _ => entries,
            };
            let mut letters = language.text(rule.kind.demand).trim_end_matches(['.', '。']).chars();
            let demand = String::from_iter(letters.next()?.to_lowercase().chain(letters));
            let sentence = tr!(
                language,
                "`{rule}` cannot have {digits}: {demand}",
                rule = rule.name(),
                digits,
                demand
            );
            let at_fault = if shown.is_empty() { group } else { shown };
            let spots = at_fault.iter().map(|&cell| sudoku.spot(cell)).collect();
            Some(Violation { sentence, gist: Some(demand), spots, clue: Some(rule.id()) })
        },
    )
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
    let (name, size) = (sudoku.board().name(cell), sudoku.geometry.size());
    let symbol = |digit| sudoku.symbol(digit);
    match sudoku.clue(cell) {
        _ if digit == 0 => format!("{name} is empty"),
        _ if digit as usize > size => {
            let (lowest, highest) = sudoku.geometry.values().into_inner();
            format!(
                "{name} is {}, but values go from {lowest} to {highest}",
                sudoku.geometry.value(digit)
            )
        }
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
fn first_repeat(
    sudoku: &Sudoku,
    language: Language,
    digit_at: impl Fn(usize) -> Option<u32>,
) -> Option<Violation> {
    let geometry = sudoku.geometry;
    for (house, cells) in geometry.houses().iter().enumerate() {
        let mut seen = 0u32;
        for (cell, digit) in cells.iter().filter_map(|&cell| Some((cell, digit_at(cell)?))) {
            if seen & 1 << digit != 0 {
                let first = *cells.iter().find(|&&other| digit_at(other) == Some(digit))?;
                let spots = vec![Spot::Cell(first), Spot::Cell(cell)];
                let [first, second] = [first, cell].map(|cell| geometry.cell_name(cell));
                let (digit, house) = (sudoku.symbol(digit), geometry.house_in(house, language));
                let sentence = tr!(
                    language,
                    "{first} and {second} are both {digit}, in {house}",
                    first,
                    second,
                    digit,
                    house
                );
                return Some(Violation::at(sentence, spots, None));
            }
            seen |= 1 << digit;
        }
    }
    None
}
