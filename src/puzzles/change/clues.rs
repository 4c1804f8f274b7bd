//! A table's clues, for `explain`: its target and its limit on items.

use itertools::Itertools;

use super::{Change, items};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::style::Styler;
use crate::base::text::listed;
use crate::kit::family::explaining::solutions_by_sat;
use crate::kit::family::{EngineName, Explained, Modelled, Puzzle, Solvable};
use crate::solver::diagnosis::{Clue, ClueSolver, Fact, Oracle, Query, Removal};
use crate::solver::search::{RangeSearch, Run, Solution, solve, up_to};

const TARGET: usize = 0;
const ITEMS: usize = 1;

/// SAT stalls on a real ledger, so each question goes to the chosen engine as a table of its own.
struct Tables<'a> {
    change: Change,
    engine: EngineName,
    run: Run<'a>,
}

impl Oracle for Tables<'_> {
    fn solutions(&mut self, Query { clues, facts, wanted }: Query) -> Result<Vec<Solution>, Halt> {
        let mut change = self.change.clone();
        if clues.iter().all(|version| version.clue != TARGET) {
            change.tolerance = change.target.abs() + change.reach(i128::abs);
        }
        if clues.iter().all(|version| version.clue != ITEMS) {
            change.question.items = 1..=u64::MAX;
        }
        if self.engine == EngineName::Sat {
            return solutions_by_sat(&change, facts, wanted, self.run);
        }
        // "Not this count" is fewer or more.
        let ranges = |fact: &Fact| match fact.is_equal {
            true => vec![(fact.variable, fact.value, fact.value + 1)],
            false => {
                vec![(fact.variable, 0, fact.value), (fact.variable, fact.value + 1, u32::MAX)]
            }
        };
        let mut found = Vec::new();
        for bounds in facts.iter().map(ranges).multi_cartesian_product() {
            if found.len() < wanted {
                found.extend(self.within(change.clone(), &bounds, wanted - found.len())?);
            }
        }
        Ok(found)
    }
}

impl Tables<'_> {
    /// Solutions in which each of some pools is taken from a least count to below another.
    fn within(
        &self,
        whole: Change,
        bounds: &[(usize, u32, u32)],
        wanted: usize,
    ) -> Result<Vec<Solution>, Halt> {
        let (mut rest, mut forced) = (whole.clone(), vec![0; whole.pools.len()]);
        for &(pool, least, beyond) in bounds {
            let Some(stock) = beyond.min(whole.pools[pool].stock + 1).checked_sub(least + 1) else {
                return Ok(Vec::new());
            };
            (forced[pool], rest.pools[pool].stock) = (least, stock);
        }
        let (least, most) = whole.question.items.clone().into_inner();
        let mut found = Vec::from_iter(whole.check(&forced).is_ok().then(|| forced.clone()));
        if most > items(&forced) {
            rest.target -= whole.total(&forced);
            rest.question.items = least.saturating_sub(items(&forced)).max(1)
                ..=if most == u64::MAX { most } else { most - items(&forced) };
            let additions = up_to(&*rest.engine(self.engine)?, self.run, wanted)?;
            found.extend(additions.iter().map(|added| {
                added.iter().zip(&forced).map(|(added, forced)| added + forced).collect()
            }));
        }
        found.truncate(wanted);
        Ok(found)
    }
}

impl Change {
    /// The sum of `part` of each pool's whole worth.
    fn reach(&self, part: impl Fn(i128) -> i128) -> i128 {
        self.pools.iter().map(|pool| part(pool.value * i128::from(pool.stock))).sum()
    }

    /// The same solutions, with `closest` and `fewest` turned into plain limits.
    fn settled(&self, engine: EngineName, run: Run) -> Result<Self, Halt> {
        let mut change = self.clone();
        if let Some(best) =
            if self.objective().is_some() { solve(&*self.engine(engine)?, run)? } else { None }
        {
            if self.question.is_closest {
                change.tolerance = (self.total(&best) - self.target).abs();
            }
            if self.question.is_fewest {
                change.question.items = items(&best)..=items(&best);
            }
        }
        (change.question.is_closest, change.question.is_fewest) = (false, false);
        Ok(change)
    }

