//! The steps that an easy or a medium puzzle may need. A puzzle that is dug with them cannot get too hard.

use itertools::Itertools;

use crate::kit::deduction::Grade;
use crate::puzzles::sudoku::rules::{CAGE, DIAGONAL, REGION, WINDOKU};
use crate::puzzles::sudoku::{Sudoku, digits};

pub(super) struct Singles {
    /// The rows and the columns come first.
    houses: Vec<Vec<usize>>,
    /// The houses that each cell is in.
    houses_of: Vec<Vec<usize>>,
    /// How many houses are not searched for a digit's only place. If any, nor are cells for their only digit.
    unscanned: usize,
    /// The cells of each cage, and the sets of digits that have its sum.
    cages: Vec<(Vec<usize>, Vec<u32>)>,
    all_digits: u32,
}

impl Singles {
    /// `None` for a harder grade, or where these steps would leave a rule unused.
    pub(super) fn of(puzzle: &Sudoku, grade: Grade) -> Option<Self> {
        let geometry = puzzle.geometry;
        let (mut houses, mut cages) = (geometry.houses().to_vec(), Vec::new());
        for rule in &puzzle.rules {
            if [&REGION, &DIAGONAL, &WINDOKU].contains(&rule.kind) {
                houses.extend(rule.groups.iter().cloned());
            } else if *rule.kind == CAGE && grade == Grade::Easy && geometry.size() <= 9 {
                let fits = |&set: &u32| {
                    set.count_ones() as usize == rule.cells.len()
                        && rule.number() == Some(digits(set).map(i64::from).sum())
                };
                cages
                    .push((rule.cells.clone(), (0..=geometry.all_digits()).filter(fits).collect()));
            } else {
                return None;
            }
        }
        let mut houses_of = vec![Vec::new(); geometry.cells()];
        for (index, house) in houses.iter().enumerate() {
            house.iter().for_each(|&cell| houses_of[cell].push(index));
        }
        // Where digits only have to differ, an easy puzzle is solved by scanning the boxes.
        let unscanned = match grade {
            Grade::Easy if cages.is_empty() => 2 * geometry.size(),
            Grade::Easy | Grade::Medium => 0,
            _ => return None,
        };
        Some(Self { houses, houses_of, unscanned, cages, all_digits: geometry.all_digits() })
    }

    /// Whether they fill in the `wanted` cells. `candidates` are givens and blanks.
    pub(super) fn reach(&self, wanted: &[usize], candidates: &[u32]) -> bool {
        let given = |&set: &u32| if set.is_power_of_two() { set } else { 0 };
        let mut placed = candidates.iter().map(given).collect_vec();
        let held_in =
            |cells: &[usize], placed: &[u32]| cells.iter().fold(0, |all, &it| all | placed[it]);
        let mut held = self.houses.iter().map(|house| held_in(house, &placed)).collect_vec();
        let mut allowed = vec![self.all_digits; placed.len()];
        let open = |cell: usize, held: &[u32], allowed: &[u32]| {
            self.houses_of[cell].iter().fold(allowed[cell], |set, &house| set & !held[house])
        };
        // The houses of the wanted cells come first, since they often settle the matter.
        let near = wanted.iter().flat_map(|&cell| &self.houses_of[cell]).copied();
        loop {
            for (cells, sets) in &self.cages {
                let used = held_in(cells, &placed);
                let left =
                    sets.iter().filter(|&set| set & used == used).fold(0, |all, set| all | set);
                cells.iter().for_each(|&cell| allowed[cell] = left & !used);
            }
            let mut is_gaining = false;
            for house in near.clone().chain(0..self.houses.len()) {
                if house < self.unscanned || held[house] == self.all_digits {
                    continue;
                }
                let (cells, mut twice) = (&self.houses[house], 0);
                cells.iter().filter(|&&cell| placed[cell] == 0).fold(0, |once, &cell| {
                    let set = open(cell, &held, &allowed);
                    twice |= once & set;
                    once | set
                });
                for &cell in cells {
                    let set = if placed[cell] == 0 { open(cell, &held, &allowed) } else { 0 };
                    let is_naked = self.unscanned == 0 && set.is_power_of_two();
                    let digit = if is_naked { set } else { set & !twice };
                    if digit != 0 {
                        (placed[cell], is_gaining) = (digit, true);
                        self.houses_of[cell].iter().for_each(|&house| held[house] |= digit);
                        if wanted.iter().all(|&cell| placed[cell] != 0) {
                            return true;
                        }
                    }
                }
            }
            if !is_gaining {
                return false;
            }
        }
    }
}
