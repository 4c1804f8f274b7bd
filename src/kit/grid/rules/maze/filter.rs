//! What the way through a maze without loops tells of its cells.

use super::trim_dead_ends;
use crate::kit::deduction::Domain;
use crate::kit::grid::clues::{CIRCLE, TRIANGLE};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Patch;

const WHITE: Domain = 1;
const SHADED: Domain = 2;

pub(super) struct Signs {
    size: Size,
    grid: Patch,
    /// For each cell: whether it must be on the way, whether it may be, and how many neighbours it has there.
    must: Vec<bool>,
    may: Vec<bool>,
    degrees: Vec<usize>,
}

impl Signs {
    pub(super) fn of(board: &Board) -> Self {
        let (size, area) = (board.size, board.size.area());
        let (mut must, mut may, mut degrees) = (vec![false; area], vec![true; area], vec![2; area]);
        for (cell, mark) in board.marked_cells() {
            (must[cell], may[cell]) = (*mark != TRIANGLE, *mark != TRIANGLE);
            degrees[cell] = 1 + usize::from(*mark == CIRCLE);
        }
        Self { size, grid: Patch::new(size, &size.cells().collect_vec()), must, may, degrees }
    }

    pub(super) fn narrow(&self, scope: &mut [Domain]) -> bool {
        let (mut must, mut may) = (self.must.clone(), self.may.clone());
        loop {
            let before = (must.clone(), may.clone());
            for cell in self.size.cells() {
                scope[cell] &= if must[cell] { WHITE } else { Domain::MAX };
                may[cell] &= scope[cell] & WHITE != 0;
            }
            trim_dead_ends(self.size, &mut may, &|cell| must[cell]);
            self.follow_white(scope, &mut must, &mut may);
            if !self.count_neighbours(&mut must, &mut may) || scope.contains(&0) {
                return false;
            } else if before.0 == must && before.1 == may {
                break;
            }
        }
        let first = must.iter().position(|&it| it).unwrap_or(0);
        let reached = self.grid.reached(first, usize::MAX, |cell| may[cell]);
        reached.iter().filter(|&&it| must[it]).count() == must.iter().filter(|&&it| it).count()
    }

    /// White cells between two of the way are on it, and a branch that has left it never meets it again.
    fn follow_white(&self, scope: &mut [Domain], must: &mut [bool], may: &mut [bool]) {
        let (mut is_joined, mut cells) = (must.to_vec(), Vec::with_capacity(must.len()));
        cells.extend(must.iter().positions(|&it| it));
        for is_branch in [false, true] {
            let mut done = 0;
            while let Some(&cell) = cells.get(done) {
                done += 1;
                for next in self.grid.neighbours(cell) {
                    may[next] &= is_joined[next] || may[cell];
                    if is_joined[next] || may[next] == is_branch {
                        continue;
                    }
                    let contacts = self.grid.neighbours(next).filter(|&it| is_joined[it]);
                    if is_branch && contacts.count() > 1 {
                        scope[next] &= SHADED;
                    } else if scope[next] == WHITE {
                        is_joined[next] = true;
                        cells.push(next);
                    }
                }
            }
            if !is_branch {
                let mut is_between = is_joined.clone();
                trim_dead_ends(self.size, &mut is_between, &|cell| must[cell]);
                must.copy_from_slice(&is_between);
            }
        }
    }

    /// The way neither forks nor stops.
    fn count_neighbours(&self, must: &mut [bool], may: &mut [bool]) -> bool {
        for cell in self.size.cells() {
            if !must[cell] {
                continue;
            }
            let count = |is_it: &[bool]| self.grid.neighbours(cell).filter(|&it| is_it[it]).count();
            let (least, most, wanted) = (count(must), count(may), self.degrees[cell]);
            if !may[cell] || least > wanted || most < wanted {
                return false;
            }
            for next in self.grid.neighbours(cell) {
                must[next] |= most == wanted && may[next];
                may[next] &= least < wanted || must[next];
            }
        }
        true
    }
}
