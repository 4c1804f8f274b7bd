//! Draws a grid as text. A variant gets a line of borders between its rows: heavy ones for boxes and
//! regions, light ones for cages, and broken ones where a cage crosses a heavy border.

use std::collections::HashMap;

use itertools::Itertools;

use super::Sudoku;
use super::rules::{BLACK_DOT, CAGE, GREATER_THAN, Rule, Scope, Side, V, WHITE_DOT, X};
use crate::base::style::{Styler, Tone};
use crate::base::text::listed;

/// Indexed by the weights of the arms, from 0 to 2: the left, plus 3 times the right, 9 the upper and 27 the lower.
const CORNERS: &str =
    " ╴╸╶─╾╺╼━╵┘┙└┴┵┕┶┷╹┚┛┖┸┹┗┺┻╷┐┑┌┬┭┍┮┯│┤┥├┼┽┝┾┿╿┦┩┞╀╃┡╄╇╻┒┓┎┰┱┏┲┳╽┧┪┟╁╅┢╆╈┃┨┫┠╂╉┣╊╋";

/// What stands in a cell or an extra variable. Marked ones are also put in brackets.
pub(super) type Content<'a> = &'a dyn Fn(usize) -> (String, Tone);

/// A drawn grid.
struct Lines {
    /// Each with the row of cells that it shows, if it shows one.
    lines: Vec<(Option<usize>, String)>,
    /// Where the text of each column ends, in characters.
    column_ends: Vec<usize>,
}

/// What a variant shows around its cells.
struct Borders<'a> {
    sudoku: &'a Sudoku,
    areas: Vec<Option<usize>>,
    cages: Vec<Option<usize>>,
    /// By the two cells, the earlier one first.
    marks: HashMap<[usize; 2], char>,
    outside: HashMap<(usize, usize), String>,
    /// The rules that this shows, by their indices.
    shown: Vec<usize>,
}

impl Sudoku {
    pub(super) fn draw_grid(
        &self,
        styler: Styler,
        content: impl Fn(usize) -> (String, Tone),
    ) -> String {
        self.lines(styler, &content).lines.into_iter().map(|(_, line)| line + "\n").collect()
    }

    /// For a player: with its rows and columns numbered, and the rules that it does not show.
    pub(super) fn draw_numbered_grid(&self, styler: Styler, content: Content) -> String {
        let Lines { lines, column_ends } = self.lines(styler, content);
        let mut header = String::new();
        for (end, number) in column_ends.into_iter().zip(1..) {
            header += &format!("{number:>0$}", end.saturating_sub(header.len()));
        }
        let mut text = format!("   {}\n", styler.apply(Tone::Faint, header));
        for (row, line) in lines {
            let number = row.map_or(String::new(), |row| (row + 1).to_string());
            text += &format!("{} {line}\n", styler.apply(Tone::Faint, format_args!("{number:>2}")));
        }
        let shown = Borders::of(self).shown;
        let is_unseen = |&(index, rule): &(usize, &Rule)| {
            !shown.contains(&index) || rule.kind.scope == Scope::Edge
        };
        let unseen = self
            .rules
            .iter()
            .enumerate()
            .filter(is_unseen)
            .map(|(_, rule)| rule.name())
            .collect_vec();
        text + &self.draw_layers(styler, content)
            + &if unseen.is_empty() { String::new() } else { listed("Also:", unseen) }
    }

    /// Each layer of extra variables, under its name.
    pub(super) fn draw_layers(&self, styler: Styler, content: Content) -> String {
        let mut text = String::new();
        for (layer, variables) in self.board().layers() {
            let (cells, _) = padded(variables, styler, content, 1);
            let rows = cells.chunks(layer.columns).map(|row| row.concat().trim_end().to_owned());
            text += &format!(
                "{}:{}{}\n",
                layer.name,
                if layer.count > layer.columns { "\n" } else { "" },
                rows.format("\n")
            );
        }
        text
    }

    /// Whether its drawing has borders between all rows, which no reader of grids expects.
    pub(super) fn has_bordered_drawing(&self) -> bool {
        !self.geometry.has_boxes() || !Borders::of(self).shown.is_empty()
    }

