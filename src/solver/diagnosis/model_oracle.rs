//! One incremental solver on a model's rules, with its clues as assumptions.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Clue, ClueSolver, ClueVersion, Fact, Oracle, Query, Removal};
use crate::base::budget::Halt;
use crate::solver::model::{Constraint, Int, Model, compile_rules};
use crate::solver::sat::Lit;
use crate::solver::search::{IncrementalSolver, Run, Solution};

struct ModelOracle {
    solver: IncrementalSolver,
    answer: Vec<Int>,
    /// For each clue, the literal that switches it on, and what it could be changed to.
    clues: Vec<(Lit, Vec<Fact>)>,
}

impl<'a> ClueSolver<'a> {
    /// The clues are those of `model`, whose objectives are ignored. A clue that gives an answer
    /// variable some values can be changed to any other, which `change_name` then names.
    pub(crate) fn of_model(
        model: &Model,
        change_name: impl Fn(Fact) -> String,
        run: Run<'a>,
    ) -> Result<Self, Halt> {
        let solver = IncrementalSolver::new(compile_rules(model, run.budget)?, run)?;
        let mut oracle = ModelOracle { solver, answer: model.answer.clone(), clues: Vec::new() };
        let mut clues = Vec::new();
        for (name, constraint) in model.clues() {
            let others = other_values(model, constraint).unwrap_or_default();
            let changes = others.iter().map(|&fact| change_name(fact)).collect();
            clues.push(Clue { name: name.into(), removal: Removal::Possible, changes });
            oracle.clues.push((oracle.solver.selector(constraint)?, others));
        }
        Ok(Self { clues, oracle: Box::new(oracle), budget: run.budget })
    }
}

fn other_values(model: &Model, clue: &Constraint) -> Option<Vec<Fact>> {
    const MOST: usize = 10_000;
    let allowed = clue.as_clause().filter(|all| all.iter().all(|each| each.is_equal))?;
    let subject = allowed.iter().map(|each| each.variable).all_equal_value().ok()?;
    let variable = model.answer.iter().position(|&answer| answer == subject)?;
    let others = model.values(subject).filter(|&value| !allowed.contains(&subject.is(value)));
    let others = others.take(MOST + 1).map(|value| Fact::is(variable, value as u32)).collect_vec();
    (others.len() <= MOST).then_some(others)
}

impl ModelOracle {
    fn fact_selector(&mut self, fact: Fact) -> Result<Lit, Halt> {
        self.solver.selector(&fact.condition(&self.answer).into())
    }

    fn selectors(&mut self, clues: &[ClueVersion]) -> Result<Vec<Lit>, Halt> {
        let selector = |&ClueVersion { clue, change }: &ClueVersion| match change {
            None => Ok(self.clues[clue].0),
            Some(change) => self.fact_selector(self.clues[clue].1[change]),
        };
        clues.iter().map(selector).collect()
    }
}

impl Oracle for ModelOracle {
    fn solutions(&mut self, Query { clues, facts, wanted }: Query) -> Result<Vec<Solution>, Halt> {
        let mut assumptions = self.selectors(clues)?;
        for &fact in facts {
            assumptions.push(self.fact_selector(fact)?);
        }
        // Blocking clauses hold only under this literal, so that they can be retired.
        let is_current = self.solver.fresh();
        assumptions.push(is_current);
        let mut found = Vec::new();
        while found.len() < wanted
            && let Some(values) = self.solver.solve(&assumptions)?
        {
            found.push(values.of(&self.answer));
            self.solver.block_last(&self.answer, is_current);
        }
        self.solver.add([!is_current]);
        Ok(found)
    }

    fn core(&mut self, clues: &[ClueVersion]) -> Result<Vec<ClueVersion>, Halt> {
        let selectors = self.selectors(clues)?;
        let Some(core) = self.solver.core(&selectors)? else { return Ok(clues.to_vec()) };
        let core: HashSet<Lit> = core.into_iter().collect();
        let in_core = clues.iter().zip(selectors).filter(|(_, selector)| core.contains(selector));
        Ok(in_core.map(|(&version, _)| version).collect())
    }
}
