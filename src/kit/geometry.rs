//! The geometry of a rectangular grid. Cells are numbered row by row, from 0.

use std::fmt;
use std::str::FromStr;

use itertools::{Itertools, iproduct};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::base::text::{cell_name, to_ascii_forms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// In JSON, a size is a side or a text such as `9x6`.
impl<'a> Deserialize<'a> for Size {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let text = value
            .as_str()
            .map_or_else(|| value.to_string(), |text| to_ascii_forms(text.trim()).into());
        text.parse().map_err(|cause| de::Error::custom(format!("⟨size⟩: {cause}")))
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.shortest())
    }
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    pub(crate) fn is_vertical(self) -> bool {
        self <= Self::Down
    }

    pub(crate) fn side_name(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }
}

impl Size {
    /// Refuses a size past the limit, before anything of that size is made.
    pub(crate) fn new(columns: usize, rows: usize) -> Result<Self> {
        let most = limits::GRID_SIDE;
        if ![columns, rows].iter().all(|side| (1..=most).contains(side)) {
            bail!("a grid has from 1 to {most} cells a side, and this is {columns}x{rows}");
        }
        Ok(Self { rows, columns })
    }

    /// The side of a square, for a puzzle whose ⟨size⟩ is one number.
    pub(crate) fn side(self) -> Result<usize> {
        if self.rows != self.columns {
            bail!("the ⟨size⟩ of this puzzle is one number, and not {self}");
        }
        Ok(self.rows)
    }

    /// `6` for a square, and else `10x8`.
    pub(crate) fn shortest(self) -> String {
        self.side().map_or_else(|_| self.to_string(), |side| side.to_string())
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }

    /// The grid whose cells are the corners of this one's.
    pub(crate) fn corners(self) -> Self {
        Self { rows: self.rows + 1, columns: self.columns + 1 }
    }

    /// The grid whose corners are this one's cells.
    pub(crate) fn faces(self) -> Self {
        Self { rows: self.rows - 1, columns: self.columns - 1 }
    }

    pub(crate) fn area(self) -> usize {
        self.rows * self.columns
    }

    pub(crate) fn has_even_sides(self) -> bool {
        self.rows.is_multiple_of(2) && self.columns.is_multiple_of(2)
    }

    pub(crate) fn cells(self) -> std::ops::Range<usize> {
        0..self.area()
    }

    pub(crate) fn at(self, row: usize, column: usize) -> usize {
        row * self.columns + column
    }

    /// The cell at a row and a column, either of which may be off the grid or have wrapped below 0.
    pub(crate) fn get(self, row: usize, column: usize) -> Option<usize> {
        (row < self.rows && column < self.columns).then(|| self.at(row, column))
    }

    /// A cell's row and column.
    pub(crate) fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    pub(crate) fn name(self, cell: usize) -> String {
        cell_name(cell / self.columns, cell % self.columns)
    }

