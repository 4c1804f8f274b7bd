//! Latin squares.

use crate::kit::grid::generate::shapes::latin_square;
use crate::kit::grid::prelude::*;

/// The numbers from 1 to a square grid's side.
pub(crate) const SQUARE_NUMBERS: Layer = Layer::numbers(|size| size.rows as u32);

/// Each row and column has each of [`SQUARE_NUMBERS`] once.
pub(crate) struct LatinSquare;

impl Rule for LatinSquare {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "Write the numbers from 1 to the grid's size once in every row and column.")
    }

    fn parts(&self, parts: &mut Parts) {
        for (side, index, line) in parts.on(&SQUARE_NUMBERS).size.lines() {
            parts.all_different(&line, |language| line_name(side, index, language));
        }
    }

    /// Leaving out the numbers that givens take keeps the formula of a large grid small.
    fn domains(&self, board: &Board) -> Vec<(usize, Vec<u32>)> {
        let (size, variables) = (board.size, board.layer(&SQUARE_NUMBERS).1);
        let given = |cell| board.number(Place::Given(variables.start + cell));
        let taken = |(.., line): (_, _, Vec<usize>)| {
            line.into_iter().filter_map(given).fold(0u128, |all, it| all | 1 << it)
        };
        let taken = size.lines().map(taken).collect_vec();
        let free = |cell: usize| {
            let taken = taken[cell / size.rows] | taken[size.rows + cell % size.rows];
            let all = (1..=size.rows as u32).filter(|number| taken >> number & 1 == 0);
            given(cell).map_or_else(|| all.collect(), |number| vec![number])
        };
        variables.clone().zip(size.cells().map(free)).collect()
    }

    fn check(&self, filled: Filled) -> Checked {
        let filled = filled.on(&SQUARE_NUMBERS);
        filled.board.size.lines().try_for_each(|(side, index, line)| {
            filled.distinct(
                &line,
                |cell| filled.get(cell),
                || line_name(side, index, filled.language),
            )
        })
    }

    fn houses(&self, board: &Board) -> Vec<Vec<usize>> {
        board.size.lines().map(|(.., line)| line).collect()
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        Some(latin_square(board.size.rows, draft.random))
    }
}
