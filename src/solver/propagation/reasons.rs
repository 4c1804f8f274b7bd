//! Facts about integers, as parts of an explanation. Each must hold in the store that it is given with.

use super::integer::{Integer, Term};
use super::learning::ConflictAnalysis;
use super::mask::{at_least, at_most, greatest, least, only, shifted};
use super::store::Store;
use super::wide::{ABOVE, Window};

impl ConflictAnalysis {
    /// The bounds of `integer` that cost the nogood nothing.
    #[inline]
    pub(super) fn free_bounds(&self, integer: Integer, store: &Store) -> [i64; 2] {
        let [low, high] = match (integer.wide.map(|wide| wide as usize), self.assumed) {
            (None, _) if integer.var == self.subject => return integer.bounds(store),
            (None, _) => [least, greatest].map(|end| end(self.outside_nogood(integer.var))),
            (Some(wide), Some((subject, [low, high]))) if wide == subject => {
                [low.max(self.root_bounds[wide][0]), high.min(self.root_bounds[wide][1])]
            }
            (Some(wide), _) => self.root_bounds[wide],
        };
        [integer.base + low, integer.base + high]
    }

    pub(super) fn is_subject(&self, integer: Integer) -> bool {
        match integer.wide {
            None => integer.var == self.subject,
            Some(wide) => self.assumed.is_some_and(|assumed| assumed.0 == wide as usize),
        }
    }

    /// The subject, if it is a window of `integer`.
    #[inline]
    fn subject_window(&self, integer: Integer, store: &Store) -> Option<Window> {
        self.is_subject(integer).then(|| store.wides.window(self.subject))?
    }

    #[inline]
    pub(super) fn add_at_least(&mut self, integer: Integer, value: i64, store: &Store) {
        let own = value - integer.base;
        match integer.wide {
            None => self.add(integer.var, !at_least(own)),
            Some(wide) if own <= self.root_bounds[wide as usize][0] => {}
            Some(_)
                if let Some(window) = self.subject_window(integer, store)
                    && value <= self.free_bounds(integer, store)[0] =>
            {
                self.add(self.subject, !at_least((own - window.base).max(1)));
            }
            Some(wide) => {
                self.add_false(store.wides.all[wide as usize].weakest_at_least(own).negated())
            }
        }
    }

    #[inline]
    pub(super) fn add_at_most(&mut self, integer: Integer, value: i64, store: &Store) {
        let own = value - integer.base;
        match integer.wide {
            None => self.add(integer.var, !at_most(own)),
            Some(wide) if own >= self.root_bounds[wide as usize][1] => {}
            Some(_)
                if let Some(window) = self.subject_window(integer, store)
                    && value >= self.free_bounds(integer, store)[1] =>
            {
                self.add(self.subject, !at_most(own - window.base) | ABOVE);
            }
            Some(wide) => {
                self.add_false(store.wides.all[wide as usize].weakest_at_most(own).negated())
            }
        }
    }

    /// That `term` is at least `value`.
    #[inline]
    pub(super) fn add_reaches(&mut self, term: Term, value: i64, store: &Store) {
        let steps = term.steps_to(-value);
        if term.weight > 0 {
            self.add_at_least(term.integer, -steps, store);
        } else {
            self.add_at_most(term.integer, steps, store);
        }
    }

    /// Both its bounds, and so its value if it is fixed.
    #[inline]
    pub(super) fn add_bounds(&mut self, integer: Integer, store: &Store) {
        self.add_at_least(integer, integer.least(store), store);
        self.add_at_most(integer, integer.most(store), store);
    }

    pub(super) fn add_lacks(&mut self, integer: Integer, value: i64, store: &Store) {
        let own = value - integer.base;
        let Some(wide) = integer.wide else { return self.add(integer.var, only(own)) };
        let [low, high] = self.free_bounds(integer, store);
        match store.wides.all[wide as usize].find(own) {
            _ if value < low || value > high => {
                self.subject_window(integer, store)
                    .inspect(|window| self.add(self.subject, window.bit(own)));
            }
            Some((var, bit)) if store.domains[var] & only(bit) == 0 => self.add(var, only(bit)),
            _ if value < integer.least(store) => self.add_at_least(integer, value + 1, store),
            _ => self.add_at_most(integer, value - 1, store),
        }
    }

    /// Whether the nogood already says that they have no value in common.
    pub(super) fn are_known_apart(&self, a: Integer, b: Integer, store: &Store) -> bool {
        if a.wide.is_some() || b.wide.is_some() {
            let [a, b] = [a, b].map(|it| self.free_bounds(it, store));
            return a[1] < b[0] || b[1] < a[0];
        }
        let free =
            |var| if var == self.subject { store.domains[var] } else { self.outside_nogood(var) };
        free(a.var) & shifted(free(b.var), b.base - a.base) == 0
    }

    /// That they have no value in common. Where their bounds overlap, one is small or fixed.
    pub(super) fn add_apart(&mut self, mut a: Integer, mut b: Integer, store: &Store) {
        if a.wide.is_none() && b.wide.is_none() {
            if !self.is_subject(a) && (self.is_subject(b) || b.size(store) < a.size(store)) {
                (a, b) = (b, a);
            }
            self.add(b.var, a.mask_from(b.base, store));
            return self.add(a.var, shifted(self.outside_nogood(b.var), b.base - a.base));
        }
        for (low, high) in [(a, b), (b, a)] {
            let (top, bottom) = (low.most(store), high.least(store));
            if top < bottom {
                let last = self.free_bounds(low, store)[1].clamp(top, bottom - 1);
                self.add_at_most(low, last, store);
                return self.add_at_least(high, last + 1, store);
            }
        }
        let is_few = a.wide.is_none() || a.fixed(store).is_some();
        let (few, other) = if is_few { (a, b) } else { (b, a) };
        match few.wide {
            None => self.add(few.var, !store.domains[few.var]),
            Some(_) => self.add_bounds(few, store),
        }
        few.values(store).for_each(|value| self.add_lacks(other, value, store));
    }
}
