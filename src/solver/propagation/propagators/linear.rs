//! A weighted sum within bounds.
//!
//! Variables that must differ cannot all be small or all be large, so the bounds are found group by group.
//! An equation with few variables left is solved exactly.

use super::short_sum::{Addend, MOST_TERMS, find_support};
use super::{Conflict, ConflictAnalysis, Mask, Optional, Propagator, Store, Var};
use crate::solver::propagation::mask::{
    WIDTH, at_least, at_most, greatest, is_single, least, lowest, numbers, positions,
};
use crate::solver::propagation::network::Peers;
use crate::solver::propagation::store::Literal;

const CHEAP_TERMS: usize = 20;

/// A sum in terms of the positions of bits, which differ from a model's values by constants.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LinearForm {
    /// Different variables, each with a weight that is not 0.
    pub(crate) terms: Vec<(Var, i64)>,
    /// Literals that add a positive weight when they are true.
    pub(crate) counted: Vec<(Literal, i64)>,
    pub(crate) least: i64,
    pub(crate) most: i64,
}

pub(crate) struct Linear {
    form: LinearForm,
    groups: Vec<Group>,
    /// How far having to differ would hold the sum back, if the terms of each group had the same values.
    crowding: i64,
    /// For each of the first [`WIDTH`] terms, those of them that it differs from.
    peers: Vec<Mask>,
}

/// Variables of one weight that all differ.
struct Group {
    weight: i64,
    vars: Vec<Var>,
    /// As last measured.
    ends: [End; 2],
}

/// How low, or how high, the open variables of a group can go together.
#[derive(Clone, Copy, Default)]
struct End {
    /// The values that they would take.
    taken: Mask,
    /// The other values that they have.
    free: Mask,
    /// How far their total is held back by their having to differ.
    crowding: i64,
}

impl Linear {
    pub(crate) fn new(form: LinearForm, peers: &Peers) -> Self {
        let (mut groups, mut first_peers) = (Vec::new(), Vec::new());
        for chunk in form.terms.chunks(WIDTH) {
            let mut differing = vec![0; chunk.len()];
            for (at, &(a, _)) in chunk.iter().enumerate() {
                differing[at] = positions(&chunk[..at], |&(b, _)| peers.differ(a, b));
                numbers(differing[at]).for_each(|earlier| differing[earlier] |= 1 << at);
            }
            let joins = |(&(_, weight), &differing): (&(Var, i64), &Mask)| {
                differing & positions(chunk, |&(_, other)| weight == other)
            };
            let cliques = cliques(&Vec::from_iter(chunk.iter().zip(&differing).map(joins)));
            if first_peers.is_empty() {
                first_peers = differing;
            }
            for clique in cliques {
                let vars = numbers(clique).map(|at| chunk[at].0).collect();
                let weight = chunk[least(clique) as usize].1;
                groups.push(Group { weight, vars, ends: Default::default() });
            }
        }
        let pairs = |group: &Group| (group.vars.len() * (group.vars.len() - 1) / 2) as i64;
        let crowding = groups.iter().map(|group| group.weight.abs() * pairs(group)).sum();
        Self { peers: first_peers, form, groups, crowding }
    }

    /// How far the sum may rise above its least value and fall below its greatest, or `None` if it is out of reach.
    pub(crate) fn slack(&mut self, domains: &[Mask]) -> Option<[i64; 2]> {
        let (mut low, mut high) = (0, 0);
        for group in &mut self.groups {
            let [least, most] = group.measure(domains)?.map(|total| total * group.weight);
            low += least.min(most);
            high += least.max(most);
        }
        for &(literal, weight) in &self.form.counted {
            low += weight * i64::from(literal.is_true(domains));
            high += weight * i64::from(!literal.is_false(domains));
        }
        let slack = [self.form.most - low, high - self.form.least];
        (slack[0] >= 0 && slack[1] >= 0).then_some(slack)
    }

    /// A quick guess that it has nothing to remove, as is usual while many terms are open.
    fn is_loose(&self, domains: &[Mask]) -> bool {
        let (mut low, mut high, mut widest, mut open) = (0, 0, 0, 0);
        for &(var, weight) in &self.form.terms {
            let [a, b] = [least, greatest].map(|end| weight * end(domains[var]));
            (low, high, widest) = (low + a.min(b), high + a.max(b), widest.max((a - b).abs()));
            open += usize::from(a != b);
        }
        open > MOST_TERMS
            && (self.form.most - low).min(high - self.form.least) >= widest + self.crowding
    }

