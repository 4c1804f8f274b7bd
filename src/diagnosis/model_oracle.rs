//! One incremental solver on the bare rules, with the clues as assumptions.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Fact, Oracle, Version};
use crate::budget::Halt;
use crate::model::{Compiled, Int};
use crate::sat::{Lit, Solver};
use crate::search::{Run, Solution, Statement};

pub(crate) struct ModelOracle<F> {
    compiled: Compiled,
    answer: Vec<Int>,
    solver: Solver,
    /// What a clue says about the answer.
    meaning: F,
}

impl<F: Fn(Version) -> Vec<Fact>> ModelOracle<F> {
    /// Each answer variable of `rules` must have a literal for each value, as those of an all-different do.
    pub(crate) fn new(mut rules: Statement, meaning: F, run: Run) -> Result<Self, Halt> {
        let compiled = rules.compile(run)?;
        Ok(Self {
            solver: Solver::new(run.solver, &compiled.cnf, run.budget)?,
            compiled,
            answer: rules.answer,
            meaning,
        })
    }

    fn literals(&mut self, facts: impl IntoIterator<Item = Fact>) -> Vec<Lit> {
        let literal = |fact: Fact| {
            self.compiled
                .literal(self.answer[fact.variable].is(fact.value.into()))
                .with_sign(fact.is_equal)
        };
        facts.into_iter().map(literal).collect()
    }

    fn assumptions(&mut self, clues: &[Version]) -> Vec<Lit> {
        self.literals(clues.iter().flat_map(|&version| (self.meaning)(version)).collect_vec())
    }
}

impl<F: Fn(Version) -> Vec<Fact>> Oracle for ModelOracle<F> {
    fn solutions(
        &mut self,
        clues: &[Version],
        facts: &[Fact],
        wanted: usize,
    ) -> Result<Vec<Solution>, Halt> {
        // Blocking clauses hold only under this literal, so that they can be retired.
        let is_current = self.solver.fresh();
        let assumptions =
            [self.assumptions(clues), self.literals(facts.iter().copied()), vec![is_current]]
                .concat();
        let mut found = Vec::new();
        while found.len() < wanted && self.solver.solve_assuming(&assumptions)? {
            let value =
                |&variable| self.compiled.value(variable, |lit| self.solver.value(lit)) as u32;
            let solution: Solution = self.answer.iter().map(value).collect();
            let differs = self.literals(
                solution.iter().enumerate().map(|(variable, &value)| Fact::is_not(variable, value)),
            );
            self.solver.add(differs.into_iter().chain([!is_current]));
            found.push(solution);
        }
        self.solver.add([!is_current]);
        Ok(found)
    }

    fn suspects(&mut self, clues: &[Version]) -> Result<Vec<Version>, Halt> {
        let assumptions = self.assumptions(clues);
        let core: HashSet<Lit> =
            self.solver.core(&assumptions)?.unwrap_or(assumptions).into_iter().collect();
        Ok(clues
            .iter()
            .copied()
            .filter(|&version| self.assumptions(&[version]).iter().any(|lit| core.contains(lit)))
            .collect())
    }
}
