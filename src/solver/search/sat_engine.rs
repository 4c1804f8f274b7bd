//! The SAT engine: state a puzzle as a model, compile it, and enumerate its answers.

use super::blocking::{BlockingLoop, Choices, Picks};
use super::cubes::{self, Delivery};
use super::{Count, Engine, Run, Shard, Solution, Visit, compile_best};
use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::solver::model::{Compiled, Model};

/// Holds a function that builds the puzzle's model. Each search starts afresh, so that no blocking
/// clause affects a later one.
pub(crate) struct SatEngine<F>(pub(crate) F);

struct Formula {
    model: Model,
    compiled: Compiled,
    choices: Choices,
}

impl Formula {
    fn new(mut model: Model, run: Run) -> Result<Self, Halt> {
        let compiled = compile_best(&mut model, run)?;
        let choices = model.answer.iter().flat_map(|&variable| compiled.choices(variable));
        let mut choices: Choices = choices.collect();
        if model.is_descending {
            choices.iter_mut().for_each(|choice| choice.reverse());
        }
        Ok(Self { model, compiled, choices })
    }

    fn decode(&self, picks: &Picks) -> Solution {
        let mut truth = vec![false; self.compiled.cnf.variables() + 1];
        truth[0] = true;
        for (choice, &pick) in self.choices.iter().zip(picks) {
            let lit = choice[pick as usize];
            truth[lit.variable()] = lit.is_positive();
        }
        let value = |&variable| {
            self.compiled.value(variable, |lit| truth[lit.variable()] == lit.is_positive()) as u32
        };
        self.model.answer.iter().map(value).collect()
    }
}

impl<F: Fn() -> Result<Model>> Engine for SatEngine<F> {
    fn list(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.visit_cubes(Delivery::InOrder, run, visit)
    }

    fn find(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        let mut formula = Formula::new(self.0()?, run)?;
        let hunch = formula.model.hunch.map(|it| formula.compiled.literal(it));
        let mut search = BlockingLoop::new(&formula.compiled.cnf, &formula.choices, run)?;
        search.hunch = hunch;
        while let Some(picks) = search.next_answer()? {
            visit(&formula.decode(&picks))?;
        }
        Ok(())
    }

    fn count(&self, run: Run, limit: Option<u64>) -> Count {
        self.count_cubes(run, limit, Shard::WHOLE)
    }

    fn count_share(&self, run: Run, shard: Shard) -> Count {
        self.count_cubes(run, None, shard)
    }
}

impl<F: Fn() -> Result<Model>> SatEngine<F> {
    /// Visits every solution once, as soon as it is found. The order may depend on the number of threads.
    pub(crate) fn stream(&self, run: Run, visit: Visit) -> Result<(), Halt> {
        self.visit_cubes(Delivery::AsFound, run, visit)
    }

    fn visit_cubes(&self, delivery: Delivery, run: Run, visit: Visit) -> Result<(), Halt> {
        let formula = Formula::new(self.0()?, run)?;
        let visit = &mut |picks: &Picks| visit(&formula.decode(picks));
        let Formula { compiled, choices, .. } = &formula;
        cubes::enumerate(&compiled.cnf, choices, delivery, Shard::WHOLE, run, visit)
    }

    fn count_cubes(&self, run: Run, limit: Option<u64>, shard: Shard) -> Count {
        Count::by_visiting(limit, |visit| {
            let Formula { compiled, choices, .. } = Formula::new(self.0()?, run)?;
            cubes::enumerate(&compiled.cnf, &choices, Delivery::AsFound, shard, run, &mut |picks| {
                visit(picks)
            })
        })
    }
}
