//! Finite automata, which read the values of a line of variables.

mod regex;

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::Arc;

use itertools::Itertools;

use super::constraint::Node;
use super::{Constraint, Int, Model};
use crate::base::error::{Result, bail};
use crate::base::limits::{AUTOMATON_STATES, AUTOMATON_TRANSITIONS};
use crate::base::text::grouped;

/// A state, the value that is read in it, and the state that follows.
pub(crate) type Transition = (usize, i64, usize);

/// A machine that reads a line of values one by one, and moves between numbered states.
///
/// It may be nondeterministic: it accepts a line if any path that spells the line leads from a
/// start to an accepting state. [`Constraint::accepted_by`] applies it to variables. Clones share
/// their memory.
///
/// ```
/// # use puzzlesat::{Automaton, Constraint, Count, Model};
/// // Nobody works three nights running. The state is the number of nights just worked.
/// let rested = Automaton::new([0], [(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 1), (1, 1, 2)], 0..3);
/// let mut model = Model::new();
/// let week = model.ints("night", 7, 0..=1);
/// model.require(Constraint::accepted_by(week, &rested));
/// assert_eq!(model.count()?, Count::Exactly(81));
/// # Ok::<(), puzzlesat::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Automaton {
    // Each list is ascending, and has no repeats.
    starts: Arc<[usize]>,
    transitions: Arc<[Transition]>,
    accepting: Arc<[usize]>,
    state_count: usize,
}

impl Automaton {
    /// An automaton whose `transitions` each give a state, a value and the next state. States are
    /// numbered from 0. A value for which a state has no transition ends that path.
    pub fn new(
        starts: impl IntoIterator<Item = usize>,
        transitions: impl IntoIterator<Item = (usize, i64, usize)>,
        accepting: impl IntoIterator<Item = usize>,
    ) -> Self {
        let starts: Arc<[usize]> = ascending(starts);
        let transitions: Arc<[Transition]> = ascending(transitions);
        let accepting: Arc<[usize]> = ascending(accepting);
        let ends = transitions.iter().flat_map(|(from, _, to)| [from, to]);
        let greatest = ends.chain(&*starts).chain(&*accepting).max();
        let state_count = greatest.map_or(0, |state| state.saturating_add(1));
        Self { starts, transitions, accepting, state_count }
    }

    /// The states that `step` reaches from `starts`, of which there must be finitely many. They are
    /// numbered breadth first, and certificates depend on that order.
    pub(crate) fn from_steps<S: Clone + Eq + Hash>(
        starts: impl IntoIterator<Item = S>,
        values: RangeInclusive<i64>,
        step: impl Fn(&S, i64) -> Option<S>,
        is_accepting: impl Fn(&S) -> bool,
    ) -> Self {
        let mut states = starts.into_iter().unique().collect_vec();
        let mut numbers: HashMap<S, usize> = states.iter().cloned().zip(0..).collect();
        let (starts, mut transitions, mut from) = (0..states.len(), Vec::new(), 0);
        while from < states.len() {
            for value in values.clone() {
                let Some(next) = step(&states[from], value) else { continue };
                let to = numbers.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() - 1
                });
                transitions.push((from, value, *to));
            }
            from += 1;
        }
        Self::new(starts, transitions, states.iter().positions(is_accepting))
    }

    pub(crate) fn state_count(&self) -> usize {
        self.state_count
    }

    /// Ascending.
    pub(crate) fn starts(&self) -> &[usize] {
        &self.starts
    }

    /// Ascending.
    pub(crate) fn accepting(&self) -> &[usize] {
        &self.accepting
    }

    /// Ascending.
    pub(crate) fn transitions(&self) -> &[Transition] {
        &self.transitions
    }

    pub(crate) fn accepts(&self, values: impl IntoIterator<Item = i64>) -> bool {
        let mut states = self.starts().to_vec();
        for value in values {
            let taken = self.leaving(&states).filter(|transition| transition.1 == value);
            states = ascending(taken.map(|transition| transition.2));
        }
        states.iter().any(|state| self.accepting.binary_search(state).is_ok())
    }

    /// Refuses an automaton that is beyond the limits.
    pub(crate) fn check_size(&self) -> Result<()> {
        check_size(self.state_count(), self.transitions().len())
    }

    /// The same automaton with every state accepting, which accepts each start of an accepted line.
    pub(super) fn for_prefixes(&self) -> Self {
        Self { accepting: (0..self.state_count).collect(), ..self.clone() }
    }

    /// For each place of a line, the transitions there that lie on an accepting path, ascending.
    /// `is_possible` says whether a place can have a value. Certificates depend on the result.
    pub(crate) fn unrolled(
        &self,
        length: usize,
        is_possible: impl Fn(usize, i64) -> bool,
    ) -> Result<Vec<Vec<Transition>>> {
        let (mut reached, mut size) = (vec![self.starts().to_vec()], 0);
        for place in 0..length {
            let taken = self.leaving(&reached[place]).filter(|taken| is_possible(place, taken.1));
            let next = taken.map(|transition| transition.2).collect_vec();
            size += next.len() as u64;
            // A transition costs about this many clauses.
            Model::check_size(4 * size)?;
            reached.push(ascending(next));
        }
        let (mut layers, mut live) = (vec![Vec::new(); length], self.accepting().to_vec());
        for (place, layer) in layers.iter_mut().enumerate().rev() {
            layer.extend(self.leaving(&reached[place]).filter(|(_, value, to)| {
                is_possible(place, *value) && live.binary_search(to).is_ok()
            }));
            live = layer.iter().map(|transition| transition.0).dedup().collect();
        }
        Ok(layers)
    }

    fn leaving(&self, states: &[usize]) -> impl Iterator<Item = Transition> {
        states.iter().flat_map(|&state| {
            let first = self.transitions.partition_point(|transition| transition.0 < state);
            self.transitions[first..].iter().copied().take_while(move |each| each.0 == state)
        })
    }
}

impl Constraint {
    /// `automaton` accepts the values of `line`, read in order.
    pub fn accepted_by(line: impl IntoIterator<Item = Int>, automaton: &Automaton) -> Self {
        Node::Accepted(line.into_iter().collect(), automaton.clone()).into()
    }
}

fn ascending<T: Ord, List: FromIterator<T>>(items: impl IntoIterator<Item = T>) -> List {
    items.into_iter().sorted_unstable().dedup().collect()
}

fn check_size(states: usize, transitions: usize) -> Result<()> {
    if states > AUTOMATON_STATES {
        bail!("an automaton may have at most {} states", grouped(AUTOMATON_STATES));
    } else if transitions > AUTOMATON_TRANSITIONS {
        bail!("an automaton may have at most {} transitions", grouped(AUTOMATON_TRANSITIONS));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
