//! Puzzles whose solutions are only the best of the answers that obey their rules.

use num_bigint::BigUint;

use super::Puzzle;
use crate::solver::search::Run;

pub(crate) trait Objective {
    /// The word for what makes a solution better than other answers: `shortest`.
    fn superlative(&self) -> &'static str;

    /// How an answer that passes `check` falls short of the solution `best`, if it does.
    fn shortfall(&self, answer: &[u32], best: &[u32]) -> Option<String>;

    /// How many answers obey the rules, whether or not they are the best, if that is quick to find.
    fn count_rivals(&self, _run: Run) -> Option<BigUint> {
        None
    }
}

impl dyn Puzzle + '_ {
    /// `solution`, or `shortest solution` where only the best answers count.
    pub(crate) fn solution_noun(&self) -> String {
        self.objective().map_or("solution".into(), |it| format!("{} solution", it.superlative()))
    }

    pub(crate) fn shortfall(&self, answer: &[u32], best: &[u32]) -> Option<String> {
        self.objective()?.shortfall(answer, best)
    }
}