    fn lines(&self, styler: Styler, content: Content) -> Lines {
        let geometry = self.geometry;
        if self.has_bordered_drawing() {
            return Borders::of(self).lines(styler, content);
        }
        let (cells, width) = padded(0..geometry.cells(), styler, content, 1);
        let edges = vec![
            "─".repeat(width * geometry.box_columns());
            geometry.columns() / geometry.box_columns()
        ];
        let border = |left, joint, right| (None, format!("{left}{}{right}", edges.join(joint)));
        let mut lines = Vec::new();
        for (row, cells) in cells.chunks(geometry.columns()).enumerate() {
            if row.is_multiple_of(geometry.box_rows()) {
                lines.push(if row == 0 {
                    border("┌", "┬", "┐")
                } else {
                    border("├", "┼", "┤")
                });
            }
            let boxes = cells.chunks(geometry.box_columns()).map(<[_]>::concat);
            lines.push((Some(row), format!("│{}│", boxes.format("│"))));
        }
        lines.push(border("└", "┴", "┘"));
        let end = |column: usize| (column + 1) * width + column / geometry.box_columns();
        Lines { lines, column_ends: (0..geometry.columns()).map(end).collect() }
    }
}

/// The contents of `cells` at one width, with a space or a bracket on each side, and that whole width.
fn padded(
    cells: std::ops::Range<usize>,
    styler: Styler,
    content: Content,
    least: usize,
) -> (Vec<String>, usize) {
    let contents = cells.map(content).collect_vec();
    let width = contents.iter().map(|(text, _)| text.chars().count()).fold(least, usize::max);
    let cell = |(text, tone): &(String, Tone)| match tone {
        Tone::Marked => styler.apply(*tone, format_args!("[{text:>width$}]")),
        _ => format!(" {} ", styler.apply(*tone, format_args!("{text:>width$}"))),
    };
    (contents.iter().map(cell).collect(), width + 2)
}

impl<'a> Borders<'a> {
    /// Where two rules want one place, the first has it.
    fn of(sudoku: &'a Sudoku) -> Self {
        let (areas, shown) = sudoku.areas();
        let (marks, outside) = Default::default();
        let mut borders =
            Self { sudoku, cages: vec![None; areas.len()], areas, marks, outside, shown };
        for (index, rule) in sudoku.rules.iter().enumerate() {
            if rule.is_drawable() && borders.add(index, rule).is_some() {
                borders.shown.push(index);
            }
        }
        borders
    }

    fn add(&mut self, index: usize, rule: &Rule) -> Option<()> {
        let cells = &rule.cells;
        match rule.kind.scope {
            Scope::Set
                if *rule.kind == CAGE && cells.iter().all(|&cell| self.cages[cell].is_none()) =>
            {
                cells.iter().for_each(|&cell| self.cages[cell] = Some(index));
            }
            Scope::Pair if rule.numbers.is_empty() => {
                let pair = [cells[0].min(cells[1]), cells[0].max(cells[1])];
                let sign = match rule.board.offset(cells[0], cells[1])? {
                    (0, 1) => '>',
                    (0, _) => '<',
                    (1, _) => '∨',
                    _ => '∧',
                };
                let marks = [
                    (&WHITE_DOT, '○'),
                    (&BLACK_DOT, '●'),
                    (&X, 'X'),
                    (&V, 'V'),
                    (&GREATER_THAN, sign),
                ];
                let (_, mark) = marks.into_iter().find(|(kind, _)| *kind == rule.kind)?;
                (*self.marks.entry(pair).or_insert(mark) == mark).then_some(())?;
            }
            Scope::Edge if Some(rule.kind) == self.sudoku.margin_kind() => {
                let (side, line) = Side::of_line(cells, rule.geometry())?;
                self.outside.entry((side as usize, line)).or_insert(rule.number()?.to_string());
            }
            _ => return None,
        }
        Some(())
    }

    /// Rows and columns count from 1 here, so that 0 is outside the grid.
    fn cell(&self, row: usize, column: usize) -> Option<usize> {
        let (rows, columns) = (self.sudoku.geometry.rows(), self.sudoku.geometry.columns());
        ((1..=rows).contains(&row) && (1..=columns).contains(&column))
            .then(|| (row - 1) * columns + column - 1)
    }

