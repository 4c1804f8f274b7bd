//! Tells the labels of a block's rows and columns from its cells.

use itertools::Itertools;

use super::super::labels::Labelled;
use super::super::row::Row;
use super::Block;

impl Block {
    /// Forgets `1 2 3 …` above a drawn grid. A true first row would have bars.
    pub(super) fn drop_column_numbers(&mut self) {
        if let [(_, row)] = &self.rows[..]
            && !row.has_bars
            && row.labelled_columns.is_some()
        {
            self.rows.clear();
            self.gaps.clear();
        }
    }

    /// Without a header or a known size, the labels may still prove to be a first column.
    pub(super) fn surely_labelled(&self) -> Option<Labelled> {
        Labelled::of(&self.rows)
            .filter(|labelled| labelled.header_rows > 0 || self.known.size == Some(labelled.size))
    }

    /// Whether labels start again at `row`, right after a whole grid that has them.
    pub(super) fn starts_next_labelled_grid(&self, row: &Row) -> bool {
        let is_header = row.labelled_columns.is_some();
        let is_first = row.labelled.as_ref().is_some_and(|labelled| labelled.0.is_first());
        let has_header = self.held.as_ref().is_some_and(|held| held.below_header.is_some());
        let is_whole =
            |labelled: Labelled| labelled.height() == self.rows.len() && labelled.size != 8;
        (is_header && has_header && self.rows.len() == 1 && !self.known.answers)
            || ((is_header || is_first) && Labelled::of(&self.rows).is_some_and(is_whole))
    }

    /// Leaves only the cells, if the rows make a square once their labels are gone.
    pub(super) fn drop_labels(&mut self) {
        if self.rows.len() == 1
            && let Some(mut rows) = self.held.as_mut().and_then(|held| held.below_header.take())
        {
            rows.push(self.rows[0].clone());
            // A row that was typed twice also makes one too many.
            let has_givens = |row: &&Row| row.cells.iter().any(|cell| cell.face_value() > 0);
            let filled = rows.iter().map(|(_, row)| row).filter(has_givens);
            if filled.tuple_windows().all(|(above, below)| above.cells != below.cells) {
                (self.rows, self.held, self.after_labels) = (rows, None, true);
            }
        } else if let Some(labelled) =
            Labelled::of(&self.rows).filter(|l| l.height() == self.rows.len() && l.size >= 4)
        {
            let body = self.rows.drain(..).skip(labelled.header_rows);
            self.rows = body.filter_map(|(line, row)| Some((line, *row.labelled?.1))).collect();
            self.borders.retain(|&rows| rows > labelled.header_rows);
            self.borders.iter_mut().for_each(|rows| *rows -= labelled.header_rows);
            self.after_labels = true;
        } else if !self.rows.is_empty() && std::mem::take(&mut self.after_labels) {
            self.drop_column_numbers();
        }
    }
}
