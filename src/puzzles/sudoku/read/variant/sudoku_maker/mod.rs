//! The links of Sudoku Maker. Their JSON is put into statements of the text format, which says what they mean.

mod classes;
mod constraints;
mod marks;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::read_rules;
use crate::base::error::{Error, Result, bail};
use crate::base::text::{joined, quoted};
use crate::kit::family::embedded;
use crate::puzzles::sudoku::fpuzzles::fields::{list, number, optional_number};
use crate::puzzles::sudoku::fpuzzles::{has_comment, several_links, unpack};
use crate::puzzles::sudoku::rules::{Rule, RuleTally};
use crate::puzzles::sudoku::unread::Unread;
use crate::puzzles::sudoku::{Board, Geometry, Sudoku};

/// How `{"formatVersion"` is packed.
const START: &str = "N4IgZg9gTgtghgFwGoFMoGcCW";

/// The types of constraint that shape the grid.
const GIVENS: i64 = 0;
const REGIONS: i64 = 1;
const ROWS_AND_COLUMNS: i64 = 2003;

pub(super) fn is_link(text: &str) -> bool {
    text.contains(START)
}

/// The puzzle of a line that has a link, or the part of one after `?puzzle=`.
pub(super) fn read_link(line: &str) -> Option<Result<Sudoku>> {
    let (before, payload) = line.split_at(line.find(START)?);
    (!has_comment(before)).then(|| read(&open(payload)?["puzzle"]))
}

fn open(payload: &str) -> Result<Value> {
    // lz-string's form for addresses has `-` where base 64 has `/`.
    let payload = percent_decode_str(payload).decode_utf8_lossy().replace('-', "/");
    let renamed = |error: Error| error.reworded(|it| it.replace("f-puzzles", "Sudoku Maker"));
    let (json, length) = unpack(&payload).map_err(renamed)?;
    if is_link(&payload[length..]) {
        return Err(several_links());
    }
    serde_json::from_str(&json).or_else(|_| bail!("this Sudoku Maker link is damaged"))
}

/// Gathers the rules of one puzzle.
struct Reader<'a> {
    board: Board,
    /// Those that are switched on.
    constraints: &'a [&'a Value],
    rules: Vec<Rule>,
    tally: RuleTally,
    /// What may stand for rules, and is not read.
    unused: Vec<String>,
}

fn read(puzzle: &Value) -> Result<Sudoku> {
    let (cells, all) = (list(&puzzle["cells"])?, list(&puzzle["constraints"])?);
    let constraints = all.iter().filter(|it| it["disabled"] != true).collect_vec();
    let mut sudoku = Sudoku::empty(geometry(puzzle, cells.len(), &constraints)?);
    let (rules, tally, unused) = Default::default();
    let mut reader =
        Reader { board: sudoku.board(), constraints: &constraints, rules, tally, unused };
    for constraint in &constraints {
        let read = match number(&constraint["type"])? {
            GIVENS => reader.add_givens(cells),
            kind => reader.add_constraint(kind, constraint),
        };
        let name = || format!("the link's constraint of type {}", constraint["type"]);
        read.map_err(|error| error.reworded(|cause| format!("{}: {cause}", name())))?;
    }
    if cells.iter().any(|it| it["given"] == true) && reader.of_type(GIVENS).next().is_none() {
        reader.unused.push("givens, which are switched off".into());
    }
    sudoku.add_rules(reader.rules)?;
    for (key, field) in [("title", "name"), ("author", "author"), ("rules", "comment")] {
        if puzzle[field].as_str().is_some_and(|words| !words.trim().is_empty()) {
            sudoku.take_presentation(&format!("{key} {}", embedded(&puzzle[field])))?;
        }
    }
    let solution: Value = cells.iter().map(|cell| cell["value"].clone()).collect();
    sudoku.take_presentation(&format!("setting solution {solution}"))?;
    if !reader.unused.is_empty() {
        let what = joined(reader.unused.iter().unique().take(5), "and");
        let doubt = format!("This result ignores the link's {what}.");
        sudoku.take_presentation(&format!("doubt {}", embedded(&doubt.into())))?;
        sudoku.unread.push(Unread::Marks { what, is_kept: false });
    }
    sudoku.kept().is_in_text = false;
    sudoku.settle_presentation();
    Ok(sudoku)
}

/// A custom puzzle has only the rules that it lists, and the values 1 to 9 whatever its size.
fn geometry(puzzle: &Value, cells: usize, constraints: &[&Value]) -> Result<Geometry> {
    let field = |name: &str| -> Result<_> {
        Ok(optional_number(&puzzle[name])?.map(|it| it.clamp(0, 1000) as usize))
    };
    let columns = field("width")?.or(field("size")?).unwrap_or(cells.isqrt());
    let rows = field("height")?.unwrap_or(cells / columns.max(1));
    if rows * columns != cells {
        bail!("this link has {cells} cells, which do not fill its grid");
    }
    let is_custom = puzzle["type"] == "custom";
    let lowest = field("minDigit")?.unwrap_or(1);
    let usual = if is_custom { 9 } else { (lowest + columns).saturating_sub(1) };
    let has_lines = constraints.iter().any(|it| it["type"] == ROWS_AND_COLUMNS);
    let values = lowest..=field("maxDigit")?.unwrap_or(usual);
    let bare = Geometry::custom((rows, columns), Some(values), is_custom && !has_lines)?;
    let Some(regions) = constraints.iter().find(|it| it["type"] == REGIONS) else {
        return Ok(bare);
    };
    let regions = labelled_regions(regions, cells)?;
    let shapes = (2..=rows).cartesian_product(2..=columns);
    let mut tilings = shapes.filter_map(|shape| bare.tiled(shape).ok());
    Ok(tilings.find(|tiled| tiled.boxes() == regions).unwrap_or(bare))
}

/// In the order of their first cells. A negative label is no region.
fn labelled_regions(constraint: &Value, cells: usize) -> Result<Vec<Vec<usize>>> {
    let labels: Vec<i64> = list(&constraint["regions"])?.iter().map(number).try_collect()?;
    if labels.len() != cells {
        bail!("this link's regions do not fit its grid");
    }
    let region = |label: &i64| labels.iter().positions(|other| other == label).collect();
    Ok(labels.iter().filter(|&&label| label >= 0).unique().map(region).collect())
}

impl Reader<'_> {
    fn state(&mut self, statement: &str) -> Result<()> {
        let rules = read_rules(statement, &self.board)?;
        self.tally.count(&rules)?;
        self.rules.extend(rules);
        Ok(())
    }

    fn of_type(&self, kind: i64) -> impl Iterator<Item = &Value> {
        self.constraints.iter().copied().filter(move |it| it["type"] == kind)
    }

    fn add_givens(&mut self, cells: &[Value]) -> Result<()> {
        for (cell, fields) in cells.iter().enumerate().filter(|it| it.1["given"] == true) {
            if let Some(value) = optional_number(&fields["value"])? {
                self.state(&format!("{}={value}", self.board.name(cell)))?;
            }
        }
        Ok(())
    }

    /// The names of the cells that a list numbers.
    fn cells(&self, numbers: &Value) -> Result<Vec<String>> {
        let name = |value: &Value| match usize::try_from(number(value)?) {
            Ok(cell) if cell < self.board.geometry.cells() => Ok(self.board.name(cell)),
            _ => bail!("{} is no cell of the grid", quoted(&value.to_string())),
        };
        list(numbers)?.iter().map(name).collect()
    }
}
