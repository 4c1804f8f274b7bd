//! The DIMACS text form of a formula.

use super::Cnf;
use crate::base::budget::{Budget, Halt};

/// Appends the problem line and the clauses.
pub(crate) fn write_dimacs(cnf: &Cnf, out: &mut String, budget: Budget) -> Result<(), Halt> {
    write_commented_dimacs(cnf, &[], out, budget)
}

/// The same, with each of `comments` above the clause of its index. The indices ascend.
pub(crate) fn write_commented_dimacs(
    cnf: &Cnf,
    comments: &[(usize, String)],
    out: &mut String,
    budget: Budget,
) -> Result<(), Halt> {
    let mut comments = comments.iter().peekable();
    *out += &format!("p cnf {} {}\n", cnf.variables(), cnf.clause_count());
    let mut buffer = itoa::Buffer::new();
    for (index, clause) in cnf.clauses().enumerate() {
        if index.is_multiple_of(1 << 14) {
            budget.check()?;
        }
        if let Some((_, comment)) = comments.next_if(|(first, _)| *first == index) {
            *out += &format!("c {comment}\n");
        }
        for lit in clause {
            out.push_str(buffer.format(lit.to_dimacs()));
            out.push(' ');
        }
        out.push_str("0\n");
    }
    Ok(())
}
