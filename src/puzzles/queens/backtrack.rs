//! The reference solver, which tries each column of each row in turn.

use super::Queens;
use super::check::least_image;
use crate::base::budget::{Budget, Halt};
use crate::base::error::bail;
use crate::base::limits;
use crate::solver::search::Visit;

pub(super) fn backtrack(queens: &Queens, budget: Budget, visit: Visit) -> Result<(), Halt> {
    if queens.size > limits::BACKTRACK_DEPTH {
        bail!("the backtracking engine takes boards of up to {} rows", limits::BACKTRACK_DEPTH);
    }
    let attack = |a: (usize, usize), b: (usize, usize)| {
        a != b && (a.0 == b.0 || a.1 == b.1 || a.0.abs_diff(b.0) == a.1.abs_diff(b.1))
    };
    let is_allowed = |square, above: &[u32]| {
        let above = above.iter().map(|&column| column as usize - 1).enumerate();
        let mut others = above.chain(queens.placed.iter().copied());
        !others.any(|other| attack(square, other)) && !queens.is_closed(square)
    };
    if queens.placed.iter().all(|&square| is_allowed(square, &[])) {
        extend(queens, &mut Vec::new(), &is_allowed, budget, visit)?;
    }
    Ok(())
}

fn extend(
    queens: &Queens,
    columns: &mut Vec<u32>,
    is_allowed: &impl Fn((usize, usize), &[u32]) -> bool,
    budget: Budget,
    visit: Visit,
) -> Result<(), Halt> {
    budget.check()?;
    if columns.len() == queens.size {
        let is_duplicate = queens.is_up_to_symmetry && least_image(columns) != *columns;
        return if is_duplicate { Ok(()) } else { visit(columns) };
    }
    for column in 0..queens.size {
        if is_allowed((columns.len(), column), columns) {
            columns.push(column as u32 + 1);
            extend(queens, columns, is_allowed, budget, visit)?;
            columns.pop();
        }
    }
    Ok(())
}
