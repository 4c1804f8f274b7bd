//! One SAT solver that answers many questions about a model, and keeps what it has learnt between them.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Run;
use crate::base::budget::Halt;
use crate::solver::model::{Compiled, Constraint, Int, Sum, Values};
use crate::solver::sat::{Lit, Solver};

pub(crate) struct IncrementalSolver {
    compiled: Compiled,
    solver: Solver,
}

impl IncrementalSolver {
    pub(crate) fn new(compiled: Compiled, run: Run) -> Result<Self, Halt> {
        Ok(Self { solver: Solver::new(run.solver, &compiled.cnf, run.budget)?, compiled })
    }

    /// A literal that makes `constraint` hold in each solve that assumes it.
    pub(crate) fn selector(&mut self, constraint: &Constraint) -> Result<Lit, Halt> {
        self.compiled.guard(constraint, true, self.solver.budget())
    }

    /// Adds a clause for every later solve.
    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.compiled.cnf.add(clause);
    }

    pub(crate) fn fresh(&mut self) -> Lit {
        self.compiled.cnf.fresh()
    }

    pub(crate) fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Values>, Halt> {
        self.solver.load(&self.compiled.cnf)?;
        let is_satisfiable = self.solver.solve_assuming(assumptions)?;
        Ok(is_satisfiable.then(|| self.compiled.values(|lit| self.solver.value(lit))))
    }

    /// Some of `assumptions` that cannot all hold, or `None` if they all can.
    pub(crate) fn core(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Halt> {
        self.solver.load(&self.compiled.cnf)?;
        self.solver.core(assumptions)
    }

    /// Rules out the values that the last solve gave to `answer`, in each solve in which `guard` is true.
    pub(crate) fn block_last(&mut self, answer: &[Int], guard: Lit) {
        let lits = answer.iter().flat_map(|&variable| self.compiled.choices(variable)).flatten();
        let differs = lits.filter(|&lit| self.solver.value(lit)).map(|lit| !lit).collect_vec();
        self.compiled.cnf.implies_any(guard, differs);
    }

    /// The values that each of `sums` takes over all solutions. Each solve either finds a new value, or
    /// finishes one sum.
    pub(crate) fn candidates(&mut self, sums: &[Sum]) -> Result<Vec<BTreeSet<i128>>, Halt> {
        let mut seen = vec![BTreeSet::new(); sums.len()];
        for (index, sum) in sums.iter().enumerate() {
            let (mut excluded, mut assumptions) = (BTreeSet::new(), Vec::new());
            loop {
                for &value in seen[index].iter().filter(|&&value| excluded.insert(value)) {
                    assumptions.push(self.selector(&!sum.clone().within(value..=value))?);
                }
                let Some(values) = self.solve(&assumptions)? else { break };
                for (seen, sum) in seen.iter_mut().zip(sums) {
                    seen.insert(values.sum(sum));
                }
            }
        }
        Ok(seen)
    }
}
