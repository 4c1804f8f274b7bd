//! The questions that the engine answers: a few solutions, all of them in order, their number, and candidates.

use std::ops::RangeInclusive;

use super::mask::{Mask, WIDTH};
use super::search::{Assumption, LearningSearch};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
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
        if !model.objectives.is_empty() || model.is_descending {
            bail!("the native engine does not rank answers; use ⟨engine⟩ sat");
        }
        Ok(Self(model))
    }

    /// A search for a solution in which an answer variable is within a range. It keeps what it learns from
    /// one call to the next, and prefers values that no solution of its own has had.
    pub(crate) fn range_search<'a>(&self, budget: Budget<'a>) -> Result<RangeSearch<'a>, Halt> {
        let mut search = LearningSearch::new(&self.0, budget)?;
        let mut unseen = vec![Mask::MAX; search.answer.len()];
        Ok(Box::new(move |variable: usize, range: RangeInclusive<u32>| {
            let wanted = (variable, [*range.start(), *range.end()].map(i64::from));
            search.assume(&[wanted])?;
            search.prefer(&unseen);
            if !search.find_next(budget)? {
                search.refute(wanted);
                return Ok(None);
            }
            for (unseen, integer) in unseen.iter_mut().zip(&search.answer) {
                *unseen &= !search.network.store.domains[integer.var];
            }
            Ok(Some(search.solution()))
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
                    search.assume(&part)?;
                    count_answers(&mut search, run.budget, visit)?;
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
            search.assume(&part)?;
            while found.len() < SORTED_AT_ONCE && search.next_answer(run.budget)? {
                found.push(search.solution());
            }
            if found.len() == SORTED_AT_ONCE {
                pending.extend(subparts(&mut search, &part)?.into_iter().rev());
            } else {
                found.sort_unstable();
                found.iter().try_for_each(|solution| visit(solution))?;
            }
        }
        Ok(())
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let mut search = LearningSearch::new(&self.0, run.budget)?;
        while search.next_answer(run.budget)? {
            visit(&search.solution())?;
        }
        Ok(())
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        let count = Count::by_visiting(limit.or(Some(COUNTED_ALONE)), |visit| {
            count_answers(&mut LearningSearch::new(&self.0, run.budget)?, run.budget, visit)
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

fn count_answers(search: &mut LearningSearch, budget: Budget, visit: Visit) -> Result<(), Halt> {
    while search.next_answer(budget)? {
        visit(&[])?;
    }
    Ok(())
}

/// `part` with each value of the first answer variable that it leaves open, ascending, or with each half of a wide range.
fn subparts(
    search: &mut LearningSearch,
    part: &[Assumption],
) -> Result<Vec<Vec<Assumption>>, Halt> {
    if !search.assume(part)? {
        return Ok(Vec::new());
    }
    let store = &search.network.store;
    let Some(place) = search.answer.iter().position(|it| it.fixed(store).is_none()) else {
        return Ok(vec![part.to_vec()]);
    };
    let with = |range| [part, &[(place, range)]].concat();
    let [least, most] = search.answer[place].bounds(store);
    let middle = least.midpoint(most);
    Ok(match most - least < WIDTH as i64 {
        true => search.answer[place].values(store).map(|value| with([value, value])).collect(),
        false => vec![with([least, middle]), with([middle + 1, most])],
    })
}

/// Disjoint parts that hold every solution.
fn split(search: &mut LearningSearch, budget: Budget) -> Result<Vec<Vec<Assumption>>, Halt> {
    let mut parts = vec![Vec::new()];
    while parts.len() < PARTS {
        let mut finer = Vec::new();
        for part in &parts {
            budget.check()?;
            finer.extend(subparts(search, part)?);
        }
        if finer == parts {
            break;
        }
        parts = finer;
    }
    Ok(parts)
}
