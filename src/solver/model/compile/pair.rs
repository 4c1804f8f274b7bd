//! An equation in up to two variables, or its negation. Each value has at most one partner, so neither needs a helper.

use super::linear::Addend;
use crate::solver::sat::{Cnf, Lit};

/// The addends total `total`.
pub(super) fn require(cnf: &mut Cnf, guard: Lit, addends: &[Addend], total: u128) {
    let [a, b] = both(addends);
    for (own, other) in [(a, b), (b, a)] {
        own.iter()
            .for_each(|&(amount, lit)| cnf.add([!guard, !lit, partner(other, amount, total)]));
    }
}

/// The addends do not total `total`.
pub(super) fn forbid(cnf: &mut Cnf, guard: Lit, addends: &[Addend], total: u128) {
    let [a, b] = both(addends);
    a.iter().for_each(|&(amount, lit)| cnf.add([!guard, !lit, !partner(b, amount, total)]));
}

/// A missing addend always adds 0.
fn both(addends: &[Addend]) -> [&[(u128, Lit)]; 2] {
    [0, 1].map(|index| addends.get(index).map_or(&[(0, Lit::TRUE)][..], |addend| addend))
}

/// The literal with which `addend` brings `amount` up to `total`.
fn partner(addend: &[(u128, Lit)], amount: u128, total: u128) -> Lit {
    let Some(wanted) = total.checked_sub(amount) else { return Lit::FALSE };
    let is_rising = addend[0].0 == 0;
    let place =
        addend.binary_search_by(|it| if is_rising { it.0.cmp(&wanted) } else { wanted.cmp(&it.0) });
    place.map_or(Lit::FALSE, |place| addend[place].1)
}
