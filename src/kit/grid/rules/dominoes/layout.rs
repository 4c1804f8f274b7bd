//! Where the dominoes of a given set can lie.

use super::places;
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::DOMINOES;
use crate::kit::grid::prelude::*;

/// The values of a layer of pips.
pub(super) const HALVES: std::ops::Range<usize> = 1..8;

/// For two values in either order, how many dominoes have them.
pub(super) type Stock = [[usize; HALVES.end]; HALVES.end];

/// The set, and each place for a domino as the variables of its two halves and of its edge.
pub(super) struct Layout {
    pub(super) stock: Stock,
    pub(super) cells: Vec<usize>,
    pub(super) places: Vec<[usize; 3]>,
}

fn kinds() -> impl Iterator<Item = (usize, usize)> {
    HALVES.flat_map(|a| (a..HALVES.end).map(move |b| (a, b)))
}

impl Layout {
    pub(super) fn of(board: &Board) -> Self {
        let mut stock = Stock::default();
        for [a, b] in board.dominoes().iter().map(|it| it.map(|pips| pips as usize + 1)) {
            stock[a][b] += 1;
            stock[b][a] = stock[a][b];
        }
        let first = board.layer(&DOMINOES).1.start;
        Self {
            stock,
            cells: board.white_cells(),
            places: places(board).map(|(edge, [a, b])| [a, b, first + edge]).collect(),
        }
    }

    /// It has a condition for each way to lay each domino.
    pub(super) fn require(&self, model: &mut Model, all: &[Int]) {
        let mut by_kind: [[Vec<_>; HALVES.end]; HALVES.end] = Default::default();
        let mut by_half = vec![<[Vec<_>; HALVES.end]>::default(); all.len()];
        for &[first, second, edge] in &self.places {
            let mut ways = Vec::new();
            for (a, b) in HALVES.cartesian_product(HALVES).filter(|&(a, b)| self.stock[a][b] > 0) {
                let way = model.variable(0..=1).is(1);
                for (cell, value) in [(first, a), (second, b)] {
                    model.require(Constraint::any([!way, all[cell].is(value as i64)]));
                    by_half[cell][value].push(way);
                }
                by_kind[a.min(b)][a.max(b)].push(way);
                ways.push(way);
            }
            model.require(Sum::of(ways).equals(all[edge]));
        }
        for (a, b) in kinds().filter(|&(a, b)| self.stock[a][b] > 0) {
            model.require(Sum::of(by_kind[a][b].drain(..)).equals(self.stock[a][b] as i64));
        }
        for (&cell, value) in self.cells.iter().cartesian_product(HALVES) {
            let ways = by_half[cell][value].drain(..);
            model.require(Constraint::any(ways.chain([!all[cell].is(value as i64)])));
        }
    }

    /// Keeps each place to the dominoes that are left, or else finds the places that one of those needs.
    pub(super) fn narrow(&self, all: &mut [Domain], finds_places: bool) -> bool {
        let (mut left, mut open) = (self.stock, Vec::new());
        for &place in self.places.iter().filter(|place| all[place[2]] != only(0)) {
            if !place.iter().all(|&it| all[it].is_power_of_two()) {
                open.push(place);
                continue;
            }
            let [a, b, _] = place.map(|it| all[it].ilog2() as usize);
            let Some(fewer) = left[a][b].checked_sub(1) else { return false };
            (left[a][b], left[b][a]) = (fewer, fewer);
        }
        // What each half of a place can be, if a domino lies there.
        let mut fits = vec![[0; 2]; open.len()];
        for (a, b) in kinds().filter(|&(a, b)| left[a][b] > 0) {
            let mut own = Vec::new();
            for (place, fits) in open.iter().zip(&mut fits) {
                let mut halves = [0; 2];
                for [x, y] in [[a, b], [b, a]].map(|way| way.map(|it| only(it as u32))) {
                    if all[place[0]] & x != 0 && all[place[1]] & y != 0 {
                        halves = [halves[0] | x, halves[1] | y];
                    }
                }
                *fits = [fits[0] | halves[0], fits[1] | halves[1]];
                own.extend((finds_places && halves[0] != 0).then_some((place, halves)));
            }
            if finds_places && own.len() < left[a][b] {
                return false;
            }
            for &(place, [x, y]) in own.iter().filter(|_| own.len() == left[a][b]) {
                place.iter().zip([x, y, only(1)]).for_each(|(&at, kept)| all[at] &= kept);
            }
        }
        for (&[first, second, edge], [x, y]) in open.iter().zip(fits).filter(|_| !finds_places) {
            if x == 0 {
                all[edge] &= only(0);
            } else if all[edge] == only(1) {
                (all[first], all[second]) = (all[first] & x, all[second] & y);
            }
        }
        !all.contains(&0)
    }
}
