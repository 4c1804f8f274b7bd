//! The DIMACS text form of a formula.

use std::fmt::Write;

use super::Cnf;

/// Appends the problem line and the clauses.
pub(crate) fn write_dimacs(cnf: &Cnf, out: &mut String) {
    let _ = writeln!(out, "p cnf {} {}", cnf.variables(), cnf.clause_count());
    for clause in cnf.clauses() {
        for lit in clause {
            let _ = write!(out, "{} ", lit.to_dimacs());
        }
        out.push_str("0\n");
    }
}
