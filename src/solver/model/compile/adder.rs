//! A sum as a network of binary adders. It propagates poorly, but its size follows the amounts' digits.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::linear::{Addend, largest};
use crate::solver::sat::{Cnf, Lit};

/// The bits of each sum so far. An optimisation bounds one sum many times, and builds its adders once.
pub(super) type Totals = HashMap<Vec<Addend>, Vec<Lit>>;

/// `range` must start no higher than the addends' total.
pub(super) fn require(
    cnf: &mut Cnf,
    totals: &mut Totals,
    guard: Lit,
    addends: Vec<Addend>,
    range: RangeInclusive<u128>,
) {
    let bits = totals.entry(addends).or_insert_with_key(|addends| total(cnf, addends));
    at_most(cnf, guard, bits, *range.end());
    // A number is at least `low` when its complement is at most the complement of `low`.
    at_most(cnf, guard, &bits.iter().map(|&bit| !bit).collect_vec(), !*range.start());
}

/// The bits of the addends' total, lowest first.
fn total(cnf: &mut Cnf, addends: &[Addend]) -> Vec<Lit> {
    let total: u128 = addends.iter().map(largest).sum();
    let mut column = VecDeque::new();
    let mut bits = Vec::new();
    for place in 0..u128::BITS - total.leading_zeros() {
        for addend in addends {
            let setters = addend
                .iter()
                .filter(|option| option.0 >> place & 1 == 1)
                .map(|option| option.1)
                .collect_vec();
            column.extend((!setters.is_empty()).then(|| cnf.any(&setters)));
        }
        let mut carries = VecDeque::new();
        while column.len() > 1 {
            let inputs = [(); 3].map(|()| column.pop_front().unwrap_or(Lit::FALSE));
            let (sum, carry) = full_adder(cnf, inputs);
            column.push_back(sum);
            carries.push_back(carry);
        }
        bits.push(column.pop_front().unwrap_or(Lit::FALSE));
        column = carries;
    }
    bits
}

/// The sum bit and the carry of three bits.
fn full_adder(cnf: &mut Cnf, [a, b, c]: [Lit; 3]) -> (Lit, Lit) {
    let (sum, carry) = (cnf.fresh(), cnf.fresh());
    for pattern in 0..8u8 {
        let differs = |lit: Lit, place: u8| lit.with_sign(pattern >> place & 1 == 0);
        cnf.add([
            differs(a, 0),
            differs(b, 1),
            differs(c, 2),
            sum.with_sign(pattern.count_ones() % 2 == 1),
        ]);
    }
    for (x, y) in [(a, b), (a, c), (b, c)] {
        cnf.add([!x, !y, carry]);
        cnf.add([x, y, !carry]);
    }
    (sum, carry)
}

/// The number in `bits`, lowest first, is at most the number in as many low bits of `bound`.
pub(super) fn at_most(cnf: &mut Cnf, guard: Lit, bits: &[Lit], bound: u128) {
    let is_set = |place: &usize| bound >> place & 1 == 1;
    for place in (0..bits.len()).filter(|place| !is_set(place)) {
        cnf.implies_any(
            bits[place],
            (place + 1..bits.len()).filter(is_set).map(|higher| !bits[higher]).chain([!guard]),
        );
    }
}
