//! Everything that a rule can name: the grid's cells, and after them any extra variables.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::Geometry;
use crate::base::error::{Result, bail};
use crate::base::limits;
use crate::base::ordering::Order;
use crate::base::text::quoted;

/// Extra variables that take the grid's values, in rows. They are called `VA1`, `VA2` and so on.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Layer {
    /// In capitals.
    pub(crate) name: String,
    pub(crate) count: usize,
    pub(crate) columns: usize,
}

impl Layer {
    pub(crate) fn new(name: &str, count: usize, columns: usize) -> Self {
        Self { name: name.to_ascii_uppercase(), count, columns }
    }

    /// A layer whose `size` is written as `12`, in rows as long as the grid's, or as `3x4`.
    pub(crate) fn read(name: &str, size: &str, geometry: Geometry) -> Result<Self> {
        match size.split(['x', 'X']).map(str::parse::<usize>).collect_vec()[..] {
            [Ok(count)] => Ok(Self::new(name, count, geometry.columns())),
            [Ok(rows), Ok(columns)] => Ok(Self::new(name, rows.saturating_mul(columns), columns)),
            _ => bail!("{} is no number of variables; write one such as 12 or 3x4", quoted(size)),
        }
    }

    /// As [`Self::read`] reads it.
    pub(crate) fn size(&self, geometry: Geometry) -> String {
        match self.columns {
            columns if columns == geometry.columns() => self.count.to_string(),
            columns => format!("{}x{columns}", self.count / columns),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) geometry: Geometry,
    /// In the order of their names.
    pub(super) layers: Arc<[Layer]>,
}

impl From<Geometry> for Board {
    fn from(geometry: Geometry) -> Self {
        Self { geometry, layers: Arc::default() }
    }
}

impl Board {
    pub(crate) fn new(geometry: Geometry, mut layers: Vec<Layer>) -> Result<Self> {
        let mut total = 0usize;
        for Layer { name, count, columns } in &layers {
            let is_word = name.len() >= 2 && name.bytes().all(|byte| byte.is_ascii_uppercase());
            if !is_word || ["GRID", "AND"].contains(&name.as_str()) {
                bail!(
                    "{} cannot name variables; use two or more letters, such as VA",
                    quoted(name)
                );
            }
            total = total.saturating_add(*count);
            if total > limits::SUDOKU_EXTRA_VARIABLES {
                bail!(
                    "a puzzle may have at most {} extra variables",
                    limits::SUDOKU_EXTRA_VARIABLES
                );
            }
            if *count == 0 || !(1..=limits::SUDOKU_SIZE).contains(columns) {
                let limit = limits::SUDOKU_SIZE;
                bail!("{} needs at least one variable, in rows of 1 to {limit}", quoted(name));
            }
        }
        if let Some(name) = layers.iter().map(|layer| &layer.name).duplicates().next() {
            bail!("the variables {} are declared twice", quoted(name));
        }
        layers.order_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { geometry, layers: layers.into() })
    }

    /// The number of cells and extra variables.
    pub(crate) fn variables(&self) -> usize {
        self.geometry.cells() + self.layers.iter().map(|layer| layer.count).sum::<usize>()
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = (&Layer, Range<usize>)> {
        self.layers.iter().scan(self.geometry.cells(), |end, layer| {
            *end += layer.count;
            Some((layer, *end - layer.count..*end))
        })
    }

    /// The variables of the layer with this name, or the cells if it is `grid`.
    pub(crate) fn layer_named(&self, name: &str) -> Option<Range<usize>> {
        if name.eq_ignore_ascii_case("grid") {
            return Some(0..self.geometry.cells());
        }
        self.layers().find(|(layer, _)| layer.name.eq_ignore_ascii_case(name)).map(|found| found.1)
    }

    /// The layer that `variable` is in, unless it is a cell.
    pub(crate) fn layer_of(&self, variable: usize) -> Option<(&Layer, Range<usize>)> {
        self.layers().find(|(_, range)| range.contains(&variable))
    }

    /// The variables that lie in rows with this one, and the length of those rows.
    pub(crate) fn extent(&self, variable: usize) -> (Range<usize>, usize) {
        match self.layer_of(variable) {
            Some((layer, range)) => (range, layer.columns),
            None => (0..self.geometry.cells(), self.geometry.columns()),
        }
    }

    /// The variable so many rows down and columns to the right, in the same layer.
    pub(crate) fn step(&self, from: usize, (down, right): (isize, isize)) -> Option<usize> {
        let (range, columns) = self.extent(from);
        let row = ((from - range.start) / columns).checked_add_signed(down)?;
        let column = ((from - range.start) % columns).checked_add_signed(right)?;
        Some(range.start + row * columns + column).filter(|to| column < columns && *to < range.end)
    }

    /// The [`Self::step`] between two variables, if they are in the same layer.
    pub(crate) fn offset(&self, from: usize, to: usize) -> Option<(isize, isize)> {
        let (range, columns) = self.extent(from);
        let place = |variable: usize| {
            let index = variable - range.start;
            ((index / columns) as isize, (index % columns) as isize)
        };
        range.contains(&to).then(|| (place(to).0 - place(from).0, place(to).1 - place(from).1))
    }

    /// `from`, and every variable that repeating `step` reaches.
    pub(crate) fn ray(&self, from: usize, step: (isize, isize)) -> Vec<usize> {
        std::iter::successors(Some(from), |&at| self.step(at, step)).collect()
    }

    pub(crate) fn neighbours(&self, variable: usize) -> impl Iterator<Item = usize> {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(move |step| self.step(variable, step))
    }

    pub(crate) fn side_by_side(&self, a: usize, b: usize) -> bool {
        self.offset(a, b).is_some_and(|(down, right)| down.abs() + right.abs() == 1)
    }

    pub(crate) fn name(&self, variable: usize) -> String {
        match self.layer_of(variable) {
            Some((layer, _)) if layer.count == 1 => layer.name.clone(),
            Some((layer, range)) => format!("{}{}", layer.name, variable - range.start + 1),
            None => self.geometry.cell_name(variable),
        }
    }

    /// The extra variable that [`Self::name`] gives this name, in either case.
    pub(crate) fn extra_named(&self, name: &str) -> Option<usize> {
        let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let mut range = self.layer_named(letters).filter(|range| range.start > 0)?;
        match &name[letters.len()..] {
            "" => range.exactly_one().ok(),
            number => range.nth(number.parse::<usize>().ok()?.checked_sub(1)?),
        }
    }
}
