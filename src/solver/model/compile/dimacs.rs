//! A compiled model as DIMACS, with comments for whoever gives it to another solver.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Compiled, Representation, Thresholds, compile_variables};
use crate::base::budget::{Budget, Halt};
use crate::base::text::printable;
use crate::solver::model::{Int, Model, Role};
use crate::solver::sat::{Cnf, Lit, write_commented_dimacs};

/// A comment for each run of clauses that state one rule, with the index of its first clause.
#[derive(Default)]
struct Comments {
    runs: Vec<(usize, String)>,
    clauses: usize,
}

impl Comments {
    /// Puts the clauses that `cnf` has gained under `comment`.
    fn cover(&mut self, cnf: &Cnf, comment: impl FnOnce() -> String) {
        let first = std::mem::replace(&mut self.clauses, cnf.clause_count());
        if first < self.clauses {
            let comment = printable(&comment());
            if self.runs.last().is_none_or(|(_, last)| *last != comment) {
                self.runs.push((first, comment));
            }
        }
    }
}

impl Model {
    fn compile_with_comments(&self, budget: Budget) -> Result<(Compiled, Comments), Halt> {
        let mut comments = Comments::default();
        let mut compiled = compile_variables(self, Thresholds::TUNED, |index, cnf| {
            let heading = self.last_heading(|heading| heading.variable <= index);
            let heading = heading.unwrap_or("each variable has exactly one value");
            comments.cover(cnf, || format!("rule: {heading}"));
        })?;
        for (index, (role, constraint)) in self.constraints.iter().enumerate() {
            compiled.enforce(Lit::TRUE, constraint, true, budget)?;
            compiled.state_connectivity(budget)?;
            let heading = self.last_heading(|heading| heading.constraint <= index);
            comments.cover(&compiled.cnf, || match (heading, role) {
                (Some(heading), Role::Clue(name)) => format!("rule: {heading} ({name})"),
                (None, Role::Clue(name)) => format!("clue: {name}"),
                _ => format!("rule: {}", heading.unwrap_or("the model's constraints hold")),
            });
        }
        Ok((compiled, comments))
    }

    /// The formula, after comments that say what the literals of `shown` mean, and their projection line.
    pub(crate) fn write_dimacs(
        &self,
        title: &str,
        shown: impl Iterator<Item = (String, Int)>,
        budget: Budget,
    ) -> Result<String, Halt> {
        let (compiled, comments) = self.compile_with_comments(budget)?;
        // Without `c t pmc`, model counters take no notice of `c p show`.
        let mut text = format!(
            "c {title}\nc t pmc\nc Count models on the `p show` variables only: the others are helpers.\n"
        );
        let mut projection = BTreeSet::new();
        for (name, variable) in shown {
            budget.check()?;
            for (lit, meaning) in compiled.meanings(variable) {
                if lit.variable() == 0 {
                    text += &format!("c always: {name} {meaning}\n");
                } else {
                    text += &format!("c literal {}: {name} {meaning}\n", lit.to_dimacs());
                    projection.insert(lit.variable());
                }
            }
        }
        text += &format!("c p show {}\n", projection.iter().chain(&[0]).join(" "));
        write_commented_dimacs(&compiled.cnf, &comments.runs, &mut text, budget).map(|()| text)
    }
}

impl Compiled {
    /// What each literal of `variable` says about it, such as `= 3`.
    fn meanings(&self, variable: Int) -> Vec<(Lit, String)> {
        match &self.variables[variable.index()] {
            Representation::OneHot(options) => options
                .iter()
                .map(|&(value, lit)| (lit, format!("= {}", value + variable.offset)))
                .collect(),
            Representation::Binary { least, bits } => {
                let least = least + variable.offset;
                let meaning = |place: usize| format!("adds {} to {least}", 1u64 << place);
                bits.iter().enumerate().map(|(place, &bit)| (bit, meaning(place))).collect()
            }
        }
    }
}
