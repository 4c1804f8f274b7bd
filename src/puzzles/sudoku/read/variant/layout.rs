//! A grid of symbols in which equal symbols mark the cells of one region or cage.

use itertools::Itertools;

use super::{Known, text};
use crate::base::error::{Error, Result, bail};
use crate::base::text::{counted, quoted};
use crate::puzzles::sudoku::read::field::ends_field;
use crate::puzzles::sudoku::read::foreign::resembles_layout;
use crate::puzzles::sudoku::rules::{REGION, Rule};
use crate::puzzles::sudoku::{Geometry, Sudoku};

pub(in crate::puzzles::sudoku::read) struct Layout {
    /// The length of a row.
    pub(super) size: usize,
    symbols: Vec<char>,
}

fn symbols(text: &str) -> Vec<char> {
    text.chars().filter(|symbol| !symbol.is_whitespace()).collect()
}

impl Layout {
    pub(in crate::puzzles::sudoku::read) fn on_one_line(text: &str) -> Result<Self> {
        let symbols = symbols(text);
        let size = symbols.len().isqrt();
        if size * size != symbols.len() {
            bail!("this layout has {}, which make no square", counted(symbols.len(), "cell"));
        }
        Ok(Self { size, symbols })
    }

    /// From `rest` of its keyword's line or, if that is empty, from the next `lines`, a row each.
    /// It is square unless the grid is known to be `oblong`, with so many rows and columns.
    pub(super) fn read<'a>(
        rest: &str,
        lines: &mut impl Iterator<Item = (usize, &'a str)>,
        oblong: Option<(usize, usize)>,
    ) -> Result<Self> {
        match oblong {
            _ if rest.is_empty() => {}
            Some((_, size)) => return Ok(Self { size, symbols: symbols(rest) }),
            None => return Self::on_one_line(rest),
        }
        let mut all = lines.next().map(|(_, row)| symbols(row)).unwrap_or_default();
        let size = all.len();
        let rows = oblong.map_or(size, |(rows, _)| rows);
        for _ in 1..rows {
            let Some((line, row)) = lines.next() else { break };
            if symbols(row).len() != size {
                let cause = format!(
                    "this layout needs {rows} rows of {size} symbols, and {} is not one",
                    quoted(row)
                );
                return Err(Error::new(cause).at_line(line));
            }
            all.extend(symbols(row));
        }
        if size == 0 || all.len() < rows * size {
            bail!("this layout ends too soon; it has a row of symbols for each row of the grid");
        }
        Ok(Self { size, symbols: all })
    }

    /// Each symbol with its cells, in the order of their first cells. A `.` is in none.
    pub(super) fn pieces(&self, geometry: Geometry) -> Result<Vec<(char, Vec<usize>)>> {
        if (self.size, self.symbols.len()) != (geometry.columns(), geometry.cells()) {
            let (rows, grid) =
                (self.symbols.len().div_ceil(self.size.max(1)), geometry.dimensions());
            if rows * self.size == self.symbols.len() {
                bail!("this layout is {rows}x{}, but the grid is {grid}", self.size);
            }
            bail!(
                "this layout has {}, but the grid is {grid}",
                counted(self.symbols.len(), "cell")
            );
        }
        let piece = |&symbol: &char| {
            (symbol, self.symbols.iter().positions(|&other| other == symbol).collect())
        };
        Ok(self.symbols.iter().unique().filter(|&&symbol| symbol != '.').map(piece).collect())
    }

    pub(in crate::puzzles::sudoku::read) fn regions(
        &self,
        geometry: Geometry,
    ) -> Result<Vec<Rule>> {
        let region = |(symbol, cells): (char, Vec<usize>)| {
            if cells.len() != self.size && geometry.is_regular() {
                let (name, found) = (quoted(&symbol.to_string()), counted(cells.len(), "cell"));
                bail!("region {name} has {found}, but each needs {}", self.size);
            }
            Rule::new(&REGION, None, cells, geometry)
        };
        self.pieces(geometry)?.into_iter().map(region).collect()
    }

    /// The cells outside the regions of a partial layout all have one symbol, and are made free.
    pub(super) fn of_iss(text: &str, geometry: Geometry) -> Self {
        let mut symbols = symbols(text);
        let (counts, sizes) =
            (symbols.iter().copied().counts(), geometry.longer_side()..=geometry.size());
        if let Ok((&filler, _)) =
            counts.iter().filter(|(_, count)| !sizes.contains(count)).exactly_one()
        {
            symbols.iter_mut().filter(|symbol| **symbol == filler).for_each(|symbol| *symbol = '.');
        }
        Self { size: geometry.columns(), symbols }
    }
}

/// The givens and a jigsaw's layout as two fields of a line, if it has them.
pub(super) fn read_beside_givens(line: &str, known: Known) -> Option<Result<Sudoku>> {
    let fields = line.as_bytes().split(|&byte| ends_field(byte) || byte == b'"');
    let is_layout =
        |cells: &[u8]| cells.iter().all(u8::is_ascii_alphanumeric) && resembles_layout(cells);
    let (givens, layout) = fields
        .filter(|field| field.len() >= 16)
        .tuple_windows()
        .find(|(givens, layout)| givens.len() == layout.len() && is_layout(layout))?;
    let (givens, layout) = (str::from_utf8(givens).ok()?, str::from_utf8(layout).ok()?);
    let read = || {
        let layout = Layout::on_one_line(layout)?;
        let geometry = Geometry::without_boxes(layout.size)?;
        jigsaw(givens, layout.regions(geometry)?, geometry, known)
    };
    Some(read())
}

/// A bare string of the givens and then a jigsaw's layout, if `field` is one.
pub(super) fn read_after_givens(field: &str, known: Known) -> Option<Result<Sudoku>> {
    let size = (field.len() / 2).isqrt();
    let geometry = Geometry::without_boxes(size).ok().filter(|_| field.len() == 2 * size * size)?;
    let (givens, layout) =
        field.split_at_checked(size * size).filter(|_| !field.contains([' ', ',', ';']))?;
    let layout = Layout::on_one_line(layout).ok()?;
    // The puzzle's solution would also have each symbol equally often, but never twice in a row.
    let is_solution = layout.symbols.chunks(size).all(|row| row.iter().all_unique());
    let rules =
        layout.regions(geometry).ok().filter(|rules| rules.len() == size && !is_solution)?;
    Some(jigsaw(givens, rules, geometry, known))
}

fn jigsaw(givens: &str, rules: Vec<Rule>, geometry: Geometry, known: Known) -> Result<Sudoku> {
    let known = Known { size: Some(geometry.size()), boxes: Some(geometry), ..known };
    let puzzle = text::givens(&[(0, givens)], known).map_err(Error::without_line)?;
    Ok(Sudoku { rules, ..puzzle })
}