    /// 0 for no border, 1 for a cage's, 2 for a heavy one, and 3 for a heavy one inside a cage.
    fn border(&self, a: Option<usize>, b: Option<usize>) -> usize {
        let (Some(a), Some(b)) = (a, b) else { return if a == b { 0 } else { 2 } };
        match (self.areas[a] == self.areas[b], self.cages[a] == self.cages[b]) {
            (true, is_one_cage) => usize::from(!is_one_cage),
            (false, true) if self.cages[a].is_some() => 3,
            (false, _) => 2,
        }
    }

    fn mark(&self, a: Option<usize>, b: Option<usize>) -> Option<char> {
        self.marks.get(&[a?, b?]).copied()
    }

    /// The corner to the lower right of a cell.
    fn corner(&self, row: usize, column: usize) -> char {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| self.cell(row + down, column + right));
        let arms =
            [(c, d), (a, b), (b, d), (a, c)].map(|(one, other)| self.border(one, other).min(2));
        let index = arms.into_iter().fold(0, |index, arm| index * 3 + arm);
        CORNERS.chars().nth(index).unwrap_or(' ')
    }

    /// The sum of the cage whose first cell this is.
    fn label(&self, cell: Option<usize>) -> String {
        let cage = cell.and_then(|cell| self.cages[cell]).map(|index| &self.sudoku.rules[index]);
        let first = cage.filter(|cage| cage.cells.iter().min().copied() == cell);
        first.and_then(Rule::number).map(|sum| sum.to_string()).unwrap_or_default()
    }

    fn edge_below(&self, row: usize, column: usize, width: usize) -> String {
        let (above, below) = (self.cell(row, column), self.cell(row + 1, column));
        let mut edge = self.label(below).chars().collect_vec();
        let after_label = edge.len();
        edge.resize(width, [' ', '─', '━', '╍'][self.border(above, below)]);
        if let Some(mark) = self.mark(above, below) {
            edge[after_label.max(width - 2)] = mark;
        }
        edge.into_iter().collect()
    }

    fn lines(&self, styler: Styler, content: Content) -> Lines {
        let geometry = self.sudoku.geometry;
        let (rows, columns) = (geometry.rows(), geometry.columns());
        let labels = (0..geometry.cells()).map(|cell| self.label(Some(cell)).len());
        let clue_width = self.outside.values().map(String::len).max().unwrap_or(0);
        let least = labels.chain([clue_width, 2]).max().unwrap_or(0) - 1;
        let (cells, width) = padded(0..geometry.cells(), styler, content, least);
        let clue = |side: Side, line: usize| {
            self.outside.get(&(side as usize, line - 1)).map_or("", String::as_str)
        };
        let margin =
            if (1..=rows).all(|row| clue(Side::Left, row).is_empty()) { 0 } else { clue_width + 1 };
        let clues_across = |side| {
            let clues = (1..=columns).map(|column| format!("{:>width$} ", clue(side, column)));
            Some((None, format!("{:margin$}{}", "", clues.format(""))))
                .filter(|line| !line.1.trim().is_empty())
        };
        let borders_below = |row| {
            let edges = (1..=columns).map(|column| {
                format!("{}{}", self.edge_below(row, column, width), self.corner(row, column))
            });
            (None, format!("{:margin$}{}{}", "", self.corner(row, 0), edges.format("")))
        };
        let cells_of = |row: usize| {
            let with_border = |column| {
                let (own, next) = (self.cell(row, column), self.cell(row, column + 1));
                let border =
                    self.mark(own, next).unwrap_or([' ', '│', '┃', '╏'][self.border(own, next)]);
                format!("{}{border}", own.map_or("", |cell| &cells[cell]))
            };
            let before = if margin == 0 {
                String::new()
            } else {
                format!("{:>clue_width$} ", clue(Side::Left, row))
            };
            (
                Some(row - 1),
                format!(
                    "{before}{} {}",
                    (0..=columns).map(with_border).format(""),
                    clue(Side::Right, row)
                ),
            )
        };
        let inner = (1..=rows).flat_map(|row| [cells_of(row), borders_below(row)]);
        let lines = clues_across(Side::Top)
            .into_iter()
            .chain([borders_below(0)])
            .chain(inner)
            .chain(clues_across(Side::Bottom));
        Lines {
            lines: lines.map(|(row, line)| (row, line.trim_end().to_owned())).collect(),
            column_ends: (1..=columns).map(|column| margin + column * (width + 1) - 1).collect(),
        }
    }
}
