//! Puzzles whose solutions have variables that their lines do not show.

use super::{Modelled, Puzzle};
use crate::base::budget::Halt;
use crate::solver::search::{Run, Solution};

pub(crate) trait HiddenVariables: Modelled {
    /// An answer that was read from a `line`, with the hidden variables that make it a solution, if some do.
    fn completed(&self, answer: Solution, run: Run) -> Result<Solution, Halt>;

    /// The line with the variables that it hides, as certificates list it. `read_answers` reads it too.
    fn whole_line(&self, solution: &[u32]) -> String;

    /// The same as `check`, where that may need a search that can be stopped.
    fn check_by_search(&self, solution: &[u32], _run: Run) -> Result<Result<(), String>, Halt> {
        Ok(self.check(solution))
    }
}

/// The same for any puzzle, whether or not it hides variables.
impl dyn Puzzle + '_ {
    pub(crate) fn completed(&self, answer: Solution, run: Run) -> Result<Solution, Halt> {
        match self.hidden_variables() {
            Some(hidden) => hidden.completed(answer, run),
            None => Ok(answer),
        }
    }

    pub(crate) fn whole_line(&self, solution: &[u32]) -> String {
        self.hidden_variables().map_or_else(|| self.line(solution), |it| it.whole_line(solution))
    }

    pub(crate) fn check_by_search(
        &self,
        solution: &[u32],
        run: Run,
    ) -> Result<Result<(), String>, Halt> {
        match self.hidden_variables() {
            Some(hidden) => hidden.check_by_search(solution, run),
            None => Ok(self.check(solution)),
        }
    }
}
