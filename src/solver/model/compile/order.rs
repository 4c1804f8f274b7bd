//! The order encoding of an inequality: a literal says that a variable is at least some value, or that
//! the rest of the sum is at most some amount. Bounds then propagate in one step, and a comparison of
//! two variables costs one clause for each value.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;

use super::linear::{Addend, largest};
use crate::solver::sat::{Cnf, Lit};

/// The order literals made so far, by the literal of the variable's least value.
/// Entry `i` is true when the variable has its `i`th value or a later one.
pub(super) type Ladders = HashMap<Lit, Vec<Lit>>;

/// Makes `guard` imply that the addends total at most `most`. With `is_flipped`, each amount counts
/// down from its addend's largest. Returns false, and adds nothing, if that takes over `limit` clauses.
pub(super) fn at_most(
    cnf: &mut Cnf,
    ladders: &mut Ladders,
    guard: Lit,
    addends: &[Addend],
    is_flipped: bool,
    most: u128,
    limit: usize,
) -> bool {
    let amounts = |addend: &Addend| {
        let top = largest(addend);
        addend.iter().map(|&(amount, _)| if is_flipped { top - amount } else { amount }).collect()
    };
    let amounts: Vec<Vec<u128>> = addends.iter().map(amounts).collect();
    let Some(allowances) = allowances(&amounts, most, limit) else { return false };
    // The sum is stated from its end: `fits` says, of each allowance, that the later addends keep to it.
    let mut fits: Vec<(u128, Lit)> = Vec::new();
    let mut later_most = 0;
    for (index, (addend, amounts)) in addends.iter().zip(&amounts).enumerate().rev() {
        let steps = steps(cnf, ladders, addend, amounts);
        let node = |&allowance: &u128| {
            let too_much = steps.partition_point(|step| step.0 <= allowance);
            let exceeds = steps.get(too_much).map_or(Lit::FALSE, |step| step.1);
            if later_most == 0 && index > 0 {
                return (allowance, !exceeds);
            }
            let node = if index == 0 { guard } else { cnf.fresh() };
            cnf.add([!node, !exceeds]);
            for &(amount, is_reached) in &steps[..too_much] {
                if let Ok(rest) = fits.binary_search_by_key(&(allowance - amount), |fit| fit.0) {
                    cnf.add([!node, !is_reached, fits[rest].1]);
                }
            }
            (allowance, node)
        };
        fits = allowances[index].iter().map(node).collect();
        later_most += largest(addend);
    }
    true
}

/// For each addend, the amounts that may be left for it and the later ones, except those that they cannot exceed.
fn allowances(amounts: &[Vec<u128>], most: u128, mut limit: usize) -> Option<Vec<BTreeSet<u128>>> {
    let top = |amounts: &Vec<u128>| amounts.iter().copied().max().unwrap_or(0);
    let mut later_most: u128 = amounts.iter().map(top).sum();
    let mut layers = vec![BTreeSet::from([most])];
    for (index, amounts) in amounts[..amounts.len() - 1].iter().enumerate() {
        later_most -= top(amounts);
        limit = limit.checked_sub(layers[index].len() * amounts.len())?;
        let left = layers[index].iter().cartesian_product(amounts);
        let left = left.filter_map(|(allowance, &amount)| allowance.checked_sub(amount));
        layers.push(left.filter(|&left| left < later_most).collect());
    }
    Some(layers)
}

/// An addend's amounts, ascending, each with the literal that it adds at least so much.
fn steps(
    cnf: &mut Cnf,
    ladders: &mut Ladders,
    addend: &Addend,
    amounts: &[u128],
) -> Vec<(u128, Lit)> {
    let lits = addend.iter().map(|option| option.1).collect_vec();
    let ladder = match lits[..] {
        [_, second] => &vec![Lit::TRUE, second, Lit::FALSE],
        _ => &*ladders.entry(lits[0]).or_insert_with(|| ladder(cnf, &lits)),
    };
    if amounts[0] == 0 {
        amounts.iter().copied().zip(ladder.iter().copied()).collect()
    } else {
        amounts.iter().copied().zip(ladder[1..].iter().map(|&later| !later)).rev().collect()
    }
}

/// Order literals for `lits`, of which exactly one is true. It ends with [`Lit::FALSE`].
fn ladder(cnf: &mut Cnf, lits: &[Lit]) -> Vec<Lit> {
    let mut ladder = vec![Lit::TRUE];
    ladder.extend((1..lits.len()).map(|_| cnf.fresh()));
    ladder.push(Lit::FALSE);
    for (&is_value, (&from_here, &later)) in lits.iter().zip(ladder.iter().tuple_windows()) {
        cnf.add([!later, from_here]);
        cnf.add([!is_value, from_here]);
        cnf.add([!is_value, !later]);
        cnf.add([!from_here, later, is_value]);
    }
    ladder
}
