//! Elements, maxima and the globals, where they must always hold.

use itertools::Itertools;

use super::Translation;
use crate::base::error::Result;
use crate::solver::model::{Global, Int, Sum};
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::propagators::{
    Circuit, Cumulative, Element, Inequality, Product, Reached, Task,
};

impl Translation {
    pub(super) fn require_element(&mut self, array: &[Sum], index: Int, value: Int) -> Result<()> {
        let (index, value) = (self.integer(index), self.integer(value));
        self.require_within(index, [0, array.len() as i64 - 1]);
        let entries = array.iter().map(|entry| Ok(self.whole_term_for(entry, true)?.integer));
        let entries: Vec<Integer> = entries.collect::<Result<_>>()?;
        let pairs =
            (0..).zip(&entries).map(|(at, entry)| Some([at, entry.fixed(&self.network.store)?]));
        match pairs.collect() {
            Some(pairs) => self.require_pairs([index, value], pairs, None),
            None => self.network.add_propagator(Box::new(Element::new(index, entries, value))),
        }
        Ok(())
    }

    pub(super) fn require_max(&mut self, array: &[Sum], value: &Sum) -> Result<()> {
        let value = self.whole_term_for(value, false)?;
        let entries: Vec<_> =
            array.iter().map(|entry| self.whole_term_for(entry, false)).try_collect()?;
        for &entry in &entries {
            self.add(Inequality::new(vec![entry, value.negated()], Vec::new(), 0), None);
        }
        match entries.is_empty() {
            true => self.network.is_refuted = true,
            false => self.network.add_propagator(Box::new(Reached { entries, value })),
        }
        Ok(())
    }

    pub(super) fn require_global(&mut self, global: &Global) {
        match global {
            Global::Division(division) => self.require_division(division),
            Global::Product(all) => {
                let [a, b, product] = all.map(|int| self.integer(int));
                self.network.add_propagator(Box::new(Product { factors: [a, b], product }));
            }
            Global::Cumulative { tasks, capacity } => {
                let task = |task: &[Int; 3]| {
                    let [start, duration, demand] = task.map(|int| self.integer(int));
                    Task { start, duration, demand }
                };
                let tasks = Vec::from_iter(tasks.iter().map(task));
                tasks.iter().for_each(|task| self.require_within(task.demand, [0, i64::MAX]));
                self.network
                    .add_propagator(Box::new(Cumulative::new(tasks, self.integer(*capacity))));
            }
            Global::NoSubtour(successors) => {
                let successors = Vec::from_iter(successors.iter().map(|&int| self.integer(int)));
                let last = successors.len() as i64 - 1;
                successors.iter().for_each(|&successor| self.require_within(successor, [0, last]));
                self.network.add_propagator(Box::new(Circuit::new(successors)));
            }
        }
    }

    fn require_within(&mut self, integer: Integer, [least, most]: [i64; 2]) {
        let store = &mut self.network.store;
        for end in [integer.at_least(least, store), integer.at_most(most, store)] {
            self.network.add_clause(vec![end]);
        }
    }
}
