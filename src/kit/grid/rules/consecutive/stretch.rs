//! The numbers from one given to the next, which a player fits in as one.

use std::rc::Rc;

use super::reach::{distance, given_cells};
use crate::kit::deduction::{Domain, only};
use crate::kit::grid::prelude::*;

/// How a player looks at a stretch: its weight, how many numbers ahead, and whether pencil marks are made.
const LOOKS: [(u32, usize, bool); 3] =
    [(10, 2, false), (13, usize::MAX, false), (20, usize::MAX, true)];

/// Of seeing that only one number can still reach a cell.
const REACH_WEIGHT: u32 = 14;

struct Stretch {
    cells: Vec<usize>,
    /// For each of its numbers in turn, where that could be.
    numbers: Vec<Vec<Candidate>>,
}

struct Candidate {
    /// The index of its cell among those of the stretch.
    at: usize,
    code: u32,
    /// The indices of the candidates that it touches, among those of the number before and of the one after.
    touches: [Vec<usize>; 2],
}

pub(super) fn add_parts(parts: &mut Parts) {
    let (board, givens) = (parts.board, given_cells(parts.board));
    let mut holders = vec![Vec::new(); board.size.area()];
    for (cell, numbers) in super::reach::thinkable(board) {
        numbers.into_iter().for_each(|number| holders[number as usize - 1].push(cell));
    }
    for (number, cells) in (1..).zip(&mut holders) {
        let most = usize::from(number as usize <= givens.len());
        if cells.len() > most {
            parts.count(cells.iter().copied(), number, 0..=most, |language| {
                Wording::new(tr!(language, "there is only one {number}", number)).routine()
            });
        }
        if let Some(&Some(given)) = givens.get(number as usize - 1) {
            *cells = vec![given];
        }
    }
    let ends =
        (0..givens.len()).filter(|&it| it == 0 || it + 1 == givens.len() || givens[it].is_some());
    let mut stretches = Vec::new();
    for (first, last) in ends.tuple_windows() {
        let (holders, mut cells) = (&holders[first..=last], Vec::new());
        let mut numbers = Vec::new();
        for (index, own) in holders.iter().enumerate() {
            let candidate = |&cell: &usize| {
                let at = cells.iter().position(|&it| it == cell).unwrap_or_else(|| {
                    cells.push(cell);
                    cells.len() - 1
                });
                let touches = [index.wrapping_sub(1), index + 1].map(|next| {
                    let others = holders.get(next).into_iter().flatten();
                    others.positions(|&it| distance(board.size, cell, it) == 1).collect()
                });
                Candidate { at, code: parts.code(cell, (first + index + 1) as u32), touches }
            };
            numbers.push(own.iter().map(candidate).collect());
        }
        let stretch = Rc::new(Stretch { cells, numbers });
        for (weight, depth, makes_marks) in LOOKS {
            let (stated, filtered) = (stretch.clone(), stretch.clone());
            let state = move |model: &mut Model, cells: &[Int]| stated.require(model, cells);
            parts.state(stretch.cells.iter().copied(), state, |language| {
                let (from, to) = (first + 1, last + 1);
                let place = tr!(language, "the way from {from} to {to}", from, to);
                let sentence = tr!(language, "each number on {place} touches the next", place);
                Wording::new(sentence).at(place).weighing(weight).about_shapes()
            });
            parts.filter_last(move |cells| filtered.narrow(cells, depth, makes_marks));
        }
        stretches.push(stretch);
    }
    add_reach(parts, stretches);
}

/// It looks along every stretch at once, and writes in a number where no other can come.
fn add_reach(parts: &mut Parts, stretches: Vec<Rc<Stretch>>) {
    let stated = stretches.clone();
    let state = move |model: &mut Model, all: &[Int]| {
        stated.iter().for_each(|it| it.require(model, &rules::pick(all, &it.cells)));
    };
    parts.state(parts.board.size.cells(), state, |language| {
        let sentence = tr!(language, "each cell needs a number that can still reach it");
        Wording::new(sentence).weighing(REACH_WEIGHT).about_shapes()
    });
    parts.filter_last(move |all| {
        let (mut left, mut own) = (all.to_vec(), Vec::new());
        for stretch in &stretches {
            own.clear();
            own.extend(stretch.cells.iter().map(|&cell| all[cell]));
            if !stretch.narrow(&mut own, usize::MAX, true) {
                return false;
            }
            stretch.cells.iter().zip(&own).for_each(|(&cell, own)| left[cell] &= own);
        }
        all.iter_mut().zip(left).filter(|it| it.1.count_ones() < 2).for_each(|(all, it)| *all = it);
        !all.contains(&0)
    });
}

impl Stretch {
    fn require(&self, model: &mut Model, cells: &[Int]) {
        let is_taken = |candidate: &Candidate| cells[candidate.at].is(candidate.code.into());
        for (index, candidates) in self.numbers.iter().enumerate() {
            model.require(Sum::of(candidates.iter().map(is_taken)).equals(1));
            let Some(next) = self.numbers.get(index + 1) else { break };
            for candidate in candidates {
                let near = candidate.touches[1].iter().map(|&it| is_taken(&next[it]));
                model.require(Constraint::any(near.chain([!is_taken(candidate)])));
            }
        }
    }

    /// Follows the numbers up and then down, for `depth` steps from each that is placed.
    fn narrow(&self, cells: &mut [Domain], depth: usize, makes_marks: bool) -> bool {
        let (count, mut starts) = (self.numbers.len(), Vec::with_capacity(self.numbers.len()));
        let mut is_live = Vec::with_capacity(self.numbers.iter().map(Vec::len).sum());
        for candidates in &self.numbers {
            let placed = candidates.iter().filter(|it| cells[it.at] == only(it.code)).count();
            starts.push((is_live.len(), placed > 0));
            is_live.extend(candidates.iter().map(|it| match placed {
                0 => cells[it.at] & only(it.code) != 0,
                _ => cells[it.at] == only(it.code) && placed == 1,
            }));
        }
        for way in 0..2 {
            let (mut steps, mut behind) = (usize::MAX, None);
            for index in (0..count).map(|index| if way == 0 { index } else { count - 1 - index }) {
                let (start, is_placed) = starts[index];
                steps = steps.saturating_add(1);
                if let Some(behind) = behind.replace(start).filter(|_| steps <= depth) {
                    for (own, candidate) in (start..).zip(&self.numbers[index]) {
                        is_live[own] = is_live[own]
                            && candidate.touches[way].iter().any(|it| is_live[behind + it]);
                    }
                }
                steps = if is_placed { 0 } else { steps };
            }
        }
        for (candidates, (start, _)) in self.numbers.iter().zip(starts) {
            let live = is_live[start..][..candidates.len()].iter().filter(|&&it| it).count();
            if live == 0 {
                return false;
            }
            for (candidate, &is_live) in candidates.iter().zip(&is_live[start..]) {
                if is_live && live == 1 {
                    cells[candidate.at] &= only(candidate.code);
                } else if !is_live && makes_marks {
                    cells[candidate.at] &= !only(candidate.code);
                }
            }
        }
        !cells.contains(&0)
    }
}
