//! The rules of N-queens, applied to a finished board.

use super::{Queens, Square};
use crate::base::language::{Language, tr};
use crate::base::text::{cell_name, counted};
use crate::kit::family::Violation;

pub(super) fn check(queens: &Queens, solution: &[u32]) -> Result<(), String> {
    let size = queens.size;
    if solution.len() != size {
        let rows = counted(solution.len(), "row");
        return Err(format!("the answer has {rows}, but the board has {size}"));
    }
    let shifted = || Vec::from_iter(solution.iter().map(|column| column.saturating_add(1)));
    if solution.contains(&0) && check(queens, &shifted()).is_ok() {
        return Err("it is right if columns count from 0, but they count from 1".into());
    }
    if let Some(row) = solution.iter().position(|&column| column == 0 || column as usize > size) {
        let (row, column) = (row + 1, solution[row]);
        return Err(format!("row {row} has column {column}, but columns go from 1 to {size}"));
    }
    if let Some(&(row, column)) =
        queens.placed.iter().find(|&&(row, column)| solution[row] as usize != column + 1)
    {
        return Err(format!("the queen placed at {} is missing", cell_name(row, column)));
    }
    let squares = solution.iter().map(|&column| column as usize - 1).enumerate();
    if let Some(violation) = first_violation(queens, squares, Language::English) {
        return Err(violation.sentence);
    }
    if queens.is_up_to_symmetry && least_image(solution) != solution {
        return Err("a rotation or mirror image of this board comes before it".into());
    }
    Ok(())
}

/// Describes the first of `squares` that is blocked, excluded, or attacked by an earlier one.
pub(super) fn first_violation(
    queens: &Queens,
    squares: impl Iterator<Item = Square> + Clone,
    language: Language,
) -> Option<Violation> {
    let size = queens.size;
    let lines = |(row, column): Square| [row, column, row + column, row + size - column];
    let mut is_taken = [(); 4].map(|()| vec![false; 2 * size]);
    for square in squares.clone() {
        if queens.is_closed(square) {
            let queen = cell_name(square.0, square.1);
            let sentence = match queens.blocked.contains(&square) {
                true => tr!(language, "the queen at {queen} is on a blocked square", queen),
                false => tr!(language, "the queen at {queen} is on an excluded diagonal", queen),
            };
            let clue = Some(queens.closing_clue(square));
            return Some(Violation::at(sentence, vec![queens.spot(square)], clue));
        }
        for (kind, line) in lines(square).into_iter().enumerate() {
            if std::mem::replace(&mut is_taken[kind][line], true) {
                let other = squares.clone().find(|&other| lines(other)[kind] == line)?;
                let [first, second] = [other, square].map(|(row, column)| cell_name(row, column));
                let sentence = match kind {
                    0 => tr!(
                        language,
                        "the queens at {first} and {second} share a row",
                        first,
                        second
                    ),
                    1 => tr!(
                        language,
                        "the queens at {first} and {second} share a column",
                        first,
                        second
                    ),
                    _ => tr!(
                        language,
                        "the queens at {first} and {second} share a diagonal",
                        first,
                        second
                    ),
                };
                let spots = vec![queens.spot(other), queens.spot(square)];
                return Some(Violation::at(sentence, spots, None));
            }
        }
    }
    None
}

/// The least of the eight rotations and mirror images of a board that has one queen in each column.
pub(super) fn least_image(solution: &[u32]) -> Vec<u32> {
    let size = solution.len() as u32;
    let mut board = solution.to_vec();
    let mut least = board.clone();
    for _ in 0..4 {
        let mut turned = vec![0; board.len()];
        for (row, &column) in (0..).zip(&board) {
            turned[column as usize - 1] = size - row;
        }
        let mirrored = turned.iter().map(|column| size + 1 - column).collect();
        least = least.min(mirrored).min(turned.clone());
        board = turned;
    }
    least
}
