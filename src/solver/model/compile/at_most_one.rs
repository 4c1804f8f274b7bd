//! At most one of some literals is true, when a guard is.

use super::Thresholds;
use crate::solver::sat::{Cnf, Lit};

pub(super) fn at_most_one(cnf: &mut Cnf, guard: Lit, lits: &[Lit], thresholds: Thresholds) {
    // The product encoding only shrinks a list of more than three.
    if lits.len() <= thresholds.pairwise_literals.max(3) {
        pairwise(cnf, guard, lits)
    } else {
        product(cnf, guard, lits, thresholds)
    }
}

fn pairwise(cnf: &mut Cnf, guard: Lit, lits: &[Lit]) {
    if guard == Lit::TRUE && lits.iter().all(|lit| lit.variable() != 0) {
        return cnf.exclude_pairs(lits);
    }
    for (index, &a) in lits.iter().enumerate() {
        lits[..index].iter().for_each(|&b| cnf.add([!guard, !a, !b]));
    }
}

/// Chen's product encoding: lay the literals out in a square, and allow one row and one column.
fn product(cnf: &mut Cnf, guard: Lit, lits: &[Lit], thresholds: Thresholds) {
    let width = lits.len().isqrt();
    let rows: Vec<Lit> = lits.chunks(width).map(|_| cnf.fresh()).collect();
    let columns: Vec<Lit> = (0..width).map(|_| cnf.fresh()).collect();
    for (index, &lit) in lits.iter().enumerate() {
        cnf.add([!lit, rows[index / width]]);
        cnf.add([!lit, columns[index % width]]);
    }
    at_most_one(cnf, guard, &rows, thresholds);
    at_most_one(cnf, guard, &columns, thresholds);
}
