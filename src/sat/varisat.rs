//! The one file that knows varisat.

use std::io;

use varisat::config::SolverConfigUpdate;
use varisat::{ExtendFormula, ProofFormat};

use super::{Cnf, Lit};
use crate::budget::{Budget, Halt};
use crate::error::Error;

/// The fewest conflicts between restarts. Most puzzles would be over before varisat's own 128.
const RESTART_CONFLICTS: u64 = 16;

/// An incremental solver. It is not `Send`: make it on the thread that uses it.
pub(crate) struct Solver {
    inner: varisat::Solver<'static>,
    budget: Budget,
    /// varisat panics when it is used after a stopped solve, so the stop is remembered.
    halt: Option<Halt>,
    clause: Vec<varisat::Lit>,
    /// The last model, by variable.
    model: Vec<bool>,
}

impl Solver {
    pub(crate) fn new(cnf: &Cnf, budget: Budget) -> Result<Self, Halt> {
        let mut inner = varisat::Solver::new();
        let mut config = SolverConfigUpdate::new();
        config.luby_restart_interval_scale = Some(RESTART_CONFLICTS);
        inner.config(&config).map_err(Error::fault)?;
        // This must come before the first clause, and only the native format allows clauses after a solve.
        inner.write_proof(Tripwire(budget), ProofFormat::Varisat);
        let mut solver = Self { inner, budget, halt: None, clause: Vec::new(), model: vec![true] };
        for (index, clause) in cnf.clauses().enumerate() {
            if index.is_multiple_of(1 << 14) {
                budget.check()?;
            }
            solver.add(clause.iter().copied());
        }
        Ok(solver)
    }

    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        for lit in clause {
            match lit {
                Lit::TRUE => return,
                Lit::FALSE => {}
                _ => self
                    .clause
                    .push(varisat::Lit::from_index(lit.variable() - 1, lit.is_positive())),
            }
        }
        if self.halt.is_none() {
            self.inner.add_clause(&self.clause);
        }
    }

    /// Whether the clauses can be satisfied.
    pub(crate) fn solve(&mut self) -> Result<bool, Halt> {
        self.halt.clone().map_or_else(|| self.budget.check(), Err)?;
        match self.inner.solve() {
            Ok(is_satisfiable) => {
                for lit in self.inner.model().unwrap_or_default() {
                    let variable = lit.index() + 1;
                    self.model.resize(self.model.len().max(variable + 1), false);
                    self.model[variable] = lit.is_positive();
                }
                Ok(is_satisfiable)
            }
            Err(error) => {
                let halt = self.budget.check().err().unwrap_or_else(|| Error::fault(error).into());
                Err(self.halt.insert(halt).clone())
            }
        }
    }

    /// The value of `lit` in the last model. A variable that no clause mentions is false.
    pub(crate) fn value(&self, lit: Lit) -> bool {
        self.model.get(lit.variable()).copied().unwrap_or(false) == lit.is_positive()
    }
}

/// varisat has no way to stop a solve, except that it gives up when it cannot write its proof.
/// This writer throws the proof away, and fails once the budget is spent.
struct Tripwire(Budget);

impl io::Write for Tripwire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Never `ErrorKind::Interrupted`: the standard library would retry for ever.
        self.0.check().map(|()| bytes.len()).map_err(|_| io::Error::other("the budget is spent"))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_running_solve_stops_and_stays_stopped() {
        // 20 pigeons in 19 holes would take resolution years.
        let mut cnf = Cnf::default();
        let pigeons: Vec<Vec<Lit>> =
            (0..20).map(|_| (0..19).map(|_| cnf.fresh()).collect()).collect();
        pigeons.iter().for_each(|holes| cnf.add(holes.iter().copied()));
        for [a, b] in pigeons.iter().array_combinations() {
            a.iter().zip(b).for_each(|(&a, &b)| cnf.add([!a, !b]));
        }
        let mut solver =
            Solver::new(&cnf, Budget::new(Some(Duration::from_millis(500)), None)).unwrap();
        assert_eq!(solver.solve(), Err(Halt::OutOfTime));
        solver.add([pigeons[0][0]]);
        assert_eq!(solver.solve(), Err(Halt::OutOfTime));
    }
}
