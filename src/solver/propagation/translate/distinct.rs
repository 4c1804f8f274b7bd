//! Groups of variables that must differ, and the sets of values that such a group can have.

use itertools::Itertools;

use super::Translation;
use crate::solver::model::{Constraint, Node};
use crate::solver::propagation::mask::{Mask, WIDTH, at_least, at_most, lowest, numbers};
use crate::solver::propagation::propagators::{
    House, Lanes, Locked, Memberships, Relation, SetChoice, ValueSets,
};
use crate::solver::propagation::store::{Cause, Store, Var};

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

    /// Leaves only open variables in the groups, and makes peers of those that share one.
    pub(super) fn connect_peers(&mut self) {
        let network = &mut self.network;
        for group in &mut self.groups {
            group.sort_unstable();
            if group.windows(2).any(|pair| pair[0] == pair[1]) || group.len() > WIDTH {
                network.is_refuted = true;
                group.clear();
            }
        }
        // Singles settle much of most puzzles, and nothing need be built for what they settle.
        network.store.cause = Cause::Search;
        while !network.is_refuted {
            let known = network.store.trail.len();
            let mut groups = self.groups.iter_mut();
            network.is_refuted = !groups.all(|group| take_singles(group, &mut network.store));
            if network.store.trail.len() == known {
                break;
            }
        }
        self.groups.retain(|group| group.len() > 1);
        let peers = &mut network.peers.0;
        let memberships = Memberships::of(peers.len(), self.groups.iter().map(Vec::as_slice));
        let groups_of = |var| memberships.groups(var).iter().map(|&at| &self.groups[at]);
        for (var, peers) in peers.iter_mut().enumerate() {
            peers.reserve_exact(groups_of(var).map(|group| group.len() - 1).sum());
        }
        // Going through the variables in order leaves each list sorted.
        for var in 0..peers.len() {
            for group in groups_of(var) {
                for &other in group {
                    if other != var && peers[other].last() != Some(&var) {
                        peers[other].push(var);
                    }
                }
            }
        }
        network.settle();
    }

    /// A group needs a propagator if it has no value to spare, or if relations on all its pairs leave few sets.
    pub(super) fn add_groups_and_relations(&mut self) {
        self.network.settle();
        let mut relations =
            Vec::from_iter(std::mem::take(&mut self.relations).into_iter().map(Some));
        let pair = |relation: &Relation| {
            [relation.first.min(relation.second), relation.first.max(relation.second)]
        };
        let mut by_pair = Vec::from_iter(relations.iter().flatten().map(pair).zip(0..));
        by_pair.sort_unstable();
        let place = |pair| by_pair.binary_search_by_key(&pair, |entry| entry.0).ok();
        for mut group in std::mem::take(&mut self.groups) {
            let union = self.network.store.union(&group);
            if union.count_ones() as usize <= group.len() {
                self.network.is_refuted |= (union.count_ones() as usize) < group.len();
                group.retain(|&var| !self.network.store.is_fixed(var));
                self.add_house(group);
                continue;
            } else if group.len() < 3 {
                continue;
            }
            let pairs = group.iter().copied().array_combinations();
            let own: Option<Vec<usize>> = pairs.map(|pair| Some(by_pair[place(pair)?].1)).collect();
            let Some(own) = own.filter(|own| own.iter().all(|&at| relations[at].is_some())) else {
                continue;
            };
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
        let store = &mut self.network.store;
        store.cause = Cause::Search;
        self.network.is_refuted |= members.iter().any(|&var| store.narrow(var, values).is_err());
        let group = SetChoice { var, members: members.into(), sets: sets.into() };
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
        self.network.settle();
        for locked in Locked::all(&self.choices, &self.network.peers, &self.network.store) {
            self.network.add_propagator(Box::new(locked));
        }
    }
}

/// Applies naked singles to `group`, and hidden ones if it has no value to spare, and drops its fixed
/// variables. Says whether they can still all differ.
fn take_singles(group: &mut Vec<Var>, store: &mut Store) -> bool {
    let (mut fixed, mut clash, mut once, mut twice) = (0, 0, 0, 0);
    group.retain(|&var| {
        let (domain, is_open) = (store.domains[var], !store.is_fixed(var));
        let [open, own] = if is_open { [domain, 0] } else { [0, domain] };
        (once, twice, fixed, clash) =
            (once | open, twice | once & open, fixed | own, clash | fixed & own);
        is_open
    });
    let is_full = (once & !fixed).count_ones() as usize == group.len();
    let singles = if is_full { once & !twice & !fixed } else { 0 };
    clash == 0
        && group.iter().all(|&var| {
            let own = store.domains[var] & singles;
            store.narrow(var, if own == 0 { !fixed } else { lowest(own) }).is_ok()
        })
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
