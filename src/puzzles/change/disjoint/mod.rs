//! Several targets: a selection for each, which together take no more than the stock.
//!
//! A solution is the selections, one after another.

mod engine;
mod notation;

use itertools::Itertools;

use super::{Change, Question, Row, backtrack, frozen, stored};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::kit::family::{
    self, Advice, EngineName, Modelled, Pictured, Puzzle, Reading, Solvable, Target,
};
use crate::solver::model::{Model, Sum};
use crate::solver::search::{Engine, Run, Visit};

/// The search recurses once for each.
const MOST_TARGETS: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Disjoint {
    /// The same table and pools, with each target.
    parts: Vec<Change>,
}

impl Disjoint {
    pub(super) fn new(first: Change) -> Result<Self> {
        let further_targets = first.question.further_targets.clone();
        if first.objective().is_some() {
            bail!(
                "⟨closest⟩ and ⟨fewest⟩ take one ⟨target⟩; with several, use ⟨tolerance⟩ or ⟨items⟩"
            );
        } else if further_targets.len() >= MOST_TARGETS {
            bail!("there may be at most {MOST_TARGETS} targets; `match` takes a whole statement");
        }
        let mut parts = vec![first];
        for target in further_targets {
            let question = Question { target, ..parts[0].question.clone() };
            let mut part = Change::new(parts[0].rows.clone(), question)?;
            part.pools
                .iter_mut()
                .zip(&parts[0].pools)
                .for_each(|(own, first)| own.rows.clone_from(&first.rows));
            parts.push(Change { context: parts[0].context.clone(), ..part });
        }
        Ok(Self { parts })
    }

    fn pools(&self) -> usize {
        self.parts[0].pools.len()
    }

    /// Each selection, with the table that the earlier ones have left.
    fn selections<'a>(&self, solution: &'a [u32]) -> Vec<(Change, &'a [u32])> {
        let mut used = vec![0; self.pools()];
        let selection = |(part, selection): (&Change, &'a [u32])| {
            let rest = part.without(&used);
            used.iter_mut().zip(selection).for_each(|(used, taken)| *used += taken);
            (rest, selection)
        };
        self.parts.iter().zip(solution.chunks(self.pools())).map(selection).collect()
    }
}

impl Change {
    /// What is left once `used` is taken from each pool.
    fn without(&self, used: &[u32]) -> Self {
        let mut rest = self.clone();
        rest.pools.iter_mut().zip(used).for_each(|(pool, used)| pool.stock -= used);
        let by_row = self.by_row(used);
        rest.rows.iter_mut().zip(by_row).for_each(|(Row { stock, .. }, used)| *stock -= used);
        rest
    }
}

impl Modelled for Disjoint {
    fn model(&self) -> Result<Model> {
        let mut model = Model::default();
        let counts = self
            .parts
            .iter()
            .map(|part| frozen::select(&mut model, part, |pool| pool.stock))
            .collect_vec();
        for (index, pool) in self.parts[0].pools.iter().enumerate() {
            model.heading(|| {
                format!("the selections share the stock of {}", self.parts[0].pool_name(index))
            });
            model.require(
                Sum::of(counts.iter().map(|counts| counts[index])).within(0..=pool.stock.into()),
            );
        }
        model.is_descending = true;
        Ok(model.with_answer(counts.concat()))
    }

    fn check(&self, solution: &[u32]) -> Result<(), String> {
        let (first, pools) = (&self.parts[0], self.pools());
        if solution.len() != pools * self.parts.len() {
            return Err(format!(
                "the answer must have {} selections of {pools} rows",
                self.parts.len()
            ));
        }
        for (part, selection) in self.parts.iter().zip(solution.chunks(pools)) {
            let target = part.question.target;
            part.check(selection).map_err(|cause| format!("for the target {target}, {cause}"))?;
        }
        for (index, pool) in first.pools.iter().enumerate() {
            let taken: u64 = solution[index..].iter().step_by(pools).map(|&n| u64::from(n)).sum();
            if taken > pool.stock.into() {
                let (name, stock) = (first.pool_name(index), pool.stock);
                return Err(format!(
                    "the selections take {taken} of {name}, but the stock is {stock}"
                ));
            }
        }
        Ok(())
    }
}

impl Solvable for Disjoint {
    fn backtrack(&self, budget: Budget, visit: Visit) -> Result<(), Halt> {
        self.in_turn(&|part, visit| backtrack::backtrack(part, budget, visit), budget, visit)
    }

    fn native(&self) -> Result<Box<dyn Engine + '_>> {
        Ok(Box::new(engine::InTurn(self)))
    }

    fn suited_engine(&self, question: family::Question, position: usize) -> EngineName {
        self.parts[0].suited_engine(question, position)
    }
}

impl Reading for Disjoint {
    fn confirm_reading(&self, _: Option<Target>, run: Run) -> Result<(), Halt> {
        let first = &self.parts[0];
        first.other_reading.as_ref().map_or(Ok(()), |other| other.confirm(first, self, run))
    }

    fn warnings(&self) -> &[String] {
        self.parts[0].warnings()
    }
}

impl Puzzle for Disjoint {
    fn store(&self) -> Option<String> {
        Some(stored::store(&self.parts[0]))
    }

    fn reading(&self) -> Option<&dyn Reading> {
        Some(self)
    }

    fn advice(&self) -> Option<&dyn Advice> {
        Some(self)
    }
}

impl Pictured for Disjoint {
    fn picture(&self, _: Option<&[u32]>, _: Language) -> Result<family::Picture> {
        bail!("a picture shows one ⟨target⟩; for several, write text or a spreadsheet")
    }
}

#[cfg(test)]
impl Disjoint {
    pub(in crate::puzzles) fn random(rng: &mut impl rand::RngExt) -> Self {
        let mut first = Change::random(rng);
        let question = Question { is_closest: false, is_fewest: false, ..first.question };
        first.rows.truncate(4);
        first.rows.iter_mut().for_each(|row| row.stock = row.stock.min(3));
        let mut target = || first.rows[rng.random_range(0..first.rows.len())].value;
        let mut question =
            Question { target: target(), further_targets: vec![target(), target()], ..question };
        question.further_targets.truncate(rng.random_range(1..=2));
        Self::new(Change::new(first.rows, question).unwrap()).unwrap()
    }
}
