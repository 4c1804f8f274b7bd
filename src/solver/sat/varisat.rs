//! The varisat back end. No other file uses the varisat crate.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use varisat::config::SolverConfigUpdate;
use varisat::{ExtendFormula, ProofFormat};

use super::solver::Backend;
use super::{Cnf, Lit};
use crate::base::budget::{Budget, Halt, OwnedBudget};
use crate::base::error::Error;

/// The conflicts between restarts in the first phase. Most puzzles finish before varisat's default of 128.
const SHORT_RESTART_INTERVAL: u64 = 16;
/// The interval for a puzzle that outlasts the first phase. It refutes such puzzles in about half the time.
const LONG_RESTART_INTERVAL: u64 = 4096;
/// A solve leaves the first phase once it has written this much proof, plus a share for each literal.
/// Proof bytes measure the work, because a clock would make the answer depend on the machine.
const FIRST_PHASE_BYTES: usize = 2 << 20;
const FIRST_PHASE_BYTES_PER_LITERAL: usize = 100;
/// The conflicts between two halvings of the least useful learnt clauses, and between two demotions of
/// idle ones. At varisat's own 15,000 and 10,000, they far outnumber a puzzle's rules and slow propagation.
const HALVING_CONFLICTS: u64 = 500;
const DEMOTION_CONFLICTS: u64 = 1000;
/// Slower than varisat's own 0.95, which takes longer on hard puzzles.
const ACTIVITY_DECAY: f32 = 0.99;
/// What a solve counts as besides its proof, since even one without conflicts propagates the whole formula.
const BYTES_PER_SOLVE: usize = 4096;

/// It starts with frequent restarts, and switches to rare ones when a solve proves hard. varisat cannot
/// change its settings during a solve, so the switch starts a fresh solver.
pub(super) struct Varisat {
    inner: varisat::Solver<'static>,
    budget: OwnedBudget,
    is_first_phase: bool,
    /// The bytes of proof that the running solve may still write.
    allowance: Rc<Cell<usize>>,
    /// Those that all solves together may still write, if they have a limit.
    bytes_left: Option<usize>,
    /// Every clause so far, each ended by [`Lit::FALSE`], to load again at the switch.
    formula: Vec<Lit>,
    clause: Vec<varisat::Lit>,
    has_assumptions: bool,
}

impl Varisat {
    pub(super) fn new(budget: Budget) -> Result<Self, Error> {
        Self::with_restarts(SHORT_RESTART_INTERVAL, budget)
    }

    /// Its solves fail once they have written so many `bytes` of proof in all.
    pub(super) fn bounded(bytes: usize, budget: Budget) -> Result<Self, Error> {
        Ok(Self { bytes_left: Some(bytes), ..Self::new(budget)? })
    }

    /// It writes no proof, which saves a sixth of the time, so it has neither a limit nor a second phase.
    pub(super) fn unstoppable(budget: Budget) -> Result<Self, Error> {
        Self::configured(SHORT_RESTART_INTERVAL, budget)
    }

    fn with_restarts(conflicts: u64, budget: Budget) -> Result<Self, Error> {
        let mut this = Self::configured(conflicts, budget)?;
        this.is_first_phase = conflicts == SHORT_RESTART_INTERVAL;
        // This must come before the first clause, and only the native format allows clauses after a solve.
        let proof = BudgetedWriter(budget.owned(), DiscardingWriter(this.allowance.clone()));
        this.inner.write_proof(proof, ProofFormat::Varisat);
        Ok(this)
    }

    fn configured(conflicts: u64, budget: Budget) -> Result<Self, Error> {
        let mut inner = varisat::Solver::new();
        let mut config = SolverConfigUpdate::new();
        config.luby_restart_interval_scale = Some(conflicts);
        config.reduce_locals_interval = Some(HALVING_CONFLICTS);
        config.reduce_mids_interval = Some(DEMOTION_CONFLICTS);
        config.vsids_decay = Some(ACTIVITY_DECAY);
        inner.config(&config).map_err(Error::fault)?;
        Ok(Self {
            inner,
            budget: budget.owned(),
            is_first_phase: false,
            allowance: Rc::new(Cell::new(usize::MAX)),
            bytes_left: None,
            formula: Vec::new(),
            clause: Vec::new(),
            has_assumptions: false,
        })
    }

