//! A model together with what counts as its answer.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Objective, Run};
use crate::budget::Halt;
use crate::model::{Compiled, Int, Model, compile};
use crate::sat::write_dimacs;

/// A puzzle as a model.
#[derive(Clone, Debug, Default)]
pub(crate) struct Statement {
    pub(crate) model: Model,
    /// The variables whose values are the solution. They match the solutions one to one, and fit `u32`.
    pub(crate) answer: Vec<Int>,
    /// Only the best solutions count, by the first objective, then by the next.
    pub(crate) objectives: Vec<Objective>,
    pub(crate) is_descending: bool,
}

impl Statement {
    pub(crate) fn new(model: Model, answer: Vec<Int>) -> Self {
        Self { model, answer, ..Self::default() }
    }

    /// Turns the objectives into constraints, which takes a search, and compiles the model.
    pub(crate) fn compile(&mut self, run: Run) -> Result<Compiled, Halt> {
        for objective in std::mem::take(&mut self.objectives) {
            objective.settle(&mut self.model, run)?;
        }
        compile(&self.model, run.budget)
    }

    /// The formula, with comments that say what its answer variables mean, and their projection line.
    pub(crate) fn into_dimacs(
        mut self,
        title: &str,
        name: impl Fn(usize) -> String,
        run: Run,
    ) -> Result<String, Halt> {
        let compiled = self.compile(run)?;
        // Without `c t pmc`, model counters take no notice of `c p show`.
        let mut text = format!(
            "c {title}\nc t pmc\nc Count models on the `p show` variables only: the others are helpers.\n"
        );
        let mut shown = BTreeSet::new();
        for (index, &variable) in self.answer.iter().enumerate() {
            run.budget.check()?;
            let name = name(index);
            for (lit, meaning) in compiled.meanings(variable) {
                if lit.variable() == 0 {
                    text += &format!("c always: {name} {meaning}\n");
                } else {
                    text += &format!("c literal {}: {name} {meaning}\n", lit.to_dimacs());
                    shown.insert(lit.variable());
                }
            }
        }
        text += &format!("c p show {}\n", shown.iter().chain(&[0]).join(" "));
        write_dimacs(&compiled.cnf, &mut text, run.budget)?;
        Ok(text)
    }
}
