//! A matchstick puzzle as a model: one variable a symbol, two stick counts, and addition by columns.

use itertools::Itertools;

use super::equation::Number;
use super::shapes::{alternatives, change};
use super::{Matchstick, Task};
use crate::model::{Int, Model, Term};
use crate::search::Statement;

const ZERO: i64 = b'0' as i64;
const MINUS: i64 = b'-' as i64;

pub(super) fn encode(puzzle: &Matchstick) -> Statement {
    state(puzzle, (u32::MAX, u32::MAX))
}

/// Leaves out the symbols that would, on their own, take more sticks than the task has.
pub(super) fn encode_reduced(puzzle: &Matchstick) -> Statement {
    state(puzzle, puzzle.task.most_changes())
}

fn state(puzzle: &Matchstick, (most_emptied, most_filled): (u32, u32)) -> Statement {
    let mut model = Model::default();
    let (mut symbols, mut emptied, mut filled) = (Vec::new(), Vec::new(), Vec::new());
    for &shown in puzzle.shown.symbols() {
        let is_affordable = |&&to: &&u8| matches!(change(shown, to), (out, into) if out <= most_emptied && into <= most_filled);
        let symbol =
            model.int_among(alternatives(shown).iter().filter(is_affordable).map(|&to| to.into()));
        emptied.push(model.function([symbol], |[to]| change(shown, to as u8).0.into()));
        filled.push(model.function([symbol], |[to]| change(shown, to as u8).1.into()));
        symbols.push(symbol);
    }
    count_sticks(&mut model, puzzle.task, &emptied, &filled);
    let numbers = puzzle.shown.numbers();
    for number in numbers.iter().filter(|number| number.digits.len() > 1) {
        model.clause([!symbols[number.digits.start].is(ZERO)]);
    }
    balance(&mut model, &numbers, &symbols);
    Statement::new(model, symbols)
}

fn count_sticks(model: &mut Model, task: Task, emptied: &[Int], filled: &[Int]) {
    let (most_emptied, most_filled) = task.most_changes();
    let [emptied, filled] =
        [(emptied, most_emptied), (filled, most_filled)].map(|(counts, most)| {
            let total = model.int(if task.is_at_most { 0 } else { most.into() }..=most.into());
            model.linear(counts.iter().map(|&count| (1, count)).chain([(-1, total)]), 0..=0);
            total
        });
    // What is emptied and not filled was removed, and what is filled and not emptied was added.
    model.linear([(1, emptied), (-1, filled)], -i128::from(task.added)..=task.removed.into());
    model.clause([!emptied.is(0), !filled.is(0)]);
}

/// The left side less the right is zero. Column by column, so that no weight grows with the digits.
fn balance(model: &mut Model, numbers: &[Number], symbols: &[Int]) {
    let columns = numbers.iter().map(|number| number.digits.len()).max().unwrap_or(0);
    let mut carry: Option<Int> = None;
    for column in 0..columns {
        let signed_digit = |number: &Number| -> Option<Term> {
            let digit = symbols[number.digits.clone().rev().nth(column)?].plus(-ZERO);
            let signed = number.operator.map_or(digit, |at| {
                model.function(
                    [symbols[at], digit],
                    |[operator, digit]| if operator == MINUS { -digit } else { digit },
                )
            });
            Some((if number.is_on_right { -1 } else { 1 }, signed))
        };
        let mut terms = numbers
            .iter()
            .filter_map(signed_digit)
            .chain(carry.map(|carry| (1, carry)))
            .collect_vec();
        let sums = model.bounds(&terms);
        carry = (column + 1 < columns)
            .then(|| model.int((sums.start() / 10) as i64..=(sums.end() / 10) as i64));
        terms.extend(carry.map(|carry| (-10, carry)));
        model.linear(terms, 0..=0);
    }
}