    pub(crate) fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Up => cell.checked_sub(self.columns),
            Direction::Down => Some(cell + self.columns).filter(|&below| below < self.area()),
            Direction::Left => (!cell.is_multiple_of(self.columns)).then(|| cell - 1),
            Direction::Right => Some(cell + 1).filter(|next| !next.is_multiple_of(self.columns)),
        }
    }

    /// The cells beyond `cell` in a direction, nearest first.
    pub(crate) fn ray(
        self,
        cell: usize,
        direction: Direction,
    ) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(self.step(cell, direction), move |&at| self.step(at, direction))
    }

    /// The cells that share a side with `cell`.
    pub(crate) fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    /// Some cells and those beside them, ascending.
    pub(crate) fn with_neighbours(self, cells: &[usize]) -> Vec<usize> {
        let all = cells.iter().flat_map(|&cell| self.neighbours(cell).chain([cell]));
        Vec::from_iter(all.collect::<std::collections::BTreeSet<_>>())
    }

    /// The cells that are at most so many steps from `centre`, ascending.
    pub(crate) fn within(self, centre: usize, steps: usize) -> Vec<usize> {
        let (row, column) = self.locate(centre);
        let cells = |y: usize| {
            let reach = steps - y.abs_diff(row);
            self.at(y, column.saturating_sub(reach))
                ..self.at(y, self.columns.min(column + reach + 1))
        };
        (row.saturating_sub(steps)..self.rows.min(row + steps + 1)).flat_map(cells).collect()
    }

    /// Some cells, moved up and to the left as far as they go.
    pub(crate) fn at_origin(self, cells: &[usize]) -> Vec<usize> {
        let least = |part: fn((usize, usize)) -> usize| {
            cells.iter().map(|&cell| part(self.locate(cell))).min().unwrap_or(0)
        };
        let corner = self.at(least(|it| it.0), least(|it| it.1));
        cells.iter().map(|cell| cell - corner).collect()
    }

    /// Whether some cells fill the least rectangle that holds them.
    pub(crate) fn is_rectangle(self, cells: &[usize]) -> bool {
        let (mut first, mut last) = ((usize::MAX, usize::MAX), (0, 0));
        for (row, column) in cells.iter().map(|&cell| self.locate(cell)) {
            first = (first.0.min(row), first.1.min(column));
            last = (last.0.max(row), last.1.max(column));
        }
        (last.0 + 1 - first.0) * (last.1 + 1 - first.1) == cells.len()
    }

    /// The direction from a cell to a neighbour.
    pub(crate) fn direction(self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == Some(to))
    }

    /// The eight places around `cell`, clockwise from the one above it.
    pub(crate) fn around(self, cell: usize) -> [Option<usize>; 8] {
        let (row, column) = self.locate(cell);
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)].map(
            |(down, right)| {
                self.get(row.wrapping_add_signed(down), column.wrapping_add_signed(right))
            },
        )
    }

    /// The rows and columns that end at a side.
    pub(crate) fn lines_at(self, side: Direction) -> std::ops::Range<usize> {
        0..if side.is_vertical() { self.columns } else { self.rows }
    }

    /// A row or a column, starting at a side.
    pub(crate) fn line_from(self, side: Direction, index: usize) -> Vec<usize> {
        let first = match side {
            Direction::Up => index,
            Direction::Down => self.at(self.rows - 1, index),
            Direction::Left => self.at(index, 0),
            Direction::Right => self.at(index, self.columns - 1),
        };
        [first].into_iter().chain(self.ray(first, side.opposite())).collect()
    }

    pub(crate) fn line_name(side: Direction, index: usize) -> String {
        format!("{} {}", if side.is_vertical() { "column" } else { "row" }, index + 1)
    }

    /// Every row and then every column, each with the side that it starts at and its index.
    pub(crate) fn lines(self) -> impl Iterator<Item = (Direction, usize, Vec<usize>)> {
        [Direction::Left, Direction::Up].into_iter().flat_map(move |side| {
            self.lines_at(side).map(move |index| (side, index, self.line_from(side, index)))
        })
    }

    /// Every block of two by two cells.
    pub(crate) fn squares(self) -> impl Iterator<Item = [usize; 4]> {
        iproduct!(1..self.rows, 1..self.columns).map(move |(row, column)| {
            let last = self.at(row, column);
            [last - self.columns - 1, last - self.columns, last - 1, last]
        })
    }

    /// An edge joins two neighbours. They are numbered by their first cell, the rightward one first.
    pub(crate) fn edges(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        iproduct!(self.cells(), [Direction::Right, Direction::Down])
            .filter_map(move |(cell, direction)| Some((cell, self.step(cell, direction)?)))
    }

    pub(crate) fn edge_count(self) -> usize {
        2 * self.area() - self.rows - self.columns
    }

    /// The number of the edge that leaves `cell` in a direction.
    pub(crate) fn edge(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.locate(cell.min(self.step(cell, direction)?));
        let in_row = match direction.is_vertical() {
            true => 2 * column + usize::from(column + 1 < self.columns),
            false => column * if row + 1 < self.rows { 2 } else { 1 },
        };
        Some(row * (2 * self.columns - 1) + in_row)
    }

    pub(crate) fn edges_at(self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        Direction::ALL.into_iter().filter_map(move |direction| self.edge(cell, direction))
    }

    /// The first cell of an edge, and the direction of the other.
    pub(crate) fn edge_start(self, edge: usize) -> (usize, Direction) {
        let (row, in_row) = (edge / (2 * self.columns - 1), edge % (2 * self.columns - 1));
        if row + 1 == self.rows {
            return (self.at(row, in_row), Direction::Right);
        }
        let is_down = in_row % 2 == 1 || in_row / 2 + 1 == self.columns;
        (self.at(row, in_row / 2), if is_down { Direction::Down } else { Direction::Right })
    }

    /// The two cells that an edge joins.
    pub(crate) fn edge_ends(self, edge: usize) -> [usize; 2] {
        let (first, direction) = self.edge_start(edge);
        [first, first + if direction.is_vertical() { self.columns } else { 1 }]
    }

    /// A cell's four sides in the order of [`Direction::ALL`], as edges between the grid's corners.
    pub(crate) fn sides(self, cell: usize) -> [usize; 4] {
        let ((row, column), corners) = (self.locate(cell), self.corners());
        let [first, last] = [corners.at(row, column), corners.at(row + 1, column + 1)];
        [
            (first, Direction::Right),
            (last, Direction::Left),
            (first, Direction::Down),
            (last, Direction::Up),
        ]
        .map(|(corner, direction)| corners.edge(corner, direction).expect("a cell has four sides"))
    }

    /// For each cell, the number of its connected part, where parts are numbered by their first cells.
    /// `is_joined` takes a cell and the direction of a neighbour.
    pub(crate) fn components(
        self,
        is_joined: impl Fn(usize, Direction, usize) -> bool,
    ) -> Vec<usize> {
        let (mut parts, mut count, mut pending) = (vec![usize::MAX; self.area()], 0, Vec::new());
        for first in self.cells() {
            if parts[first] != usize::MAX {
                continue;
            }
            parts[first] = count;
            pending.push(first);
            while let Some(cell) = pending.pop() {
                for direction in Direction::ALL {
                    if let Some(next) = self.step(cell, direction)
                        && parts[next] == usize::MAX
                        && is_joined(cell, direction, next)
                    {
                        parts[next] = count;
                        pending.push(next);
                    }
                }
            }
            count += 1;
        }
        parts
    }

    /// Whether the cells that pass `is_member` are all connected by their sides.
    pub(crate) fn is_connected(self, is_member: impl Fn(usize) -> bool) -> bool {
        let parts = self.components(|cell, _, next| is_member(cell) && is_member(next));
        self.cells().filter(|&cell| is_member(cell)).map(|cell| parts[cell]).all_equal()
    }
}

