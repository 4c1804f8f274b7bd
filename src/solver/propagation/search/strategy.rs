//! Decisions in the order that a model asks for.

use super::branching::Branching;
use crate::solver::model::{FirstValue, Int, NextVariable, Phase};
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::store::{Literal, Store};

#[derive(Default)]
pub(super) struct Strategy {
    /// The variables of all phases in a row, each with its phase.
    variables: Vec<(Integer, usize)>,
    phases: Vec<(NextVariable, FirstValue)>,
    /// Levels, ascending, each with how many of the first variables were fixed there.
    progress: Vec<(u32, usize)>,
}

impl Strategy {
    pub(super) fn new(phases: &[Phase], integer: impl Fn(Int) -> Integer) -> Self {
        let of = |(place, phase): (usize, &Phase)| {
            Vec::from_iter(phase.variables.iter().map(|&int| (integer(int), place)))
        };
        Self {
            variables: phases.iter().enumerate().flat_map(of).collect(),
            phases: phases.iter().map(|phase| (phase.next_variable, phase.first_value)).collect(),
            progress: Vec::new(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.variables.is_empty()
    }

    /// Forgets what was fixed after the first `level` decisions.
    pub(super) fn reopen(&mut self, level: usize) {
        while self.progress.pop_if(|progress| progress.0 as usize > level).is_some() {}
    }

    /// `None` once its variables are fixed.
    pub(super) fn choose(&mut self, store: &mut Store, branching: &Branching) -> Option<Literal> {
        let known = self.progress.last().map_or(0, |progress| progress.1);
        let is_open = |entry: &&(Integer, usize)| entry.0.fixed(store).is_none();
        let fixed = known + self.variables[known..].iter().take_while(|it| !is_open(it)).count();
        self.progress.extend((fixed > known).then_some((store.level, fixed)));
        let &(first, phase) = self.variables.get(fixed)?;
        let own = self.variables[fixed..].iter().take_while(|entry| entry.1 == phase);
        let (next_variable, first_value) = self.phases[phase];
        let rank = |integer: Integer| match next_variable {
            NextVariable::InOrder => 0.0,
            NextVariable::FewestValues => integer.size(store) as f64,
            NextVariable::MostValues => -integer.size(store) as f64,
            NextVariable::Least => integer.least(store) as f64,
            NextVariable::Greatest => -integer.most(store) as f64,
            NextVariable::MostConflicts => {
                integer.size(store) as f64 / f64::from(branching.weight(integer, store))
            }
        };
        let ranked = own.filter(is_open).map(|entry| (rank(entry.0), entry.0));
        let chosen = match next_variable {
            NextVariable::InOrder => first,
            _ => ranked.min_by(|a, b| a.0.total_cmp(&b.0))?.1,
        };
        let [least, most] = chosen.bounds(store);
        let middle = least + (most - least) / 2;
        Some(match first_value {
            FirstValue::Least => chosen.at_most(least, store),
            FirstValue::Greatest => chosen.at_least(most, store),
            FirstValue::Middle => chosen.is(chosen.next_after(middle - 1, store)?, store),
            FirstValue::LowerHalf => chosen.at_most(middle, store),
            FirstValue::UpperHalf => chosen.at_least(middle + 1, store),
        })
    }
}
