//! How a person solves a puzzle: by its family's named techniques if it has any, and else by its rules.
//! Each function takes the puzzle's only solution.

use super::Puzzle;
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::base::language::Language;
use crate::kit::deduction::{Deducer, Deduction, Difficulty, Grade, Rating, Rulebook};
use crate::solver::diagnosis::Fact;

/// Work is counted and not timed, so that a seed always gives the same output. These take about a third of a
/// second and three seconds on a large Sudoku.
const WORK_FOR_A_LABEL: u64 = 100_000_000;
const WORK_FOR_A_PATH: u64 = 1_000_000_000;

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

/// The rating by the family's techniques, or `by_rules` whatever techniques it has.
pub(crate) fn rating(
    puzzle: &dyn Puzzle,
    solution: &[u32],
    by_rules: bool,
    budget: Budget,
) -> Result<Rating, Halt> {
    if let Some(rater) = puzzle.rater().filter(|_| !by_rules) {
        return rater.rate(solution, budget);
    }
    let book = puzzle.rulebook(solution, Language::Wordless)?;
    let rating = Deducer::new(&book, &[], budget)?.rate(solution, Difficulty::MOST)?;
    Ok(rating.ok_or_else(|| Error::fault("a rating is off its scale"))?)
}

/// The rating as a label, which must not hold up the puzzle. If the work runs out once the puzzle is known to
/// have the hardest grade, it is an estimate. `None` if it runs out earlier, or the puzzle cannot be rated.
pub(crate) fn quick_rating(
    puzzle: &dyn Puzzle,
    solution: &[u32],
    budget: Budget,
) -> Result<Option<Rating>, Halt> {
    if let Some(rater) = puzzle.rater() {
        return rater.rate(solution, budget).map(Some);
    }
    let Ok(book) = puzzle.rulebook(solution, Language::Wordless) else { return Ok(None) };
    if_quick(&book, WORK_FOR_A_LABEL, budget, |deducer| {
        match deducer.rate(solution, Difficulty::MOST) {
            Err(Halt::Enough) if deducer.rating().difficulty.grade() == Grade::Diabolical => {
                Ok(Some(Rating { is_estimate: true, ..deducer.rating() }))
            }
            rating => rating,
        }
    })
}

/// Every step from the start, and their rating. `None` if the puzzle cannot be rated, or that is too much work.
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
    if_quick(&book, WORK_FOR_A_PATH, budget, |deducer| {
        let steps = deducer.path(solution)?;
        Ok(Some((deducer.rating(), steps)))
    })
}

/// What `solve` gives within `work` and half of the time that is left. The caller needs the other half.
fn if_quick<T>(
    book: &Rulebook,
    work: u64,
    budget: Budget,
    solve: impl FnOnce(&mut Deducer) -> Result<Option<T>, Halt>,
) -> Result<Option<T>, Halt> {
    let deducer = Deducer::new(book, &[], budget.fraction(0.5));
    match deducer.and_then(|deducer| solve(&mut deducer.working_at_most(work))) {
        Err(Halt::Enough | Halt::OutOfTime) => Ok(None),
        found => found,
    }
}
