//! Which engine suits a question about an equation.

use itertools::iproduct;
use num_bigint::BigInt;

use super::check::total;
use super::shapes::{BLANK, change};
use super::{Equation, Matchstick};
use crate::base::limits;
use crate::kit::family::{EngineName, Question};

/// Beyond this many sticks, only SAT has a chance.
const MOST_STICKS: usize = 12;
/// Backtracking tries this many candidates in the time that SAT takes to start.
const FEW_CANDIDATES: f64 = 1000.0;
/// The same for an equation with one times or divide. It grows with about the cube of their number.
const CANDIDATES_PER_PRODUCT: f64 = 50_000.0;
/// In sums of numbers up to this long, so many candidates are true that trying them all is quicker.
const SHORT_NUMBER: usize = 2;
/// SAT finds one solution of such a sum in about the time of this many candidates.
const CANDIDATES_PER_SOLUTION: f64 = 1000.0;

pub(super) fn suited_engine(puzzle: &Matchstick, question: Question) -> EngineName {
    if question.enumerates() && backtracks_well(puzzle, question.limit()) {
        EngineName::Backtrack
    } else {
        EngineName::Sat
    }
}

fn backtracks_well(puzzle: &Matchstick, limit: Option<u64>) -> bool {
    let Some(candidates) = candidates(puzzle) else { return false };
    let products = puzzle.shown.symbols().iter().filter(|symbol| b"*/".contains(symbol)).count();
    if products > 0 {
        return candidates <= CANDIDATES_PER_PRODUCT * products.pow(3) as f64;
    }
    let wants_most = limit.is_none_or(|limit| candidates <= limit as f64 * CANDIDATES_PER_SOLUTION);
    candidates <= FEW_CANDIDATES || (wants_most && is_often_true(puzzle))
}

/// How many ways there are to change the sticks, true or false. `None` if backtracking is out of reach.
fn candidates(Matchstick { shown, task }: &Matchstick) -> Option<f64> {
    let (most_emptied, most_filled) = task.most_changes();
    let (most_emptied, most_filled) = (most_emptied as usize, most_filled as usize);
    if most_emptied.max(most_filled) > MOST_STICKS
        || shown.symbols().len() > limits::BACKTRACK_DEPTH
    {
        return None;
    }
    // By the number of places emptied, and then filled.
    const NONE: [[f64; MOST_STICKS + 1]; MOST_STICKS + 1] =
        [[0.0; MOST_STICKS + 1]; MOST_STICKS + 1];
    let mut ways = NONE;
    ways[0][0] = 1.0;
    for (slot, &from) in shown.symbols().iter().enumerate() {
        let before = std::mem::replace(&mut ways, NONE);
        for &to in shown.options(slot) {
            let (out, into) = change(from, to, shown.rules);
            let (out, into) = (out as usize, into as usize);
            for (emptied, filled) in iproduct!(out..=most_emptied, into..=most_filled) {
                ways[emptied][filled] += before[emptied - out][filled - into];
            }
        }
    }
    Some(ways.as_flattened().iter().sum())
}

/// Whether the numbers are short, and the two sides are close enough that a few changes often balance them.
fn is_often_true(Matchstick { shown, task }: &Matchstick) -> bool {
    let length = |digits: &[u8]| digits.iter().filter(|&&digit| digit != BLANK).count();
    let lengths =
        shown.numbers().iter().map(|number| length(&shown.symbols()[number.digits.clone()]));
    let (longest, (emptied, filled)) = (lengths.max().unwrap_or(0), task.most_changes());
    longest <= SHORT_NUMBER
        && imbalance(shown).is_some_and(|imbalance| {
            *imbalance.magnitude() <= ((emptied + filled) * 10u32.pow(longest as u32)).into()
        })
}

fn imbalance(shown: &Equation) -> Option<BigInt> {
    let text = shown.to_string();
    let (left, right) = text.split_once('=')?;
    Some((total(left, shown.rules).ok()? - total(right, shown.rules).ok()?).to_integer())
}
