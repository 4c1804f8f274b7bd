//! The reference: try each symbol in each position, while sticks remain.

use super::check::{check_arithmetic, fulfils};
use super::shapes::{alternatives, change};
use super::{Matchstick, spell};
use crate::budget::{Budget, Halt};
use crate::search::Visit;

pub(super) fn backtrack(puzzle: &Matchstick, budget: Budget, visit: Visit) -> Result<(), Halt> {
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
        let is_solution =
            fulfils(puzzle.task, emptied, filled) && check_arithmetic(&spell(answer)).is_ok();
        return if is_solution { visit(answer) } else { Ok(()) };
    };
    for &symbol in alternatives(shown) {
        let (out, into) = change(shown, symbol);
        answer.push(symbol.into());
        extend(puzzle, answer, (emptied + out, filled + into), budget, visit)?;
        answer.pop();
    }
    Ok(())
}
