//! The three kinds of answer, and their variables.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::{Board, CellClue, Direction, Ruling, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// A variable for each cell, which is 1 if the cell has the thing that is named, and else 0.
    Cells(&'static str),
    /// A variable for each cell, which is its number, or 0 for a wall.
    Numbers,
    /// A variable for each edge between two points, which is its number of lines.
    Lines { on_corners: bool, most: u32 },
}

impl Answer {
    pub(crate) const SHADING: Self = Self::Cells("shaded");
    pub(crate) const STARS: Self = Self::Cells("star");
    pub(crate) const LAMPS: Self = Self::Cells("lamp");

    pub(crate) fn value_name(self, value: u32) -> String {
        match (self, value) {
            (Self::Cells(_) | Self::Lines { .. }, 0) => "empty".into(),
            (Self::Cells(thing), _) => thing.into(),
            (Self::Lines { .. }, 1) => "line".into(),
            (Self::Lines { .. }, _) => "double".into(),
            (Self::Numbers, _) => value.to_string(),
        }
    }
}

impl Board {
    /// The points that lines join, as the cells of a grid.
    pub(crate) fn points(&self) -> Size {
        match self.genre.answer {
            Answer::Lines { on_corners: true, .. } => self.size.corners(),
            _ => self.size,
        }
    }

    pub(crate) fn variables(&self) -> usize {
        match self.genre.answer {
            Answer::Lines { .. } => self.points().edge_count(),
            _ => self.size.area(),
        }
    }

    pub(crate) fn values(&self, variable: usize) -> RangeInclusive<u32> {
        match self.genre.answer {
            Answer::Lines { most, .. } => 0..=most,
            _ if self.walls[variable] => 0..=0,
            Answer::Cells(_) => 0..=1,
            Answer::Numbers if self.genre.ruling == Ruling::Crossword => 1..=9,
            Answer::Numbers => 1..=self.size.rows as u32,
        }
    }

    /// `r1c2`, `r1c2-r1c3` for a line between two cells, or `r1c2 top` for one along a cell's side.
    pub(crate) fn answer_name(&self, variable: usize) -> String {
        let Answer::Lines { on_corners, .. } = self.genre.answer else {
            return self.size.name(variable);
        };
        let (size, points) = (self.size, self.points());
        let (start, direction) = points.edge_start(variable);
        if !on_corners {
            let end = size.step(start, direction).unwrap_or(start);
            return format!("{}-{}", size.name(start), size.name(end));
        }
        let (row, column) = points.locate(start);
        let side = if direction.is_vertical() { Direction::Left } else { Direction::Up };
        let side = if size.get(row, column).is_some() { side } else { side.opposite() };
        let cell = size.at(row.min(size.rows - 1), column.min(size.columns - 1));
        format!("{} {}", size.name(cell), side.side_name())
    }

    /// The variables that always have the same value as this one, in order: all the edges of a bridge.
    pub(crate) fn span(&self, variable: usize) -> Vec<usize> {
        let size = self.size;
        if !matches!(self.genre.answer, Answer::Lines { .. })
            || self.genre.cell_clue != CellClue::Island
        {
            return vec![variable];
        }
        let (start, direction) = size.edge_start(variable);
        let is_island = |cell: &usize| self.mark(*cell).is_some();
        let from = [start].into_iter().chain(size.ray(start, direction.opposite())).find(is_island);
        let (Some(from), Some(to)) = (from, size.ray(start, direction).find(is_island)) else {
            return vec![variable];
        };
        let cells =
            [from].into_iter().chain(size.ray(from, direction)).take_while(|&cell| cell != to);
        cells.filter_map(|cell| size.edge(cell, direction)).collect()
    }

    /// As [`Self::answer_name`], but a bridge is named by its two islands.
    pub(crate) fn span_name(&self, variable: usize) -> String {
        let [first, .., last] = self.span(variable)[..] else { return self.answer_name(variable) };
        let (size, (before, direction)) = (self.size, self.size.edge_start(last));
        let end = size.step(before, direction).unwrap_or(before);
        format!("{}-{}", size.name(size.edge_start(first).0), size.name(end))
    }

    /// Every name that a clue may use. A line can be named from either of its two cells.
    pub(super) fn variables_by_name(&self) -> HashMap<String, usize> {
        let size = self.size;
        let Answer::Lines { on_corners, .. } = self.genre.answer else {
            return size.cells().map(|cell| (size.name(cell), cell)).collect();
        };
        let named = |cell: usize, side: Direction| {
            let name = size.name(cell);
            Some(match on_corners {
                true => (format!("{name} {}", side.side_name()), size.sides(cell)[side as usize]),
                false => (
                    format!("{name}-{}", size.name(size.step(cell, side)?)),
                    size.edge(cell, side)?,
                ),
            })
        };
        size.cells()
            .flat_map(|cell| Direction::ALL.map(|side| named(cell, side)))
            .flatten()
            .collect()
    }

    /// A point as a sentence would name it.
    pub(crate) fn point_name(&self, point: usize) -> String {
        let (size, (row, column)) = (self.size, self.points().locate(point));
        if self.points() == size {
            return size.name(point);
        }
        let height = if row < size.rows { "top" } else { "bottom" };
        let side = if column < size.columns { "left" } else { "right" };
        let cell = size.at(row.min(size.rows - 1), column.min(size.columns - 1));
        format!("the {height} {side} corner of {}", size.name(cell))
    }

    /// The variables in the order of the `line` form: one or two tables, each a list of rows.
    pub(super) fn answer_tables(&self) -> Vec<Vec<Vec<usize>>> {
        let points = self.points();
        let rows =
            || points.lines_at(Direction::Left).map(|row| points.line_from(Direction::Left, row));
        let Answer::Lines { .. } = self.genre.answer else { return vec![rows().collect()] };
        let table = |direction, count| {
            let edges =
                |row: Vec<usize>| row.iter().filter_map(|&at| points.edge(at, direction)).collect();
            rows().take(count).map(edges).collect()
        };
        vec![table(Direction::Right, points.rows), table(Direction::Down, points.rows - 1)]
    }
}