    /// If this is an equation with few open terms, those variables and the values that solve it.
    fn solve_short(
        &self,
        domains: &[Mask],
    ) -> Option<([Var; MOST_TERMS], [Mask; MOST_TERMS], usize)> {
        let LinearForm { terms, counted, least: total, most } = &self.form;
        if total != most || terms.len() > WIDTH {
            return None;
        }
        let (mut total, mut open) = (*total, 0 as Mask);
        for (at, &(var, weight)) in terms.iter().enumerate() {
            let is_fixed = is_single(domains[var]);
            total -= if is_fixed { weight * least(domains[var]) } else { 0 };
            open |= Mask::from(!is_fixed) << at;
        }
        let count = open.count_ones() as usize;
        if count > MOST_TERMS || count == 0 {
            return None;
        }
        for &(literal, weight) in counted {
            if literal.is_true(domains) {
                total -= weight;
            } else if !literal.is_false(domains) {
                return None;
            }
        }
        let (mut vars, mut supported) = ([0; MOST_TERMS], [0; MOST_TERMS]);
        let mut addends = [Addend::default(); MOST_TERMS];
        for index in 0..count {
            let at = least(open) as usize;
            open &= open - 1;
            let (var, weight) = terms[at];
            let later = numbers(open).zip(0..);
            let later_peers =
                later.map(|(other, n)| ((self.peers[at] >> other & 1) as u8) << n).sum();
            (vars[index], addends[index]) =
                (var, Addend { weight, domain: domains[var], later_peers });
        }
        find_support(&addends[..count], total, &mut supported);
        Some((vars, supported, count))
    }

    /// Adds to the nogood bounds that push `sign` times the sum over its limit, if they do.
    fn explain_bound(
        &self,
        sign: i64,
        domains: &[Mask],
        subject: Var,
        analysis: &mut ConflictAnalysis,
    ) -> bool {
        let LinearForm { terms, counted, least: floor, most } = &self.form;
        let end = |mask, weight: i64| if sign * weight > 0 { least(mask) } else { greatest(mask) };
        let pushes = |literal: Literal| if sign > 0 { literal } else { literal.negated() };
        let mut total = 0;
        for &(var, weight) in terms {
            total += weight * end(domains[var], weight);
        }
        for &(literal, weight) in counted {
            total += weight * i64::from(pushes(literal).is_true(domains) == (sign > 0));
        }
        let mut excess = if sign > 0 { total - most } else { floor - total } - 1;
        if excess < 0 {
            let crowding =
                |group: &Group| group.crowding_by_bounds(sign * group.weight > 0, domains);
            if excess
                + self.groups.iter().map(|group| group.weight.abs() * crowding(group)).sum::<i64>()
                < 0
            {
                return false;
            }
            excess = 0;
        }
        for &(var, weight) in terms.iter().filter(|term| term.0 != subject) {
            let now = end(domains[var], weight);
            let cost = weight.abs() * (now - end(analysis.outside_nogood(var), weight)).abs();
            if cost <= excess {
                excess -= cost;
            } else {
                analysis.add(var, if sign * weight > 0 { !at_least(now) } else { !at_most(now) });
            }
        }
        if let Some(&(_, weight)) = terms.iter().find(|term| term.0 == subject)
            && counted.is_empty()
        {
            let now = end(domains[subject], weight);
            analysis.also_explained = if sign * weight > 0 { at_least(now) } else { at_most(now) };
        }
        for &(literal, weight) in counted {
            let literal = pushes(literal);
            if literal.is_true(domains)
                && analysis.outside_nogood(literal.var) & !literal.values != 0
            {
                if weight <= excess {
                    excess -= weight;
                } else {
                    analysis.add(literal.var, !literal.values);
                }
            }
        }
        true
    }
}

/// Splits the nodes of a graph into a few cliques, by growing each around the best-connected node left.
fn cliques(neighbours: &[Mask]) -> Vec<Mask> {
    let mut left = at_most(neighbours.len() as i64 - 1);
    let mut cliques = Vec::new();
    while left != 0 {
        let (mut clique, mut joinable) = (0, left);
        while let Some(node) =
            numbers(joinable).min_by_key(|&node| (joinable & !neighbours[node]).count_ones())
        {
            clique |= 1 << node;
            joinable &= neighbours[node];
        }
        cliques.push(clique);
        left &= !clique;
    }
    cliques
}

