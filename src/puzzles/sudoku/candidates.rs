//! The digits that each cell has in some solution, as pencil marks.

use itertools::Itertools;

use super::{Sudoku, tuned};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::style::{Styler, Tone};
use crate::kit::family::{Candidates, EngineName, Solvable};
use crate::solver::search::{RangeSearch, Run, solve};

impl Candidates for Sudoku {
    fn candidate_name(&self, _: usize, digit: u32) -> String {
        self.geometry.value(digit).to_string()
    }

    fn variables_in_line(&self) -> Option<usize> {
        Some(self.geometry.cells())
    }

    fn draw_candidates(&self, candidates: &[Vec<u32>], styler: Styler) -> String {
        let is_wide = self.symbol(self.geometry.size() as u32).len() > 1;
        self.draw_grid(styler, |cell| {
            let mut symbols = candidates[cell].iter().map(|&digit| self.symbol(digit));
            let tone = match candidates[cell].len() {
                _ if self.clue(cell).is_some() => Tone::Strong,
                1 => Tone::Good,
                _ => Tone::Plain,
            };
            (symbols.join(if is_wide { "," } else { "" }), tone)
        })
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

pub(super) fn set_of(digits: impl Iterator<Item = u32>) -> u32 {
    digits.fold(0, |set, digit| set | 1 << (digit - 1))
}
