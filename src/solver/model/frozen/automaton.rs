//! The clauses of an automaton in a certificate. They must never change.

use std::collections::BTreeMap;

use super::Frozen;
use super::arithmetic::{and, or};
use crate::base::error::Result;
use crate::solver::model::automaton::Transition;
use crate::solver::model::{Automaton, Int};
use crate::solver::sat::Lit;

impl Frozen {
    /// A literal marks each transition and each state of an accepting path. `line` is not empty.
    pub(super) fn require_accepted(&mut self, line: &[Int], automaton: &Automaton) -> Result<()> {
        let mut states: BTreeMap<usize, Lit> = BTreeMap::new();
        for (&variable, layer) in line.iter().zip(self.unrolled(line, automaton)?) {
            let mut leaving: BTreeMap<usize, Vec<Lit>> = BTreeMap::new();
            let mut entering: BTreeMap<usize, Vec<Lit>> = BTreeMap::new();
            let mut reading: BTreeMap<i64, Vec<Lit>> = BTreeMap::new();
            for (from, value, to) in layer {
                let (is_taken, has_value) = (self.cnf.fresh(), self.literal(variable.is(value)));
                self.cnf.add([!is_taken, has_value]);
                self.cnf.add([!is_taken, states.get(&from).copied().unwrap_or(Lit::TRUE)]);
                leaving.entry(from).or_default().push(is_taken);
                entering.entry(to).or_default().push(is_taken);
                reading.entry(value).or_default().push(is_taken);
            }
            for (value, has_value) in self.options(variable) {
                self.cnf.implies_any(has_value, reading.remove(&value).unwrap_or_default());
            }
            for (state, is_visited) in states {
                self.cnf.implies_any(is_visited, leaving.remove(&state).unwrap_or_default());
            }
            states = BTreeMap::new();
            for (state, transitions) in entering {
                let is_visited = self.cnf.fresh();
                transitions.iter().for_each(|&is_taken| self.cnf.add([!is_taken, is_visited]));
                self.cnf.implies_any(is_visited, transitions);
                states.insert(state, is_visited);
            }
        }
        Ok(())
    }

    /// A literal says of each state whether the values so far lead to it.
    pub(super) fn is_accepted(&mut self, line: &[Int], automaton: &Automaton) -> Result<Lit> {
        let mut states: BTreeMap<usize, Lit> =
            automaton.starts().iter().map(|&start| (start, Lit::TRUE)).collect();
        for (&variable, layer) in line.iter().zip(self.unrolled(line, automaton)?) {
            let mut next = BTreeMap::new();
            for (from, value, to) in layer {
                let has_value = self.literal(variable.is(value));
                let is_taken = and(&mut self.cnf, states[&from], has_value);
                let is_reached = next.entry(to).or_insert(Lit::FALSE);
                *is_reached = or(&mut self.cnf, *is_reached, is_taken);
            }
            states = next;
        }
        let ends = automaton.accepting().iter().filter_map(|state| states.get(state));
        Ok(ends.fold(Lit::FALSE, |any, &is_reached| or(&mut self.cnf, any, is_reached)))
    }

    fn unrolled(&self, line: &[Int], automaton: &Automaton) -> Result<Vec<Vec<Transition>>> {
        let options: Vec<_> = line.iter().map(|&variable| self.options(variable)).collect();
        automaton.unrolled(line.len(), |place, value| {
            options[place].binary_search_by_key(&value, |option| option.0).is_ok()
        })
    }
}
