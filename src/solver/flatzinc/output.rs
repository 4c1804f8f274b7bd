//! The variables that a program shows, and FlatZinc's way of writing their values.

use itertools::Itertools;

use super::{Interval, Program, Var};

#[derive(Clone, Debug)]
pub(crate) struct Output {
    pub(crate) name: String,
    /// The indices of each dimension of an array. A single variable has none.
    pub(crate) dimensions: Vec<Interval>,
    pub(crate) variables: Vec<Var>,
    pub(crate) is_boolean: bool,
}

impl Program {
    /// Each output's assignment, given the values of all variables.
    pub(crate) fn assignments(&self, values: &[i64]) -> impl Iterator<Item = String> {
        self.outputs
            .iter()
            .map(|output| output.assignment(output.variables.iter().map(|&it| values[it])))
    }
}

impl Output {
    pub(crate) fn write_value(&self, value: i64) -> String {
        if self.is_boolean { (value == 1).to_string() } else { value.to_string() }
    }

    pub(crate) fn read_value(&self, text: &str) -> Option<i64> {
        if self.is_boolean { text.parse::<bool>().ok().map(i64::from) } else { text.parse().ok() }
    }

    /// `x = 3;` or `q = array1d(1..2, [2, 1]);`.
    pub(crate) fn assignment(&self, values: impl IntoIterator<Item = i64>) -> String {
        let (name, values) =
            (&self.name, values.into_iter().map(|it| self.write_value(it)).join(", "));
        let ranges =
            self.dimensions.iter().map(|it| format!("{}..{}, ", it.least, it.most)).join("");
        match self.dimensions.len() {
            0 => format!("{name} = {values};"),
            count => format!("{name} = array{count}d({ranges}[{values}]);"),
        }
    }

    /// `x`, or `grid[2,3]`, for its variable at `place`.
    pub(crate) fn name_at(&self, mut place: usize) -> String {
        let index = |dimension: &Interval| {
            let offset = place % dimension.size() as usize;
            place /= dimension.size() as usize;
            dimension.least + offset as i64
        };
        match &self.dimensions.iter().rev().map(index).collect_vec()[..] {
            [] => self.name.clone(),
            indices => format!("{}[{}]", self.name, indices.iter().rev().format(",")),
        }
    }
}
