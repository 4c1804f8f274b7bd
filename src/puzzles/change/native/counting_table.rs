//! Counts solutions by dynamic programming: a table of the ways in which the lots so far make each sum.

use std::mem::{swap, take};

use num_bigint::BigUint;

use super::bounds::SumBounds;
use super::goal::Span;
use super::meter::{CHUNK, MEMORY_BYTES, Meter};
use super::problem::{Doubling, Lot, Problem};
use crate::base::budget::Halt;

/// Counts are big integers with digits of this many bits. A step at most doubles a digit, so the
/// spare bits of a `u64` let carries wait for several steps.
const DIGIT_BITS: usize = 52;
const MOST_LAYERS: i128 = 1 << 18;
const WORD_COST: f64 = 2.0;
const LAYER_COST: usize = 200;

/// The estimated work. It is infinite if it passes `ceiling` or the table would not fit in memory.
/// `bits` bounds the size of a count.
pub(super) fn cost(
    problem: &Problem,
    bits: f64,
    ceiling: f64,
    meter: &mut Meter,
) -> Result<f64, Halt> {
    let digits = (bits / DIGIT_BITS as f64).floor() + 1.0;
    let tables = if problem.lots.iter().any(|lot| lot.needs_original()) { 3.0 } else { 2.0 };
    let mut cost = 0.0;
    let end = for_each_step(problem, meter, |_, _, windows, _| {
        let words = digits * windows.sums.iter().map(|sums| sums.len() as f64).sum::<f64>();
        cost += words * WORD_COST + (windows.sums.len() * LAYER_COST) as f64;
        if cost > ceiling || words * 8.0 * tables > MEMORY_BYTES {
            Err(Halt::Enough)
        } else {
            Ok(())
        }
    });
    if end == Err(Halt::Enough) { Ok(f64::INFINITY) } else { end.map(|()| cost) }
}

/// Only for a problem whose [`cost`] is finite.
pub(super) fn count(problem: &Problem, meter: &mut Meter) -> Result<BigUint, Halt> {
    let mut table = Table { windows: Windows::start(), starts: vec![0], digits: vec![vec![1]] };
    let (mut spare, mut original, mut steps) = (Table::default(), Table::default(), 0);
    for_each_step(problem, meter, |lot, step, windows, meter| {
        let copied = if step.copies_original { &original } else { &table };
        let item_shift = if problem.counts_items { step.terms } else { 0 };
        spare.fill(
            windows,
            [(&table, 0, 0), (copied, item_shift, lot.value * step.terms)],
            meter,
        )?;
        swap(&mut table, &mut spare);
        if step.terms == 1 && lot.needs_original() {
            swap(&mut original, &mut spare);
        }
        steps += 1;
        if steps % (63 - DIGIT_BITS) == 0 {
            table.carry(meter)?;
            if lot.needs_original() {
                original.carry(meter)?;
            }
        }
        Ok(())
    })?;
    // After the last lot, the windows hold exactly the sums that meet the goal.
    let mut count = BigUint::ZERO;
    for digits in table.digits.iter().rev() {
        count <<= DIGIT_BITS;
        for chunk in digits.chunks(CHUNK) {
            meter.spend(chunk.len())?;
            count += chunk.iter().map(|&digit| u128::from(digit)).sum::<u128>();
        }
    }
    Ok(count)
}

/// The sums that the items so far can make, and that the others can still bring to the goal.
#[derive(Clone, Default)]
struct Windows {
    fewest_items: i128,
    /// One window for each number of items, or a single one if items are not counted.
    sums: Vec<Span>,
}

impl Windows {
    fn start() -> Self {
        Self { fewest_items: 0, sums: vec![Span::only(0)] }
    }
}

