//! Groups of variables that must differ, and the sets of values that such a group can have.

use std::collections::HashMap;

use itertools::Itertools;

use super::Translation;
use crate::solver::model::{Constraint, Node};
use crate::solver::propagation::mask::{Mask, WIDTH, at_least, at_most, numbers};
use crate::solver::propagation::propagators::{
    House, Lanes, Locked, Relation, SetChoice, ValueSets,
};
use crate::solver::propagation::store::{Literal, Var};

/// Listing a group's sets is given up after this many steps.
const MOST_STEPS: usize = 20_000;

impl Translation {
    /// Takes the all-different constraints in which equal values have equal bits, and leaves the `others`.
    pub(super) fn take_groups<'a>(
        &mut self,
        constraint: &'a Constraint,
        others: &mut Vec<&'a Constraint>,
    ) {
        match &constraint.node {
            Node::All(parts) => parts.iter().for_each(|part| self.take_groups(part, others)),
            Node::AllDifferent(all) if self.are_aligned(all) => {
                self.groups.push(all.iter().map(|int| int.index()).collect());
            }
            _ => others.push(constraint),
        }
    }

    pub(super) fn connect_peers(&mut self) {
        let network = &mut self.network;
        for group in &mut self.groups {
            group.sort_unstable();
            if group.windows(2).any(|pair| pair[0] == pair[1]) || group.len() > WIDTH {
                network.is_refuted = true;
                group.clear();
            }
        }
        let mut groups_of = vec![Vec::new(); network.peers.0.len()];
        for group in &self.groups {
            group.iter().for_each(|&var| groups_of[var].push(group));
        }
        for (peers, groups) in network.peers.0.iter_mut().zip(&groups_of) {
            peers.reserve(groups.iter().map(|group| group.len()).sum());
        }
        // Going through the variables in order leaves each list sorted.
        for (var, groups) in groups_of.into_iter().enumerate() {
            for &other in groups.into_iter().flatten().filter(|&&other| other != var) {
                let peers = &mut network.peers.0[other];
                if peers.last() != Some(&var) {
                    peers.push(var);
                }
            }
        }
        for var in 0..network.peers.0.len() {
            network.is_refuted |=
                network.store.is_fixed(var) && network.remove_from_peers(var).is_err();
        }
        network.settle();
    }

    /// A group needs a propagator if it has no value to spare, or if relations on all its pairs leave few sets.
    pub(super) fn add_groups_and_relations(&mut self) {
        let mut relations =
            Vec::from_iter(std::mem::take(&mut self.relations).into_iter().map(Some));
        let pair = |relation: &Relation| {
            [relation.first.min(relation.second), relation.first.max(relation.second)]
        };
        let by_pair: HashMap<[Var; 2], usize> =
            relations.iter().flatten().map(pair).zip(0..).collect();
        for group in std::mem::take(&mut self.groups) {
            let union = self.network.store.union(&group);
            if union.count_ones() as usize <= group.len() {
                self.network.is_refuted |= (union.count_ones() as usize) < group.len();
                let open = Vec::from_iter(
                    group.into_iter().filter(|&var| !self.network.store.is_fixed(var)),
                );
                self.add_house(open);
                continue;
            }
            let pairs = group.iter().copied().array_combinations();
            let Some(own) =
                pairs.map(|pair| by_pair.get(&pair).copied()).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            if group.len() < 3 || own.iter().any(|&at| relations[at].is_none()) {
                continue;
            }
            let mut allowed = [0; WIDTH];
            for relation in own.iter().flat_map(|&at| &relations[at]) {
                for (a, &partners) in relation.partners.iter().enumerate() {
                    allowed[a] |= partners;
                    numbers(partners).for_each(|b| allowed[b] |= 1 << a);
                }
            }
            let Some(sets) = value_sets(union, group.len(), |_, value, _| allowed[value]) else {
                continue;
            };
            self.add_value_sets(group, sets);
            // The sets say all that a relation does, unless it forbids something that another allows.
            for at in own {
                relations[at].take_if(|relation| {
                    let [firsts, seconds] =
                        [relation.first, relation.second].map(|var| self.domains()[var]);
                    numbers(firsts)
                        .all(|a| allowed[a] & seconds & !(1 << a) & !relation.partners[a] == 0)
                });
            }
        }
        for mut relation in relations.into_iter().flatten() {
            if self.network.peers.differ(relation.first, relation.second) {
                relation.partners.iter_mut().enumerate().for_each(|(at, all)| *all &= !(1 << at));
            }
            if !relation.is_entailed(self.domains()) {
                self.add(relation, None);
            }
        }
    }

    /// A house has as many variables as values.
    fn add_house(&mut self, members: Vec<Var>) {
        let values = self.network.store.union(&members);
        if members.len() > 1 && values.count_ones() as usize == members.len() {
            self.groups.push(members.clone());
            self.add_value_sets(members, vec![values]);
        }
    }

    /// `members` all differ, and have one of `sets`.
    pub(super) fn add_value_sets(&mut self, members: Vec<Var>, sets: Vec<Mask>) {
        if sets.is_empty() {
            return self.network.is_refuted = true;
        }
        let var = self.network.add_variable(at_most(sets.len() as i64 - 1));
        let values = sets.iter().fold(0, |union, set| union | set);
        members.iter().for_each(|&var| self.network.add_clause(vec![Literal { var, values }]));
        let group = SetChoice { var, members, sets };
        self.network.add_propagator(if group.sets.len() == 1 {
            Box::new(House { members: group.members.clone(), values })
        } else {
            let lanes =
                Lanes::for_values(values).expect("`value_sets` lists no sets that are too wide");
            Box::new(ValueSets::new(group.clone(), lanes))
        });
        self.choices.push(group);
    }

    /// Lets each group whose sets are known act on the variables and groups that it meets.
    pub(super) fn add_locked_candidates(&mut self) {
        for group in &self.choices {
            if let Some(locked) = Locked::new(group, &self.choices, &self.network.peers) {
                self.network.add_propagator(Box::new(locked));
            }
        }
    }
}

/// The sets of `size` of `values`, unless there are too many. Each is built in ascending order, and
/// `next(set, value, left)` gives the values that may still follow when `value` joins and `left` more will.
/// It rejects a finished set by giving 0.
pub(super) fn value_sets(
    values: Mask,
    size: usize,
    next: impl Fn(Mask, usize, usize) -> Mask,
) -> Option<Vec<Mask>> {
    Lanes::for_values(values)?;
    let (mut sets, mut pending) = (Vec::new(), vec![(0, values, size)]);
    for _ in 0..MOST_STEPS {
        let Some((set, values, left)) = pending.pop() else { return Some(sets) };
        for value in numbers(values) {
            let (set, allowed) = (set | 1 << value, next(set, value, left - 1));
            let later = values & allowed & at_least(value as i64 + 1);
            if left == 1 && allowed != 0 {
                sets.push(set);
            } else if left > 1 && later.count_ones() as usize >= left - 1 {
                pending.push((set, later, left - 1));
            }
        }
        if sets.len() > WIDTH {
            break;
        }
    }
    None
}
