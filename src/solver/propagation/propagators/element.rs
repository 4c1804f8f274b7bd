//! An integer equals the entry of an array that an index picks.

use super::{Conflict, ConflictAnalysis, Integer, Mask, Propagator, Store, Var};
use crate::solver::propagation::mask::{numbers, shifted};

pub(crate) struct Element {
    /// It counts from 0, and is within the array.
    index: Integer,
    entries: Vec<Integer>,
    value: Integer,
    /// Whether none of them is wide.
    is_small: bool,
}

impl Element {
    pub(crate) fn new(index: Integer, entries: Vec<Integer>, value: Integer) -> Self {
        let is_small = entries.iter().chain([&index, &value]).all(|it| it.wide.is_none());
        Self { index, entries, value, is_small }
    }

    fn propagate_small(&self, store: &mut Store) -> Result<(), Conflict> {
        let Self { index, ref entries, value, .. } = *self;
        let (wanted, mut places, mut offered) = (store.domains[value.var], 0, 0);
        for bit in numbers(store.domains[index.var]) {
            let entry = entries[(index.base + bit as i64) as usize];
            let common = shifted(store.domains[entry.var], entry.base - value.base) & wanted;
            places |= Mask::from(common != 0) << bit;
            offered |= common;
        }
        store.narrow(index.var, places)?;
        store.narrow(value.var, offered)?;
        index.fixed(store).map_or(Ok(()), |at| entries[at as usize].follow(value, store))
    }
}

impl Propagator for Element {
    fn scope(&self) -> Vec<Var> {
        self.entries.iter().chain([&self.index, &self.value]).map(|it| it.var).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Self { index, ref entries, value, .. } = *self;
        if self.is_small {
            return self.propagate_small(store);
        }
        let (mut low, mut high, mut offered) = (i64::MAX, i64::MIN, 0);
        let mut next = Some(index.least(store));
        while let Some(at) = next {
            let entry = entries[at as usize];
            if entry.misses(value, store) {
                index.remove(at, store)?;
            } else if value.wide.is_none() {
                offered |= entry.mask_from(value.base, store);
            } else {
                (low, high) = (low.min(entry.least(store)), high.max(entry.most(store)));
            }
            next = index.next_after(at, store);
        }
        if value.wide.is_none() {
            store.narrow(value.var, offered)?;
        } else if low <= high {
            value.raise(low, store)?;
            value.lower(high, store)?;
        }
        index.fixed(store).map_or(Ok(()), |at| entries[at as usize].follow(value, store))
    }

    /// Each entry is out of the index's reach, or misses the value.
    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        let Self { index, ref entries, value, .. } = *self;
        if !analysis.is_subject(index) {
            analysis.name_every_fact();
        }
        index.values(store).for_each(|at| analysis.add_apart(entries[at as usize], value, store));
        if index.fixed(store).is_some() && !analysis.is_subject(value) {
            return analysis.add_bounds(index, store);
        }
        let [first, last] = analysis.free_bounds(index, store);
        for at in (first..=last).filter(|&at| !index.has(at, store)) {
            match analysis.are_known_apart(entries[at as usize], value, store) {
                true => analysis.add_apart(entries[at as usize], value, store),
                false => analysis.add_lacks(index, at, store),
            }
        }
    }

    fn is_costly(&self) -> bool {
        self.entries.len() > 16
    }
}
