//! Selections for several targets, each from what the earlier ones have left.

use super::Disjoint;
use crate::base::budget::{Budget, Halt};
use crate::base::ordering::Order;
use crate::puzzles::change::Change;
use crate::puzzles::change::native::Native;
use crate::solver::search::{Engine, Run, Visit};

/// Visits the selections for one target.
type Search<'a> = &'a dyn Fn(&Change, Visit) -> Result<(), Halt>;

impl Disjoint {
    pub(super) fn in_turn(&self, search: Search, budget: Budget, visit: Visit) -> Result<(), Halt> {
        // Otherwise a last target that nothing reaches would be tried again for every earlier selection.
        for part in &self.parts[1..] {
            match search(part, &mut |_| Err(Halt::Enough)) {
                Err(Halt::Enough) => {}
                end => return end,
            }
        }
        self.extend(&[], search, budget, visit)
    }

    fn extend(
        &self,
        earlier: &[u32],
        search: Search,
        budget: Budget,
        visit: Visit,
    ) -> Result<(), Halt> {
        budget.check()?;
        let Some(part) = self.parts.get(earlier.len() / self.pools()) else {
            return visit(earlier);
        };
        let mut rest = part.clone();
        for (index, taken) in earlier.iter().enumerate() {
            rest.pools[index % self.pools()].stock -= taken;
        }
        search(&rest, &mut |selection| {
            self.extend(&[earlier, selection].concat(), search, budget, visit)
        })
    }
}

pub(super) struct InTurn<'a>(pub(super) &'a Disjoint);

impl Engine for InTurn<'_> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.0.in_turn(&|part, visit| Native::new(part).list(run, visit), run.budget, visit)
    }

    /// The smallest target goes first, since it has the fewest selections to choose from.
    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let (parts, pools) = (&self.0.parts, self.0.pools());
        let size = |part: &Change| part.target.abs() as f64 / 10f64.powi(part.scale as i32);
        let mut order = Vec::from_iter(0..parts.len());
        order.order_by(|&a, &b| size(&parts[a]).total_cmp(&size(&parts[b])));
        let sorted = Disjoint { parts: order.iter().map(|&index| parts[index].clone()).collect() };
        let mut solution = vec![0; parts.len() * pools];
        sorted.in_turn(
            &|part, visit| Native::new(part).find(run, visit),
            run.budget,
            &mut |found| {
                for (&index, selection) in order.iter().zip(found.chunks(pools)) {
                    solution[index * pools..][..pools].copy_from_slice(selection);
                }
                visit(&solution)
            },
        )
    }
}
