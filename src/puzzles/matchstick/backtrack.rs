//! The reference solver, which tries each symbol in each slot while sticks remain.

use super::Matchstick;
use super::check::{check, fulfils};
use super::shapes::change;
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::base::limits;
use crate::solver::search::Visit;

pub(super) fn backtrack(puzzle: &Matchstick, budget: Budget, visit: Visit) -> Result<(), Halt> {
    if puzzle.shown.symbols().len() > limits::BACKTRACK_DEPTH {
        return Err(
            Error::new("this equation is too long to backtrack over; use ⟨engine⟩ sat").into()
        );
    }
    extend(puzzle, &mut Vec::new(), (0, 0), budget, visit)
}

fn extend(
    puzzle: &Matchstick,
    answer: &mut Vec<u32>,
    (emptied, filled): (u32, u32),
    budget: Budget,
    visit: Visit,
) -> Result<(), Halt> {
    budget.check()?;
    let (most_emptied, most_filled) = puzzle.task.most_changes();
    if emptied > most_emptied || filled > most_filled {
        return Ok(());
    }
    let Some(&shown) = puzzle.shown.symbols().get(answer.len()) else {
        let is_solution = fulfils(puzzle.task, emptied, filled) && check(puzzle, answer).is_ok();
        return if is_solution { visit(answer) } else { Ok(()) };
    };
    for &symbol in puzzle.shown.options(answer.len()) {
        let (out, into) = change(shown, symbol, puzzle.shown.rules);
        answer.push(symbol.into());
        extend(puzzle, answer, (emptied + out, filled + into), budget, visit)?;
        answer.pop();
    }
    Ok(())
}
