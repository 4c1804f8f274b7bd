//! Sums that follow from others, which killer Sudoku players call innies and outies.
//!
//! A house has each of its values once, so its total is known, and so is that of an area made of several.
//! Taking away the stated sums that lie mostly inside an area leaves a sum on its edge.

use super::merged::merged_sums;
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

/// A house of a family.
struct Member<'a> {
    house: &'a Equation,
    overlaps: Vec<(usize, i64)>,
    /// How many of its variables are in no stated sum, and so stay in every equation.
    unstated: usize,
}

struct Areas<'a> {
    stated: &'a [Equation],
    /// The houses of the area at hand.
    houses: Vec<&'a Equation>,
    /// For each stated sum, the weights of its terms in the area, added up.
    overlaps: Vec<i64>,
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
        let mut equation = Equation { terms: terms.collect(), total };
        equation.terms.retain(|&(var, weight)| {
            let is_fixed = store.is_fixed(var);
            equation.total -= if is_fixed { weight * least(store.domains[var]) } else { 0 };
            !is_fixed
        });
        equation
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
    let (overlaps, found) = (vec![0; stated.len()], Vec::new());
    let mut areas = Areas { stated: &stated, houses: Vec::new(), overlaps, weights, found };
    let mut is_stated = vec![false; store.domains.len()];
    stated.iter().flat_map(|sum| &sum.terms).for_each(|term| is_stated[term.0] = true);
    let houses = Vec::from_iter(houses.iter().map(whole).filter(|house| !house.terms.is_empty()));
    for family in families(&houses, store.domains.len()) {
        let is_free = family.len() <= MOST_COMBINED;
        let member = |house| {
            let overlaps = areas.overlaps(house);
            let unstated = house.terms.iter().filter(|term| !is_stated[term.0]).count();
            Member { house, overlaps, unstated }
        };
        let family = Vec::from_iter(family.into_iter().map(member));
        areas.extend(&family, 0, MOST_TERMS, is_free);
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
    kept.drain(stated.len()..).map(form).chain(merged_sums(sums, network)).collect()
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
    /// The stated sums that meet `house`, each with the weights of its terms there, added up.
    fn overlaps(&mut self, house: &Equation) -> Vec<(usize, i64)> {
        house.terms.iter().for_each(|term| self.weights[term.0] = 1);
        let overlap = |sum: &Equation| {
            sum.terms.iter().map(|&(var, weight)| weight * self.weights[var]).sum::<i64>()
        };
        let overlaps = self.stated.iter().map(overlap).enumerate().filter(|it| it.1 != 0).collect();
        house.terms.iter().for_each(|term| self.weights[term.0] = 0);
        overlaps
    }

    /// Tries each way to add houses of `family` to the area, which leaves at least `left` terms so far, and
    /// has `room` for more unstated variables.
    fn extend(&mut self, family: &[Member<'a>], left: i64, room: usize, is_free: bool) {
        let starts = if is_free || self.houses.is_empty() { family.len() } else { 1 };
        for (at, Member { house, overlaps: own, unstated }) in
            family.iter().enumerate().take(starts)
        {
            let Some(room) = room.checked_sub(*unstated) else { continue };
            let mut left = left + house.terms.len() as i64;
            for &(sum, overlap) in own {
                let length = self.stated[sum].terms.len() as i64;
                let gain = |overlap: i64| (2 * overlap.abs() - length).max(0);
                left -= gain(self.overlaps[sum] + overlap) - gain(self.overlaps[sum]);
                self.overlaps[sum] += overlap;
            }
            self.houses.push(house);
            if left <= MOST_TERMS as i64 {
                self.take_away();
            }
            self.extend(&family[at + 1..], left, room, is_free);
            own.iter().for_each(|&(sum, overlap)| self.overlaps[sum] -= overlap);
            self.houses.pop();
        }
    }

    /// Takes each stated sum from the area if that leaves fewer terms.
    fn take_away(&mut self) {
        let mut total = 0;
        for house in &self.houses {
            house.terms.iter().for_each(|term| self.weights[term.0] = 1);
            total += house.total;
        }
        let mut is_changed = false;
        for (sum, overlap) in self.stated.iter().zip(&self.overlaps).filter(|it| *it.1 != 0) {
            let sign = overlap.signum();
            let after = |&(var, weight): &(Var, i64)| self.weights[var] - sign * weight;
            let change: i64 =
                sum.terms.iter().map(|term| after(term).abs() - self.weights[term.0].abs()).sum();
            if change < 0 && sum.terms.iter().all(|term| after(term).abs() <= 1) {
                sum.terms.iter().for_each(|&(var, weight)| self.weights[var] -= sign * weight);
                total -= sign * sum.total;
                is_changed = true;
            }
        }
        let length = self.weights.iter().filter(|&&weight| weight != 0).count();
        if is_changed && length <= MOST_TERMS {
            let mut terms = Vec::with_capacity(length);
            terms.extend(self.weights.iter().copied().enumerate().filter(|term| term.1 != 0));
            // An area and the rest of the grid may give one equation with opposite signs.
            let sign = terms.first().map_or(1, |term| term.1);
            terms.iter_mut().for_each(|term| term.1 *= sign);
            self.found.push(Equation { terms, total: total * sign });
        }
        self.weights.fill(0);
    }
}
