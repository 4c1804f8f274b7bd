//! An answer of figures that is written over its puzzle, so that cells keep their clues.

use super::notation::row_symbols;
use super::{Board, ClueKind, Content, Mark, Place};
use crate::base::error::{Result, bail};

impl Board {
    /// The kind of clue that may stand in such an answer. One that can share its cell with a figure would be ambiguous.
    fn kept_kind(&self) -> Option<&'static ClueKind> {
        let kind = self.kind(Place::Cell(0));
        let is_figures = matches!(self.genre.layers[0].content, Content::Figures { .. });
        (is_figures && (kind.fills_cell || kind.is_on_wall)).then_some(kind)
    }

    /// The value of a cell that repeats its clue, or has one that stands for a value, such as a part of a figure.
    /// Such parts are added to `drawn`.
    pub(super) fn read_kept_clue(
        &self,
        cell: usize,
        symbol: &str,
        drawn: &mut Vec<(Place, Mark)>,
    ) -> Option<u32> {
        let (kind, place) = (self.kept_kind()?, Place::Cell(cell));
        let mark = (kind.read)(symbol).ok().filter(|_| cell < self.size.area())?;
        let held = (kind.holds)(&mark);
        if self.get(place) == Some(&mark) {
            return held.or(Some(0));
        } else if held? > 0 {
            drawn.push((place, mark));
        }
        held.filter(|_| !kind.shapes_grid)
    }

    /// A part of a figure says more than its value does, and that must be true too.
    pub(super) fn check_drawn(&self, drawn: &[(Place, Mark)], solution: &[u32]) -> Result<()> {
        if drawn.is_empty() {
            return Ok(());
        }
        let mut true_clues = Vec::new();
        for rule in self.genre.rules {
            true_clues.append(&mut rule.true_clues(self.filled(solution)));
        }
        if let Some((place, mark)) = drawn.iter().find(|clue| !true_clues.contains(clue)) {
            let name = (self.kind(*place).name)(self, *place, mark);
            bail!("{name} does not fit the cells beside it; write # for any filled cell");
        }
        Ok(())
    }

    /// Whether a line is whole rows of figures and clues, though it may look like a remark.
    pub(super) fn is_answer_with_clues(&self, line: &str) -> bool {
        let Some(kind) = self.kept_kind() else { return false };
        let is_symbol = |it: &&str| ["#", "*", "Q", "."].contains(it) || (kind.read)(it).is_ok();
        line.split(['/', '|']).all(|row| {
            let symbols = row_symbols(row, self.size.columns);
            symbols.len() == self.size.columns && symbols.iter().all(is_symbol)
        })
    }
}
