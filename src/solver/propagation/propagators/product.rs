//! A product of two integers, by their bounds.

use itertools::{Itertools, iproduct};

use super::{
    Conflict, ConflictAnalysis, Integer, LOWERED, Propagator, RAISED, Store, Trigger, Var,
};

pub(crate) struct Product {
    pub(crate) factors: [Integer; 2],
    pub(crate) product: Integer,
}

/// The least and the greatest result of `operation` on the bounds of `a` and `b`.
fn ends(a: Integer, b: Integer, operation: fn(i64, i64) -> i64, store: &Store) -> (i64, i64) {
    let corners = iproduct!(a.bounds(store), b.bounds(store)).map(|(a, b)| operation(a, b));
    corners.minmax().into_option().expect("there are four corners")
}

impl Propagator for Product {
    fn scope(&self) -> Vec<Var> {
        vec![self.factors[0].var, self.factors[1].var, self.product.var]
    }

    fn triggers(&self, _: &Store) -> Vec<Trigger> {
        self.scope().into_iter().map(|var| (var, RAISED | LOWERED)).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Self { factors: [a, b], product } = *self;
        let (low, high) = ends(a, b, i64::saturating_mul, store);
        product.raise(low, store)?;
        product.lower(high, store)?;
        for (factor, other) in [(a, b), (b, a)] {
            if other.least(store) > 0 || other.most(store) < 0 {
                let up = |a: i64, b: i64| num_integer::Integer::div_ceil(&a, &b);
                let down = |a: i64, b: i64| num_integer::Integer::div_floor(&a, &b);
                factor.raise(ends(product, other, up, store).0, store)?;
                factor.lower(ends(product, other, down, store).1, store)?;
            } else if product.least(store) > 0 || product.most(store) < 0 {
                other.remove(0, store)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        analysis.name_every_fact();
        let Self { factors: [a, b], product } = *self;
        let (low, high) = ends(a, b, i64::saturating_mul, store);
        let is_natural = a.least(store) >= 0 && b.least(store) >= 0;
        if is_natural && low > product.most(store) {
            [a, b].into_iter().for_each(|it| analysis.add_at_least(it, it.least(store), store));
            analysis.add_at_most(product, product.most(store), store);
        } else if is_natural && high < product.least(store) {
            for factor in [a, b] {
                analysis.add_at_least(factor, 0, store);
                analysis.add_at_most(factor, factor.most(store), store);
            }
            analysis.add_at_least(product, high + 1, store);
        } else {
            [a, b, product].into_iter().for_each(|it| analysis.add_bounds(it, store));
        }
    }
}
