//! The rules of a matchstick puzzle, applied to a finished equation.

use itertools::Itertools;
use num_bigint::BigInt;

use super::shapes::{alternatives, change};
use super::{Matchstick, Task, spell};
use crate::text::counted;

pub(super) fn check(puzzle: &Matchstick, solution: &[u32]) -> Result<(), String> {
    let (shown, answer) = (puzzle.shown.symbols(), spell(solution));
    if answer.len() != shown.len() {
        return Err(format!(
            "it has {} and the puzzle {}, but none may appear or vanish",
            counted(answer.len(), "symbol"),
            shown.len()
        ));
    }
    let pairs = || shown.iter().copied().zip(answer.bytes());
    if let Some((at, (from, to))) =
        pairs().find_position(|(from, to)| !alternatives(*from).contains(to))
    {
        return Err(format!(
            "symbol {} cannot turn from {} into {}",
            at + 1,
            char::from(from),
            char::from(to)
        ));
    }
    check_arithmetic(&answer)?;
    let (emptied, filled) = pairs()
        .map(|(from, to)| change(from, to))
        .fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
    if fulfils(puzzle.task, emptied, filled) {
        return Ok(());
    }
    let moved = emptied.min(filled);
    let done = [("moves", moved), ("removes", emptied - moved), ("adds", filled - moved)];
    let done = done
        .iter()
        .filter(|part| part.1 > 0)
        .map(|(verb, count)| format!("{verb} {}", counted(count, "stick")))
        .join(" and ");
    Err(format!(
        "it {}, but the task is to {}",
        if done.is_empty() { "changes no stick" } else { &done },
        puzzle.task
    ))
}

pub(super) fn fulfils(task: Task, emptied: u32, filled: u32) -> bool {
    if !task.is_at_most {
        return (emptied, filled) == task.most_changes();
    }
    let moved = task.moved.min(emptied).min(filled);
    emptied + filled > 0 && emptied - moved <= task.removed && filled - moved <= task.added
}

/// Whether well-formed numbers and signs make a true equation.
pub(super) fn check_arithmetic(equation: &str) -> Result<(), String> {
    if let Some(number) =
        equation.split(['+', '-', '=']).find(|number| number.len() > 1 && number.starts_with('0'))
    {
        return Err(format!("{number} has a leading zero"));
    }
    let total = |side: &str| {
        side.replace('-', "+-").split('+').flat_map(str::parse::<BigInt>).sum::<BigInt>()
    };
    match equation.split('=').map(total).collect_tuple() {
        Some((left, right)) if left == right => Ok(()),
        Some((left, right)) => {
            Err(format!("it is false: the left side is {left} and the right side is {right}"))
        }
        None => Err("it needs exactly one =".into()),
    }
}