/// The cells that have each number, given a number for each cell.
pub(crate) fn grouped_cells(numbers: &[usize]) -> Vec<Vec<usize>> {
    let mut groups = vec![Vec::new(); numbers.iter().max().map_or(0, |last| last + 1)];
    numbers.iter().enumerate().for_each(|(cell, &number)| groups[number].push(cell));
    groups
}

/// Width by height.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = crate::base::error::Error;

    /// `10x8`, or `6` for a square.
    fn from_str(text: &str) -> Result<Self> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match [columns, rows].map(|side| side.trim().parse()) {
            [Ok(columns), Ok(rows)] => Self::new(columns, rows),
            _ => bail!("give a width and a height, such as 10x8, or one number for a square"),
        }
    }
}

#[test]
fn edges_are_numbered_as_they_are_listed() {
    for (rows, columns) in iproduct!(1..5, 1..5) {
        let size = Size { rows, columns };
        assert_eq!(size.edges().count(), size.edge_count());
        for (edge, (a, b)) in size.edges().enumerate() {
            let (start, direction) = size.edge_start(edge);
            assert_eq!((start, size.step(start, direction)), (a, Some(b)));
            assert_eq!(
                [size.edge(a, direction), size.edge(b, direction.opposite())],
                [Some(edge); 2]
            );
        }
    }
}
