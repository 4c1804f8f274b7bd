//! Finds the variables that only stand for others. Both engines get the model without them.

use crate::solver::flatzinc::program::{Comparison, Item, Relation, Truth};
use crate::solver::flatzinc::{Bounds, Interval, Program, Var};

/// That a variable has a value, or that it has not.
#[derive(Clone, Copy)]
pub(super) struct Test {
    pub(super) variable: Var,
    pub(super) value: i64,
    pub(super) is_equal: bool,
}

pub(super) struct Simplification {
    /// For each variable, the first one that it differs from by a constant, and that constant.
    pub(super) originals: Vec<(Var, i64)>,
    /// For each original, the test that it is the truth of, if nothing needs it as a number.
    pub(super) tests: Vec<Option<Test>>,
    /// For each rule, whether the above say all that it does.
    pub(super) is_absorbed: Vec<bool>,
}

impl Program {
    pub(super) fn simplify(&self, bounds: &Bounds, rules: &[&Item]) -> Simplification {
        let mut found = Simplification {
            originals: (0..self.variables.len()).map(|it| (it, 0)).collect(),
            tests: vec![None; self.variables.len()],
            is_absorbed: Vec::new(),
        };
        found.is_absorbed =
            rules.iter().map(|rule| found.absorb_shift(rule, bounds).is_some()).collect();
        (0..self.variables.len()).for_each(|it| _ = found.original(it));

        // Only sums and clauses can take a test in place of a variable.
        let is_plain =
            |item: &&Item| matches!(item.relation, Relation::Linear(..) | Relation::Clause(_));
        let in_others =
            self.items.iter().filter(|it| !is_plain(it)).flat_map(|it| it.relation.variables());
        let searched = self.phases.iter().flat_map(|phase| phase.variables.iter().copied());
        let is_boolean =
            |it: Var| bounds.0[it] == Interval::new(0, 1) && self.variables[it].values.is_none();
        let unfit = (0..self.variables.len()).filter(|&it| !is_boolean(it));
        let mut is_number = vec![false; self.variables.len()];
        for it in in_others
            .chain(searched)
            .chain(unfit)
            .chain(self.shown())
            .chain(self.objective.map(|it| it.variable))
        {
            is_number[found.originals[it].0] = true;
        }
        for (at, rule) in rules.iter().enumerate() {
            found.is_absorbed[at] |= found.absorb_test(rule, bounds, &mut is_number).is_some();
        }
        found
    }
}

impl Simplification {
    fn original(&mut self, variable: Var) -> (Var, i64) {
        let (mut at, mut total) = (variable, 0);
        while let (parent, shift) = self.originals[at]
            && parent != at
        {
            // Skipping a step each time keeps the paths short.
            let (above, more) = self.originals[parent];
            self.originals[at] = (above, shift + more);
            (at, total) = (above, total + shift + more);
        }
        self.originals[variable] = (at, total);
        (at, total)
    }

    /// Takes a rule such as `bool2int`, or `a = b + 3`.
    fn absorb_shift(&mut self, rule: &Item, bounds: &Bounds) -> Option<()> {
        let (Relation::Linear(terms, Comparison::Equal, shift), Truth::Always) =
            (&rule.relation, rule.truth)
        else {
            return None;
        };
        let ([(1, a), (-1, b)] | [(-1, b), (1, a)]) = terms[..] else { return None };
        // With equal ranges, no sum of shifts can overflow.
        let [own, other] = [a, b].map(|it| bounds.0[it]);
        ([own.least - other.least, own.most - other.most] == [*shift; 2]).then_some(())?;
        let [(a, a_shift), (b, b_shift)] = [a, b].map(|it| self.original(it));
        let shift = b_shift + shift - a_shift;
        self.originals[a.max(b)] = (a.min(b), if a > b { shift } else { -shift });
        Some(())
    }

    /// Takes a rule such as `int_eq_reif(x, 3, b)`, or `bool_not`.
    fn absorb_test(&mut self, rule: &Item, bounds: &Bounds, is_number: &mut [bool]) -> Option<()> {
        let Relation::Linear(terms, comparison, constant) = &rule.relation else { return None };
        let is_bit = |it: Var| bounds.0[it] == Interval::new(0, 1);
        let (boolean, test) = match (&terms[..], comparison, rule.truth) {
            (&[(1, a), (-1, b)], Comparison::Different, Truth::Always)
                if *constant == 0 && is_bit(a) && is_bit(b) =>
            {
                (a.max(b), Test { variable: a.min(b), value: 0, is_equal: true })
            }
            (
                &[(1, a), (-1, b)],
                Comparison::Equal | Comparison::Different,
                Truth::Reified(literal),
            ) => {
                let (variable, value) = match [a, b].map(|it| bounds.0[it].fixed()) {
                    [None, Some(value)] => (a, value + constant),
                    [Some(value), None] => (b, value - constant),
                    _ => return None,
                };
                let is_equal = (*comparison == Comparison::Equal) == literal.is_positive;
                (literal.variable, Test { variable, value, is_equal })
            }
            _ => return None,
        };
        let (boolean, tested) = (self.originals[boolean].0, self.originals[test.variable].0);
        (!is_number[boolean] && self.tests[boolean].is_none() && boolean != tested).then_some(())?;
        self.tests[boolean] = Some(match (self.tests[tested], test.value) {
            (None, _) => test,
            (Some(inner), 0 | 1) => {
                Test { is_equal: inner.is_equal == (test.is_equal == (test.value == 1)), ..inner }
            }
            _ => return None,
        });
        is_number[tested] |= self.tests[tested].is_none();
        Some(())
    }
}
