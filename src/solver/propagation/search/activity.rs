//! How much each variable and each value has taken part in recent conflicts.

use super::heap::Heap;
use crate::solver::propagation::mask::{Mask, at_least, at_most, greatest, least, numbers};
use crate::solver::propagation::store::Var;

/// How much more each conflict counts than the one before, with learning and without.
const GROWTH: [f32; 2] = [1.02, 1.002];

#[derive(Clone, Copy)]
pub(super) struct Activity {
    /// Where the variable's values start in the list of all values, or 0 before its first conflict.
    start: u32,
    /// That of its most active value, and that of the variable as a whole.
    pub(super) peak: f32,
    pub(super) total: f32,
    /// Whether its constraints care more for its bounds than for its values. A value's activity is then that of
    /// the bound between it and the next.
    pub(super) is_ordered: bool,
}

impl Activity {
    pub(super) fn new(weight: f32, is_ordered: bool) -> Self {
        Self { start: 0, peak: weight, total: weight, is_ordered }
    }

    pub(super) fn has_been_in_conflict(self) -> bool {
        self.start != 0
    }
}

/// The values from the least of `domain` to the one before its greatest, each of which can split it.
pub(super) fn splits(domain: Mask) -> Mask {
    at_least(least(domain)) & !at_least(greatest(domain))
}

pub(super) struct Activities {
    pub(super) variables: Vec<Activity>,
    /// For each value of each variable that has been in a conflict.
    values: Vec<f32>,
    /// What the next conflict adds. It grows, so that old conflicts count for less and less.
    increment: f32,
    /// Variables by their peaks.
    pub(super) heap: Heap,
}

impl Activities {
    pub(super) fn new() -> Self {
        Self { variables: Vec::new(), values: vec![0.0], increment: 10.0, heap: Heap::default() }
    }

    /// The first of the most active among some `values` of `var`, with its activity.
    #[inline]
    pub(super) fn most_active(&self, var: Var, values: Mask) -> (i64, f32) {
        let Activity { start, peak, .. } = self.variables[var];
        if start == 0 {
            return (least(values), peak);
        }
        let all = numbers(values).map(|value| (value as i64, self.values[start as usize + value]));
        all.fold((least(values), 0.0), |best, each| if each.1 > best.1 { each } else { best })
    }

    /// Notes that a conflict came of `var` having lost the values `lacked`, out of those in `root`.
    #[inline]
    pub(super) fn blame(&mut self, var: Var, lacked: Mask, root: Mask) {
        let had = root & !lacked;
        let values = if self.variables[var].is_ordered {
            (lacked ^ lacked >> 1) & splits(root)
        } else if had != 0 && had.count_ones() < lacked.count_ones() {
            had
        } else {
            lacked
        };
        self.bump(var, values, root, 1.0);
    }

    /// Notes that whether `var` has one of `values` matters to the conflict at hand, by some `share`.
    #[inline]
    pub(super) fn bump(&mut self, var: Var, values: Mask, root: Mask, share: f32) {
        let Activity { start, peak, total, .. } = &mut self.variables[var];
        if *start == 0 {
            *start = self.values.len() as u32;
            self.values.resize(self.values.len() + greatest(root) as usize + 1, *peak);
        }
        *total += self.increment * share;
        for value in numbers(values & at_most(greatest(root))) {
            let activity = &mut self.values[*start as usize + value];
            *activity += self.increment;
            *peak = peak.max(*activity);
        }
        self.heap.raise(var, *peak);
    }

    pub(super) fn end_conflict(&mut self, is_learning: bool) {
        self.increment *= GROWTH[usize::from(!is_learning)];
        if self.increment > 1e20 {
            let others =
                self.variables.iter_mut().flat_map(|each| [&mut each.peak, &mut each.total]);
            let keys = self.heap.entries.iter_mut().map(|entry| &mut entry.0);
            for activity in self.values.iter_mut().chain(others).chain(keys) {
                *activity = (*activity * 1e-20).max(1e-10);
            }
            self.increment *= 1e-20;
        }
    }
}
