//! The blocking-clause loop: solve, forbid that answer, solve again.

use super::Run;
use crate::base::budget::Halt;
use crate::solver::sat::{Cnf, Lit, Solver};

/// Lists of literals that fix the answer: exactly one of each list is true. Helper variables are not
/// among them, since blocking on those would count one answer several times.
pub(super) type Choices = Vec<Vec<Lit>>;

/// An answer, as the position of the true literal in each choice. Answers sort as their solutions do.
pub(super) type Picks = Vec<u32>;

pub(super) struct BlockingLoop<'a> {
    solver: Solver,
    choices: &'a Choices,
    /// It is assumed for as long as that gives answers.
    pub(super) hunch: Option<Lit>,
}

impl<'a> BlockingLoop<'a> {
    pub(super) fn new(cnf: &Cnf, choices: &'a Choices, run: Run) -> Result<Self, Halt> {
        Ok(Self { solver: Solver::new(run.solver, cnf, run.budget)?, choices, hunch: None })
    }

    pub(super) fn block(&mut self, picks: &Picks) {
        self.solver
            .add(self.choices.iter().zip(picks).map(|(choice, &pick)| !choice[pick as usize]));
    }

    /// An answer that has not been blocked, which is blocked from now on.
    pub(super) fn next_answer(&mut self) -> Result<Option<Picks>, Halt> {
        if let Some(hunch) = self.hunch
            && !self.solver.solve_assuming(&[hunch])?
        {
            self.solver.add([!hunch]);
            self.hunch = None;
        }
        if self.hunch.is_none() && !self.solver.solve()? {
            return Ok(None);
        }
        let pick = |choice: &Vec<Lit>| {
            choice.iter().take_while(|&&lit| !self.solver.value(lit)).count() as u32
        };
        let picks = self.choices.iter().map(pick).collect();
        self.block(&picks);
        Ok(Some(picks))
    }
}
