//! The rules of a matchstick puzzle, applied to a finished equation.

use itertools::Itertools;
use num_bigint::BigInt;
use num_rational::Ratio;

use super::equation::{has_leading_zero, written};
use super::rules::{Rule, Rules};
use super::shapes::{BLANK, change};
use super::tokens::tokens;
use super::{Matchstick, Task, symbols};
use crate::base::text::counted;

pub(super) fn check(puzzle: &Matchstick, solution: &[u32]) -> Result<(), String> {
    let (shown, answer) = (&puzzle.shown, symbols(solution));
    if answer.len() != shown.symbols().len() {
        return Err(format!(
            "it has {} and the puzzle {}, but none may appear or vanish",
            counted(answer.len(), "symbol"),
            shown.symbols().len()
        ));
    }
    if let Some(slot) = (0..answer.len()).find(|&slot| !shown.options(slot).contains(&answer[slot]))
    {
        let [from, to] = [shown.symbols()[slot], answer[slot]].map(char::from);
        return Err(format!("{} cannot turn from {from} into {to}", shown.slot_name(slot)));
    }
    if answer.windows(2).any(|pair| pair[0].is_ascii_digit() && pair[1] == BLANK) {
        return Err("a number has a gap between its digits".into());
    }
    check_arithmetic(&written(&answer), shown.rules)?;
    let changes =
        shown.symbols().iter().zip(answer).map(|(&from, to)| change(from, to, shown.rules));
    let (emptied, filled) = changes.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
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

/// Whether digits and operators make a true equation.
pub(super) fn check_arithmetic(equation: &str, rules: Rules) -> Result<(), String> {
    let (left, right) = equation.split('=').collect_tuple().ok_or("it needs exactly one =")?;
    match (total(left, rules)?, total(right, rules)?) {
        (left, right) if left == right => Ok(()),
        (left, right) => {
            Err(format!("it is false: the left side is {left} and the right side is {right}"))
        }
    }
}

pub(super) fn total(side: &str, rules: Rules) -> Result<Ratio<BigInt>, String> {
    let (mut sum, mut product) = (Ratio::default(), Ratio::default());
    for token in tokens(side) {
        let number: BigInt = token.digits.parse().map_err(|_| "a minus may only start a side")?;
        if has_leading_zero(token.digits) && !rules.allow(Rule::LeadingZeros) {
            return Err(format!("{} has a leading zero", token.digits));
        }
        match token.operator {
            Some(b'*') => product *= number,
            Some(b'/') if number == BigInt::ZERO => return Err("it divides by zero".into()),
            Some(b'/') => product /= number,
            operator => {
                sum += product;
                let is_negative = token.is_negative || operator == Some(b'-');
                product = Ratio::from(if is_negative { -number } else { number });
            }
        }
    }
    Ok(sum + product)
}
