//! The questions that the engine answers: a few solutions, all of them in order, their number, and candidates.

use std::ops::RangeInclusive;

use super::mask::{Mask, at_least, at_most, is_single, numbers};
use super::search::LearningSearch;
use super::store::Literal;
use crate::base::budget::{Budget, Halt};
use crate::base::error::Result;
use crate::solver::model::Model;
use crate::solver::search::{Count, Engine, RangeSearch, Run, Shard, Solution, Visit, parallel};

/// `list` sorts the solutions of a part that has fewer than this, and splits any other.
const SORTED_AT_ONCE: usize = 64;
/// A count is split until it has this many parts, so that shards and threads get similar amounts of work.
const PARTS: usize = 1000;
/// A count that has found this many solutions starts again on every thread.
const COUNTED_ALONE: u64 = 10_000;

/// Each search starts afresh, so that no blocking clause affects a later one.
pub(crate) struct PropagatingEngine(Model);

impl PropagatingEngine {
    /// An error says what the engine cannot take.
    pub(crate) fn new(model: Model) -> Result<Self> {
        super::translate::check(&model)?;
        Ok(Self(model))
    }

    /// A search for a solution in which an answer variable is within a range. It keeps what it learns from
    /// one call to the next, and prefers values that no solution of its own has had.
    pub(crate) fn range_search<'a>(&self, budget: Budget<'a>) -> Result<RangeSearch<'a>, Halt> {
        let mut search = LearningSearch::new(&self.0, budget)?;
        let mut unseen = vec![Mask::MAX; search.answer.len()];
        Ok(Box::new(move |variable: usize, range: RangeInclusive<u32>| {
            let (var, base) = search.answer[variable];
            let [least, most] = [range.start(), range.end()].map(|&end| i64::from(end) - base);
            let wanted = Literal { var, values: at_least(least) & at_most(most) };
            search.assume(&[wanted]);
            search.prefer(&unseen);
            if !search.find_next(budget)? {
                search.remember(wanted.negated());
                return Ok(None);
            }
            for (unseen, &(var, _)) in unseen.iter_mut().zip(&search.answer) {
                *unseen &= !search.domains()[var];
            }
            Ok(Some(search.values().collect()))
        }))
    }

    /// Counts in parts, which depend on the model alone.
    fn count_parts(&self, run: Run, shard: Shard) -> Result<Count, Halt> {
        let parts =
            shard.select(split(&mut LearningSearch::new(&self.0, run.budget)?, run.budget)?);
        let (share, threads) = (1.0 / parts.len() as f64, run.threads.min(parts.len()));
        let queue = std::sync::Mutex::new(parts.into_iter());
        let take = || queue.lock().ok()?.next();
        let counts = parallel::on_threads(threads, || {
            Count::by_visiting(None, |visit| {
                let mut search = LearningSearch::new(&self.0, run.budget)?;
                while let Some(part) = take() {
                    search.assume(&part);
                    search.for_each_answer(run.budget, |_| visit(&[]))?;
                    run.progress.advance(share);
                }
                Ok(())
            })
        });
        let found = counts.iter().map(|count| &count.found).sum();
        Ok(Count { found, halt: counts.into_iter().find_map(|count| count.halt) })
    }
}

impl Engine for PropagatingEngine {
    /// Deciding the variables in their order can stay long in a dead end, so a free search looks into each
    /// part first.
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let mut search = LearningSearch::new(&self.0, run.budget)?;
        let mut pending = vec![Vec::new()];
        while let Some(part) = pending.pop() {
            let mut found: Vec<Solution> = Vec::new();
            search.assume(&part);
            let end = search.for_each_answer(run.budget, |search| {
                found.push(search.values().collect());
                if found.len() < SORTED_AT_ONCE { Ok(()) } else { Err(Halt::Enough) }
            });
            if end == Err(Halt::Enough) {
                pending.extend(subparts(&mut search, &part).into_iter().rev());
            } else {
                end?;
                found.sort_unstable();
                found.iter().try_for_each(|solution| visit(solution))?;
            }
        }
        Ok(())
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        LearningSearch::new(&self.0, run.budget)?
            .for_each_answer(run.budget, |search| visit(&Vec::from_iter(search.values())))
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        let count = Count::by_visiting(limit.or(Some(COUNTED_ALONE)), |visit| {
            LearningSearch::new(&self.0, run.budget)?.for_each_answer(run.budget, |_| visit(&[]))
        });
        if limit.is_some() || count.halt != Some(Halt::Enough) {
            return count;
        }
        let whole = self.count_share(run, Shard::WHOLE);
        Count { found: whole.found.max(count.found), ..whole }
    }

    fn count_share(&self, run: Run, shard: Shard) -> Count {
        let halted = |halt| Count { found: 0u8.into(), halt: Some(halt) };
        self.count_parts(run, shard).unwrap_or_else(halted)
    }
}

/// `part` with each value of the first answer variable that it leaves open, ascending.
fn subparts(search: &mut LearningSearch, part: &[Literal]) -> Vec<Vec<Literal>> {
    if !search.assume(part) {
        return Vec::new();
    }
    let domains = search.domains();
    let Some(&(var, _)) = search.answer.iter().find(|&&(var, _)| !is_single(domains[var])) else {
        return vec![part.to_vec()];
    };
    let with = |value: usize| [part, &[Literal { var, values: 1 << value }]].concat();
    numbers(domains[var]).map(with).collect()
}

/// Disjoint parts that hold every solution.
fn split(search: &mut LearningSearch, budget: Budget) -> Result<Vec<Vec<Literal>>, Halt> {
    let mut parts = vec![Vec::new()];
    while parts.len() < PARTS {
        let mut finer = Vec::new();
        for part in &parts {
            budget.check()?;
            finer.extend(subparts(search, part));
        }
        if finer == parts {
            break;
        }
        parts = finer;
    }
    Ok(parts)
}
