//! A compiled model as DIMACS, with comments for whoever gives it to another solver.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Compiled, Representation};
use crate::base::budget::{Budget, Halt};
use crate::solver::model::Int;
use crate::solver::sat::{Lit, write_dimacs};

impl Compiled {
    /// The formula, after comments that say what the literals of `shown` mean, and their projection line.
    pub(crate) fn dimacs(
        mut self,
        title: &str,
        shown: impl Iterator<Item = (String, Int)>,
        budget: Budget,
    ) -> Result<String, Halt> {
        self.state_connectivity(budget)?;
        // Without `c t pmc`, model counters take no notice of `c p show`.
        let mut text = format!(
            "c {title}\nc t pmc\nc Count models on the `p show` variables only: the others are helpers.\n"
        );
        let mut projection = BTreeSet::new();
        for (name, variable) in shown {
            budget.check()?;
            for (lit, meaning) in self.meanings(variable) {
                if lit.variable() == 0 {
                    text += &format!("c always: {name} {meaning}\n");
                } else {
                    text += &format!("c literal {}: {name} {meaning}\n", lit.to_dimacs());
                    projection.insert(lit.variable());
                }
            }
        }
        text += &format!("c p show {}\n", projection.iter().chain(&[0]).join(" "));
        write_dimacs(&self.cnf, &mut text, budget).map(|()| text)
    }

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
