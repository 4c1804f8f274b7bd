//! The reference: take as many of each pool as there are, then one fewer, and so on.

use std::cell::Cell;

use super::{Change, items};
use crate::base::budget::{Budget, Halt};
use crate::base::error::bail;
use crate::base::limits;
use crate::solver::search::Visit;

pub(super) fn backtrack(change: &Change, budget: Budget, visit: Visit) -> Result<(), Halt> {
    if change.pools.len() > limits::BACKTRACK_DEPTH {
        bail!("the backtracking engine takes tables of up to {} rows", limits::BACKTRACK_DEPTH);
    }
    let mut reach = vec![(0, 0)];
    for pool in change.pools.iter().rev() {
        let ((least, most), all) = (reach[reach.len() - 1], pool.value * i128::from(pool.stock));
        reach.push((least + all.min(0), most + all.max(0)));
    }
    reach.reverse();
    let walk = Walk {
        change,
        budget,
        reach,
        distance: change.tolerance.into(),
        most_items: (*change.question.items.end()).into(),
    };
    // Each selection that is seen tightens the bound, so a whole walk leaves it at the best.
    if change.question.is_closest {
        walk.extend(&mut Vec::new(), 0, 0, &mut |taken| {
            walk.distance.set((change.total(taken) - change.target).abs());
            Ok(())
        })?;
    }
    if change.question.is_fewest {
        walk.extend(&mut Vec::new(), 0, 0, &mut |taken| {
            walk.most_items.set(items(taken));
            Ok(())
        })?;
    }
    walk.extend(&mut Vec::new(), 0, 0, visit)
}

struct Walk<'a> {
    change: &'a Change,
    budget: Budget<'a>,
    /// The least and the most that the pools from each one on can add.
    reach: Vec<(i128, i128)>,
    distance: Cell<i128>,
    most_items: Cell<u64>,
}

impl Walk<'_> {
    fn extend(
        &self,
        taken: &mut Vec<u32>,
        total: i128,
        items: u64,
        visit: Visit,
    ) -> Result<(), Halt> {
        self.budget.check()?;
        let ((least, most), missing) = (self.reach[taken.len()], self.change.target - total);
        if least - missing > self.distance.get()
            || missing - most > self.distance.get()
            || items > self.most_items.get()
        {
            return Ok(());
        }
        let Some(pool) = self.change.pools.get(taken.len()) else {
            return if items >= *self.change.question.items.start() {
                visit(taken)
            } else {
                Ok(())
            };
        };
        for count in (0..=pool.stock).rev() {
            taken.push(count);
            self.extend(
                taken,
                total + pool.value * i128::from(count),
                items + u64::from(count),
                visit,
            )?;
            taken.pop();
        }
        Ok(())
    }
}
