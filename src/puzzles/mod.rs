//! The puzzles.

mod change;
mod sudoku;
