//! How a puzzle is written so that it can be read back. Pencil marks are never generated.

use itertools::Itertools;

use super::Sudoku;
use super::notation::push_classic_cells;
use super::rules::REGION;
use crate::family::{Notation, PuzzleText};
use crate::style::{Styler, Tone};

impl Sudoku {
    fn written(&self, cell: usize, blank: &str) -> String {
        self.clue(cell).map_or(blank.into(), |digit| digit.to_string())
    }

    /// The cells of a 9x9 as characters.
    fn symbols(&self, blank: u8) -> Option<[u8; 81]> {
        let candidates: &[u32; 81] = self.candidates.as_slice().try_into().ok()?;
        Some(candidates.map(|set| {
            if set & set.wrapping_sub(1) == 0 { b'1' + set.trailing_zeros() as u8 } else { blank }
        }))
    }
}

impl PuzzleText for Sudoku {
    fn write_puzzle_line(&self, out: &mut String) {
        if !self.is_variant() {
            return self.push_givens(out);
        }
        out.push_str(&self.header());
        if self.has_givens() {
            out.push_str("; givens ");
            self.push_givens(out);
        }
        out.extend(
            self.statements(|rows| format!(" {}", rows.concat()))
                .iter()
                .map(|rule| format!("; {rule}")),
        );
        out.push_str("; end");
    }

    fn write_puzzle_classic(&self, out: &mut String) {
        if self.is_variant() {
            let mut grid = String::new();
            self.push_classic(&mut grid);
            return out.push_str(&format!("{}\n", self.record(grid.trim_end_matches('\n'))));
        }
        self.push_classic(out);
    }

    fn draw_puzzle(&self, styler: Styler) -> String {
        let grid = self.draw_grid(styler, |cell| match self.clue(cell) {
            Some(digit) => (digit.to_string(), Tone::Strong),
            None => ("·".into(), Tone::Faint),
        });
        if !self.is_variant() {
            return grid;
        }
        if self.bordered_areas().is_none() {
            return self.record(grid.trim_end());
        }
        // The bordered grid is only for people. The reader uses the plain rows and the rules.
        let row = |row: &Vec<usize>| row.iter().map(|&cell| self.written(cell, ".")).join(" ");
        let rows = self.geometry.houses()[..self.geometry.size()].iter().map(row).join("\n");
        grid.lines().map(|line| format!("# {line}\n")).join("") + &self.record(&rows)
    }
}

impl Sudoku {
    fn push_givens(&self, out: &mut String) {
        if let Some(symbols) = self.symbols(b'.') {
            return out.push_str(str::from_utf8(&symbols).unwrap_or_default());
        }
        let separator = if self.geometry.size() > 9 { " " } else { "" };
        out.push_str(
            &(0..self.geometry.cells()).map(|cell| self.written(cell, ".")).join(separator),
        );
    }

    fn push_classic(&self, out: &mut String) {
        if let Some(symbols) = self.symbols(b'$') {
            return push_classic_cells(&symbols, symbols.contains(&b'$'), out);
        }
        if let Some(grid) =
            (0..self.geometry.cells()).map(|cell| self.clue(cell)).collect::<Option<Vec<_>>>()
        {
            return self.write_classic(&grid, out);
        }
        for row in &self.geometry.houses()[..self.geometry.size()] {
            out.extend(row.iter().map(|&cell| format!(" {}", self.written(cell, "$"))));
            out.push('\n');
        }
        out.push('\n');
    }

    fn has_givens(&self) -> bool {
        self.candidates.iter().any(|set| set.is_power_of_two())
    }

    fn header(&self) -> String {
        format!("variant {0}x{0}", self.geometry.size())
    }

    /// A variant on several lines, around its `grid`.
    fn record(&self, grid: &str) -> String {
        let mut lines = vec![self.header()];
        lines.extend(self.has_givens().then(|| grid.to_owned()));
        lines.extend(self.statements(|rows| format!("\n{}", rows.join("\n"))));
        lines.join("\n") + "\nend\n"
    }

    /// The rules. `layout` writes the rows of a jigsaw's, which stands for its regions.
    fn statements(&self, layout: impl Fn(Vec<String>) -> String) -> Vec<String> {
        let (regions, others): (Vec<_>, Vec<_>) =
            self.rules.iter().partition(|rule| *rule.kind == REGION && !self.geometry.has_boxes());
        let symbol = |&cell: &usize| {
            ('A'..)
                .zip(&regions)
                .find(|(_, region)| region.cells.contains(&cell))
                .map_or('.', |found| found.0)
        };
        let rows = self.geometry.houses()[..self.geometry.size()]
            .iter()
            .map(|row| row.iter().map(symbol).collect());
        let jigsaw =
            (!self.geometry.has_boxes()).then(|| format!("jigsaw{}", layout(rows.collect())));
        jigsaw.into_iter().chain(others.iter().map(ToString::to_string)).collect()
    }
}