/// Halts with `Enough` when there are too many layers to go through.
fn for_each_step(
    problem: &Problem,
    meter: &mut Meter,
    mut take_step: impl FnMut(Lot, Doubling, &Windows, &mut Meter) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let (mut done, mut rest) =
        (SumBounds::empty(&problem.lots, problem.counts_items), problem.bounds());
    let (goal, mut windows) = (problem.goal, Windows::start());
    for (at, &lot) in problem.lots.iter().enumerate() {
        let mut layers = Span::new(0, windows.sums.len() as i128 - 1).shifted(windows.fewest_items);
        for step in lot.doublings() {
            let added = if step.copies_original { 1 } else { step.terms };
            done.add(at, added);
            rest.add(at, -added);
            if problem.counts_items {
                layers.most = goal.items.most.min(layers.most + added);
            }
            if layers.len() > MOST_LAYERS {
                return Err(Halt::Enough);
            }
            windows.sums.clear();
            for items in layers.least..=layers.most {
                meter.spend(LAYER_COST)?;
                let useful = goal.sum.minus(rest.sums_of(goal.items.shifted(-items)));
                let sums = done.sums_of(Span::only(items)).intersect(useful);
                if windows.sums.is_empty() {
                    windows.fewest_items = items;
                }
                if !sums.is_empty() || !windows.sums.is_empty() {
                    windows.sums.push(sums);
                }
            }
            while windows.sums.pop_if(|sums| sums.is_empty()).is_some() {}
            take_step(lot, step, &windows, meter)?;
        }
    }
    Ok(())
}

/// A count for each sum of each window.
#[derive(Default)]
struct Table {
    windows: Windows,
    /// Each window's first cell.
    starts: Vec<usize>,
    /// The lowest digit of every cell, then the next, so that adding is a plain vector loop.
    digits: Vec<Vec<u64>>,
}

impl Table {
    /// Sets this table to the sum of two sources, each shifted by a number of items and by an amount.
    fn fill(
        &mut self,
        windows: &Windows,
        sources: [(&Self, i128, i128); 2],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        self.windows.clone_from(windows);
        self.starts.clear();
        let [own, copied] = sources.map(|source| source.0.digits.len());
        self.digits.resize_with(own.max(copied), Vec::new);
        self.digits.iter_mut().for_each(Vec::clear);
        for (items, &window) in (windows.fewest_items..).zip(&windows.sums) {
            self.starts.push(self.digits[0].len());
            for least in (window.least..=window.most).step_by(CHUNK) {
                let sums = window.intersect(Span::new(least, least + CHUNK as i128 - 1));
                for (place, digits) in self.digits.iter_mut().enumerate() {
                    meter.spend(sums.len() as usize)?;
                    let start = digits.len();
                    digits.resize(start + sums.len() as usize, 0);
                    for (source, item_shift, shift) in sources {
                        let cells = &mut digits[start..];
                        source.add_to(cells, place, items - item_shift, sums.shifted(-shift));
                    }
                }
            }
        }
        Ok(())
    }

    /// Adds to `cells` one digit of the counts of `sums`.
    fn add_to(&self, cells: &mut [u64], place: usize, items: i128, sums: Span) {
        let Ok(layer) = usize::try_from(items - self.windows.fewest_items) else { return };
        let Some((window, digits)) = self.windows.sums.get(layer).zip(self.digits.get(place))
        else {
            return;
        };
        let shared = window.intersect(sums);
        if !shared.is_empty() {
            let start = self.starts[layer] + (shared.least - window.least) as usize;
            let cells = &mut cells[(shared.least - sums.least) as usize..];
            let digits = &digits[start..][..shared.len() as usize];
            cells.iter_mut().zip(digits).for_each(|(cell, digit)| *cell += digit);
        }
    }

    fn carry(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        for place in 0..self.digits.len() {
            let mut low = take(&mut self.digits[place]);
            for start in (0..low.len()).step_by(CHUNK) {
                meter.spend(CHUNK)?;
                let (cells, end) = (low.len(), low.len().min(start + CHUNK));
                let chunk = &mut low[start..end];
                if chunk.iter().fold(0, |all, digit| all | digit) >> DIGIT_BITS == 0 {
                    continue;
                }
                if place + 1 == self.digits.len() {
                    self.digits.push(vec![0; cells]);
                }
                for (low, high) in chunk.iter_mut().zip(&mut self.digits[place + 1][start..]) {
                    *high += *low >> DIGIT_BITS;
                    *low &= (1 << DIGIT_BITS) - 1;
                }
            }
            self.digits[place] = low;
        }
        Ok(())
    }
}
