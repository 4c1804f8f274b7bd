//! Which engine suits a question about a Sudoku.

use std::cell::Cell;

use super::Sudoku;
use super::backtrack::backtrack;
use crate::budget::Halt;
use crate::family::{EngineName, Question};

/// This many classic puzzles at the start of a batch are solved by SAT. The choice cannot depend on
/// the length of the batch, which is not known in advance for a pipe.
const SOLVED_BY_SAT: usize = 100;
/// The work of a trial, in cells looked at: about a tenth of a second, and about a millisecond.
const LONGEST_TRIAL: usize = 20_000_000;
const SHORTEST_TRIAL: usize = 200_000;
/// SAT finds a further solution in about the time of this many backtracking steps.
const STEPS_PER_SOLUTION: usize = 40;
/// Fewer solutions than this say too little about the rest.
const SAMPLE: usize = 50;

pub(super) fn suited_engine(sudoku: &Sudoku, question: Question, position: usize) -> EngineName {
    if sudoku.is_classic() && (question.enumerates() || position >= SOLVED_BY_SAT) {
        EngineName::Native
    } else if question.enumerates() && backtracks_well(sudoku, question.limit(), position) {
        EngineName::Backtrack
    } else {
        EngineName::Sat
    }
}

/// Backtracks for a fixed number of steps, to see whether it finishes or finds solutions faster than SAT would.
fn backtracks_well(sudoku: &Sudoku, limit: Option<u64>, position: usize) -> bool {
    // Later puzzles get shorter trials, so that trials add little to a batch of hard ones.
    let work = (LONGEST_TRIAL / (position + 1)).max(SHORTEST_TRIAL);
    let ruled_cells: usize = sudoku.rules.iter().flat_map(|rule| &rule.groups).map(Vec::len).sum();
    let most_steps = work / (sudoku.geometry.cells() + 4 * ruled_cells);
    let (steps, mut found, mut steps_to_first) = (Cell::new(0), 0, 0);
    let step = || {
        steps.set(steps.get() + 1);
        if steps.get() > most_steps { Err(Halt::OutOfTime) } else { Ok(()) }
    };
    let end = backtrack(sudoku, &step, &mut |_| {
        found += 1;
        if found == 1 {
            steps_to_first = steps.get();
        }
        if Some(found as u64) == limit { Err(Halt::Enough) } else { Ok(()) }
    });
    end != Err(Halt::OutOfTime)
        || (found >= SAMPLE && most_steps - steps_to_first <= found * STEPS_PER_SOLUTION)
}
