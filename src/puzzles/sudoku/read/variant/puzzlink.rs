//! A plain Sudoku in a link to puzz.link.

use crate::base::error::{Result, bail};
use crate::kit::grid::codecs::{self, Words};
use crate::kit::grid::read::{Body, puzzlink};
use crate::puzzles::sudoku::{Geometry, Sudoku};

/// What follows the genre.
fn body(link: &str) -> Option<&str> {
    let query = puzzlink::query(link.trim_matches(['"', '\'', '<', '>']))?;
    let rest = ["sudoku/", "sudoku_edit/"].iter().find_map(|it| query.strip_prefix(it))?;
    rest.split(['&', '#']).next()
}

pub(super) fn is_link(text: &str) -> bool {
    body(text).is_some()
}

pub(super) fn read_link(line: &str) -> Option<Result<Sudoku>> {
    body(line.split_whitespace().next()?).map(read)
}

fn read(body: &str) -> Result<Sudoku> {
    let mut parts = body.trim_end_matches('/').splitn(3, '/');
    let mut side = || parts.next().and_then(|it| it.parse().ok());
    let (Some(size @ (4 | 6 | 9 | 16 | 25)), rows) = (side(), side()) else {
        bail!("this link is a variant of Sudoku, or has a side other than 4, 6, 9, 16 or 25")
    };
    if rows != Some(size) {
        bail!("this link's Sudoku is not square");
    }
    let (mut sudoku, mut body) =
        (Sudoku::empty(Geometry::of_size(size)?), Body(parts.next().unwrap_or_default()));
    let cells = if body.0.is_empty() { 0 } else { size * size };
    let marks = Words::of_link(codecs::GIVENS, codecs::NUMBERS).marks(&mut body, cells);
    for (cell, mark) in marks.map_err(puzzlink::damaged)? {
        match mark.number() {
            Some(value) if !(1..=size).contains(&(value as usize)) => {
                bail!("the {value} at {} is out of range", sudoku.geometry.cell_name(cell))
            }
            Some(value) => sudoku.candidates[cell] = 1 << (value - 1),
            None => {}
        }
    }
    if !body.0.is_empty() {
        bail!("this link goes on after its last cell; it may be a variant");
    }
    Ok(sudoku)
}
