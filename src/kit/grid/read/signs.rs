//! The text of a grid that has regions, and signs in its cells.

use super::{Line, is_empty_token, read_regions, rows, write_regions, write_rows};
use crate::kit::grid::prelude::*;

impl TextForm {
    /// A grid of regions, and below it one of signs. A genre adds [`continues_signs`] for its kind of them.
    pub(crate) const REGIONS_AND_SIGNS: Self = Self::own(read, write);
}

/// Whether some rows have a cell that no region could.
fn has_gap(lines: &[Line]) -> bool {
    rows(lines).is_ok_and(|rows| rows.iter().flat_map(|it| &it.tokens).any(|it| is_empty_token(it)))
}

fn are_signs(kind: &ClueKind, lines: &[Line]) -> bool {
    let is_sign = |token: &&str| kind.read_token(token).is_ok();
    rows(lines).is_ok_and(|rows| rows.iter().flat_map(|it| &it.tokens).all(is_sign))
}

/// Whether each cell of some rows is one letter or digit, as those of regions mostly are.
fn look_like_regions(lines: &[Line]) -> bool {
    let is_label = |token: &&str| matches!(token.as_bytes(), [it] if it.is_ascii_alphanumeric());
    rows(lines).is_ok_and(|rows| rows.iter().flat_map(|it| &it.tokens).all(is_label))
}

/// A blank line may part the two grids, and must if the signs look like regions.
pub(crate) fn continues_signs(kind: &ClueKind, earlier: &[Line], line: &Line) -> Option<bool> {
    let (first, rest) = earlier.split_at(earlier.iter().position(Line::is_blank)?);
    let is_other_grid = || match are_signs(kind, std::slice::from_ref(line)) {
        true => !has_gap(first) && !are_signs(kind, &first[first.len() / 2..]),
        false => are_signs(kind, first),
    };
    rest.iter().all(Line::is_blank).then(is_other_grid)
}

/// The signs may also come first, or be left to the lines below.
fn read(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let is_parted = lines.split(Line::is_blank).filter(|it| !it.is_empty()).count() > 1;
    let lines = lines.iter().filter(|line| !line.is_blank()).cloned().collect_vec();
    let kind = genre.kind(Home::Cell).unwrap_or(&clues::PLAIN);
    let (first, second) = lines.split_at(lines.len() / 2);
    let (regions, signs) = match has_gap(second) || (!has_gap(first) && are_signs(kind, second)) {
        true => (first, second),
        false if has_gap(first) || are_signs(kind, first) => (second, first),
        false => return Ok(read_regions(genre, &lines)?.0),
    };
    if first.len() != second.len() {
        bail!("this needs a grid of regions, and below it one of clues with as many rows");
    } else if !is_parted && look_like_regions(signs) {
        return Err(signs[0].error(
            "half of the rows could be clues or regions; put an empty row between the two grids, or a grid of dots below regions without clues",
        ));
    }
    let (mut board, _) = read_regions(genre, regions)?;
    for (index, row) in rows(signs)?.iter().enumerate() {
        if row.tokens.len() != board.size.columns {
            return Err(signs[index].error("the two grids differ in their widths"));
        }
        for (column, token) in row.tokens.iter().enumerate() {
            let place = Place::Cell(board.size.at(index, column));
            let mark = kind.read_token(token).map_err(|it| row.error(column, it))?;
            mark.into_iter().for_each(|mark| board.put(place, mark));
        }
    }
    Ok(board)
}

fn write(board: &Board) -> [Vec<String>; 2] {
    let sign = |cell| board.mark(cell).map_or(".".into(), Mark::to_string);
    let signs = board.size.cells().map(sign).collect_vec();
    let gap = vec![String::new(); usize::from(!signs.contains(&".".into()))];
    [[write_regions(board), gap, write_rows(&signs, board.size.columns)].concat(), Vec::new()]
}
