//! Short selections from a long list, in which each value is taken at most once.
//!
//! The other methods split the list, which does not pay when only a few items are taken. This one
//! splits the selection: its largest items come from a sorted table, and the others are searched depth first.

use std::ops::RangeInclusive;

use itertools::Itertools;
use num_integer::gcd;

use super::goal::{Goal, Span};
use super::meter::Meter;
use super::method::{Method, Plan};
use super::problem::Problem;
use super::sorted_list::{MOST_ENTRIES, SortedList, TABLED_ITEMS};
use crate::base::budget::{Budget, Halt};
use crate::puzzles::change::Pool;

/// Takes the positions of a selection's values, ascending.
type VisitSubset<'a> = &'a mut dyn FnMut(&[usize]) -> Result<(), Halt>;

/// The work of making one partial selection, and of sorting it or looking it up.
const STEP: usize = 60;

/// Searches that share one allowance of work. They end in [`Halt::Enough`] once it is spent.
pub(crate) struct SubsetSearch<'a> {
    meter: Meter<'a>,
}

impl<'a> SubsetSearch<'a> {
    /// Longer selections are left to the general methods, which take all sizes at once.
    pub(crate) const SHORT: usize = 2 * TABLED_ITEMS;

    /// `work` is in units of about a nanosecond.
    pub(crate) fn new(budget: Budget<'a>, work: u64) -> Self {
        Self { meter: Meter::with_allowance(budget, work) }
    }

    /// Visits the selections from `values`, which ascend, whose total is in one of the disjoint `sums`.
    pub(crate) fn visit(
        &mut self,
        values: &[i128],
        sums: &[RangeInclusive<i128>],
        sizes: RangeInclusive<usize>,
        visit: VisitSubset,
    ) -> Result<(), Halt> {
        self.meter.spend(STEP + 4 * values.len())?;
        let mut sums = sums.iter().map(|sum| Span::new(*sum.start(), *sum.end())).collect_vec();
        let (least, most) = (*sizes.start(), values.len().min(*sizes.end()));
        if least == 0 && sums.iter().any(|sum| sum.contains(0)) {
            visit(&[])?;
        }
        let unit =
            values.iter().fold(0, |unit, &value| if unit == 1 { 1 } else { gcd(unit, value) });
        sums.retain(|sum| !sum.divided(unit.max(1)).is_empty());
        let list = SortedList::new(values);
        for size in least.max(1)..=most.min(Self::SHORT) {
            self.visit_short(&list, &sums, size, visit)?;
        }
        let items = Span::new(least.max(Self::SHORT + 1) as i128, most as i128);
        if items.is_empty() {
            return Ok(());
        }
        sums.iter().try_for_each(|&sum| self.visit_long(values, Goal { sum, items }, visit))
    }

    fn visit_short(
        &mut self,
        list: &SortedList,
        sums: &[Span],
        size: usize,
        visit: VisitSubset,
    ) -> Result<(), Halt> {
        let hull = |a: Span, b: Span| Span::new(a.least.min(b.least), a.most.max(b.most));
        let Some(hull) = sums.iter().copied().reduce(hull) else { return Ok(()) };
        let mut tabled = (size / 2).max(1);
        let table = loop {
            match list.table(size - tabled, tabled, hull) {
                Some(table) => break table,
                None => tabled -= 1,
            }
            self.meter.spend(MOST_ENTRIES * STEP / 8)?;
        };
        self.meter.spend(table.len() * STEP)?;
        let meter = &mut self.meter;
        for &sum in sums {
            list.extend(&mut Vec::new(), size - tabled, tabled, sum, &mut |chosen, rest| {
                meter.spend(STEP)?;
                let fitting = &table[table.partition_point(|entry| entry.0 < rest.least)..];
                for (_, largest) in fitting.iter().take_while(|entry| entry.0 <= rest.most) {
                    meter.spend(2)?;
                    if chosen.last().is_none_or(|&last| last < largest[0] as usize) {
                        meter.spend(STEP)?;
                        let largest = largest[..tabled].iter().map(|&at| at as usize);
                        visit(&chosen.iter().copied().chain(largest).collect_vec())?;
                    }
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    fn visit_long(&mut self, values: &[i128], goal: Goal, visit: VisitSubset) -> Result<(), Halt> {
        let pool = |&value| Pool { value, stock: 1, rows: Vec::new() };
        let Some(problem) = Problem::new(&values.iter().map(pool).collect_vec(), goal) else {
            return Ok(());
        };
        // A depth-first search may still find something where no method could finish.
        let plan = Plan::to_visit(&problem);
        let method =
            if plan.cost < self.meter.left() as f64 { plan.method } else { Method::DepthFirst };
        method.find(&problem, &mut self.meter, &mut |taken| {
            visit(&taken.iter().positions(|&count| count > 0).collect_vec())
        })
    }
}
