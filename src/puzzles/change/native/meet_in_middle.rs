//! Meet in the middle: the sorted sums of two halves of the lots are scanned for pairs that meet the
//! goal. The outer lots, which do not fit into the halves, are searched depth first.

use std::collections::BinaryHeap;

use num_bigint::BigUint;

use super::bounds::SumBounds;
use super::depth_first;
use super::goal::{Goal, Span};
use super::meter::{CHUNK, Meter};
use super::problem::{Lot, Problem};
use crate::base::budget::Halt;
use crate::solver::search::Visit;

/// Selections in one half. Two such halves, with what sorts them, are under the memory cap.
pub(super) const MOST_ENTRIES: f64 = (1 << 24) as f64;

/// A selection, packed as a key above a 32-bit code whose mixed-radix digits are its counts. Adding two
/// entries gives the entry of the combined selection.
///
/// The key is the sum. If items are counted, each also adds more than the whole range of sums.
type Entry = i128;
const CODE_BITS: u32 = 32;
const MOST_KEY: f64 = (1u128 << 93) as f64;

fn selections(lots: &[Lot]) -> f64 {
    lots.iter().map(|lot| lot.stock as f64 + 1.0).product()
}

/// Splits the lots into the outer ones and the two halves.
fn split(lots: &[Lot], most_entries: f64) -> [&[Lot]; 3] {
    let (mut start, mut width, mut items) = (lots.len(), 1.0, 1.0);
    let mut take_half = |most_entries: f64| {
        let mut entries = 1.0;
        while let Some(lot) = lots[..start].last() {
            let stock = lot.stock as f64;
            let wider = width + lot.value.abs() as f64 * stock;
            entries *= stock + 1.0;
            if entries > most_entries || wider * (items + stock) > MOST_KEY {
                break;
            }
            (start, width, items) = (start - 1, wider, items + stock);
        }
        start
    };
    let back = take_half(most_entries.min(selections(lots).sqrt()));
    let front = take_half(most_entries);
    [&lots[..front], &lots[front..back], &lots[back..]]
}

pub(super) fn cost(problem: &Problem, bits: f64) -> f64 {
    let [outer_lots, front, back] = split(&problem.lots, MOST_ENTRIES).map(selections);
    let sweeps = if problem.counts_items { problem.goal.items.len() as f64 } else { 1.0 };
    (front + back) * 20.0 + outer_lots.min(bits.exp2()) * sweeps * ((front + back) * 4.0 + 100.0)
}

pub(super) struct Halves<'a> {
    /// The lots before the halves.
    pub(super) outer_lots: &'a [Lot],
    front: Half<'a>,
    back: Half<'a>,
    sums: Span,
    /// How many items the halves hold, if items are counted.
    items: Option<i128>,
}

impl<'a> Halves<'a> {
    pub(super) fn new(
        lots: &'a [Lot],
        counts_items: bool,
        most_entries: f64,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let [outer_lots, front, back] = split(lots, most_entries);
        let bounds = SumBounds::full(&lots[outer_lots.len()..], false);
        let per_item = if counts_items { bounds.sums().len() } else { 0 };
        Ok(Self {
            outer_lots,
            front: Half::new(front, per_item, meter)?,
            back: Half::new(back, per_item, meter)?,
            sums: bounds.sums(),
            items: counts_items.then_some(bounds.items()),
        })
    }

    pub(super) fn find(
        &self,
        problem: &Problem,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        self.search_outer(problem, meter, |taken, goal, meter| {
            self.complete(taken, goal, meter, visit)
        })
    }

    /// Visits each way to meet `goal`, written into `taken`.
    pub(super) fn complete(
        &self,
        taken: &mut [u32],
        goal: Goal,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        self.sweep(goal, meter, |front, backs, meter| {
            self.front.write(front as u32, taken);
            backs.iter().try_for_each(|&back| {
                meter.spend(100)?;
                self.back.write(back as u32, taken);
                visit(taken)
            })
        })
    }

    pub(super) fn list(
        &self,
        problem: &Problem,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let mut is_matched = vec![false; self.front.entries.len()];
        self.search_outer(problem, meter, |taken, goal, meter| {
            let mut fronts = BinaryHeap::new();
            self.sweep(goal, meter, |front, _, _| {
                if !std::mem::replace(&mut is_matched[front as u32 as usize], true) {
                    fronts.push(front as u32);
                }
                Ok(())
            })?;
            while let Some(code) = fronts.pop() {
                is_matched[code as usize] = false;
                let front = self.front.write(code, taken);
                let mut backs = BinaryHeap::new();
                for wanted in self.wanted(goal) {
                    for &back in within(&self.back.entries, wanted.shifted(-front)) {
                        meter.spend(10)?;
                        backs.push(back as u32);
                    }
                }
                while let Some(code) = backs.pop() {
                    meter.spend(100)?;
                    self.back.write(code, taken);
                    visit(taken)?;
                }
            }
            Ok(())
        })
    }

