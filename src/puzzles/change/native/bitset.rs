//! Subset-sum dynamic programming on a bitset: which sums the lots from each one on can make. It
//! guides the depth-first search past every dead end.

use super::bounds::SumBounds;
use super::depth_first;
use super::goal::{Goal, Span};
use super::meter::{CHUNK, MEMORY_BYTES, Meter};
use super::problem::Problem;
use crate::base::budget::Halt;
use crate::solver::search::Visit;

/// The table has a cell for each sum, in one layer for each number of items if items are counted.
///
/// The width of the goal's ranges is marked in the initial cells, so only their upper ends are looked up.
#[derive(Clone, Copy)]
struct Layout {
    /// Whether the table is for the items that are not taken, which is smaller when the goal is over half.
    is_complement: bool,
    goal: Goal,
    sums: Span,
    layers: i128,
}

impl Layout {
    fn of(problem: &Problem) -> Self {
        let bounds = SumBounds::full(&problem.lots, false);
        let reach = bounds.sums();
        let layout = |is_complement, goal: Goal| {
            let most = (reach.most + goal.sum.len() - 1).min(goal.sum.most - reach.least);
            let sums = Span::new(reach.least.max(goal.sum.least - reach.most), most);
            let layers = if problem.counts_items { goal.items.most + 1 } else { 1 };
            Self { is_complement, goal, sums, layers }
        };
        let direct = layout(false, problem.goal);
        let other = layout(true, problem.goal.complement(reach.least + reach.most, bounds.items()));
        if other.cells() < direct.cells() { other } else { direct }
    }

    fn cells(self) -> f64 {
        self.layers as f64 * (self.sums.len() as f64 + 64.0)
    }
}

pub(super) fn cost(problem: &Problem) -> f64 {
    let cells = Layout::of(problem).cells();
    let passes: u32 = problem.lots.iter().map(|lot| lot.stock.ilog2() + 1).sum();
    if cells * 4.2 > MEMORY_BYTES {
        f64::INFINITY
    } else {
        cells * (3.0 + f64::from(passes) / 64.0)
    }
}

pub(super) fn visit(problem: &Problem, meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
    let table = Table::new(problem, meter)?;
    let may_reach = |first_lot, goal| table.may_reach(first_lot, goal);
    depth_first::search(problem, problem.lots.len(), meter, may_reach, |taken, _, _| visit(taken))
}

struct Table {
    layout: Layout,
    counts_items: bool,
    /// The number of words in each layer.
    words: usize,
    reached: Vec<u64>,
    /// For each cell, 1 more than the last lot from which on it can be made, or 0 if it cannot. Starting
    /// at an earlier lot makes at least the same sums, so this replaces a separate bitset for each lot.
    last_start: Vec<u32>,
    /// The sum and the items of all the lots from each one on.
    totals: Vec<(i128, i128)>,
}

impl Table {
    fn new(problem: &Problem, meter: &mut Meter) -> Result<Self, Halt> {
        let (layout, lots) = (Layout::of(problem), &problem.lots);
        let words = (layout.sums.len() as usize).div_ceil(64);
        let mut table = Self {
            layout,
            counts_items: problem.counts_items,
            words,
            reached: vec![0; words * layout.layers as usize],
            last_start: vec![0; 64 * words * layout.layers as usize],
            totals: vec![(0, 0); lots.len() + 1],
        };
        let mut reach = Span::new(0, layout.goal.sum.len() - 1);
        for layer in 0..layout.goal.items.len().min(layout.layers) {
            for sum in reach.least..=reach.most {
                meter.spend(2)?;
                let cell = table.cell(layer, sum);
                table.mark(cell / 64, 1 << (cell % 64), lots.len());
            }
        }
        for (at, lot) in lots.iter().enumerate().rev() {
            let (sum, items) = table.totals[at + 1];
            table.totals[at] = (sum + lot.value * lot.stock, items + lot.stock);
            // Bundles of 1, 2, 4 and so on make every count.
            let (mut left, mut bundle) = (lot.stock, 1);
            while left > 0 {
                let shift = lot.value * bundle;
                table.add(reach.shifted(shift), shift, bundle, at, meter)?;
                reach = Span::new(reach.least + shift.min(0), reach.most + shift.max(0));
                left -= bundle;
                bundle = left.min(2 * bundle);
            }
        }
        Ok(table)
    }

    fn cell(&self, layer: i128, sum: i128) -> usize {
        layer as usize * self.words * 64 + (sum - self.layout.sums.least) as usize
    }

    fn mark(&mut self, word: usize, bits: u64, lot: usize) {
        let mut new = bits & !self.reached[word];
        self.reached[word] |= new;
        while new != 0 {
            self.last_start[word * 64 + new.trailing_zeros() as usize] = lot as u32 + 1;
            new &= new - 1;
        }
    }

    /// Marks the `sums` that a bundle of `items`, worth `shift`, brings into reach.
    fn add(
        &mut self,
        sums: Span,
        shift: i128,
        items: i128,
        lot: usize,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let sums = sums.intersect(self.layout.sums);
        if sums.is_empty() || shift.abs() >= self.layout.sums.len() {
            return Ok(());
        }
        let (first, last) = (self.cell(0, sums.least) / 64, self.cell(0, sums.most) / 64);
        let (offset, bit) = ((-shift).div_euclid(64) as isize, (-shift).rem_euclid(64) as u32);
        let (words, item_shift) = (self.words, if self.counts_items { items as usize } else { 0 });
        for layer in (item_shift..self.layout.layers as usize).rev() {
            let (source, target) = ((layer - item_shift) * words, layer * words);
            for step in 0..=last - first {
                if step % CHUNK == 0 {
                    meter.spend(2 * CHUNK.min(last - first + 1))?;
                }
                // Going against the shift means that no word is read after the bundle was added to it.
                let word = if shift > 0 { last - step } else { first + step };
                if self.reached[target + word] != u64::MAX {
                    let read = |offset| match word.wrapping_add_signed(offset) {
                        word if word < words => u128::from(self.reached[source + word]),
                        _ => 0,
                    };
                    let bits = (read(offset + 1) << 64 | read(offset)) >> bit;
                    self.mark(target + word, bits as u64, lot);
                }
            }
        }
        Ok(())
    }

    fn may_reach(&self, first_lot: usize, goal: Goal) -> bool {
        let (sum, items) = self.totals[first_lot];
        let goal = if self.layout.is_complement { goal.complement(sum, items) } else { goal };
        let layer = if self.counts_items { goal.items.most } else { 0 };
        (0..self.layout.layers).contains(&layer)
            && self.layout.sums.contains(goal.sum.most)
            && self.last_start[self.cell(layer, goal.sum.most)] as usize > first_lot
    }
}
