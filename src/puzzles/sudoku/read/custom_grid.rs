//! The digits of a grid that is oblong or raw, or has other values. Its shape is known, so nothing is guessed.

use itertools::Itertools;

use super::super::Geometry;
use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};

/// Each grid in `lines` with its first line, as digits from 1. A blank is 0.
pub(super) fn read_grids<'a>(
    lines: impl IntoIterator<Item = (usize, &'a str)>,
    geometry: Geometry,
) -> Vec<(usize, Result<Vec<u32>>)> {
    let (mut grids, mut open) = (Vec::new(), None::<(usize, Vec<u32>)>);
    for (number, line) in lines {
        match read_cells(line, geometry) {
            Ok(cells) if cells.is_empty() => {}
            Ok(cells) => open.get_or_insert((number, Vec::new())).1.extend(cells),
            Err(error) => {
                grids.push((open.take().map_or(number, |open| open.0), Err(error.at_line(number))))
            }
        }
        grids.extend(
            open.take_if(|open| open.1.len() >= geometry.cells()).map(|open| whole(open, geometry)),
        );
    }
    grids.extend(open.map(|open| whole(open, geometry)));
    grids
}

fn whole((line, cells): (usize, Vec<u32>), geometry: Geometry) -> (usize, Result<Vec<u32>>) {
    if cells.len() == geometry.cells() {
        return (line, Ok(cells));
    }
    let (found, shape) = (counted(cells.len(), "cell"), geometry.dimensions());
    let cause = format!("this grid has {found}, but a {shape} grid has {}", geometry.cells());
    (line, Err(Error::new(cause).at_line(line)))
}

/// One row or the whole grid, or nothing for a border.
fn read_cells(line: &str, geometry: Geometry) -> Result<Vec<u32>> {
    let is_border = |c: char| "|+-=,/[]".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    let words =
        line.split(|c: char| c.is_whitespace() || is_border(c)).filter(|word| !word.is_empty());
    let is_complete = |count| [0, geometry.columns(), geometry.cells()].contains(&count);
    let mut symbols = words.map(String::from).collect_vec();
    if !is_complete(symbols.len()) && (geometry.highest() <= 9 || symbols.len() == 1) {
        symbols = symbols.concat().chars().map(String::from).collect();
    }
    if !is_complete(symbols.len()) {
        let found = counted(symbols.len(), "cell");
        bail!(
            "this line has {found}, but a row has {} and the grid {}",
            geometry.columns(),
            geometry.cells()
        );
    }
    symbols.iter().map(|symbol| read_digit(symbol, geometry)).collect()
}

pub(super) fn read_digit(symbol: &str, geometry: Geometry) -> Result<u32> {
    match symbol.parse().ok().and_then(|value| geometry.digit(value)) {
        Some(digit) => Ok(digit),
        None if [".", "_", "·", "$", "0"].contains(&symbol) => Ok(0),
        None => bail!(
            "{} is no value from {} to {}; an empty cell is a dot",
            quoted(symbol),
            geometry.lowest(),
            geometry.highest()
        ),
    }
}
