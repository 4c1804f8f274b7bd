//! The grid that a block's rows make, or the reason why they make none.

use itertools::Itertools;

use super::super::grid::{Cell, Grid};
use super::Block;
use crate::base::error::{Error, Result, bail};
use crate::base::text::counted;
use crate::puzzles::sudoku::Geometry;

impl Block {
    pub(super) fn grid(&self) -> Result<Grid> {
        let (size, count) = (self.size(), self.rows.len());
        if let Some((line, row)) = self.rows.iter().find(|(_, row)| row.cells.len() != size) {
            let found = counted(row.cells.len(), "cell");
            let cause =
                format!("this row has {found}, but a row of a {size}x{size} grid has {size}");
            return Err(Error::new(cause).at_line(*line));
        }
        if count == 1 {
            let (found, whole) = (counted(size, "cell"), self.known.size.unwrap_or(9));
            let small =
                if self.known.size.is_none() && size < 20 { "a 4x4 grid has 16, and " } else { "" };
            bail!("found only {found}; {small}a {whole}x{whole} grid has {}", whole * whole);
        }
        if count != size {
            bail!("this grid ends after {}, but its rows have {size} cells", counted(count, "row"));
        }
        if let Some(&band) = self.borders.first()
            && !self.borders.iter().chain([&size]).all(|rows| rows.is_multiple_of(band))
        {
            bail!("the bands of this grid differ in height; a row is missing or repeated");
        }
        let cells: Vec<Cell> = self.rows.iter().flat_map(|(_, row)| &row.cells).copied().collect();
        if self.may_be_small_puzzles() && cells.iter().all(|cell| cell.face_value() <= 4) {
            bail!(
                "these lines are one 16x16 grid or sixteen 4x4 grids; give ⟨size⟩ 16 or ⟨size⟩ 4"
            );
        }
        let drawn = self.rows.iter().map(|(_, row)| row.box_columns).all_equal_value();
        let geometry = match drawn {
            Ok(Some(columns)) if self.known.boxes.is_none() => {
                Geometry::with_boxes(size / columns, columns)?
            }
            _ => self.known.geometry(size)?,
        };
        Ok(Grid { geometry, cells, lines: self.rows.iter().map(|&(line, _)| line).collect() })
    }

    /// The commonest width, because any one row may be the faulty one.
    pub(super) fn size(&self) -> usize {
        let widths = || self.rows.iter().map(|(_, row)| row.cells.len());
        let votes = |&width: &usize| (widths().filter(|&w| w == width).count(), width == 9, width);
        let labelled = || self.surely_labelled().map(|labelled| labelled.size);
        self.known.size.or_else(labelled).or_else(|| widths().max_by_key(votes)).unwrap_or(9)
    }

    pub(super) fn band(&self) -> usize {
        self.known.geometry(self.size()).map_or(3, Geometry::box_rows)
    }
}
