//! The DIMACS text form of a formula.

use super::Cnf;
use crate::base::budget::{Budget, Halt};

/// Appends the problem line and the clauses.
pub(crate) fn write_dimacs(cnf: &Cnf, out: &mut String, budget: Budget) -> Result<(), Halt> {
    *out += &format!("p cnf {} {}\n", cnf.variables(), cnf.clause_count());
    let mut buffer = itoa::Buffer::new();
    for (index, clause) in cnf.clauses().enumerate() {
        if index.is_multiple_of(1 << 14) {
            budget.check()?;
        }
        for lit in clause {
            out.push_str(buffer.format(lit.to_dimacs()));
            out.push(' ');
        }
        out.push_str("0\n");
    }
    Ok(())
}
