//! A table with a line of borders between its rows: heavy ones for regions, light ones for cages, and
//! broken ones where a cage crosses a heavy border.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::table::{Content, Lines, padded};
use crate::base::style::Styler;
use crate::kit::geometry::{Direction, Size};
use crate::kit::scene::{Scene, Spot, StandIn};

/// Indexed by the weights of the arms, from 0 to 2: the left, plus 3 times the right, 9 the upper and 27 the lower.
const CORNERS: &str =
    " ╴╸╶─╾╺╼━╵┘┙└┴┵┕┶┷╹┚┛┖┸┹┗┺┻╷┐┑┌┬┭┍┮┯│┤┥├┼┽┝┾┿╿┦┩┞╀╃┡╄╇╻┒┓┎┰┱┏┲┳╽┧┪┟╁╅┢╆╈┃┨┫┠╂╉┣╊╋";

/// Rows and columns count from 1 here, so that 0 is outside the grid.
pub(super) struct Walls<'a> {
    size: Size,
    borders: Vec<bool>,
    /// For each cell, the spot of its cage.
    cages: Vec<Option<Spot>>,
    /// Marks on edges, clues outside the grid, and the labels of cages.
    texts: BTreeMap<Spot, &'a str>,
}

impl<'a> Walls<'a> {
    pub(super) fn of(scene: &'a Scene) -> Self {
        let (mut cages, mut texts) = (vec![None; scene.size.area()], BTreeMap::new());
        for (spot, decoration) in scene.decorations() {
            let text = match &decoration.stand_in {
                Some(StandIn::Cage { cells, label }) => {
                    cells.iter().for_each(|&cell| cages[cell] = Some(spot));
                    label
                }
                Some(StandIn::Text(text)) => text,
                None => continue,
            };
            texts.insert(spot, text.as_str());
        }
        Self { size: scene.size, borders: scene.borders(), cages, texts }
    }

    fn cell(&self, row: usize, column: usize) -> Option<usize> {
        self.size.get(row.wrapping_sub(1), column.wrapping_sub(1))
    }

    /// The edge from a cell to the one below it or to its right.
    fn edge(&self, a: Option<usize>, b: Option<usize>) -> Option<usize> {
        let is_below = b? - a? == self.size.columns;
        self.size.edge(a?, if is_below { Direction::Down } else { Direction::Right })
    }

    fn text(&self, spot: Option<Spot>) -> &'a str {
        spot.and_then(|spot| self.texts.get(&spot).copied()).unwrap_or_default()
    }

    /// 0 for no border, 1 for a cage's, 2 for a heavy one, and 3 for a heavy one inside a cage.
    fn border(&self, a: Option<usize>, b: Option<usize>) -> usize {
        let (Some(edge), Some(a), Some(b)) = (self.edge(a, b), a, b) else {
            return if a == b { 0 } else { 2 };
        };
        match (self.borders[edge], self.cages[a] == self.cages[b]) {
            (false, is_one_cage) => usize::from(!is_one_cage),
            (true, true) if self.cages[a].is_some() => 3,
            (true, _) => 2,
        }
    }

    fn mark(&self, a: Option<usize>, b: Option<usize>) -> Option<char> {
        self.text(self.edge(a, b).map(Spot::Edge)).chars().next()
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

    fn edge_below(&self, row: usize, column: usize, width: usize) -> String {
        let (above, below) = (self.cell(row, column), self.cell(row + 1, column));
        let mut edge = self.text(below.map(Spot::Cell)).chars().collect_vec();
        let after_label = edge.len();
        edge.resize(width, [' ', '─', '━', '╍'][self.border(above, below)]);
        if let Some(mark) = self.mark(above, below) {
            edge[after_label.max(width - 2)] = mark;
        }
        edge.into_iter().collect()
    }

    fn widest(&self, is_counted: fn(&Spot) -> bool) -> usize {
        let counted = self.texts.iter().filter(|(spot, _)| is_counted(spot));
        counted.map(|(_, text)| text.len()).max().unwrap_or(0)
    }

    pub(super) fn lines(&self, contents: &[Content], styler: Styler) -> Lines {
        let Size { rows, columns } = self.size;
        let clue_width = self.widest(|spot| matches!(spot, Spot::Outside(..)));
        let least = self.widest(|spot| !matches!(spot, Spot::Edge(_))).max(2) - 1;
        let (cells, width) = padded(contents, styler, least);
        let clue = |side, line: usize| self.text(Some(Spot::Outside(side, line - 1)));
        let has_margin = (1..=rows).any(|row| !clue(Direction::Left, row).is_empty());
        let margin = if has_margin { clue_width + 1 } else { 0 };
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
                format!("{:>clue_width$} ", clue(Direction::Left, row))
            };
            (
                Some(row - 1),
                format!(
                    "{before}{} {}",
                    (0..=columns).map(with_border).format(""),
                    clue(Direction::Right, row)
                ),
            )
        };
        let inner = (1..=rows).flat_map(|row| [cells_of(row), borders_below(row)]);
        let lines = clues_across(Direction::Up)
            .into_iter()
            .chain([borders_below(0)])
            .chain(inner)
            .chain(clues_across(Direction::Down));
        Lines {
            lines: lines.map(|(row, line)| (row, line.trim_end().to_owned())).collect(),
            column_ends: (1..=columns).map(|column| margin + column * (width + 1) - 1).collect(),
        }
    }
}
