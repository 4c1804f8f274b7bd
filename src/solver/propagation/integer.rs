//! One view of small and wide variables, for the propagators that deal in numbers.

use super::mask::{Mask, at_least, at_most, greatest, is_single, least, only, shifted};
use super::store::{Conflict, Literal, Store, Var};
use super::wide::{ABOVE, BELOW};

/// A variable plus a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Integer {
    /// The variable, or the handle of a wide one.
    pub(super) var: Var,
    /// Its place among the wide variables.
    pub(super) wide: Option<u32>,
    /// The value that the variable's own 0 stands for.
    pub(super) base: i64,
}

impl Integer {
    /// The variable alone, counted from its own 0.
    pub(super) fn own(self) -> Self {
        Self { base: 0, ..self }
    }

    pub(super) fn plus(self, constant: i64) -> Self {
        Self { base: self.base + constant, ..self }
    }

    #[inline]
    pub(super) fn least(self, store: &Store) -> i64 {
        self.end(0, least, store)
    }

    #[inline]
    pub(super) fn most(self, store: &Store) -> i64 {
        self.end(1, greatest, store)
    }

    #[inline(always)]
    fn end(self, side: usize, of_mask: impl Fn(Mask) -> i64, store: &Store) -> i64 {
        self.base
            + match self.wide {
                None => of_mask(store.domains[self.var]),
                Some(wide) => store.wides.all[wide as usize].bounds[side],
            }
    }

    #[inline]
    pub(super) fn bounds(self, store: &Store) -> [i64; 2] {
        [self.least(store), self.most(store)]
    }

    #[inline]
    pub(super) fn fixed(self, store: &Store) -> Option<i64> {
        let is_fixed = match self.wide {
            None => is_single(store.domains[self.var]),
            Some(_) => self.least(store) == self.most(store),
        };
        is_fixed.then(|| self.least(store))
    }

    #[inline]
    pub(super) fn has(self, value: i64, store: &Store) -> bool {
        let own = value.saturating_sub(self.base);
        let Some(wide) = self.wide else { return store.domains[self.var] & only(own) != 0 };
        let wide = &store.wides.all[wide as usize];
        (wide.bounds[0]..=wide.bounds[1]).contains(&own)
            && wide.find(own).is_none_or(|(var, bit)| store.domains[var] >> bit & 1 != 0)
    }

    /// Its least value above `value`.
    #[inline]
    pub(super) fn next_after(self, value: i64, store: &Store) -> Option<i64> {
        if self.wide.is_some() {
            return (self.least(store).max(value + 1)..=self.most(store))
                .find(|&it| self.has(it, store));
        }
        let later = store.domains[self.var] & at_least(value + 1 - self.base);
        (later != 0).then(|| self.base + least(later))
    }

    /// Its values, ascending.
    pub(super) fn values(self, store: &Store) -> impl Iterator<Item = i64> {
        std::iter::successors(Some(self.least(store)), move |&value| self.next_after(value, store))
    }

    /// The number of its values.
    pub(super) fn size(self, store: &Store) -> i64 {
        let Some(wide) = self.wide else { return store.domains[self.var].count_ones().into() };
        let wide = &store.wides.all[wide as usize];
        let [low, high] = wide.bounds;
        let holes = |(var, base): (Var, i64)| {
            let within = at_least(low - base) & at_most(high - base) & !(BELOW | ABOVE);
            i64::from((within & !store.domains[var]).count_ones())
        };
        high - low + 1 - wide.windows(wide.bounds).map(holes).sum::<i64>()
    }

    /// Its values as a mask whose bit 0 stands for `base`. Those of a wide variable are taken to have no gaps.
    #[inline]
    pub(super) fn mask_from(self, base: i64, store: &Store) -> Mask {
        match self.wide {
            None => shifted(store.domains[self.var], self.base - base),
            Some(_) => at_least(self.least(store) - base) & at_most(self.most(store) - base),
        }
    }

