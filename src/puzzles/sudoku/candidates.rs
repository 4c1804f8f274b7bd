//! The digits that each cell has in some solution, as pencil marks.

use super::{Sudoku, tuned};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::style::Styler;
use crate::kit::family::{Candidates, EngineName, Scenic, Shown, Solvable};
use crate::solver::search::{RangeSearch, Run, solve};

impl Candidates for Sudoku {
    fn candidate_name(&self, _: usize, digit: u32) -> String {
        self.geometry.value(digit).to_string()
    }

    fn variables_in_line(&self) -> Option<usize> {
        Some(self.geometry.cells())
    }

    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        self.scene(Shown::Candidates(candidates)).terminal(styler)
    }

    fn native_range_search<'a>(&'a self, run: Run<'a>) -> Result<Option<RangeSearch<'a>>, Halt> {
        if !self.is_classic() {
            return Ok(Some(tuned::propagating_engine(self)?.range_search(run.budget)?));
        }
        let mut narrowed = self.clone();
        Ok(Some(Box::new(move |cell, range| {
            let allowed =
                set_of(super::digits(self.candidates[cell]).filter(|digit| range.contains(digit)));
            if allowed == 0 {
                return Ok(None);
            }
            narrowed.candidates[cell] = allowed;
            let found = solve(&*narrowed.engine(EngineName::Native)?, run);
            narrowed.candidates[cell] = self.candidates[cell];
            found
        })))
    }
}

fn set_of(digits: impl Iterator<Item = u32>) -> u32 {
    digits.fold(0, |set, digit| set | 1 << (digit - 1))
}
