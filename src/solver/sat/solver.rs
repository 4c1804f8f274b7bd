//! The incremental solver that searches use, over either back end.

use super::background::Background;
use super::condensed::{Condensed, SeenBinaryClauses};
use super::cuts::Separator;
use super::{Cnf, Lit, varisat::Varisat};
use crate::base::budget::{Budget, Halt, OwnedBudget};
use crate::base::error::Error;

/// A formula with more clauses than this is solved in the [`Background`].
const FOREGROUND_CLAUSES: usize = 500_000;
/// A byte of proof takes longer to find in a larger formula, but no less time in one smaller than this.
const FEW_CLAUSES: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "puzzles",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub(crate) enum SolverName {
    /// Pure Rust, and quick to start
    #[default]
    Varisat,
    /// CaDiCaL, for hard puzzles; needs a build with `--features cadical`
    Cadical,
}

impl SolverName {
    #[cfg(test)]
    pub(crate) fn built_in() -> impl Iterator<Item = Self> {
        [Self::Varisat, Self::Cadical].into_iter().filter_map(|name| name.available().ok())
    }

    /// This solver, unless it was left out of the build.
    pub(crate) fn available(self) -> Result<Self, Error> {
        self.start(Budget::default()).map(|_| self)
    }

    /// For a formula whose solves are so short that they need not be stopped.
    fn start_brief(self, budget: Budget) -> Result<Box<dyn Backend>, Error> {
        match self {
            Self::Varisat => Ok(Box::new(Varisat::unstoppable(budget)?)),
            Self::Cadical => self.start(budget),
        }
    }

    pub(super) fn start(self, budget: Budget) -> Result<Box<dyn Backend>, Error> {
        match self {
            Self::Varisat => Ok(Box::new(Varisat::new(budget)?)),
            #[cfg(feature = "cadical")]
            Self::Cadical => Ok(Box::new(super::cadical::Cadical::new(budget))),
            #[cfg(not(feature = "cadical"))]
            Self::Cadical => Err(Error::new(
                "this build has no CaDiCaL; with a C++ compiler at hand, make one that has it with \
                 `cargo install --path . --features cadical`",
            )),
        }
    }
}

/// A SAT library. It is not used again after an error.
pub(super) trait Backend {
    /// `clause` holds no constant.
    fn add(&mut self, clause: &[Lit]);

    /// The true literals of a model, if there is one. Fails soon after the budget is spent.
    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Error>;

    /// The library's unsatisfiable core: those of the last solve's `assumptions` that made it fail.
    fn failed_assumptions(&self, assumptions: &[Lit]) -> Vec<Lit>;

    /// Whether it had a limit on its work, and has reached it.
    fn is_spent(&self) -> bool {
        false
    }
}

/// It is not `Send`: make it on the thread that uses it.
pub(crate) struct Solver {
    backend: Box<dyn Backend>,
    budget: OwnedBudget,
    /// How many clauses of the formula have been loaded.
    loaded: usize,
    /// varisat panics when it is used after a stopped solve, so the stop is remembered.
    halt: Option<Halt>,
    /// The last clause, or the last assumptions, without constants.
    clause: Vec<Lit>,
    /// The last model, by variable.
    model: Vec<bool>,
    /// One for each graph that the formula enforces lazily.
    separators: Vec<Separator>,
}

impl Solver {
    pub(crate) fn new(name: SolverName, cnf: &Cnf, budget: Budget) -> Result<Self, Halt> {
        let is_large = cnf.clause_count() > FOREGROUND_CLAUSES;
        let is_brief = cnf.is_brief && !is_large;
        let backend: Box<dyn Backend> =
            match is_large.then(|| Background::start(name, budget)).flatten() {
                Some(background) => Box::new(background),
                None if is_brief => Box::new(Condensed::load(name.start_brief(budget)?, cnf)),
                None => name.start(budget)?,
            };
        Self::over(backend, if is_brief { cnf.clause_count() } else { 0 }, cnf, budget)
    }

    /// A solver that stops for good, with [`Halt::Enough`], at the same point on every machine: once the bytes
    /// of its proofs, times the clauses of `cnf`, come to `work`.
    pub(crate) fn bounded(cnf: &Cnf, work: u64, budget: Budget) -> Result<Self, Halt> {
        let bytes = work / cnf.clause_count().max(FEW_CLAUSES) as u64;
        let bytes = bytes.min(i32::MAX as u64) as usize;
        Self::over(Box::new(Varisat::bounded(bytes, budget)?), 0, cnf, budget)
    }

    /// The `backend` already has the first `loaded` clauses.
    fn over(
        backend: Box<dyn Backend>,
        loaded: usize,
        cnf: &Cnf,
        budget: Budget,
    ) -> Result<Self, Halt> {
        let budget = budget.owned();
        let (clause, model, separators) = (Vec::new(), vec![true], Vec::new());
        let mut solver = Self { backend, budget, halt: None, loaded, clause, model, separators };
        solver.load(cnf).map(|()| solver)
    }