    /// The literal that it has `value`. As with the two below, where the bounds decide that, the literal holds only
    /// for as long as they do.
    #[inline]
    pub(super) fn is(self, value: i64, store: &mut Store) -> Literal {
        self.literal(value, only, store)
    }

    #[inline]
    pub(super) fn at_least(self, value: i64, store: &mut Store) -> Literal {
        self.literal(value, at_least, store)
    }

    #[inline]
    pub(super) fn at_most(self, value: i64, store: &mut Store) -> Literal {
        self.literal(value, at_most, store)
    }

    #[inline(always)]
    fn literal(self, value: i64, values: impl Fn(i64) -> Mask, store: &mut Store) -> Literal {
        let own = value.saturating_sub(self.base);
        let Some(wide) = self.wide else { return Literal { var: self.var, values: values(own) } };
        let [low, high] = store.wides.all[wide as usize].bounds;
        let (var, bit) = store.window_for(wide as usize, own.clamp(low, high));
        let beyond = if own < low { -1 } else { 64 };
        Literal { var, values: values(if (low..=high).contains(&own) { bit } else { beyond }) }
    }

    /// Keeps it at `value` or above.
    #[inline]
    pub(super) fn raise(self, value: i64, store: &mut Store) -> Result<(), Conflict> {
        if value <= self.least(store) {
            return Ok(());
        }
        let literal = self.at_least(value, store);
        store.bound(literal)
    }

    /// Keeps it at `value` or below.
    #[inline]
    pub(super) fn lower(self, value: i64, store: &mut Store) -> Result<(), Conflict> {
        Term { integer: self, weight: 1 }.lower(value, store)
    }

    #[inline]
    pub(super) fn remove(self, value: i64, store: &mut Store) -> Result<(), Conflict> {
        let literal = self.is(value, store);
        store.require(literal.negated())
    }

    /// Whether it surely has no value in common with `other`.
    #[inline]
    pub(super) fn misses(self, other: Self, store: &Store) -> bool {
        if self.wide.is_none() && other.wide.is_none() {
            return store.domains[self.var] & other.mask_from(self.base, store) == 0;
        }
        let lacks = |a: Self, b: Self| a.fixed(store).is_some_and(|value| !b.has(value, store));
        self.most(store) < other.least(store)
            || other.most(store) < self.least(store)
            || lacks(self, other)
            || lacks(other, self)
    }

    /// Keeps it among the values of `other`, or within its bounds if either is wide.
    #[inline]
    pub(super) fn follow(self, other: Self, store: &mut Store) -> Result<(), Conflict> {
        if self.wide.is_none() {
            return store.narrow(self.var, other.mask_from(self.base, store));
        }
        self.raise(other.least(store), store)?;
        self.lower(other.most(store), store)
    }
}

/// An integer times a weight that is not 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub(super) integer: Integer,
    pub(super) weight: i64,
}

impl Term {
    pub(super) fn negated(self) -> Self {
        Self { weight: -self.weight, ..self }
    }

    #[inline]
    pub(super) fn least(self, store: &Store) -> i64 {
        let integer = self.integer;
        self.weight * if self.weight > 0 { integer.least(store) } else { integer.most(store) }
    }

    #[inline]
    pub(super) fn most(self, store: &Store) -> i64 {
        -self.negated().least(store)
    }

    /// The literal that it is at most `value`.
    #[inline]
    pub(super) fn at_most(self, value: i64, store: &mut Store) -> Literal {
        let end = self.steps_to(value);
        if self.weight > 0 {
            self.integer.at_most(end, store)
        } else {
            self.integer.at_least(-end, store)
        }
    }

    /// Keeps it at `value` or below.
    #[inline]
    pub(super) fn lower(self, value: i64, store: &mut Store) -> Result<(), Conflict> {
        if value >= self.most(store) {
            return Ok(());
        }
        let literal = self.at_most(value, store);
        store.bound(literal)
    }

    /// How many times the size of its weight goes into `value`, rounded down.
    #[inline]
    pub(super) fn steps_to(self, value: i64) -> i64 {
        if self.weight.abs() == 1 { value } else { value.div_euclid(self.weight.abs()) }
    }
}
