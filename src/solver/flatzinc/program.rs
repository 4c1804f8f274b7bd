//! A FlatZinc program, with its many predicates reduced to a few relations.

use std::ops::Not;

use super::{Interval, Output};
use crate::base::text::quoted;
use crate::solver::model::Phase;

/// An index into a program's variables. A constant is a variable with one value, and a Boolean is 0 or 1.
pub(crate) type Var = usize;

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub(super) variables: Vec<Variable>,
    pub(super) items: Vec<Item>,
    pub(crate) outputs: Vec<Output>,
    pub(crate) objective: Option<Objective>,
    /// What its search annotations ask for.
    pub(super) phases: Vec<Phase<Var>>,
}

#[derive(Clone, Debug)]
pub(super) struct Variable {
    pub(super) name: String,
    pub(super) range: Interval,
    /// Ascending, if they were given as a list.
    pub(super) values: Option<Vec<i64>>,
    /// Whether MiniZinc made it up to stand for an expression.
    pub(super) is_introduced: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Objective {
    pub(crate) variable: Var,
    pub(crate) is_maximised: bool,
}

/// A constraint item.
#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) relation: Relation,
    pub(super) truth: Truth,
    pub(super) line: usize,
    /// Its name or its place in the MiniZinc model, if an annotation gives one.
    pub(super) source: Option<String>,
    /// Whether that place is one turn of a loop.
    pub(super) is_in_loop: bool,
    /// It is empty for a constraint that a declaration implies.
    pub(super) predicate: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal {
    pub(super) variable: Var,
    pub(super) is_positive: bool,
}

/// When a relation must hold.
#[derive(Clone, Copy, Debug)]
pub(super) enum Truth {
    Always,
    /// Exactly when the literal is true.
    Reified(Literal),
    /// At least when it is true.
    Implied(Literal),
}

#[derive(Clone, Debug)]
pub(super) enum Relation {
    /// Weights and their variables, whose sum is compared with the constant.
    Linear(Vec<(i64, Var)>, Comparison, i64),
    Clause(Vec<Literal>),
    /// An odd number of the Booleans is true.
    Odd(Vec<Var>),
    Member(Var, Vec<Interval>),
    Arithmetic {
        operator: Operator,
        operands: [Var; 2],
        result: Var,
    },
    Absolute {
        operand: Var,
        result: Var,
    },
    Extreme {
        is_greatest: bool,
        array: Vec<Var>,
        result: Var,
    },
    /// The index counts from 1.
    Element {
        index: Var,
        array: Vec<Var>,
        result: Var,
    },
    AllDifferent(Vec<Var>),
    /// The rows follow one another.
    Table(Vec<Var>, Vec<i64>),
    Regular(Vec<Var>, Box<Acceptor>),
    Circuit(Mapping),
    Inverse([Mapping; 2]),
    /// For each value, how many of the array have it.
    Cardinality(Vec<Var>, Vec<(i64, Var)>),
    /// Each task is a start, a duration and a demand.
    Cumulative {
        tasks: Vec<[Var; 3]>,
        capacity: Var,
    },
    /// Of starts and durations, no two that take time overlap.
    Disjunctive(Vec<[Var; 2]>),
    /// The true nodes are joined by the true edges. Each edge has the places of its ends.
    Connected {
        nodes: Vec<Var>,
        edges: Vec<([usize; 2], Var)>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    Different,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Times,
    /// It rounds towards 0.
    Quotient,
    Remainder,
    Power,
}

/// A deterministic automaton. States and symbols count from 1, and state 0 is failure.
#[derive(Clone, Debug)]
pub(super) struct Acceptor {
    pub(super) symbols: i64,
    /// A row of next states for each state.
    pub(super) next: Vec<i64>,
    pub(super) start: i64,
    pub(super) accepting: Vec<Interval>,
}

/// An array with the index of its first entry.
#[derive(Clone, Debug)]
pub(super) struct Mapping {
    pub(super) images: Vec<Var>,
    pub(super) first: i64,
}

impl Program {
    pub(crate) fn constraint_count(&self) -> usize {
        self.items.len()
    }
}

impl Mapping {
    pub(super) fn indices(&self) -> Interval {
        Interval { least: self.first, most: self.first + self.images.len() as i64 - 1 }
    }
}

impl From<Var> for Literal {
    fn from(variable: Var) -> Self {
        Self { variable, is_positive: true }
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_positive: !self.is_positive, ..self }
    }
}

impl Relation {
    pub(super) fn variables(&self) -> Vec<Var> {
        match self {
            Self::Linear(terms, ..) => terms.iter().map(|term| term.1).collect(),
            Self::Clause(literals) => literals.iter().map(|literal| literal.variable).collect(),
            Self::Member(variable, _) => vec![*variable],
            Self::Arithmetic { operands: [a, b], result, .. } => vec![*a, *b, *result],
            Self::Absolute { operand, result } => vec![*operand, *result],
            Self::Extreme { array, result, .. } => [array, &[*result][..]].concat(),
            Self::Element { index, array, result } => [array, &[*index, *result][..]].concat(),
            Self::Odd(all)
            | Self::AllDifferent(all)
            | Self::Table(all, _)
            | Self::Regular(all, _) => all.clone(),
            Self::Cumulative { tasks, capacity } => [tasks.as_flattened(), &[*capacity]].concat(),
            Self::Disjunctive(tasks) => tasks.concat(),
            Self::Connected { nodes, edges } => {
                nodes.iter().copied().chain(edges.iter().map(|edge| edge.1)).collect()
            }
            Self::Circuit(successors) => successors.images.clone(),
            Self::Inverse([a, b]) => [&a.images[..], &b.images].concat(),
            Self::Cardinality(array, counts) => {
                array.iter().copied().chain(counts.iter().map(|count| count.1)).collect()
            }
        }
    }
}

impl Item {
    pub(super) fn variables(&self) -> Vec<Var> {
        let mut variables = self.relation.variables();
        if let Truth::Reified(literal) | Truth::Implied(literal) = self.truth {
            variables.push(literal.variable);
        }
        variables
    }

    /// As a sentence would name it.
    pub(super) fn name(&self) -> String {
        let own = || format!("{} on line {}", quoted(&self.predicate), self.line);
        self.source.clone().unwrap_or_else(own)
    }
}

impl Objective {
    /// The values that beat `value`, or with `has_ties` at least equal it.
    pub(super) fn better_than(self, value: i64, has_ties: bool) -> Interval {
        let (value, margin) = (i128::from(value), i128::from(!has_ties));
        if self.is_maximised {
            Interval::from(value + margin)
        } else {
            Interval::up_to(value - margin)
        }
    }
}
