//! The clues that stand between cells, at their corners and outside the grid. Each of those is numbered row by row.

use itertools::{Itertools, iproduct};
use serde_json::Value;

use super::Reader;
use crate::base::error::{Result, bail};
use crate::puzzles::sudoku::fpuzzles::fields::{list, number, optional_number};

const DIFFERENCE: i64 = 200;
const RATIO: i64 = 201;
const SUM: i64 = 202;

impl Reader<'_> {
    /// The row and the column of a place, in rows that are so much wider than the grid's.
    fn place(&self, index: &Value, wider: usize) -> Result<(i64, i64)> {
        let (index, width) = (number(index)?, (self.board.geometry.columns() + wider) as i64);
        if !(0..10_000).contains(&index) {
            bail!("a clue is far from the grid");
        }
        Ok((index / width, index % width))
    }

    fn cell_at(&self, row: i64, column: i64) -> Option<String> {
        let geometry = self.board.geometry;
        let is_inside = (0..geometry.rows() as i64).contains(&row)
            && (0..geometry.columns() as i64).contains(&column);
        is_inside.then(|| format!("r{}c{}", row + 1, column + 1))
    }

    /// Each row of cells has a row of edges to their left, and then one of edges below them.
    fn pair(&self, (row, column): (i64, i64)) -> Option<String> {
        let first = self.cell_at(row / 2, column - 1 + row % 2)?;
        Some(format!("{first} {}", self.cell_at(row / 2 + row % 2, column)?))
    }

    pub(super) fn add_edge_marks(&mut self, kind: i64, constraint: &Value) -> Result<()> {
        for clue in list(&constraint["clues"])? {
            let Some(pair) = self.pair(self.place(&clue["edge"], 0)?) else {
                bail!("a mark is not between two cells")
            };
            let rule = match (kind, optional_number(&clue["value"])?) {
                (DIFFERENCE, None | Some(1)) => "white-dot".into(),
                (DIFFERENCE, Some(gap)) => format!("white-dot {gap}"),
                (RATIO, None | Some(2)) => "black-dot".into(),
                (RATIO, Some(ratio)) => format!("black-dot {ratio}"),
                (_, Some(10)) => "x".into(),
                (_, Some(5)) => "v".into(),
                _ => bail!("a mark is neither X nor V"),
            };
            self.state(&format!("{rule} {pair}"))?;
        }
        let forbidden: Vec<i64> =
            list(&constraint["negative"])?.iter().map(number).try_collect()?;
        if forbidden.is_empty() { Ok(()) } else { self.add_negative(kind, &forbidden) }
    }

    /// Neighbours without a mark have none of the `forbidden` differences, ratios or sums.
    fn add_negative(&mut self, kind: i64, forbidden: &[i64]) -> Result<()> {
        let (other, lifts) = match kind {
            DIFFERENCE => (RATIO, "overrideNegativeDifferences"),
            RATIO => (DIFFERENCE, "overrideNegativeRatios"),
            _ => (SUM, ""),
        };
        let is_lifting = |it: &&Value| it["type"] == kind || it[lifts] == true;
        let is_usual = self.of_type(other).all(|it| is_lifting(&it));
        match (kind, forbidden) {
            (DIFFERENCE, [1]) if is_usual => return self.state("strict-white-dots"),
            (RATIO, [2]) if is_usual => return self.state("strict-black-dots"),
            (SUM, [5, 10] | [10, 5]) => return self.state("strict-xv"),
            _ => {}
        }
        let mut marked = Vec::new();
        for constraint in self.of_type(kind).chain(self.of_type(other).filter(is_lifting)) {
            for clue in list(&constraint["clues"])? {
                marked.push(self.place(&clue["edge"], 0)?);
            }
        }
        let is_allowed = |&(a, b): &(i64, i64)| {
            !forbidden.iter().any(|&it| match kind {
                DIFFERENCE => (a - b).abs() == it,
                RATIO => a.min(b).checked_mul(it) == Some(a.max(b)),
                _ => a + b == it,
            })
        };
        let geometry = self.board.geometry;
        let pairs = iproduct!(geometry.values(), geometry.values()).filter(is_allowed);
        let pairs = pairs.map(|(a, b)| format!("{a} {b}")).join(", ");
        for edge in iproduct!(0..2 * geometry.rows() as i64, 0..geometry.columns() as i64) {
            if let Some(pair) = self.pair(edge).filter(|_| !marked.contains(&edge)) {
                self.state(&format!("relation \"{pairs}\" {pair}"))?;
            }
        }
        Ok(())
    }

    pub(super) fn add_quadruple(&mut self, clue: &Value) -> Result<()> {
        let (row, column) = self.place(&clue["corner"], 1)?;
        let around = iproduct!(row - 1..=row, column - 1..=column);
        let cells = around.filter_map(|(row, column)| self.cell_at(row, column)).collect_vec();
        let digits: Vec<i64> = list(&clue["digits"])?.iter().map(number).try_collect()?;
        match (digits.iter().join(" "), &cells[..]) {
            _ if digits.is_empty() => Ok(()),
            (digits, [first, _, _, _]) => self.state(&format!("quad {digits} {first}")),
            (digits, _) => self.state(&format!("contains {digits} {}", cells.join(" "))),
        }
    }

    /// It looks along its row or column, or along its rising (1) or falling (-1) diagonal.
    pub(super) fn add_outside(&mut self, rule: &str, clue: &Value) -> Result<()> {
        let Some(value) = optional_number(&clue["value"])? else { return Ok(()) };
        let (row, column) = self.place(&clue["outerCell"], 2)?;
        let steps: &[(i64, i64)] = match optional_number(&clue["diagonal"])? {
            None => &[(0, 1), (0, -1), (1, 0), (-1, 0)],
            Some(1) => &[(-1, 1), (1, -1)],
            Some(_) => &[(1, 1), (-1, -1)],
        };
        for &(down, right) in steps.iter().filter(|_| self.cell_at(row - 1, column - 1).is_none()) {
            let along = |step| self.cell_at(row - 1 + step * down, column - 1 + step * right);
            let cells = (1..).map_while(along).join(" ");
            match along(1) {
                // Only a first digit of 0 makes that sum, and our own rule takes at least one digit.
                Some(first)
                    if (rule, value) == ("x-sum", 0) && self.board.geometry.lowest() == 0 =>
                {
                    return self.state(&format!("{first}=0"));
                }
                Some(_) => return self.state(&format!("{rule} {value} {cells}")),
                None => {}
            }
        }
        bail!("a clue does not look into the grid from outside")
    }
}
