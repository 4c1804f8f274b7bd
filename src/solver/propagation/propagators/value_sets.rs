//! Distinct variables whose values, taken together, are one of a few sets.
//!
//! A killer cage has a set for each way to make its sum, and a renban line one for each run.

use std::sync::Arc;

use super::{Conflict, ConflictAnalysis, Lanes, Mask, Propagator, Store, Var};
use crate::solver::propagation::mask::{at_most, is_single, lowest, numbers, positions};

#[derive(Clone)]
pub(crate) struct SetChoice {
    /// The variable whose value is the place in `sets` of the set of values that `members` have.
    pub(crate) var: Var,
    pub(crate) members: Arc<[Var]>,
    pub(crate) sets: Arc<[Mask]>,
}

impl SetChoice {
    pub(super) fn scope(&self) -> Vec<Var> {
        let choice = (self.sets.len() > 1).then_some(self.var);
        self.members.iter().copied().chain(choice).collect()
    }

    /// The values that are in any set.
    pub(super) fn values(&self) -> Mask {
        self.sets.iter().fold(0, |union, set| union | set)
    }

    /// The places of the sets that have any of `values`.
    pub(super) fn sets_with(&self, values: Mask) -> Mask {
        positions(&self.sets, |set| set & values != 0)
    }

    /// The values that are in every set still possible.
    pub(super) fn necessary(&self, domains: &[Mask]) -> Mask {
        numbers(domains[self.var]).fold(Mask::MAX, |all, at| all & self.sets[at])
    }

    /// Adds to the nogood what rules out `set`: at best a member that has none of it, or a value that no member has.
    fn explain_set(&self, set: Mask, domains: &[Mask], analysis: &mut ConflictAnalysis) {
        let members = || self.members.iter().copied();
        let union = members().fold(0, |union, member| union | domains[member]);
        let outside = members().filter(|&member| domains[member] & set == 0);
        let by_member =
            outside.map(|member| ((analysis.outside_nogood(member) & set).count_ones(), member));
        let places = |value: usize| {
            members().map(|m| (analysis.outside_nogood(m) >> value & 1) as u32).sum()
        };
        let by_value = numbers(set & !union).map(|value| (places(value), value));
        match (by_member.min(), by_value.min()) {
            (Some((cost, member)), other) if other.is_none_or(|other| cost <= other.0) => {
                analysis.add(member, set);
            }
            (_, Some((_, value))) => members().for_each(|member| analysis.add(member, 1 << value)),
            _ => members().for_each(|member| analysis.add(member, set & !domains[member])),
        }
    }
}

/// Tries each set for naked and hidden singles.
pub(crate) struct ValueSets {
    group: SetChoice,
    lanes: Lanes,
    /// Working space, for the members that are not fixed.
    open: Vec<Open>,
}

/// A member, with a lane for each set that is being tried.
#[derive(Clone, Copy, Default)]
struct Open {
    var: Var,
    domain: Mask,
    /// Its values in the set, and the same where there is only one.
    own: Mask,
    naked: Mask,
    /// The values that it can have in the sets tried so far.
    supported: Mask,
}

impl ValueSets {
    pub(crate) fn new(group: SetChoice, lanes: Lanes) -> Self {
        Self { open: vec![Open::default(); group.members.len()], group, lanes }
    }
}

/// Adds to what `open` support, and gives those of `sets` that they may share out among them.
#[inline]
fn share_out(sets: Mask, open: &mut [Open], lanes: Lanes) -> Mask {
    let (mut once, mut twice, mut naked, mut clash, mut starved) = (0, 0, 0, 0, 0);
    for each in &mut *open {
        each.own = sets & lanes.all(each.domain);
        each.naked = each.own & lanes.fill(lanes.flag_empty(lanes.without_least(each.own)));
        (once, twice) = (once | each.own, twice | once & each.own);
        (naked, clash) = (naked | each.naked, clash | naked & each.naked);
        starved |= lanes.flag_empty(each.own);
    }
    let live = sets & lanes.fill(lanes.flag_empty(clash | once ^ sets) & !starved);
    for each in open {
        let (hidden, left) = (each.own & !twice, each.own & !naked | each.naked);
        let only = hidden ^ lanes.without_least(hidden);
        each.supported |= live & (only | left & lanes.fill(lanes.flag_empty(hidden)));
    }
    live
}

impl Propagator for ValueSets {
    fn scope(&self) -> Vec<Var> {
        self.group.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (SetChoice { var: choice, members, sets }, lanes) = (&self.group, self.lanes);
        let (mut count, mut fixed, mut unfixed) = (0, 0, 0);
        for &var in &**members {
            let domain = store.domains[var];
            self.open[count] = Open { var, domain, ..Open::default() };
            count += usize::from(!is_single(domain));
            fixed |= if is_single(domain) { domain } else { 0 };
            unfixed |= domain;
        }
        let fits = |at: usize| Mask::from(fixed & !sets[at] | sets[at] & !unfixed == 0) << at;
        let mut live = numbers(store.domains[*choice]).map(fits).sum();
        let (open, mut untried) = (&mut self.open[..count], if count > 0 { live } else { 0 });
        while untried != 0 {
            let (tried, mut word) = (numbers(untried).take(lanes.count).enumerate(), 0);
            for (place, at) in tried.clone() {
                word |= lanes.at(place, sets[at] & !fixed);
                untried ^= lowest(untried);
            }
            let dead = word ^ share_out(word, open, lanes);
            if dead != 0 {
                tried.for_each(|(place, at)| live ^= Mask::from(lanes.get(dead, place) != 0) << at);
            }
        }
        store.narrow(*choice, live)?;
        open.iter().try_for_each(|each| store.narrow(each.var, lanes.union(each.supported)))
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let group = &self.group;
        let mut sets = domains[group.var];
        if subject != group.var {
            let with_removed = group.sets_with(domains[subject]);
            analysis.add(group.var, with_removed & !sets);
            sets &= with_removed;
        }
        numbers(sets).for_each(|at| group.explain_set(group.sets[at], domains, analysis));
        if subject != group.var {
            // A value is ruled out if each set that has it is, or has another that only the subject can take.
            let others = group.members.iter().filter(|&&member| member != subject);
            let taken = others.fold(0, |union, &member| union | analysis.outside_nogood(member));
            let open = analysis.outside_nogood(group.var) & at_most(group.sets.len() as i64 - 1);
            let allowed = numbers(open).map(|at| match group.sets[at] & !taken {
                0 => group.sets[at],
                own => own,
            });
            analysis.also_explained = !allowed.fold(0, |all, values| all | values);
        }
    }

    fn is_idempotent(&self) -> bool {
        true
    }
}
