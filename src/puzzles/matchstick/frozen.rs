//! A matchstick puzzle as a model: one variable a slot, two stick counts, and arithmetic by columns.
//!
//! Certificates hold this model, so its variables, its constraints and their order must never change.

use itertools::Itertools;

use super::arithmetic::{Addend, MINUS, Natural, balance, balance_fractions};
use super::equation::Number;
use super::rules::Rule;
use super::shapes::{self, change};
use super::{Equation, Matchstick, Task};
use crate::solver::model::{Constraint, Int, Model, Sum};

const BLANK: i64 = shapes::BLANK as i64;
const ZERO: i64 = b'0' as i64;
const PLUS: i64 = b'+' as i64;
const EQUALS: i64 = b'=' as i64;
const TIMES: i64 = b'*' as i64;

pub(super) fn model(puzzle: &Matchstick) -> Model {
    state(puzzle, (u32::MAX, u32::MAX))
}

pub(super) fn state(
    Matchstick { shown, task }: &Matchstick,
    (most_emptied, most_filled): (u32, u32),
) -> Model {
    let mut model = Model::default();
    let (mut slots, mut emptied, mut filled) = (Vec::new(), Vec::new(), Vec::new());
    for (slot, &from) in shown.symbols().iter().enumerate() {
        let cost = |to: i64| change(from, to as u8, shown.rules);
        let options = shown.options(slot).iter().map(|&to| i64::from(to));
        model.heading(|| format!("{} has exactly one shape", shown.slot_name(slot)));
        let symbol = model.variable_among(
            options.filter(|&to| cost(to).0 <= most_emptied && cost(to).1 <= most_filled),
        );
        model.heading(|| {
            format!("the shape of {} decides the sticks it loses and gains", shown.slot_name(slot))
        });
        emptied.push(model.function([symbol], |[to]| cost(to).0.into()));
        filled.push(model.function([symbol], |[to]| cost(to).1.into()));
        slots.push(symbol);
    }
    model.heading(|| "the sticks lost and gained are as many as the task asks");
    count_sticks(&mut model, *task, &emptied, &filled);
    model.heading(|| "each number is well written");
    shown.numbers().iter().for_each(|number| shape_number(&mut model, shown, number, &slots));
    model.heading(|| "the equation is true");
    require_truth(&mut model, shown, &slots);
    model.with_answer(slots)
}

pub(super) fn count_sticks(model: &mut Model, task: Task, emptied: &[Int], filled: &[Int]) {
    let (most_emptied, most_filled) = task.most_changes();
    let [emptied, filled] =
        [(emptied, most_emptied), (filled, most_filled)].map(|(counts, most)| {
            let total = model.variable(if task.is_at_most { 0 } else { most.into() }..=most.into());
            model.require(
                Sum::weighted(counts.iter().map(|&count| (1, count)).chain([(-1, total)]))
                    .within(0..=0),
            );
            total
        });
    // What is emptied and not filled was removed, and what is filled and not emptied was added.
    model.require(
        Sum::weighted([(1, emptied), (-1, filled)])
            .within(-i128::from(task.added)..=task.removed.into()),
    );
    model.require(Constraint::any([!emptied.is(0), !filled.is(0)]));
}

/// A minus only starts a side, blanks only start a number, and a zero does not.
pub(super) fn shape_number(model: &mut Model, shown: &Equation, number: &Number, slots: &[Int]) {
    if let (Some(operator), Some(sign)) = (number.operator, number.sign) {
        model.require(Constraint::any([slots[operator].is(EQUALS), slots[sign].is(BLANK)]));
    }
    let digits = &slots[number.digits.clone()];
    let may_lead = if shown.rules.allow(Rule::Resize) {
        model.require(Constraint::any([digits[0].is(BLANK), !digits[1].is(BLANK)]));
        3
    } else {
        1
    };
    if !shown.rules.allow(Rule::LeadingZeros) {
        for at in 0..may_lead.min(digits.len() - 1) {
            let follows_digit = at.checked_sub(1).map(|before| !digits[before].is(BLANK));
            model.require(Constraint::any(follows_digit.into_iter().chain([!digits[at].is(ZERO)])));
        }
    }
}

/// The left side less the right is zero.
pub(super) fn require_truth(model: &mut Model, shown: &Equation, slots: &[Int]) {
    let numbers = shown.numbers();
    let multiplies = |number: &Number| number.operator.is_some_and(|at| shown.options(at) == b"*/");
    let products = numbers.chunk_by(|_, next| multiplies(next)).collect_vec();
    let firsts = products.iter().map(|factors| &factors[0]);
    let mut addends: Vec<Addend> = if shown.rules.allow(Rule::Equals) {
        around_moving_equals(model, firsts, slots)
    } else {
        around_fixed_equals(model, shown, firsts, slots)
    };
    if !shown.has_products() {
        return balance(model, &addends);
    }
    let mut denominators = Vec::new();
    for (addend, factors) in addends.iter_mut().zip(products) {
        let mut denominator: Option<Natural> = None;
        for (factor, at) in
            factors[1..].iter().filter_map(|factor| Some((factor, factor.operator?)))
        {
            let (value, is_times) = (value(model, factor, slots), slots[at].is(TIMES));
            let [above, below] = [is_times, !is_times].map(|is_used| value.or_one(model, is_used));
            below.forbid_zero(model);
            addend.size = addend.size.times(model, &above);
            denominator = Some(match denominator {
                Some(denominator) => denominator.times(model, &below),
                None => below,
            });
        }
        denominators.push(denominator);
    }
    balance_fractions(model, addends, &denominators);
}

fn around_fixed_equals<'a>(
    model: &mut Model,
    shown: &Equation,
    numbers: impl Iterator<Item = &'a Number>,
    slots: &[Int],
) -> Vec<Addend> {
    let mut weight = 1;
    let addend = |number: &Number| {
        let operator = number.operator.filter(|&at| shown.symbols()[at] != b'=');
        if operator != number.operator {
            weight = -1;
        }
        let sign = operator.or(number.sign).map(|at| slots[at]);
        Addend { weight, sign, size: value(model, number, slots) }
    };
    numbers.map(addend).collect()
}

/// A number's sign is turned round once the one `=` has passed.
fn around_moving_equals<'a>(
    model: &mut Model,
    numbers: impl Iterator<Item = &'a Number>,
    slots: &[Int],
) -> Vec<Addend> {
    let (plus, mut equals_passed) = (model.variable(PLUS..=PLUS), model.variable(0..=0));
    let addend = |number: &Number| {
        let [operator, sign] =
            [number.operator, number.sign].map(|at| at.map_or(plus, |at| slots[at]));
        equals_passed = model.function([equals_passed, operator], |[passed, operator]| {
            (passed + i64::from(operator == EQUALS)).min(2)
        });
        let sign = model.function([equals_passed, operator, sign], |[passed, operator, sign]| {
            if (operator == MINUS || sign == MINUS) == (passed == 0) { MINUS } else { PLUS }
        });
        Addend { weight: 1, sign: Some(sign), size: value(model, number, slots) }
    };
    let addends = numbers.map(addend).collect();
    model.require(equals_passed.is(1));
    addends
}

fn value(model: &mut Model, number: &Number, slots: &[Int]) -> Natural {
    let digit = |&symbol: &Int| {
        if model.values(symbol).contains(&BLANK) {
            model.function([symbol], |[symbol]| (symbol - ZERO).max(0))
        } else {
            symbol.plus(-ZERO)
        }
    };
    Natural(slots[number.digits.clone()].iter().rev().map(digit).collect())
}
