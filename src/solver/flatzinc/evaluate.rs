//! What each relation means, by direct evaluation. It shares nothing with the translation but `Operator::apply`.

use itertools::Itertools;

use super::program::{Acceptor, Comparison, Item, Literal, Mapping, Operator, Relation, Truth};
use super::{Interval, Program, Var};
use crate::base::text::quoted;
use crate::base::union_find::UnionFind;
use crate::solver::model::fit_within;

/// The value of each variable.
pub(super) type Valuation<'a> = &'a dyn Fn(Var) -> i64;

impl Program {
    /// Names a declaration or a constraint that `values` break.
    pub(crate) fn check(&self, values: &[i64]) -> Result<(), String> {
        for (variable, value) in self.variables.iter().zip(values) {
            let is_listed =
                variable.values.as_ref().is_none_or(|all| all.binary_search(value).is_ok());
            if !is_listed || !variable.range.range().contains(value) {
                return Err(format!("{} cannot be {value}", quoted(&variable.name)));
            }
        }
        let broken = self.items.iter().find(|item| !item.holds(&|variable| values[variable]));
        broken.map_or(Ok(()), |item| Err(format!("{} does not hold", item.name())))
    }
}

impl Item {
    pub(super) fn holds(&self, value: Valuation) -> bool {
        match self.truth {
            Truth::Always => self.relation.holds(value),
            Truth::Reified(literal) => literal.is_true(value) == self.relation.holds(value),
            Truth::Implied(literal) => !literal.is_true(value) || self.relation.holds(value),
        }
    }
}

impl Literal {
    fn is_true(self, value: Valuation) -> bool {
        (value(self.variable) == 1) == self.is_positive
    }
}

impl Relation {
    pub(super) fn holds(&self, value: Valuation) -> bool {
        let all = |array: &[Var]| array.iter().map(|&variable| value(variable)).collect_vec();
        match self {
            Self::Linear(terms, comparison, constant) => {
                let term = |&(weight, variable)| i128::from(weight) * i128::from(value(variable));
                let (sum, constant) = (terms.iter().map(term).sum::<i128>(), i128::from(*constant));
                match comparison {
                    Comparison::Equal => sum == constant,
                    Comparison::Different => sum != constant,
                    Comparison::AtMost => sum <= constant,
                }
            }
            Self::Clause(literals) => literals.iter().any(|literal| literal.is_true(value)),
            Self::Odd(array) => all(array).iter().sum::<i64>() % 2 == 1,
            Self::Member(variable, set) => contains(set, value(*variable)),
            Self::Arithmetic { operator, operands, result } => {
                operator.apply(operands.map(value)) == Some(value(*result))
            }
            Self::Absolute { operand, result } => value(*operand).abs() == value(*result),
            Self::Extreme { is_greatest, array, result } => {
                let entries = all(array).into_iter();
                (if *is_greatest { entries.max() } else { entries.min() }) == Some(value(*result))
            }
            Self::Element { index, array, result } => {
                entry(array, value(*index) - 1).is_some_and(|entry| value(entry) == value(*result))
            }
            Self::AllDifferent(array) => all(array).iter().all_unique(),
            Self::Table(array, cells) => cells.chunks(array.len()).contains(&all(array)[..]),
            Self::Regular(line, acceptor) => acceptor.accepts(&all(line)),
            Self::Circuit(successors) => {
                let (start, length) = (successors.first, successors.images.len());
                let walk = std::iter::successors(Some(start), |&at| successors.image(at, value));
                let way_back = walk.skip(1).take(length).position(|at| at == start);
                length == 0 || (length > 1 && way_back == Some(length - 1))
            }
            Self::Inverse([a, b]) => [(a, b), (b, a)].iter().all(|(there, back)| {
                there.indices().range().all(|at| {
                    there.image(at, value).and_then(|image| back.image(image, value)) == Some(at)
                })
            }),
            Self::Cumulative { tasks, capacity } => {
                let tasks = tasks.iter().map(|task| task.map(|it| value(it).into())).collect_vec();
                fit_within(&tasks, value(*capacity).into())
            }
            Self::Disjunctive(tasks) => {
                let task = |&[start, duration]: &[Var; 2]| {
                    [value(start).into(), value(duration).into(), 1]
                };
                fit_within(&tasks.iter().map(task).collect_vec(), 1)
            }
            Self::Connected { nodes, edges } => {
                let mut groups = UnionFind::new(nodes.len());
                let is_on = |node: &usize| value(nodes[*node]) == 1;
                for (ends, _) in
                    edges.iter().filter(|edge| value(edge.1) == 1 && edge.0.iter().all(is_on))
                {
                    groups.join(ends[0], ends[1]);
                }
                (0..nodes.len()).filter(is_on).map(|node| groups.root(node)).all_equal()
            }
            Self::Cardinality(array, counts) => {
                let found = all(array).into_iter().counts();
                counts
                    .iter()
                    .all(|(wanted, count)| *found.get(wanted).unwrap_or(&0) as i64 == value(*count))
            }
        }
    }
}

impl Operator {
    /// `None` where it is undefined, or beyond 64 bits.
    pub(super) fn apply(self, [a, b]: [i64; 2]) -> Option<i64> {
        match self {
            Self::Times => a.checked_mul(b),
            Self::Quotient => a.checked_div(b),
            Self::Remainder => a.checked_rem(b),
            Self::Power if a.abs() == 1 => Some(if b % 2 == 0 { 1 } else { a }),
            // MiniZinc defines a negative power as 1 divided by the positive one.
            Self::Power if b < 0 => (a != 0).then_some(0),
            Self::Power => a.checked_pow(b.try_into().unwrap_or(u32::MAX)),
        }
    }
}

impl Acceptor {
    fn accepts(&self, line: &[i64]) -> bool {
        let step = |state: i64, &symbol: &i64| {
            let is_symbol = state > 0 && (1..=self.symbols).contains(&symbol);
            is_symbol.then(|| self.next[((state - 1) * self.symbols + symbol - 1) as usize])
        };
        line.iter()
            .try_fold(self.start, step)
            .is_some_and(|end| end > 0 && contains(&self.accepting, end))
    }
}

impl Mapping {
    fn image(&self, index: i64, value: Valuation) -> Option<i64> {
        entry(&self.images, index - self.first).map(value)
    }
}

pub(super) fn contains(set: &[Interval], value: i64) -> bool {
    set.iter().any(|part| part.range().contains(&value))
}

fn entry(array: &[Var], place: i64) -> Option<Var> {
    array.get(usize::try_from(place).ok()?).copied()
}
