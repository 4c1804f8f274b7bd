//! How a person solves a puzzle: by its family's named techniques if it has any, and else by its rules.
//! Each function takes the puzzle's only solution.

use super::Puzzle;
use crate::budget::{Budget, Halt};
use crate::deduction::{Deduction, Difficulty, Rating, Solver};
use crate::diagnosis::Fact;
use crate::error::Error;
use crate::language::Language;

/// Solves a puzzle with named techniques.
pub(crate) trait Rater {
    fn rate(&self, solution: &[u32], budget: Budget) -> Result<Rating, Halt>;

    /// The `most` next steps, each the easiest there is, after a player's `entries`, which must be right.
    fn deductions(
        &self,
        entries: &[Fact],
        solution: &[u32],
        most: usize,
        language: Language,
        budget: Budget,
    ) -> Result<Vec<Deduction>, Halt>;
}

/// `None` for a puzzle that can be neither rated nor explained.
pub(crate) fn rating(
    puzzle: &dyn Puzzle,
    solution: &[u32],
    budget: Budget,
) -> Result<Option<Rating>, Halt> {
    if let Some(rater) = puzzle.rater() {
        return rater.rate(solution, budget).map(Some);
    }
    let Ok(book) = puzzle.rulebook(solution, Language::English) else { return Ok(None) };
    Solver::new(&book, &[], budget)?.rate(solution, Difficulty::MOST)
}

/// The rating by the rules alone, whatever techniques the family has.
pub(crate) fn rating_by_rules(
    puzzle: &dyn Puzzle,
    solution: &[u32],
    budget: Budget,
) -> Result<Rating, Halt> {
    let book = puzzle.rulebook(solution, Language::English)?;
    let rating = Solver::new(&book, &[], budget)?.rate(solution, Difficulty::MOST)?;
    Ok(rating.ok_or_else(|| Error::fault("a rating is off its scale"))?)
}

/// Every step from the start, and their rating.
pub(crate) fn path(
    puzzle: &dyn Puzzle,
    solution: &[u32],
    language: Language,
    budget: Budget,
) -> Result<Option<(Rating, Vec<Deduction>)>, Halt> {
    if let Some(rater) = puzzle.rater() {
        let steps = rater.deductions(&[], solution, usize::MAX, language, budget)?;
        return Ok(Some((
            steps.iter().fold(Rating::SOLVED, |all, step| all.with(step.rating)),
            steps,
        )));
    }
    let Ok(book) = puzzle.rulebook(solution, language) else { return Ok(None) };
    let mut solver = Solver::new(&book, &[], budget)?;
    let steps = std::iter::from_fn(|| solver.deduce(solution, true).transpose());
    let steps = steps.collect::<Result<_, _>>()?;
    Ok(Some((solver.rating(), steps)))
}