    pub(super) fn count(
        &self,
        problem: &Problem,
        meter: &mut Meter,
        add: &mut dyn FnMut(BigUint) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        self.search_outer(problem, meter, |_, goal, meter| {
            let mut pairs = 0;
            let end = self.sweep(goal, meter, |_, backs, _| {
                pairs += backs.len() as u64;
                Ok(())
            });
            add(pairs.into()).and(end)
        })
    }

    fn search_outer(
        &self,
        problem: &Problem,
        meter: &mut Meter,
        finish: impl FnMut(&mut [u32], Goal, &mut Meter) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        depth_first::search(problem, self.outer_lots.len(), meter, |_, _| true, finish)
    }

    /// The ranges in which the sum of a front entry and a back entry meets `goal`.
    fn wanted(&self, goal: Goal) -> impl Iterator<Item = Span> {
        let sums = goal.sum.intersect(self.sums);
        let items = self.items.map_or(Span::only(0), |all| goal.items.intersect(Span::new(0, all)));
        (items.least..=items.most).filter(move |_| !sums.is_empty()).map(move |items| {
            let keys = sums.shifted(items * self.sums.len());
            Span::new(keys.least << CODE_BITS, ((keys.most + 1) << CODE_BITS) - 1)
        })
    }

    /// Calls `pair` with each entry of the front half, and those of the back half that complete it.
    fn sweep(
        &self,
        goal: Goal,
        meter: &mut Meter,
        mut pair: impl FnMut(Entry, &[Entry], &mut Meter) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        for wanted in self.wanted(goal) {
            meter.spend(100)?;
            let fronts = within(&self.front.entries, wanted.minus(self.back.span()));
            let backs = within(&self.back.entries, wanted.minus(self.front.span()));
            let (mut at, mut start, mut end) = (0, backs.len(), backs.len());
            while at < fronts.len() && end > 0 {
                meter.spend(4)?;
                let sum = fronts[at] + backs[end - 1];
                if sum.wrapping_sub(wanted.least) as u128 <= (wanted.most - wanted.least) as u128 {
                    start = start.min(end);
                    while start > 0 && fronts[at] + backs[start - 1] >= wanted.least {
                        start -= 1;
                    }
                    pair(fronts[at], &backs[start..end], meter)?;
                }
                // This is branch-free, because the comparison is unpredictable.
                let is_over = usize::from(sum > wanted.most);
                (at, end) = (at + 1 - is_over, end - is_over);
            }
        }
        Ok(())
    }
}

fn within(entries: &[Entry], span: Span) -> &[Entry] {
    let entries = &entries[entries.partition_point(|&entry| entry < span.least)..];
    &entries[..entries.partition_point(|&entry| entry <= span.most)]
}

struct Half<'a> {
    lots: &'a [Lot],
    per_item: i128,
    /// In ascending order.
    entries: Vec<Entry>,
}

impl<'a> Half<'a> {
    fn new(lots: &'a [Lot], per_item: i128, meter: &mut Meter) -> Result<Self, Halt> {
        let mut entries = vec![0; selections(lots) as usize];
        let mut filled = 1;
        for lot in lots.iter().rev() {
            let one_item = ((lot.value + per_item) << CODE_BITS) + filled as i128;
            let original =
                if lot.needs_original() { entries[..filled].to_vec() } else { Vec::new() };
            for step in lot.doublings() {
                let copied = step.copies_original.then_some(&original[..]);
                filled = merge(&mut entries, filled, copied, one_item * step.terms, meter)?;
            }
        }
        Ok(Self { lots, per_item, entries })
    }

    fn span(&self) -> Span {
        Span::new(self.entries[0], self.entries[self.entries.len() - 1])
    }

    /// Writes out the selection that has this `code`, and returns its entry.
    fn write(&self, code: u32, taken: &mut [u32]) -> Entry {
        let (mut digits, mut key) = (code, 0);
        for lot in self.lots.iter().rev() {
            let base = lot.stock as u32 + 1;
            (taken[lot.pool], digits) = (digits % base, digits / base);
            key += (lot.value + self.per_item) * i128::from(taken[lot.pool]);
        }
        (key << CODE_BITS) + i128::from(code)
    }
}

/// Merges into the first `filled` entries a shifted copy of `copied`, or else of themselves.
/// Returns how many are then filled.
fn merge(
    entries: &mut [Entry],
    filled: usize,
    copied: Option<&[Entry]>,
    shift: Entry,
    meter: &mut Meter,
) -> Result<usize, Halt> {
    let added = copied.map_or(filled, <[Entry]>::len);
    // From the top down, nothing is overwritten before both runs have read it.
    let (mut kept, mut moved) = (filled, added);
    while moved > 0 {
        if (kept + moved) % CHUNK == 0 {
            meter.spend(10 * CHUNK)?;
        }
        let old = if kept > 0 { entries[kept - 1] } else { Entry::MIN };
        let new = copied.unwrap_or(entries)[moved - 1] + shift;
        entries[kept + moved - 1] = old.max(new);
        let is_old = usize::from(old > new);
        (kept, moved) = (kept - is_old, moved + is_old - 1);
    }
    Ok(filled + added)
}
