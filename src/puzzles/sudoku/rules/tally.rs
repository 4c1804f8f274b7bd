//! Keeps the rules of a puzzle within its limits while they are read.

use super::Rule;
use crate::base::error::{Result, bail};
use crate::base::limits::{SUDOKU_RULES, SUDOKU_TIED_CELLS};

/// A short text can stand for much: a rule for the whole grid ties thousands of pairs.
#[derive(Default)]
pub(crate) struct RuleTally {
    rules: usize,
    tied_cells: usize,
}

impl RuleTally {
    pub(crate) fn count(&mut self, rules: &[Rule]) -> Result<()> {
        for rule in rules {
            self.rules += 1;
            self.tied_cells += rule.cells.len().max(rule.groups.iter().map(Vec::len).sum());
            rule.branches.iter().try_for_each(|branch| self.count(branch))?;
        }
        if self.rules > SUDOKU_RULES {
            bail!("a puzzle may have at most {SUDOKU_RULES} rules");
        }
        if self.tied_cells > SUDOKU_TIED_CELLS {
            bail!("the rules of a puzzle may apply to at most {SUDOKU_TIED_CELLS} cells in all");
        }
        Ok(())
    }
}