    /// Takes the clauses and variables that the solver's formula has gained since it was last loaded.
    pub(crate) fn load(&mut self, cnf: &Cnf) -> Result<(), Halt> {
        self.halt.clone().map_or(Ok(()), Err)?;
        cnf.check_size()?;
        let mut pairs =
            SeenBinaryClauses::new(if self.loaded == 0 { cnf.variables() } else { usize::MAX });
        for index in self.loaded..cnf.clause_count() {
            if index.is_multiple_of(1 << 14) {
                self.budget().check()?;
            }
            if !pairs.is_repeat(cnf.clause(index)) {
                self.backend.add(cnf.clause(index));
            }
        }
        self.loaded = cnf.clause_count();
        self.separators
            .extend(cnf.lazy()[self.separators.len()..].iter().cloned().map(Separator::new));
        self.model.resize(cnf.variables() + 1, false);
        Ok(())
    }

    pub(crate) fn budget(&self) -> Budget<'_> {
        self.budget.get()
    }

    /// Adds a clause over the formula's variables.
    pub(crate) fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        self.clause.extend(clause.into_iter().filter(|&lit| lit != Lit::FALSE));
        if self.halt.is_none() && !self.clause.contains(&Lit::TRUE) {
            self.backend.add(&self.clause);
        }
    }

    /// Whether the clauses can be satisfied.
    pub(crate) fn solve(&mut self) -> Result<bool, Halt> {
        self.solve_assuming(&[])
    }

    /// Some of `assumptions` that cannot all hold, or `None` if they all can.
    pub(crate) fn core(&mut self, assumptions: &[Lit]) -> Result<Option<Vec<Lit>>, Halt> {
        if assumptions.contains(&Lit::FALSE) {
            return Ok(Some(vec![Lit::FALSE]));
        } else if self.solve_assuming(assumptions)? {
            return Ok(None);
        }
        // varisat can return a core that is satisfiable, so the core is solved again to check it.
        let core = self.backend.failed_assumptions(&self.clause);
        Ok(Some(if self.solve_assuming(&core)? { assumptions.to_vec() } else { core }))
    }

    /// Whether the clauses can be satisfied with all of `assumptions` true.
    pub(crate) fn solve_assuming(&mut self, assumptions: &[Lit]) -> Result<bool, Halt> {
        while self.solve_clauses(assumptions)? {
            let is_true = |lit: Lit| self.model[lit.variable()] == lit.is_positive();
            let cuts: Vec<_> =
                self.separators.iter_mut().flat_map(|each| each.cuts(&is_true)).collect();
            if cuts.is_empty() {
                return Ok(true);
            }
            cuts.into_iter().for_each(|cut| self.add(cut));
        }
        Ok(false)
    }

    /// The same, with only those lazy cuts that have been added so far.
    fn solve_clauses(&mut self, assumptions: &[Lit]) -> Result<bool, Halt> {
        self.halt.clone().map_or_else(|| self.budget().check(), Err)?;
        if assumptions.contains(&Lit::FALSE) {
            return Ok(false);
        }
        self.clause.clear();
        self.clause.extend(assumptions.iter().filter(|&&lit| lit != Lit::TRUE));
        match self.backend.solve(&self.clause) {
            Ok(Some(model)) => {
                model.iter().for_each(|lit| self.model[lit.variable()] = lit.is_positive());
                Ok(true)
            }
            Ok(None) => Ok(false),
            Err(error) => {
                let spent = self.backend.is_spent().then_some(Halt::Enough);
                let halt = self.budget().check().err().or(spent).unwrap_or_else(|| error.into());
                Err(self.halt.insert(halt).clone())
            }
        }
    }

    /// The value of `lit` in the last model. A variable that no clause mentions may have either.
    pub(crate) fn value(&self, lit: Lit) -> bool {
        self.model[lit.variable()] == lit.is_positive()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use itertools::Itertools;

    use super::*;

    #[test]
    fn a_wrong_core_of_varisat_is_not_passed_on() {
        let mut cnf = Cnf::default();
        let [a, b, c, d] = [(); 4].map(|()| cnf.fresh());
        cnf.add([!a]);
        cnf.add([!b, !c]);
        let prepared = || {
            let mut solver = Solver::new(SolverName::Varisat, &cnf, Budget::default()).unwrap();
            assert_eq!(solver.solve_assuming(&[a]), Ok(false));
            solver.add([a, b, c]);
            assert_eq!(solver.solve(), Ok(true));
            solver
        };
        let mut unguarded = prepared();
        assert_eq!(unguarded.solve_assuming(&[b, d, c]), Ok(false));
        assert!(
            !unguarded.backend.failed_assumptions(&[b, d, c]).contains(&b),
            "varisat's fault no longer shows"
        );
        let core = prepared().core(&[b, d, c]).unwrap().unwrap();
        assert!(core.contains(&b) && core.contains(&c));
    }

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
        for name in SolverName::built_in() {
            let budget = Budget::new(Some(Duration::from_millis(500)), None);
            let mut solver = Solver::new(name, &cnf, budget).unwrap();
            assert_eq!(solver.solve(), Err(Halt::OutOfTime), "{name:?}");
            solver.add([pigeons[0][0]]);
            assert_eq!(solver.solve(), Err(Halt::OutOfTime), "{name:?}");
        }
        // This much work outlasts varisat's first phase.
        let mut solver = Solver::bounded(&cnf, 100_000_000_000, Budget::default()).unwrap();
        assert_eq!([solver.solve(), solver.solve()], [Err(Halt::Enough), Err(Halt::Enough)]);
    }
}
