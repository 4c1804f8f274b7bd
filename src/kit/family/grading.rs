//! Brings a new puzzle within a range of ratings.

use std::ops::RangeInclusive;

use super::{FRUITLESS_DRAWS, Puzzle};
use crate::base::budget::{Budget, Halt};
use crate::base::language::Language;
use crate::kit::deduction::{Deducer, Difficulty, Grade, Rating};

/// A unique puzzle's rating by its rules, or if that is above `ceiling`, the variables that are open by then.
pub(crate) fn rating_by_rules(
    ceiling: Difficulty,
    puzzle: &dyn Puzzle,
    solution: &[u32],
    budget: Budget,
) -> Result<Result<Rating, Vec<usize>>, Halt> {
    let book = puzzle.rulebook(solution, Language::Wordless)?;
    let mut deducer = Deducer::new(&book, &[], budget)?;
    Ok(deducer.rate(solution, ceiling)?.ok_or_else(|| deducer.open_variables().collect()))
}

/// The puzzle's rating by its rules, if that is within `range`. While it is too hard, `ease` is given the
/// variables that were still open, adds a clue, and says whether it could.
pub(crate) fn rated_within<P: Puzzle>(
    range: &RangeInclusive<Difficulty>,
    puzzle: &mut P,
    solution: &[u32],
    budget: Budget,
    mut ease: impl FnMut(&mut P, &[usize]) -> bool,
) -> Result<Option<Rating>, Halt> {
    loop {
        match rating_by_rules(*range.end(), puzzle, solution, budget)? {
            Ok(rating) => return Ok(range.contains(&rating.difficulty).then_some(rating)),
            Err(open) if ease(puzzle, &open) => {}
            Err(_) => return Ok(None),
        }
    }
}

/// After how many draws a grade is taken to be out of reach. A draw's work grows about as the square of its cells.
pub(crate) fn patience(is_graded: bool, cells: usize) -> u64 {
    if is_graded {
        (2_000_000 / (cells as u64).pow(2).max(1)).clamp(200, 2000)
    } else {
        FRUITLESS_DRAWS
    }
}

/// What to try when no puzzle of a grade turns up. `size` names the settings that make a puzzle larger.
pub(crate) fn advice(grade: Grade, size: &str) -> String {
    let change = if grade == Grade::Easy { "smaller" } else { "larger" };
    format!(
        "{} ones are rare or missing here, so try another ⟨grade⟩ or a {change} {size}",
        grade.as_str()
    )
}
