//! Which engine suits a question about a Sudoku.

use super::Sudoku;
use crate::kit::family::{EngineName, Question};

/// This many classic puzzles at the start of a batch are solved by SAT. The choice cannot depend on
/// the length of the batch, which is not known in advance for a pipe.
const SOLVED_BY_SAT: usize = 100;

pub(super) fn suited_engine(sudoku: &Sudoku, question: Question, position: usize) -> EngineName {
    if sudoku.is_variant()
        || question.enumerates()
        || (sudoku.is_classic() && position >= SOLVED_BY_SAT)
    {
        EngineName::Native
    } else {
        EngineName::Sat
    }
}
