//! A sieve on the rank of a line's number.

use std::cmp::Ordering;

use itertools::Itertools;

use super::super::Side;
use super::*;
use crate::base::limits::SUDOKU_SIZE;

/// The cells of a row or column from one side: the first, and the step to each next.
#[derive(Clone, Copy)]
struct Line {
    first: usize,
    step: isize,
}

impl Line {
    fn cell(self, at: usize) -> usize {
        self.first.wrapping_add_signed(self.step * at as isize)
    }
}

/// Two lines that start with the same value, of which `lesser` spells the lesser number, or perhaps the same.
#[derive(Clone, Copy)]
struct Order {
    lesser: Line,
    greater: Line,
    may_tie: bool,
    size: usize,
}

impl Order {
    /// Whether it can hold if the lines are level before `start`.
    fn can_hold(self, grid: &[Set], start: usize) -> bool {
        let compare =
            |at| least(grid[self.lesser.cell(at)]).cmp(&greatest(grid[self.greater.cell(at)]));
        (start..self.size).map(compare).find(|it| it.is_ne()).map_or(self.may_tie, Ordering::is_lt)
    }

    /// The values that it leaves to each line at each place, for as long as they must be level.
    fn narrow(self, grid: &[Set], mut keep: impl FnMut(usize, [Set; 2])) {
        for at in 1..self.size {
            let [a, b] = [self.lesser, self.greater].map(|line| grid[line.cell(at)]);
            let level = if self.can_hold(grid, at + 1) { a & b } else { 0 };
            keep(at, [below_greatest(b) | level, above_least(a) | level]);
            if least(a) < greatest(b) {
                return (at + 1..self.size).for_each(|at| keep(at, [!0; 2]));
            }
        }
    }
}

/// Each value starts one line from each side, so only three other lines can be near in rank.
pub(crate) fn rank(model: &mut Model, group: Group<Int>, may_tie: bool) {
    let (geometry, size, below) = (group.geometry(), group.geometry().size(), group.clue() - 1);
    let line = |cells: &[usize]| Line {
        first: cells[0],
        step: cells.get(1).map_or(0, |&next| next as isize - cells[0] as isize),
    };
    let own_side = Side::of_line(&group.rule.cells, geometry).map(|found| found.0);
    let others = Side::ALL.into_iter().filter(|&side| Some(side) != own_side);
    let lines = others.flat_map(|side| side.lines(geometry)).map(|it| line(&it)).collect_vec();
    let (own, first, lower) = (line(&group.rule.cells), group.lowest() + below / 4, below % 4);
    model.require(group.cells[own.first].is(first));
    // A line is either lower than the clue's, or not.
    let orders = move |other: Line| {
        let order = |lesser, greater, may_tie| Order { lesser, greater, may_tie, size };
        [order(other, own, false), order(own, other, may_tie)]
    };
    group.sift(model, move |grid| {
        let mut places = [[0 as Set; 2]; 3];
        for (side, places) in lines.chunks(size).zip(&mut places) {
            for (at, &line) in side.iter().enumerate() {
                if grid[line.first] >> first & 1 == 1 {
                    let fits = orders(line).map(|order| Set::from(order.can_hold(grid, 1)) << at);
                    *places = [places[0] | fits[0], places[1] | fits[1]];
                }
            }
        }
        let count = |way: usize| places.iter().filter(|places| places[way] != 0).count() as i64;
        let spare = [count(0) - lower, count(1) - (3 - lower)];
        if spare[0] < 0 || spare[1] < 0 || places.contains(&[0, 0]) {
            return false;
        }
        let (mut kept, mut narrowed) = ([!0; SUDOKU_SIZE], [[!0; SUDOKU_SIZE]; 3]);
        for (index, (side, places)) in lines.chunks(size).zip(&mut places).enumerate() {
            // A side that is needed one way cannot go the other.
            *places = [0, 1].map(|way| {
                if spare[1 - way] == 0 && places[1 - way] != 0 { 0 } else { places[way] }
            });
            let [mut owns, mut theirs] = [[0; SUDOKU_SIZE]; 2];
            for way in 0..2 {
                for place in members(places[way]) {
                    orders(side[place as usize])[way].narrow(grid, |at, pair| {
                        theirs[at] |= pair[way];
                        owns[at] |= pair[1 - way];
                    });
                }
            }
            keep(&mut kept[..size], &owns);
            narrowed[index] = theirs;
        }
        (1..size).for_each(|at| grid[own.cell(at)] &= kept[at]);
        for ((side, [lower, higher]), theirs) in lines.chunks(size).zip(places).zip(&narrowed) {
            for (place, line) in side.iter().enumerate() {
                if (lower | higher) >> place & 1 == 0 {
                    grid[line.first] &= !(1 << first);
                } else if is_single(lower | higher) {
                    (1..size).for_each(|at| grid[line.cell(at)] &= theirs[at]);
                }
            }
        }
        true
    });
}
