//! Locked candidates: what follows when a value that a group must hold has its places in one part of the group.

use std::ops::Range;
use std::sync::Arc;

use super::{
    Conflict, ConflictAnalysis, Lanes, Mask, Memberships, Propagator, SetChoice, Store, Var,
};
use crate::solver::propagation::mask::{greatest, is_single, numbers};
use crate::solver::propagation::network::Peers;

pub(crate) struct Locked {
    group: SetChoice,
    parts: Vec<Part>,
    /// Other variables, which differ from all of a part, and so lose a value that is locked in it.
    peers: Vec<Var>,
    /// Other groups, which have all of a part, and so must hold such a value.
    holders: Vec<Holder>,
    /// A lane for each part.
    lanes: Lanes,
    /// For each word of parts and each member, the lanes of the parts that the member is not in.
    outside: Vec<Mask>,
}

/// Two or more members, and where its own peers and holders are listed.
struct Part {
    places: Mask,
    peers: Range<usize>,
    holders: Range<usize>,
}

#[derive(Clone)]
struct Holder {
    choice: Var,
    /// For each value up to its greatest, the sets that have it.
    sets: Arc<[Mask]>,
}

impl Holder {
    fn sets_with(&self, value: usize) -> Mask {
        self.sets.get(value).copied().unwrap_or(0)
    }
}

impl Locked {
    /// One for each of `groups` of which something else meets two members.
    pub(crate) fn all(groups: &[SetChoice], peers: &Peers, store: &Store) -> Vec<Self> {
        let open = Vec::from_iter(groups.iter().filter(|group| group.sets.len() > 1));
        let holders = Vec::from_iter(open.iter().map(|group| Holder {
            choice: group.var,
            sets: (0..=greatest(group.values())).map(|it| group.sets_with(1 << it)).collect(),
        }));
        let variables = store.domains.len();
        let memberships = Memberships::of(variables, open.iter().map(|group| &*group.members));
        // Holders are numbered after the variables. Each of either has the last group that it met, and where.
        let mut met = vec![(usize::MAX, 0 as Mask); variables + holders.len()];
        let (mut others, mut meetings) = (vec![0; met.len() + 1], Vec::new());
        let locked = |(stamp, group): (usize, &SetChoice)| {
            let (members, mut count) = (group.members.iter().enumerate(), 0);
            for (at, &member) in members.filter(|&(_, &member)| !store.is_fixed(member)) {
                let holding = memberships.groups(member).iter().map(|holder| variables + holder);
                let mut meet = |other: usize| {
                    // It is listed when it meets a second member.
                    others[count] = other;
                    count += usize::from((met[other].0 == stamp) & is_single(met[other].1));
                    let earlier = if met[other].0 == stamp { met[other].1 } else { 0 };
                    met[other] = (stamp, earlier | 1 << at);
                };
                peers.0[member].iter().for_each(|&peer| meet(peer));
                holding.for_each(meet);
            }
            group.members.iter().for_each(|&member| met[member].1 = 0);
            let values = group.values();
            let is_affected = |other: usize| match store.domains.get(other) {
                Some(domain) => domain & values != 0,
                None => holders[other - variables].choice != group.var,
            };
            meetings.clear();
            let all = others[..count].iter().map(|&other| (met[other].1, other));
            meetings.extend(all.filter(|&(places, other)| places != 0 && is_affected(other)));
            meetings.sort_unstable();
            Self::new(group, &meetings, variables, &holders)
        };
        let mut all = Vec::with_capacity(groups.len());
        all.extend(groups.iter().enumerate().filter_map(locked));
        all
    }

    fn new(
        group: &SetChoice,
        meetings: &[(Mask, usize)],
        variables: usize,
        all_holders: &[Holder],
    ) -> Option<Self> {
        let lanes = Lanes::for_values(group.values()).filter(|_| !meetings.is_empty())?;
        let (mut peers, mut holders) = (Vec::with_capacity(meetings.len()), Vec::new());
        let mut parts = Vec::with_capacity(meetings.len().min(8));
        for own in meetings.chunk_by(|a, b| a.0 == b.0) {
            let starts = [peers.len(), holders.len()];
            for &(_, other) in own {
                match other.checked_sub(variables) {
                    Some(at) => holders.push(all_holders[at].clone()),
                    None => peers.push(other),
                }
            }
            let (peers, holders) = (starts[0]..peers.len(), starts[1]..holders.len());
            parts.push(Part { places: own[0].0, peers, holders });
        }
        let size = group.members.len();
        let mut outside = vec![0; size * parts.len().div_ceil(lanes.count)];
        for (parts, words) in parts.chunks(lanes.count).zip(outside.chunks_mut(size)) {
            for (place, part) in parts.iter().enumerate() {
                for (member, word) in words.iter_mut().enumerate() {
                    *word |= lanes.at(place, (part.places >> member & 1).wrapping_sub(1));
                }
            }
        }
        Some(Self { group: group.clone(), parts, peers, holders, lanes, outside })
    }

    #[inline]
    fn lock(&self, part: &Part, values: Mask, store: &mut Store) -> Result<(), Conflict> {
        let peers = &self.peers[part.peers.clone()];
        if values & store.union(peers) != 0 {
            peers.iter().try_for_each(|&peer| store.narrow(peer, !values))?;
        }
        for holder in &self.holders[part.holders.clone()] {
            let sets = numbers(values).fold(Mask::MAX, |all, value| all & holder.sets_with(value));
            store.narrow(holder.choice, sets)?;
        }
        Ok(())
    }
}

impl Propagator for Locked {
    fn scope(&self) -> Vec<Var> {
        self.group.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let SetChoice { members, .. } = &self.group;
        let unplaced = |all, &member: &Var| {
            let domain = store.domains[member];
            if is_single(domain) { all & !domain } else { all }
        };
        let necessary = members.iter().fold(self.group.necessary(&store.domains), unplaced);
        if necessary == 0 {
            return Ok(());
        }
        let lanes = self.lanes;
        for (parts, outside) in
            self.parts.chunks(lanes.count).zip(self.outside.chunks(members.len()))
        {
            let mut locked = lanes.all(necessary);
            for (&member, &outside) in members.iter().zip(outside) {
                locked &= !(lanes.all(store.domains[member]) & outside);
            }
            for place in lanes.occupied(locked).take_while(|&place| place < parts.len()) {
                self.lock(&parts[place], lanes.get(locked, place), store)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let (group, mut left) = (&self.group, domains[subject]);
        for part in &self.parts {
            let holder = self.holders[part.holders.clone()].iter().find(|it| it.choice == subject);
            if holder.is_none() && !self.peers[part.peers.clone()].contains(&subject) {
                continue;
            }
            let outside = || numbers(!part.places).map_while(|at| group.members.get(at).copied());
            let locked = outside().fold(group.necessary(domains), |all, var| all & !domains[var]);
            for value in numbers(locked) {
                let removed = left & holder.map_or(1 << value, |it| !it.sets_with(value));
                if removed != 0 {
                    left ^= removed;
                    analysis.add(group.var, !group.sets_with(1 << value));
                    outside().for_each(|member| analysis.add(member, 1 << value));
                }
            }
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}
