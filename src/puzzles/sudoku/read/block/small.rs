//! Tells 4x4 puzzles, each on a line, from the rows of a 16x16.

use itertools::Itertools;

use super::super::grid::{Cell, Grid};
use super::super::row::Row;
use super::{Block, Emit};

impl Block {
    /// Sixteen cells are a row of a 16x16 or a whole 4x4. One high value may be a typo.
    pub(super) fn may_be_small_puzzles(&self) -> bool {
        self.known.size.is_none()
            && self.rows.iter().all(|(_, row)| {
                let high = row.cells.iter().filter(|cell| cell.face_value() > 4).count();
                (13..=19).contains(&row.cells.len()) && row.box_columns.is_none() && high < 2
            })
            && (self.in_small_puzzles || self.rows.iter().any(|(_, row)| row.cells.len() == 16))
    }

    pub(super) fn has_column_clash(&self) -> bool {
        (0..16).any(|column| repeats(self.rows.iter().filter_map(|(_, row)| row.cells.get(column))))
    }

    pub(super) fn emit_small_puzzles(&mut self, emit: &mut Emit) {
        self.release(emit);
        for (line, row) in self.rows.drain(..) {
            emit(line, Grid::on_one_line(row.cells, self.known));
        }
        self.gaps.clear();
        self.in_small_puzzles = true;
    }
}

/// Its givens would clash in one row, but do not in four.
pub(super) fn is_surely_small(row: &Row) -> bool {
    row.cells.len() == 16
        && repeats(row.cells.iter())
        && !row.cells.chunks(4).any(|part| repeats(part.iter()))
}

fn repeats<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    !cells.map(|cell| cell.face_value()).filter(|&value| value > 0).all_unique()
}
