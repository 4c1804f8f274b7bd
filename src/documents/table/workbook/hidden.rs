//! What a sheet holds but does not show: hidden or filtered rows, and cells under a merged cell.

use std::collections::HashSet;

use calamine::Dimensions;

use super::damaged;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::text::counted;
use crate::documents::table::grid::Grid;
use crate::documents::table::options::HiddenRows;

pub(super) struct Concealed {
    pub(super) hidden_lines: HashSet<usize>,
    pub(super) merged: Vec<Dimensions>,
}

/// Empties the covered cells of `grid`, and keeps, drops or refuses its hidden rows.
pub(super) fn settle(
    grid: &mut Grid,
    concealed: &Concealed,
    choice: Option<HiddenRows>,
    notes: &mut Vec<String>,
) -> Result<()> {
    empty_covered_cells(grid, &concealed.merged, notes)?;
    if choice == Some(HiddenRows::Read) {
        return Ok(());
    }
    let hidden = &concealed.hidden_lines;
    let mut doubtful =
        grid.records.iter().filter(|record| hidden.contains(&record.line) && record.has_amount());
    if choice == Some(HiddenRows::Skip) {
        grid.records.retain(|record| !hidden.contains(&record.line));
    } else if let Some(first) = doubtful.next() {
        let cause = format!(
            "this row is hidden or filtered out ({} in all); give ⟨hidden_rows⟩ read or ⟨hidden_rows⟩ skip",
            counted(doubtful.count() + 1, "such row")
        );
        return Err(Error::new(cause).at_line(first.line));
    }
    Ok(())
}

fn empty_covered_cells(
    grid: &mut Grid,
    merged: &[Dimensions],
    notes: &mut Vec<String>,
) -> Result<()> {
    let (mut emptied, mut first_line, mut visits) = (0, usize::MAX, 0);
    for area in merged {
        let (top, bottom) = (area.start.0 as usize + 1, area.end.0 as usize + 1);
        let (left, right) = (area.start.1 as usize, area.end.1 as usize);
        let first = grid.records.partition_point(|record| record.line < top);
        for record in grid.records[first..].iter_mut().take_while(|record| record.line <= bottom) {
            visits += 1;
            if visits > limits::TABLE_CELLS {
                return Err(damaged("it has too many merged cells"));
            }
            let start = left + usize::from(record.line == top);
            let start = record.cells.partition_point(|cell| cell.column < start);
            let end = record.cells.partition_point(|cell| cell.column <= right);
            if start < end {
                emptied += record.cells.drain(start..end).count();
                first_line = first_line.min(record.line);
            }
            if record.line > top {
                record.covered.push(left);
            }
        }
    }
    grid.records.retain(|record| !record.cells.is_empty());
    if emptied > 0 {
        notes.push(format!(
            "what lies hidden under a merged cell is not read: {}, from line {first_line} on",
            counted(emptied, "cell")
        ));
    }
    Ok(())
}
