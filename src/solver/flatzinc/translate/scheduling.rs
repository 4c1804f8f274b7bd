//! Tasks that share a resource, spelt out pair by pair.

use itertools::Itertools;

use super::Translation;
use crate::solver::flatzinc::program::Comparison;
use crate::solver::flatzinc::{Interval, Var};
use crate::solver::model::{Constraint, Sum};

impl Translation {
    /// That a task has ended by `moment`.
    fn ends_by(&self, [start, duration]: [Var; 2], moment: Var) -> Constraint {
        self.linear(&[(1, start), (1, duration), (-1, moment)], Comparison::AtMost, 0)
    }

    fn at_most(&self, variable: Var, most: i64) -> Constraint {
        self.linear(&[(1, variable)], Comparison::AtMost, most)
    }

    /// The load is greatest at some task's start.
    pub(super) fn cumulative(&mut self, tasks: &[[Var; 3]], capacity: Var) -> Constraint {
        let amounts = tasks.iter().map(|task| task[2]).chain([capacity]);
        let mut all = Constraint::all(amounts.map(|amount| !self.at_most(amount, -1)));
        for &[moment, ..] in tasks {
            let mut load = Sum::default();
            for &[start, duration, demand] in tasks {
                let has_begun = self.linear(&[(1, start), (-1, moment)], Comparison::AtMost, 0);
                let runs =
                    self.model.condition(has_begun & !self.ends_by([start, duration], moment));
                load = load
                    + match self.ranges[demand].fixed() {
                        Some(demand) => runs * demand,
                        None => {
                            let share = self.model.variable(
                                Interval::hull([self.ranges[demand], Interval::only(0)]).range(),
                            );
                            self.model.require(
                                runs.implies(share.equals(self.ints[demand]))
                                    & (!runs).implies(share.is(0)),
                            );
                            share.into()
                        }
                    };
            }
            all = all & load.at_most(self.ints[capacity]);
        }
        all
    }

    /// Where it `is_required`, one Boolean gives the order of two tasks that surely take time.
    pub(super) fn disjunctive(&mut self, tasks: &[[Var; 2]], is_required: bool) -> Constraint {
        let apart = |[&a, &b]: [&[Var; 2]; 2]| {
            let [before, after] = [self.ends_by(a, b[0]), self.ends_by(b, a[0])];
            if is_required && self.ranges[a[1]].least > 0 && self.ranges[b[1]].least > 0 {
                let is_first = self.model.variable(0..=1).is(1);
                return is_first.implies(before) & (!is_first).implies(after);
            }
            self.at_most(a[1], 0) | self.at_most(b[1], 0) | before | after
        };
        Constraint::all(tasks.iter().array_combinations().map(apart))
    }
}
