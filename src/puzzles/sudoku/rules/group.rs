//! Cells that one rule ties together, as its check, its encoding and its drawing see them.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Geometry, Rule};

/// `T` is a cell's value if it has one, its variable, or its centre in a drawing.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a, T> {
    pub(super) cells: &'a [T],
    /// Where each of them is on the board.
    pub(super) places: &'a [usize],
    pub(super) rule: &'a Rule,
}

impl<'a, T: Copy> Group<'a, T> {
    /// The number of a rule that must have one.
    pub(super) fn clue(self) -> i64 {
        self.rule.numbers[0]
    }

    pub(super) fn number_or(self, usual: i64) -> i64 {
        self.rule.number().unwrap_or(usual)
    }

    pub(super) fn geometry(self) -> Geometry {
        self.rule.board.geometry
    }

    pub(super) fn values(self) -> RangeInclusive<i64> {
        self.geometry().values()
    }

    pub(super) fn lowest(self) -> i64 {
        self.geometry().lowest()
    }

    pub(super) fn highest(self) -> i64 {
        self.geometry().highest()
    }

    /// The cells, cut at the rule's [`Rule::parts`].
    pub(super) fn parts(self) -> Vec<&'a [T]> {
        self.rule.cut(self.cells)
    }

    /// The first cell, the cells between, and the last cell.
    pub(super) fn ends(self) -> (T, &'a [T], T) {
        let last = self.cells.len() - 1;
        (self.cells[0], &self.cells[1..last], self.cells[last])
    }

    /// The cell at `place`, in a group whose places ascend.
    pub(super) fn at(self, place: usize) -> T {
        self.cells[self.places.partition_point(|&other| other < place)]
    }
}

impl Group<'_, Option<i64>> {
    pub(super) fn filled(self) -> impl Iterator<Item = i64> + Clone {
        self.cells.iter().copied().flatten()
    }

    pub(super) fn empty_cells(self) -> usize {
        self.cells.len() - self.filled().count()
    }

    pub(super) fn count(self, value: i64) -> usize {
        self.filled().filter(|&other| other == value).count()
    }

    pub(super) fn has_no_repeat(self) -> bool {
        let seen = self.filled().fold(0u32, |seen, value| seen | 1 << value);
        seen.count_ones() as usize == self.filled().count()
    }

    /// Whether `test` holds for every two consecutive cells that are both filled.
    pub(super) fn each_step(self, test: impl Fn(i64, i64) -> bool) -> bool {
        self.cells.windows(2).all(|step| step[0].zip(step[1]).is_none_or(|(a, b)| test(a, b)))
    }

    /// Whether `test` holds for every two filled cells, the earlier one first.
    pub(super) fn each_pair(self, test: impl Fn(i64, i64) -> bool) -> bool {
        self.filled().array_combinations().all(|[a, b]| test(a, b))
    }

    /// For a rule that is only tested once every cell is filled.
    pub(super) fn when_full(self, test: impl FnOnce(Group<i64>) -> bool) -> bool {
        self.cells.contains(&None)
            || test(Group {
                cells: &self.filled().collect_vec(),
                places: self.places,
                rule: self.rule,
            })
    }

    /// The totals that these cells can still reach, each times its factor.
    pub(super) fn reach(
        self,
        terms: impl IntoIterator<Item = (i64, Option<i64>)>,
    ) -> RangeInclusive<i64> {
        let (mut least, mut most) = (0, 0);
        for (factor, cell) in terms {
            let [a, b] = [self.lowest(), self.highest()].map(|end| factor * cell.unwrap_or(end));
            (least, most) = (least + a.min(b), most + a.max(b));
        }
        least..=most
    }
}