    fn switch_to_long_restarts(&mut self) -> Result<(), Error> {
        let old =
            std::mem::replace(self, Self::with_restarts(LONG_RESTART_INTERVAL, self.budget.get())?);
        drop(old.inner);
        self.bytes_left = old.bytes_left;
        let clauses = old.formula.split_inclusive(|&lit| lit == Lit::FALSE);
        clauses.for_each(|clause| self.add(&clause[..clause.len() - 1]));
        Ok(())
    }
}

impl Backend for Varisat {
    fn add(&mut self, clause: &[Lit]) {
        self.clause.clear();
        self.clause.extend(clause.iter().map(to_varisat));
        self.inner.add_clause(&self.clause);
        if self.is_first_phase {
            self.formula.extend_from_slice(clause);
            self.formula.push(Lit::FALSE);
        }
    }

    fn failed_assumptions(&self, _: &[Lit]) -> Vec<Lit> {
        self.inner.failed_core().into_iter().flatten().copied().map(from_varisat).collect()
    }

    fn is_spent(&self) -> bool {
        self.bytes_left == Some(0)
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Error> {
        // Assumptions last until the next are set, and setting any undoes the solver's trail.
        if std::mem::replace(&mut self.has_assumptions, !assumptions.is_empty())
            || self.has_assumptions
        {
            self.inner.assume(&assumptions.iter().map(to_varisat).collect::<Vec<_>>());
        }
        let mut allowed = self.bytes_left.unwrap_or(usize::MAX);
        if self.is_first_phase {
            let for_literals = self.formula.len().saturating_mul(FIRST_PHASE_BYTES_PER_LITERAL);
            allowed = allowed.min(for_literals.saturating_add(FIRST_PHASE_BYTES));
        }
        self.allowance.set(allowed);
        let outcome = self.inner.solve();
        let unused = self.allowance.replace(usize::MAX);
        if let Some(left) = &mut self.bytes_left {
            *left = left.saturating_sub(allowed - unused).saturating_sub(BYTES_PER_SOLVE);
        }
        if self.is_spent() {
            return Err(Error::fault("the solver's work is used up"));
        } else if unused == 0 {
            self.switch_to_long_restarts()?;
            return self.solve(assumptions);
        }
        let is_satisfiable = outcome.map_err(Error::fault)?;
        Ok(is_satisfiable
            .then(|| self.inner.model().into_iter().flatten().map(from_varisat).collect()))
    }
}

/// Runs a fresh varisat to write a DRAT proof that `cnf` is unsatisfiable. Returns false if it is satisfiable.
pub(crate) fn write_refutation(
    cnf: &Cnf,
    proof: impl io::Write,
    budget: Budget,
) -> Result<bool, Halt> {
    cnf.check_size()?;
    let mut solver = varisat::Solver::new();
    solver.write_proof(BudgetedWriter(budget.owned(), proof), ProofFormat::Drat);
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
struct BudgetedWriter<W>(OwnedBudget, W);

impl<W: io::Write> io::Write for BudgetedWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Never `ErrorKind::Interrupted`: the standard library would retry for ever.
        self.0.get().check().map_err(|_| io::Error::other("the budget is spent"))?;
        self.1.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}

/// Discards a proof, and fails once it has taken the bytes that it is allowed. `usize::MAX` allows any.
struct DiscardingWriter(Rc<Cell<usize>>);

impl io::Write for DiscardingWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.get() != usize::MAX {
            self.0.update(|left| left.saturating_sub(bytes.len()));
        }
        match self.0.get() {
            0 => Err(io::Error::other("the allowance is spent")),
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn switching_to_long_restarts_keeps_the_clauses_and_assumptions() {
        // Ten pigeons fit ten holes, but not nine, which takes a long proof.
        let mut cnf = Cnf::default();
        let (is_open, pigeons) = (cnf.fresh(), [(); 10].map(|()| [(); 10].map(|()| cnf.fresh())));
        for holes in pigeons {
            cnf.add(holes);
            cnf.add([is_open, !holes[0]]);
        }
        for [a, b] in pigeons.into_iter().array_combinations() {
            a.into_iter().zip(b).for_each(|(a, b)| cnf.add([!a, !b]));
        }
        let mut solver = Varisat::new(Budget::default()).unwrap();
        cnf.clauses().for_each(|clause| solver.add(clause));
        assert_eq!(solver.solve(&[!is_open]), Ok(None));
        assert!(!solver.is_first_phase);
        let model = solver.solve(&[]).unwrap().unwrap();
        assert!(cnf.clauses().all(|clause| clause.iter().any(|lit| model.contains(lit))));
    }
}
