//! Literals, CNF formulas, SAT solvers and proof checking. This layer does not depend on models.

mod background;
#[cfg(feature = "cadical")]
mod cadical;
mod cnf;
mod condensed;
mod cuts;
mod dimacs;
mod drat;
mod propagate;
mod solver;
mod varisat;

pub(crate) use cnf::{Cnf, Lit};
pub(crate) use cuts::Connectivity;
pub(crate) use dimacs::{write_commented_dimacs, write_dimacs};
pub(crate) use drat::check_refutation;
pub(crate) use propagate::{Assignment, Propagator};
pub(crate) use solver::{Solver, SolverName};
pub(crate) use varisat::write_refutation;
