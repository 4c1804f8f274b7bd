//! Literals, formulas and the SAT solver. Knows nothing of constraints.

#[cfg(feature = "cadical")]
mod cadical;
mod cnf;
mod dimacs;
mod propagate;
mod solver;
mod varisat;

pub(crate) use cnf::{Cnf, Lit};
pub(crate) use dimacs::write_dimacs;
pub(crate) use propagate::{Assignment, Propagator};
pub(crate) use solver::{Solver, SolverName};
