//! Sums that follow from others, which killer Sudoku players call innies and outies.
//!
//! A house has each of its values once, so its total is known, and so is that of an area made of several.
//! Taking away the stated sums that lie mostly inside an area leaves a sum on its edge.

use crate::solver::propagation::mask::{least, numbers};
use crate::solver::propagation::network::Network;
use crate::solver::propagation::propagators::LinearForm;
use crate::solver::propagation::store::Var;

/// Up to this many houses side by side, every selection of them is an area. Of more, only runs are.
const MOST_COMBINED: usize = 9;
/// A longer sum seldom removes a value.
const MOST_TERMS: usize = 6;

/// Variables that are added or subtracted, ascending, and their total.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    terms: Vec<(Var, i64)>,
    total: i64,
}

struct Areas<'a> {
    stated: &'a [Equation],
    /// The houses of the area at hand.
    houses: Vec<&'a Equation>,
    /// Working space: a weight for each variable.
    weights: Vec<i64>,
    found: Vec<Equation>,
}

pub(super) fn implied_sums(
    houses: &[Vec<Var>],
    sums: &[LinearForm],
    network: &Network,
) -> Vec<LinearForm> {
    let store = &network.store;
    let open = |terms: &mut dyn Iterator<Item = (Var, i64)>, total: i64| {
        let (fixed, terms): (Vec<_>, _) = terms.partition(|term| store.is_fixed(term.0));
        let known: i64 =
            fixed.iter().map(|&(var, weight)| weight * least(store.domains[var])).sum();
        Equation { terms, total: total - known }
    };
    let is_plain = |form: &&LinearForm| {
        form.least == form.most
            && form.counted.is_empty()
            && form.terms.iter().all(|term| term.1.abs() == 1)
    };
    let stated =
        sums.iter().filter(is_plain).map(|form| open(&mut form.terms.iter().copied(), form.least));
    let stated = Vec::from_iter(stated.filter(|equation| !equation.terms.is_empty()));
    if stated.is_empty() {
        return Vec::new();
    }
    let whole = |house: &Vec<Var>| {
        open(
            &mut house.iter().map(|&var| (var, 1)),
            numbers(store.union(house)).sum::<usize>() as i64,
        )
    };
    let weights = vec![0; store.domains.len()];
    let mut areas = Areas { stated: &stated, houses: Vec::new(), weights, found: Vec::new() };
    let houses = Vec::from_iter(houses.iter().map(whole).filter(|house| !house.terms.is_empty()));
    for family in families(&houses, store.domains.len()) {
        let overlaps = Vec::from_iter(family.iter().map(|house| areas.overlaps(house)));
        let family = Vec::from_iter(family.into_iter().zip(overlaps));
        let is_free = family.len() <= MOST_COMBINED;
        areas.extend(&family, &mut vec![0; stated.len()], is_free);
    }
    let mut found = areas.found;
    found.sort_unstable_by(|a, b| (a.terms.len(), a).cmp(&(b.terms.len(), b)));
    found.dedup();
    let mut kept = stated.clone();
    for equation in found {
        // One that contains a shorter one is the sum of two others, and adds nothing.
        if equation.terms.is_empty() || !kept.iter().any(|shorter| equation.contains(shorter)) {
            kept.push(equation);
        }
    }
    let form = |Equation { terms, total }| LinearForm {
        terms,
        counted: Vec::new(),
        least: total,
        most: total,
    };
    kept.drain(stated.len()..).map(form).collect()
}

/// Sorts houses into families that do not overlap, such as rows, columns and boxes.
fn families(houses: &[Equation], variables: usize) -> Vec<Vec<&Equation>> {
    let mut families: Vec<(Vec<&Equation>, Vec<bool>)> = Vec::new();
    for house in houses {
        let is_apart =
            |(_, is_used): &(_, Vec<bool>)| house.terms.iter().all(|term| !is_used[term.0]);
        // Houses that are stated together tend to belong together.
        if !families.last().is_some_and(is_apart) {
            families.push((Vec::new(), vec![false; variables]));
        }
        if let Some((members, is_used)) = families.last_mut() {
            members.push(house);
            house.terms.iter().for_each(|term| is_used[term.0] = true);
        }
    }
    families.into_iter().map(|family| family.0).collect()
}

