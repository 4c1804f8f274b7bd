//! Ascending values, and the partial selections from them that can still reach a sum.

use super::goal::Span;
use crate::base::budget::Halt;

pub(super) const TABLED_ITEMS: usize = 3;
pub(super) const MOST_ENTRIES: usize = 1 << 17;

/// A sum, and the positions of its values.
type Entry = (i128, [u32; TABLED_ITEMS]);

/// Takes some positions, and what the values after them must come to.
type Finish<'a> = &'a mut dyn FnMut(&[usize], Span) -> Result<(), Halt>;

pub(super) struct SortedList<'a> {
    values: &'a [i128],
    /// The sum of the values before each position.
    sums_before: Vec<i128>,
}

impl<'a> SortedList<'a> {
    pub(super) fn new(values: &'a [i128]) -> Self {
        let mut sums_before = vec![0; values.len() + 1];
        for (at, value) in values.iter().enumerate() {
            sums_before[at + 1] = sums_before[at] + value;
        }
        Self { values, sums_before }
    }

    fn sum(&self, start: usize, count: usize) -> i128 {
        self.sums_before[start + count] - self.sums_before[start]
    }

    /// Extends `chosen` by `count` later positions, in each way that `later` more could bring to `sum`.
    pub(super) fn extend(
        &self,
        chosen: &mut Vec<usize>,
        count: usize,
        later: usize,
        sum: Span,
        finish: Finish,
    ) -> Result<(), Halt> {
        if count == 0 {
            return finish(chosen, sum);
        }
        let (length, others) = (self.values.len(), count + later - 1);
        let largest_rest = self.sum(length - others, others);
        let first_useful = self.values.partition_point(|value| value + largest_rest < sum.least);
        for at in chosen.last().map_or(0, |last| last + 1).max(first_useful)..length - others {
            if self.sum(at, others + 1) > sum.most {
                break;
            }
            chosen.push(at);
            self.extend(chosen, count - 1, later, sum.shifted(-self.values[at]), finish)?;
            chosen.pop();
        }
        Ok(())
    }

    /// The selections of `count` values that `earlier` smaller ones could bring to `sum`, sorted.
    /// `None` if there are too many, which never holds of single values.
    pub(super) fn table(&self, earlier: usize, count: usize, sum: Span) -> Option<Vec<Entry>> {
        let (mut table, mut chosen) = (Vec::new(), Vec::new());
        for first in earlier..=self.values.len() - count {
            let below = Span::new(self.sum(0, earlier), self.sum(first - earlier, earlier));
            let rest = sum.minus(below).shifted(-self.values[first]);
            chosen.clear();
            chosen.push(first);
            let mut add = |chosen: &[usize], left: Span| {
                if left.contains(0) {
                    let positions =
                        std::array::from_fn(|i| chosen.get(i).map_or(0, |&at| at as u32));
                    table.push((chosen.iter().map(|&at| self.values[at]).sum(), positions));
                }
                if count > 1 && table.len() > MOST_ENTRIES { Err(Halt::Enough) } else { Ok(()) }
            };
            self.extend(&mut chosen, count - 1, 0, rest, &mut add).ok()?;
        }
        table.sort_unstable();
        Some(table)
    }
}
