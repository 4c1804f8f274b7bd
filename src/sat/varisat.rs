//! The one file that knows varisat.

use std::io;

use varisat::config::SolverConfigUpdate;
use varisat::{ExtendFormula, ProofFormat};

use super::solver::Backend;
use super::{Cnf, Lit};
use crate::budget::{Budget, Halt};
use crate::error::Error;

/// The fewest conflicts between restarts. Most puzzles would be over before varisat's own 128.
const RESTART_CONFLICTS: u64 = 16;
/// The conflicts between two halvings of the least useful learnt clauses, and between two demotions of
/// idle ones. At varisat's own 15,000 and 10,000, they far outnumber a puzzle's rules and slow propagation.
const HALVING_CONFLICTS: u64 = 500;
const DEMOTION_CONFLICTS: u64 = 1000;
/// Slower than varisat's own 0.95, which takes longer on hard puzzles.
const ACTIVITY_DECAY: f32 = 0.99;

pub(super) struct Varisat {
    inner: varisat::Solver<'static>,
    clause: Vec<varisat::Lit>,
    has_assumptions: bool,
}

impl Varisat {
    pub(super) fn new(budget: Budget) -> Result<Self, Error> {
        let mut inner = varisat::Solver::new();
        let mut config = SolverConfigUpdate::new();
        config.luby_restart_interval_scale = Some(RESTART_CONFLICTS);
        config.reduce_locals_interval = Some(HALVING_CONFLICTS);
        config.reduce_mids_interval = Some(DEMOTION_CONFLICTS);
        config.vsids_decay = Some(ACTIVITY_DECAY);
        inner.config(&config).map_err(Error::fault)?;
        // This must come before the first clause, and only the native format allows clauses after a solve.
        inner.write_proof(Tripwire(budget, io::sink()), ProofFormat::Varisat);
        Ok(Self { inner, clause: Vec::new(), has_assumptions: false })
    }
}

impl Backend for Varisat {
    fn add(&mut self, clause: &[Lit]) {
        self.clause.clear();
        self.clause.extend(clause.iter().map(to_varisat));
        self.inner.add_clause(&self.clause);
    }

    fn blamed(&self, _: &[Lit]) -> Vec<Lit> {
        self.inner.failed_core().into_iter().flatten().copied().map(from_varisat).collect()
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Error> {
        // Assumptions last until the next are set, and setting any undoes the solver's trail.
        if std::mem::replace(&mut self.has_assumptions, !assumptions.is_empty())
            || self.has_assumptions
        {
            self.inner.assume(&assumptions.iter().map(to_varisat).collect::<Vec<_>>());
        }
        let is_satisfiable = self.inner.solve().map_err(Error::fault)?;

        Ok(is_satisfiable
            .then(|| self.inner.model().into_iter().flatten().map(from_varisat).collect()))
    }
}

/// Has a fresh varisat write a DRAT proof that `cnf` has no model. Returns false if it has one.
pub(crate) fn write_refutation(
    cnf: &Cnf,
    proof: impl io::Write,
    budget: Budget,
) -> Result<bool, Halt> {
    let mut solver = varisat::Solver::new();
    solver.write_proof(Tripwire(budget, proof), ProofFormat::Drat);
    for clause in cnf.clauses() {
        budget.check()?;
        solver.add_clause(&clause.iter().map(to_varisat).collect::<Vec<_>>());
    }
    match solver.solve().and_then(|has_model| solver.close_proof().map(|()| !has_model)) {
        Ok(is_refuted) => Ok(is_refuted),
        Err(error) => budget.check().and(Err(Error::new(error.to_string()).into())),
    }
}

fn from_varisat(lit: varisat::Lit) -> Lit {
    Lit::positive(lit.index() + 1).with_sign(lit.is_positive())
}

fn to_varisat(lit: &Lit) -> varisat::Lit {
    varisat::Lit::from_index(lit.variable() - 1, lit.is_positive())
}

/// varisat has no way to stop a solve, except that it gives up when it cannot write its proof.
/// This writer fails once the budget is spent.
struct Tripwire<W>(Budget, W);

impl<W: io::Write> io::Write for Tripwire<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Never `ErrorKind::Interrupted`: the standard library would retry for ever.
        self.0.check().map_err(|_| io::Error::other("the budget is spent"))?;
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
