//! How a puzzle is written so that it can be read back.

use itertools::Itertools;

use super::notation::push_classic_cells;
use super::rules::{CAGE, ONE_OF, Rule, SUM};
use super::{Geometry, Sudoku, digits};
use crate::base::style::Styler;
use crate::kit::family::{Notation, PuzzleText, Scenic, Shown};
use crate::kit::scene::{Ruling, Scene};

impl Sudoku {
    fn written(&self, cell: usize, blank: &str) -> String {
        self.clue(cell).map_or(blank.into(), |digit| self.geometry.value(digit).to_string())
    }

    /// The cells of a 9x9 as characters.
    fn symbols(&self, blank: u8) -> Option<[u8; 81]> {
        let candidates: &[u32; 81] =
            self.candidates.first_chunk().filter(|_| self.geometry.is_nine_by_nine())?;
        Some(candidates.map(|set| {
            if set.is_power_of_two() { b'1' + set.trailing_zeros() as u8 } else { blank }
        }))
    }
}

impl PuzzleText for Sudoku {
    fn write_puzzle_line(&self, out: &mut String) {
        if !self.needs_statements() {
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
        if self.needs_statements() {
            let mut grid = String::new();
            self.push_classic(&mut grid);
            return out.push_str(&format!("{}\n", self.record(grid.trim_end_matches('\n'))));
        }
        self.push_classic(out);
    }

    fn draw_puzzle(&self, styler: Styler) -> String {
        // Values, which a reader needs no alphabet for.
        let numerals = self.geometry.values().map(|value| value.to_string()).collect();
        let scene = Scene { numerals, ..self.scene(Shown::Puzzle) };
        let grid = scene.terminal(styler);
        if !self.needs_statements() {
            return grid;
        }
        if scene.ruling != Ruling::Walls {
            return self.record(grid.trim_end());
        }
        // The bordered grid is only for people. The reader uses the plain rows and the rules.
        grid.lines().map(|line| format!("# {line}\n")).join("") + &self.plain_page()
    }
}

impl Sudoku {
    /// The puzzle on several lines, without a drawing.
    pub(super) fn plain_page(&self) -> String {
        let row = |cells: Vec<usize>| cells.iter().map(|&cell| self.written(cell, ".")).join(" ");
        let grid = self.rows().map(row).join("\n");
        if self.needs_statements() { self.record(&grid) } else { grid + "\n" }
    }

    fn push_givens(&self, out: &mut String) {
        if let Some(symbols) = self.symbols(b'.') {
            return out.push_str(str::from_utf8(&symbols).unwrap_or_default());
        }
        let separator = if self.geometry.highest() > 9 { " " } else { "" };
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
        for row in self.rows() {
            out.extend(row.iter().map(|&cell| format!(" {}", self.written(cell, "$"))));
            out.push('\n');
        }
        out.push('\n');
    }

    fn rows(&self) -> impl Iterator<Item = Vec<usize>> {
        (0..self.geometry.rows()).map(|row| self.geometry.row(row))
    }

    fn has_givens(&self) -> bool {
        self.candidates[..self.geometry.cells()].iter().any(|set| set.is_power_of_two())
    }

    /// Whether a grid of givens would leave something out.
    fn needs_statements(&self) -> bool {
        let is_mark = |&set: &u32| set != self.geometry.all_digits() && !set.is_power_of_two();
        self.is_variant()
            || !self.has_usual_boxes()
            || self.candidates.iter().any(is_mark)
            || !self.presentation_statements().is_empty()
    }

    fn has_usual_boxes(&self) -> bool {
        let geometry = self.geometry;
        geometry == Geometry::CLASSIC
            || geometry.usual_box(geometry.longer_side())
                == Some((geometry.box_rows(), geometry.box_columns()))
    }

    fn header(&self) -> String {
        format!("variant {}", self.geometry.dimensions())
    }

    /// The candidates of the `chosen` variables as rules, where they are not all digits.
    pub(super) fn clue_rules(&self, chosen: impl Fn(usize) -> bool) -> Vec<Rule> {
        let board = self.board();
        let clue = |(variable, &set): (usize, &u32)| {
            let values = digits(set).map(|digit| self.geometry.value(digit));
            let is_clue = set != self.geometry.all_digits() && chosen(variable);
            is_clue.then(|| Rule::on(&ONE_OF, values, vec![variable], &board).ok())?
        };
        self.candidates.iter().enumerate().filter_map(clue).collect()
    }

    /// A variant on several lines, around its `grid`.
    fn record(&self, grid: &str) -> String {
        let mut lines = vec![self.header()];
        lines.extend(self.has_givens().then(|| grid.to_owned()));
        lines.extend(self.statements(|rows| format!("\n{}", rows.join("\n"))));
        lines.join("\n") + "\nend\n"
    }

    /// All but the grid of givens. `layout` writes the rows of a jigsaw's, which stands for its regions.
    fn statements(&self, layout: impl Fn(Vec<String>) -> String) -> Vec<String> {
        let (geometry, mut statements) = (self.geometry, Vec::new());
        if !geometry.is_standard() {
            statements.push(format!("values {}-{}", geometry.lowest(), geometry.highest()));
        }
        let (areas, mut regions) = self.areas();
        regions.retain(|&index| self.rules[index].cells.is_sorted());
        regions.truncate(26);
        let symbol = |&cell: &usize| {
            ('A'..)
                .zip(&regions)
                .find(|found| Some(*found.1) == areas[cell])
                .map_or('.', |found| found.0)
        };
        if geometry.is_raw() {
            statements.push("raw".into());
        } else if geometry.has_boxes() && (!self.has_usual_boxes() || !self.layers.is_empty()) {
            statements.push(format!("boxes {}x{}", geometry.box_rows(), geometry.box_columns()));
        } else if !geometry.has_boxes() && regions.is_empty() {
            statements.push("boxes none".into());
        }
        if !regions.is_empty() {
            statements.push(format!(
                "jigsaw{}",
                layout(self.rows().map(|row| row.iter().map(symbol).collect()).collect())
            ));
        }
        statements.extend(
            self.declared_layers()
                .map(|layer| format!("variables {} {}", layer.name, layer.size(geometry))),
        );
        let marks = self
            .clue_rules(|variable| variable >= geometry.cells() || self.clue(variable).is_none());
        let rules = self.rules.iter().enumerate().filter(|(index, _)| !regions.contains(index));
        statements
            .extend(marks.iter().chain(rules.map(|(_, rule)| rule)).flat_map(rule_statements));
        statements.extend(self.presentation_statements());
        statements
    }
}

/// The reader takes a cell that is named twice in a cage for a typo, so such a cage is written in two halves.
fn rule_statements(rule: &Rule) -> Vec<String> {
    if *rule.kind != CAGE || rule.weights.is_empty() {
        return vec![rule.to_string()];
    }
    let different = Rule::on(&CAGE, None, rule.groups[0].clone(), &rule.board);
    let sum = Rule::on(&SUM, rule.number(), rule.cells.clone(), &rule.board);
    [different, sum].iter().flatten().map(Rule::to_string).collect()
}