    /// Asks the native engine for a solution with a pool's count in a range.
    pub(super) fn range_search<'a>(&self, run: Run<'a>) -> Result<RangeSearch<'a>, Halt> {
        let engine = EngineName::Native;
        let tables = Tables { change: self.settled(engine, run)?, engine, run };
        Ok(Box::new(move |pool, counts| {
            if *counts.start() > tables.change.pools[pool].stock {
                return Ok(None);
            }
            let bounds = [(pool, *counts.start(), counts.end().saturating_add(1))];
            Ok(tables.within(tables.change.clone(), &bounds, 1)?.pop())
        }))
    }

    pub(super) fn pool_name(&self, pool: usize) -> String {
        self.pools[pool].rows.iter().sorted().map(|&row| self.row_name(row)).join("/")
    }

    /// The selection nearest the target on one side of it: below for a `side` of -1, and above for 1.
    fn nearest(&self, side: i128, engine: EngineName, run: Run) -> Result<Option<Solution>, Halt> {
        let farthest = self.reach(|all| (all * side).max(0)) - self.target * side;
        let mut change = self.settled(engine, run)?;
        let (mut near, mut far, mut best) = (1, farthest, None);
        while near <= far {
            // A window with a whole-number centre has an even width. It starts narrow, since near misses are common.
            let half = ((far - near) / 4).min(near);
            (change.target, change.tolerance) = (self.target + side * (near + half), half);
            match solve(&*change.engine(engine)?, run)? {
                Some(found) => far = (self.total(best.insert(found)) - self.target) * side - 1,
                None => near += 2 * half + 1,
            }
        }
        Ok(best)
    }

    pub(super) fn clues<'a>(
        &'a self,
        engine: EngineName,
        run: Run<'a>,
    ) -> Result<ClueSolver<'a>, Halt> {
        let change = self.settled(engine, run)?;
        let clue = |name, removal| Clue { name, removal, changes: Vec::new() };
        let mut clues =
            vec![clue(format!("the target {}", self.question.target), Removal::Pointless)];
        if change.question.items != (1..=u64::MAX) {
            clues.push(clue("the limit on items".into(), Removal::Possible));
        }
        Ok(ClueSolver {
            clues,
            oracle: Box::new(Tables { change, engine, run }),
            budget: run.budget,
        })
    }
}

impl Explained for Change {
    fn clue_solver<'a>(&'a self, engine: EngineName, run: Run<'a>) -> Result<ClueSolver<'a>, Halt> {
        self.clues(engine, run)
    }

    fn describe(&self, Fact { variable, value, .. }: Fact) -> String {
        match (value, self.pools[variable].stock) {
            (0, _) => format!("without {}", self.pool_name(variable)),
            (_, 1) => format!("with {}", self.pool_name(variable)),
            _ => format!("with {value} of {}", self.pool_name(variable)),
        }
    }

    fn is_move(&self, fact: Fact) -> bool {
        fact.value > 0
    }

    fn draw_shared(&self, shared: &[Fact], _: Styler) -> String {
        let (never, always): (Vec<&Fact>, Vec<&Fact>) =
            shared.iter().partition(|fact| fact.value == 0);
        let taken = |fact: &Fact| {
            if fact.value == 1 {
                self.pool_name(fact.variable)
            } else {
                format!("{} × {}", fact.value, self.pool_name(fact.variable))
            }
        };
        let differing = (0..self.pools.len())
            .filter(|&pool| shared.binary_search_by_key(&pool, |fact| fact.variable).is_err());
        listed("In every match:", always.into_iter().map(taken))
            + &listed("In no match:", never.into_iter().map(|fact| self.pool_name(fact.variable)))
            + &listed("Differing:", differing.map(|pool| self.pool_name(pool)))
    }

    fn near_misses(&self, engine: EngineName, run: Run) -> Result<Vec<String>, Halt> {
        let mut sentences = Vec::new();
        for (side, word) in [(-1, "below"), (1, "above")] {
            sentences.extend(self.nearest(side, engine, run)?.map(|selection| {
                let (total, used) = (
                    self.total(&selection),
                    selection.iter().enumerate().filter(|(_, taken)| **taken > 0),
                );
                let names = used
                    .map(|(pool, &taken)| {
                        self.describe(Fact::is(pool, taken)).replacen("with ", "", 1)
                    })
                    .join(", ");
                format!(
                    "The nearest total {word} is {}, {}: {names}.",
                    self.amount(total),
                    self.miss(total)
                )
            }));
        }
        Ok(sentences)
    }
}