impl Equation {
    fn contains(&self, other: &Self) -> bool {
        let has = |sign: i64| {
            other.terms.iter().all(|&(var, weight)| self.terms.contains(&(var, sign * weight)))
        };
        !other.terms.is_empty() && (has(1) || has(-1))
    }
}

impl<'a> Areas<'a> {
    /// For each stated sum, the weights of its terms in `house`, added up.
    fn overlaps(&mut self, house: &Equation) -> Vec<i32> {
        house.terms.iter().for_each(|term| self.weights[term.0] = 1);
        let overlap = |sum: &Equation| {
            sum.terms.iter().map(|&(var, weight)| weight * self.weights[var]).sum::<i64>() as i32
        };
        let overlaps = self.stated.iter().map(overlap).collect();
        self.weights.fill(0);
        overlaps
    }

    /// Tries each way to add houses of `family` to the area, which has these `overlaps` so far.
    fn extend(&mut self, family: &[(&'a Equation, Vec<i32>)], overlaps: &mut [i32], is_free: bool) {
        let starts = if is_free || self.houses.is_empty() { family.len() } else { 1 };
        for (at, (house, own)) in family.iter().enumerate().take(starts) {
            self.houses.push(house);
            overlaps.iter_mut().zip(own).for_each(|(all, own)| *all += own);
            let gain = |(sum, overlap): (&Equation, &i32)| {
                (2 * overlap.unsigned_abs() as usize).saturating_sub(sum.terms.len())
            };
            let gain: usize = self.stated.iter().zip(&*overlaps).map(gain).sum();
            let size: usize = self.houses.iter().map(|house| house.terms.len()).sum();
            if self.houses.len() == 1 {
                self.take_away(overlaps, true);
            }
            if size <= gain + MOST_TERMS {
                self.take_away(overlaps, false);
            }
            self.extend(&family[at + 1..], overlaps, is_free);
            overlaps.iter_mut().zip(own).for_each(|(all, own)| *all -= own);
            self.houses.pop();
        }
    }

    /// Takes each stated sum from the area if that leaves fewer terms, or only those that lie wholly inside it.
    fn take_away(&mut self, overlaps: &[i32], only_inside: bool) {
        let mut total = 0;
        for house in &self.houses {
            house.terms.iter().for_each(|term| self.weights[term.0] = 1);
            total += house.total;
        }
        let mut is_changed = false;
        for (sum, overlap) in self.stated.iter().zip(overlaps) {
            let sign = i64::from(overlap.signum());
            let after = |&(var, weight): &(Var, i64)| self.weights[var] - sign * weight;
            let change: i64 =
                sum.terms.iter().map(|term| after(term).abs() - self.weights[term.0].abs()).sum();
            if change < 0
                && sum.terms.iter().all(|term| after(term).abs() <= i64::from(!only_inside))
            {
                sum.terms.iter().for_each(|&(var, weight)| self.weights[var] -= sign * weight);
                total -= sign * sum.total;
                is_changed = true;
            }
        }
        let mut terms =
            Vec::from_iter(self.weights.iter().copied().enumerate().filter(|term| term.1 != 0));
        self.weights.fill(0);
        if is_changed && (only_inside || terms.len() <= MOST_TERMS) {
            // An area and the rest of the grid may give one equation with opposite signs.
            let sign = terms.first().map_or(1, |term| term.1);
            terms.iter_mut().for_each(|term| term.1 *= sign);
            self.found.push(Equation { terms, total: total * sign });
        }
    }
}
