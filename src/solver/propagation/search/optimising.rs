//! Ever better solutions. The search keeps what it has learnt, and looks near the best solution so far.

use super::{LearningSearch, Term};
use crate::base::budget::{Budget, Halt};
use crate::base::error::Error;
use crate::solver::model::{Model, Values};

/// Visits ever better solutions. If it ends without a halt, the last is a best one.
pub(crate) fn improve(
    model: &Model,
    budget: Budget,
    visit: &mut dyn FnMut(&Values) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let Some(mut best) = improve_first(model, None, budget, visit)? else { return Ok(()) };
    // Each further objective starts afresh, since the last search has ruled out the ties.
    let mut ties = (model.objectives.len() > 1).then(|| model.clone());
    while let Some(model) = ties.as_mut().filter(|model| model.objectives.len() > 1) {
        let settled = model.objectives.remove(0);
        model.require(settled.within(settled.distance(&best)));
        best = improve_first(model, Some(&best), budget, visit)?.unwrap_or(best);
    }
    Ok(())
}

/// The best solution by the first objective, unless none beats `known`.
fn improve_first(
    model: &Model,
    known: Option<&Values>,
    budget: Budget,
    visit: &mut dyn FnMut(&Values) -> Result<(), Halt>,
) -> Result<Option<Values>, Halt> {
    let mut search = LearningSearch::new(model, budget)?;
    let (mut best, mut step) = (None, 1i64);
    if let Some((cost, known)) = search.cost.zip(known) {
        let reached = i64::try_from(known.sum(&model.objectives[0].sum) - cost.1);
        search.demand(cost.0, reached.map_err(Error::fault)? - 1);
    }
    while search.find_next(budget)? {
        visit(best.insert(search.values()))?;
        let Some((cost, _)) = search.cost else { break };
        // Steps that double cross a wide range in few solutions, while each is found without a restart.
        step = if search.ambition.is_some() { step.saturating_mul(2) } else { 1 };
        let reached = cost.least(&search.network.store);
        search.branching.follow(&search.network.store);
        (search.is_guided, search.ambition) = (true, Some(reached.saturating_sub(step)));
        search.demand(cost, reached - 1);
    }
    Ok(best)
}

impl LearningSearch {
    /// Keeps `cost` at `most` or below from now on.
    fn demand(&mut self, cost: Term, most: i64) {
        self.backtrack(0);
        self.units.push(cost.at_most(most, &mut self.network.store));
        self.return_to_root();
    }
}