impl Group {
    /// The least and the greatest total of its variables, or `None` if they cannot all differ.
    #[inline]
    fn measure(&mut self, domains: &[Mask]) -> Option<[i64; 2]> {
        let union = self.vars.iter().fold(0, |union, &var| union | domains[var]);
        let (mut low_free, mut high_free) = (union, union);
        let (mut totals, mut plain) = ([0, 0], [0, 0]);
        for &var in &self.vars {
            let domain = domains[var];
            let (low, high) = (least(domain), greatest(domain));
            let (above, below) =
                (low_free & Mask::MAX << low, high_free & Mask::MAX >> (63 - high));
            if above == 0 || below == 0 {
                return None;
            }
            low_free ^= lowest(above);
            high_free ^= 1 << greatest(below);
            totals = [totals[0] + least(above), totals[1] + greatest(below)];
            plain = [plain[0] + low, plain[1] + high];
        }
        self.ends = [
            End { taken: union ^ low_free, free: low_free, crowding: totals[0] - plain[0] },
            End { taken: union ^ high_free, free: high_free, crowding: plain[1] - totals[1] },
        ];
        Some(totals)
    }

    /// As [`End::crowding`], but from each variable's least value alone, or its greatest.
    fn crowding_by_bounds(&self, is_low: bool, domains: &[Mask]) -> i64 {
        let (mut taken, mut crowding) = (0u128, 0);
        for &var in &self.vars {
            let start =
                if is_low { domains[var].trailing_zeros() } else { domains[var].leading_zeros() };
            let distance = (taken >> start).trailing_ones();
            taken |= 1 << (start + distance);
            crowding += i64::from(distance);
        }
        crowding
    }

    /// Keeps the group's total within `rise` of its least value, and within `fall` of its greatest.
    fn narrow(&self, [rise, fall]: [i64; 2], store: &mut Store) -> Result<(), Conflict> {
        let [low, high] = self.ends;
        let union = low.taken | low.free;
        if greatest(union) - least(union) <= rise.min(fall) {
            return Ok(());
        }
        for &var in &self.vars {
            let domain = store.domains[var];
            // Without this variable, the others could at best give up the far end of its run of taken values.
            let above = low.free & Mask::MAX << least(domain);
            let below = high.free & Mask::MAX >> (63 - greatest(domain));
            let top = greatest(low.taken & lowest(above).wrapping_sub(1));
            let bottom = least(high.taken & at_least(greatest(below) + 1));
            store.narrow(var, at_most(top.min(least(domain) + low.crowding) + rise))?;
            store.narrow(var, at_least(bottom.max(greatest(domain) - high.crowding) - fall))?;
        }
        Ok(())
    }
}

impl Propagator for Linear {
    fn scope(&self) -> Vec<Var> {
        let counted = self.form.counted.iter().map(|(literal, _)| literal.var);
        self.form.terms.iter().map(|&(var, _)| var).chain(counted).collect()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.form.counted.is_empty() && self.is_loose(&store.domains) {
            return Ok(());
        } else if let Some((vars, supported, count)) = self.solve_short(&store.domains) {
            return (0..count).try_for_each(|at| store.narrow(vars[at], supported[at]));
        }
        let Some([rise, fall]) = self.slack(&store.domains) else {
            let first = self.form.terms.first();
            return store
                .narrow(first.map_or_else(|| self.form.counted[0].0.var, |term| term.0), 0);
        };
        // A variable may be both counted and added, so each literal is judged before any term is narrowed.
        let known = store.trail.len();
        for &(literal, weight) in &self.form.counted {
            let domains = &store.domains;
            if weight > rise.min(fall) && !literal.is_true(domains) && !literal.is_false(domains) {
                let forced = if weight > rise { literal.negated() } else { literal };
                store.narrow(forced.var, forced.values)?;
            }
        }
        if store.trail.len() > known {
            return Ok(());
        }
        for group in &self.groups {
            let slack = match group.weight {
                1 => [rise, fall],
                -1 => [fall, rise],
                weight if weight > 0 => [rise / weight, fall / weight],
                weight => [fall / -weight, rise / -weight],
            };
            group.narrow(slack, store)?;
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, subject: Var, analysis: &mut ConflictAnalysis) {
        let domains = &store.domains[..];
        if ![1, -1].into_iter().any(|sign| self.explain_bound(sign, domains, subject, analysis)) {
            let counted = self.form.counted.iter().map(|(literal, _)| literal.var);
            analysis.add_all(self.form.terms.iter().map(|term| term.0).chain(counted), domains);
        }
    }

    /// On a few terms it is no slower than what would run in its place.
    fn is_costly(&self) -> bool {
        self.form.terms.len() > CHEAP_TERMS
    }
}

impl Optional for Linear {
    fn can_hold(&mut self, store: &Store) -> bool {
        let domains = &store.domains[..];
        self.slack(domains).is_some()
            && self.solve_short(domains).is_none_or(|(_, supported, _)| supported[0] != 0)
    }
}
