//! Propagation before encoding: on a small grid, loading clauses costs more than searching them.

use super::{Geometry, Sudoku};
use crate::base::limits;

/// The longest side that a box can have.
const LONGEST_SIDE: usize = limits::SUDOKU_SIZE / 2;

/// The candidates that singles, locked candidates and pairs leave, or `None` on a contradiction.
pub(super) fn reduce(sudoku: &Sudoku) -> Option<Vec<u32>> {
    let mut candidates = sudoku.candidates.clone();
    loop {
        while apply_singles(sudoku.geometry, &mut candidates)? {}
        if candidates.iter().all(|set| set.is_power_of_two())
            || !(apply_locked_candidates(sudoku.geometry, &mut candidates)
                || apply_pairs(sudoku.geometry, &mut candidates))
        {
            return Some(candidates);
        }
    }
}

/// Whether anything changed, or `None` on a contradiction.
fn apply_singles(geometry: Geometry, candidates: &mut [u32]) -> Option<bool> {
    let mut changes = 0;
    for house in geometry.houses() {
        let (mut settled, mut allowed) = (SeenDigits::default(), SeenDigits::default());
        for set in house.iter().map(|&cell| candidates[cell]) {
            settled.add(if set & set.wrapping_sub(1) == 0 { set } else { 0 });
            allowed.add(set);
        }
        if settled.twice != 0 || allowed.once != geometry.all_digits() {
            return None;
        }
        if settled.once == allowed.once {
            continue;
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
    if !geometry.has_boxes() {
        return false;
    }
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
            ([SeenDigits::default(); LONGEST_SIDE], [SeenDigits::default(); LONGEST_SIDE]);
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

/// Two cells of a house that have only two digits, or the only places for two, take those two digits.
fn apply_pairs(geometry: Geometry, candidates: &mut [u32]) -> bool {
    let is_pair = |set: u32| (set & set.wrapping_sub(1)).is_power_of_two();
    let mut changes = 0;
    for house in geometry.houses() {
        let (mut seen, mut thrice) = (SeenDigits::default(), 0);
        for &cell in house {
            thrice |= seen.twice & candidates[cell];
            seen.add(candidates[cell]);
        }
        for (index, &a) in house.iter().enumerate() {
            if !is_pair(candidates[a]) && (candidates[a] & !thrice).count_ones() < 2 {
                continue;
            }
            for &b in &house[..index] {
                let hidden = candidates[a] & candidates[b] & !thrice;
                let naked = candidates[a] | candidates[b];
                let Some(pair) = [hidden, naked].into_iter().find(|&set| is_pair(set)) else {
                    continue;
                };
                for &cell in house {
                    let gone = if cell == a || cell == b { !pair } else { pair };
                    changes |= candidates[cell] & gone;
                    candidates[cell] &= !gone;
                }
            }
        }
    }
    changes != 0
}

/// The digits seen in at least one, and in at least two, of some sets.
#[derive(Clone, Copy, Default)]
struct SeenDigits {
    once: u32,
    twice: u32,
}

impl SeenDigits {
    fn add(&mut self, set: u32) {
        self.twice |= self.once & set;
        self.once |= set;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What `apply_pairs` leaves of the first row of a grid that is otherwise open.
    fn after_pairs(row: [u32; 9]) -> Vec<u32> {
        let mut candidates = [row.as_slice(), &[0x1ff; 72]].concat();
        assert!(apply_pairs(Geometry::CLASSIC, &mut candidates));
        assert_eq!(candidates[9..], [0x1ff; 72]);
        candidates[..9].to_vec()
    }

    #[test]
    fn naked_and_hidden_pairs_take_their_digits() {
        let row = |ends: u32, middle: u32| {
            std::array::from_fn(|column| if column % 8 == 0 { ends } else { middle })
        };
        assert_eq!(after_pairs(row(0b11, 0x1ff)), row(0b11, 0x1fc));
        assert_eq!(after_pairs(row(0x1ff, 0x1fc)), row(0b11, 0x1fc));
    }
}
