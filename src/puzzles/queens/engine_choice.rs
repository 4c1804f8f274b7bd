//! Which engine suits a question about a board.

use std::ops::Range;

use super::Queens;
use super::native::{Native, SearchSize, search_size};
use crate::kit::family::{EngineName, Question};

/// A larger empty board is solved by formula.
const LARGEST_EMPTY_FOR_SAT: usize = 10;
/// With no more rows to fill than this, the native search takes a millisecond at most.
const FEW_ROWS: usize = 10;
/// With more, a search in row order can take minutes to reach its first solution.
const MANY_ROWS: usize = 28;
/// The SAT engine's cost for each square, in native search steps: once to start, and for each solution.
const SAT_START: f64 = 5000.0;
const SAT_SOLUTION: f64 = 400.0;
/// A small sample can miss rare solutions, so a search of these many steps gets a second, larger one.
const DOUBTFUL_STEPS: Range<f64> = 2e7..1e11;
const SMALL_SAMPLE: usize = 2000;
const LARGE_SAMPLE: usize = 40_000;

pub(super) fn suited_engine(queens: &Queens, question: Question) -> EngineName {
    let is_native = if question == Question::Candidates {
        queens.size.saturating_sub(queens.placed.len()) <= FEW_ROWS && Native::new(queens).is_ok()
    } else if queens.is_empty() {
        question.enumerates() || queens.size > LARGEST_EMPTY_FOR_SAT
    } else {
        question.enumerates() && native_is_quicker(queens, question.limit())
    };
    if is_native { EngineName::Native } else { EngineName::Sat }
}

/// The native search is far quicker for each solution, but SAT sees dead ends in later rows sooner.
fn native_is_quicker(queens: &Queens, limit: Option<u64>) -> bool {
    let open_rows = queens.size.saturating_sub(queens.placed.len());
    if Native::new(queens).is_err() {
        return false;
    } else if open_rows <= FEW_ROWS {
        return true;
    }
    let is_quicker = |SearchSize { steps, solutions }| {
        let sat_steps = |found| queens.size.pow(2) as f64 * (SAT_START + SAT_SOLUTION * found);
        match limit.map(|limit| limit as f64).filter(|&limit| limit < solutions) {
            Some(limit) => open_rows <= MANY_ROWS && steps * limit / solutions <= sat_steps(limit),
            None => steps <= sat_steps(solutions),
        }
    };
    let size = search_size(queens, SMALL_SAMPLE);
    let is_doubtful = DOUBTFUL_STEPS.contains(&size.steps);
    is_quicker(size) || (is_doubtful && is_quicker(search_size(queens, LARGE_SAMPLE)))
}
