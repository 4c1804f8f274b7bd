//! Finds where a grid lies among the empty rows and columns of a spreadsheet.

use std::ops::Range;

use itertools::Itertools;

use super::labels;
use super::options::Known;
use crate::base::error::{Result, bail};

const USUAL_SIZES: [usize; 6] = [4, 6, 9, 12, 16, 25];

/// A line's number and its fields. All rows have equally many.
type SheetRow<'a> = (usize, Vec<&'a str>);
/// The rows of each grid, without labels and margins.
pub(super) type Cropped<'a> = Vec<Vec<(usize, &'a [&'a str])>>;

/// `None` if the rows are to be read as they stand.
pub(super) fn crop<'a>(rows: &'a [SheetRow], known: Known) -> Result<Option<Cropped<'a>>> {
    if !rows.iter().any(|(_, row)| row.contains(&"")) {
        return Ok(None);
    }
    match labelled_grids(rows) {
        Some(grids) => Ok(Some(grids)),
        None => unlabelled_grid(rows, known),
    }
}

/// The columns that a row labels, if it may be doing that and has an empty corner.
pub(super) fn header(row: &[&str]) -> Option<Range<usize>> {
    let columns = span(row.iter().positions(|field| !field.is_empty()))?;
    (columns.start > 0 && are_labels(&row[columns.clone()])).then_some(columns)
}

pub(super) fn has_labels(rows: &[SheetRow]) -> bool {
    labelled_grids(rows).is_some()
}

fn are_labels(fields: &[&str]) -> bool {
    labels::column_count(fields) == Some(fields.len())
}

fn span(indices: impl Iterator<Item = usize>) -> Option<Range<usize>> {
    indices.minmax().into_option().map(|(first, last)| first..last + 1)
}

/// Labels show where each grid lies, so every empty row is a margin.
fn labelled_grids<'a>(rows: &'a [SheetRow]) -> Option<Cropped<'a>> {
    let is_empty = |fields: &[&str]| fields.iter().all(|field| field.is_empty());
    let mut filled = rows.iter().filter(|(_, row)| !is_empty(row));
    let mut grids = Vec::new();
    while let Some((_, first)) = filled.next() {
        let columns = header(first)?;
        let body = filled.by_ref().take(columns.len()).collect_vec();
        let names = body.iter().map(|(_, row)| row[columns.start - 1]).collect_vec();
        let fits =
            |row: &[&str]| is_empty(&row[..columns.start - 1]) && is_empty(&row[columns.end..]);
        if body.len() < columns.len() || !are_labels(&names) || !body.iter().all(|r| fits(&r.1)) {
            return None;
        }
        grids.push(body.iter().map(|(line, row)| (*line, &row[columns.clone()])).collect());
    }
    (!grids.is_empty()).then_some(grids)
}

/// The smallest usual grid that holds every filled field, if there is only one place for it.
fn unlabelled_grid<'a>(rows: &'a [SheetRow], known: Known) -> Result<Option<Cropped<'a>>> {
    let (height, width) = (rows.len(), rows[0].1.len());
    let field = |(row, column): (usize, usize)| rows[row].1[column];
    let places = (0..height).cartesian_product(0..width);
    let filled = places.filter(|&place| !field(place).is_empty()).collect_vec();
    let spans = span(filled.iter().map(|at| at.0)).zip(span(filled.iter().map(|at| at.1)));
    let Some((down, across)) = spans else { return Ok(None) };
    let value = |text: &str| text.parse().or_else(|_| usize::from_str_radix(text, 36)).unwrap_or(0);
    let highest = filled.iter().map(|&place| value(field(place))).max().unwrap_or(0);
    let least = highest.max(down.len()).max(across.len());
    let size = known.size.or(USUAL_SIZES.into_iter().find(|&size| size >= least));
    let Some(size) = size.filter(|&size| size >= down.len().max(across.len())) else {
        return Ok(None);
    };
    let first_column = down.clone().map(|row| field((row, across.start))).collect_vec();
    let has_labels = (height > size && are_labels(&rows[down.start].1[across.clone()]))
        || (width > size && are_labels(&first_column));
    // A sparse puzzle, or one band of it, may fit in a smaller grid by chance.
    let is_square = height == width;
    let is_sparse = known.size.is_none()
        && width > size
        && ((is_square && (width <= 9 || filled.len() + 1 < 2 * size))
            || (size < 9 && width >= 2 * size));
    let are_several = width == size && height > size && height.is_multiple_of(size);
    if size > height.min(width) || has_labels || is_sparse || are_several {
        return Ok(None);
    }
    let only_start = |filled: Range<usize>, length: usize| {
        let start = filled.end.saturating_sub(size);
        (start == filled.start.min(length - size)).then_some(start)
    };
    match only_start(down, height).zip(only_start(across, width)) {
        Some((top, left)) => {
            let grid = rows[top..top + size].iter();
            Ok(Some(vec![grid.map(|(line, row)| (*line, &row[left..left + size])).collect()]))
        }
        None if is_square => bail!(
            "this may be a {size}x{size} grid with empty rows and columns around it; remove those, or give ⟨size⟩ {width}"
        ),
        None => Ok(None),
    }
}
