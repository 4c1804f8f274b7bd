//! Which engine suits a question about a Sudoku.

use super::Sudoku;
use super::reduce::reduce;
use crate::kit::family::{EngineName, Question};

/// This many classic puzzles at the start of a batch are solved by SAT. The choice cannot depend on
/// the length of the batch, which is not known in advance for a pipe.
const SOLVED_BY_SAT: usize = 100;
/// A grid that keeps this many cells open may take a long search, at which SAT is quicker.
const MANY_OPEN_CELLS: usize = 300;
/// With a greater share of its cells open, in percent, a grid has solutions enough to find at once.
const SPARSE_PERCENT: usize = 62;

pub(super) fn suited_engine(sudoku: &Sudoku, question: Question, position: usize) -> EngineName {
    let is_native = sudoku.is_variant()
        || question.enumerates()
        || (sudoku.is_classic() && position >= SOLVED_BY_SAT)
        || (sudoku.geometry.size() > 9 && has_short_search(sudoku));
    if is_native { EngineName::Native } else { EngineName::Sat }
}

/// Loading clauses outlasts a short search. Where no search is needed, SAT has none to load.
fn has_short_search(sudoku: &Sudoku) -> bool {
    let open = reduce(sudoku).into_iter().flatten().filter(|set| !set.is_power_of_two()).count();
    (1..MANY_OPEN_CELLS).contains(&open) || 100 * open > SPARSE_PERCENT * sudoku.geometry.cells()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::sudoku::Geometry;

    /// The engine for a grid of square boxes whose first `rows` rows are blank.
    fn engine(side: usize, rows: usize) -> EngineName {
        let mut sudoku = Sudoku::empty(Geometry::with_boxes(side, side).unwrap());
        let size = side * side;
        for (cell, set) in sudoku.candidates.iter_mut().enumerate().skip(rows * size) {
            *set = 1 << ((cell / size * side + cell / size / side + cell) % size);
        }
        suited_engine(&sudoku, Question::Unique, 0)
    }

    #[test]
    fn a_large_grid_is_for_sat_if_it_is_settled_or_may_be_hard() {
        use EngineName::{Native, Sat};
        assert_eq!([1, 5, 15, 25].map(|rows| engine(5, rows)), [Sat, Native, Sat, Native]);
        assert_eq!([1, 4, 9].map(|rows| engine(3, rows)), [Sat; 3]);
    }
}
