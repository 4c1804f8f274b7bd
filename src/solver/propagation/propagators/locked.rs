//! Locked candidates: what follows when a value that a group must hold has its places in one part of the group.

use itertools::Itertools;

use super::{Conflict, ConflictAnalysis, Lanes, Mask, Propagator, SetChoice, Store, Var};
use crate::solver::propagation::mask::{greatest, is_single, numbers};
use crate::solver::propagation::network::Peers;

pub(crate) struct Locked {
    group: SetChoice,
    parts: Vec<Part>,
    /// A lane for each part.
    lanes: Lanes,
    /// For each word of parts and each member, the lanes of the parts that the member is not in.
    outside: Vec<Mask>,
}

/// Two or more members.
#[derive(Default)]
struct Part {
    places: Mask,
    /// The other variables that differ from all of them, and so lose a value that is locked in the part.
    peers: Vec<Var>,
    /// The other groups that have all of them, and so must hold such a value. Each has its choice, and for
    /// each value the sets that have it.
    holders: Vec<(Var, Vec<Mask>)>,
}

impl Locked {
    /// `None` if nothing else meets two members of `group`.
    pub(crate) fn new(group: &SetChoice, groups: &[SetChoice], peers: &Peers) -> Option<Self> {
        let reach = group.members.iter().filter_map(|&member| peers.0[member].last()).max()?;
        let mut seen: Vec<Mask> = vec![0; reach + 1];
        for (at, &member) in group.members.iter().enumerate() {
            peers.0[member].iter().for_each(|&peer| seen[peer] |= 1 << at);
        }
        group.members.iter().for_each(|&member| seen[member] = 0);
        let mut parts = Vec::new();
        for (var, &places) in seen.iter().enumerate().filter(|(_, places)| !is_single(**places)) {
            Part::among(&mut parts, places).peers.push(var);
        }
        let values = group.sets.iter().fold(0, |union, set| union | set);
        let mut own: Vec<Mask> = vec![0; seen.len()];
        (0..).zip(&group.members).for_each(|(at, &member)| own[member] = 1 << at);
        for other in groups.iter().filter(|other| other.sets.len() > 1 && other.var != group.var) {
            let places = other.members.iter().filter_map(|&member| own.get(member)).sum();
            if !is_single(places) {
                let sets =
                    (0..=greatest(values)).map(|value| other.sets_with(1 << value)).collect();
                Part::among(&mut parts, places).holders.push((other.var, sets));
            }
        }
        let lanes = Lanes::for_values(values)?;
        let word = |parts: &[Part], member: usize| {
            let lacking = parts.iter().positions(|part| part.places >> member & 1 == 0);
            lacking.map(|place| lanes.at(place, Mask::MAX)).sum::<Mask>()
        };
        let words = |parts| (0..group.members.len()).map(move |member| word(parts, member));
        let outside = parts.chunks(lanes.count).flat_map(words).collect();
        (!parts.is_empty()).then(|| Self { group: group.clone(), parts, lanes, outside })
    }
}

impl Part {
    fn among(parts: &mut Vec<Self>, places: Mask) -> &mut Self {
        let at = parts.iter().position(|part| part.places == places).unwrap_or_else(|| {
            parts.push(Self { places, ..Self::default() });
            parts.len() - 1
        });
        &mut parts[at]
    }

    #[inline]
    fn lock(&self, values: Mask, store: &mut Store) -> Result<(), Conflict> {
        if values & store.union(&self.peers) != 0 {
            self.peers.iter().try_for_each(|&peer| store.narrow(peer, !values))?;
        }
        for (choice, sets) in &self.holders {
            store
                .narrow(*choice, numbers(values).fold(Mask::MAX, |all, value| all & sets[value]))?;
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
                parts[place].lock(lanes.get(locked, place), store)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        let (group, mut left) = (&self.group, domains[subject]);
        for part in &self.parts {
            let holder = part.holders.iter().find(|holder| holder.0 == subject);
            if holder.is_none() && !part.peers.contains(&subject) {
                continue;
            }
            let outside = || numbers(!part.places).map_while(|at| group.members.get(at).copied());
            let locked = outside().fold(group.necessary(domains), |all, var| all & !domains[var]);
            for value in numbers(locked) {
                let removed = left & holder.map_or(1 << value, |(_, sets)| !sets[value]);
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
