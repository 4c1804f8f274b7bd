//! Propagation before encoding: on a small grid, loading clauses costs more than searching them.

use super::{Geometry, Sudoku};
use crate::limits;

/// Of a box.
const LONGEST_SIDE: usize = limits::SUDOKU_SIZE / 2;

/// The candidates that singles and locked candidates leave, or `None` on a contradiction.
pub(super) fn reduce(sudoku: &Sudoku) -> Option<Vec<u32>> {
    let mut candidates = sudoku.candidates.clone();
    loop {
        while apply_singles(sudoku.geometry, &mut candidates)? {}
        if candidates.iter().all(|set| set.is_power_of_two())
            || !apply_locked_candidates(sudoku.geometry, &mut candidates)
        {
            return Some(candidates);
        }
    }
}

/// Whether anything changed, or `None` on a contradiction.
fn apply_singles(geometry: Geometry, candidates: &mut [u32]) -> Option<bool> {
    let mut changes = 0;
    for house in geometry.houses() {
        let (mut settled, mut allowed) = (Tally::default(), Tally::default());
        for set in house.iter().map(|&cell| candidates[cell]) {
            settled.add(if set & set.wrapping_sub(1) == 0 { set } else { 0 });
            allowed.add(set);
        }
        if settled.twice != 0 || allowed.once != geometry.all_digits() {
            return None;
        }
        for &cell in house {
            let set = candidates[cell];
            let hidden = set & !allowed.twice;
            if set == 0 || hidden & hidden.wrapping_sub(1) != 0 {
                return None;
            }
            let open = if set & (set - 1) == 0 { set } else { set & !settled.once };
            candidates[cell] = if hidden != 0 { hidden } else { open };
            changes |= candidates[cell] ^ set;
        }
    }
    Some(changes != 0)
}

/// Where a line meets a box, a digit that is confined there in one of them leaves the rest of the other.
fn apply_locked_candidates(geometry: Geometry, candidates: &mut [u32]) -> bool {
    let (rows, rest) = geometry.houses().split_at(geometry.size());
    let (height, width) = (geometry.box_rows(), geometry.box_columns());
    let bands = rows.chunks(height).map(|band| (band, width));
    let stacks = rest[..geometry.size()].chunks(width).map(|stack| (stack, height));
    let mut changes = 0;
    for (lines, length) in bands.chain(stacks) {
        let segments = || {
            let numbered = lines.iter().enumerate();
            numbered.flat_map(|(line, cells)| {
                cells.chunks(length).enumerate().map(move |(in_box, cells)| (line, in_box, cells))
            })
        };
        let digits_of = |cells: &[usize], candidates: &[u32]| {
            cells.iter().fold(0, |set, &cell| set | candidates[cell])
        };
        let (mut of_line, mut of_box) =
            ([Tally::default(); LONGEST_SIDE], [Tally::default(); LONGEST_SIDE]);
        for (line, in_box, cells) in segments() {
            let set = digits_of(cells, candidates);
            of_line[line].add(set);
            of_box[in_box].add(set);
        }
        let (mut claimed_in_box, mut pointed_along_line) = ([0; LONGEST_SIDE], [0; LONGEST_SIDE]);
        for (line, in_box, cells) in segments() {
            let set = digits_of(cells, candidates);
            claimed_in_box[in_box] |= set & !of_line[line].twice;
            pointed_along_line[line] |= set & !of_box[in_box].twice;
        }
        for (line, in_box, cells) in segments() {
            // The segment that a digit is confined to is the one where it was not seen twice.
            let gone = claimed_in_box[in_box] & of_line[line].twice
                | pointed_along_line[line] & of_box[in_box].twice;
            for &cell in cells {
                changes |= candidates[cell] & gone;
                candidates[cell] &= !gone;
            }
        }
    }
    changes != 0
}

/// The digits seen in at least one, and in at least two, of some sets.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: u32,
    twice: u32,
}

impl Tally {
    fn add(&mut self, set: u32) {
        self.twice |= self.once & set;
        self.once |= set;
    }
}
