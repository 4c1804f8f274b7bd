//! What can be required of a model's variables.

use std::ops::{BitAnd, BitOr, Not, RangeInclusive};
use std::sync::Arc;

use super::{Automaton, Bool, Global, Graph, Int, Model, Sieve, Sum};
use crate::base::budget::checkpoint;
use crate::base::limits;

/// What a short vector costs beside its contents.
const ALLOCATION_BYTES: usize = 40;

/// Something that solutions must obey. Besides the functions here, a [`Sum`] or an [`Int`] makes one
/// by comparison, and a [`Bool`] is one. `&`, `|` and `!` combine any constraints.
///
/// ```
/// # use puzzlesat::{Constraint, Count, Model};
/// // Eight queens: a column for each row.
/// let mut model = Model::new();
/// let columns = model.ints("column", 8, 1..=8);
/// for slope in [-1, 0, 1] {
///     let lines = columns.iter().zip(0..).map(|(column, row)| column.plus(slope * row));
///     model.require(Constraint::all_different(lines));
/// }
/// assert_eq!(model.count()?, Count::Exactly(92));
///
/// // The first queen is in a corner, or to the left of the last.
/// model.require(columns[0].is(1) | columns[0].is(8) | columns[0].less_than(columns[7]));
/// assert_eq!(model.count()?, Count::Exactly(50));
/// # Ok::<(), puzzlesat::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a constraint does nothing until a model requires it"]
pub struct Constraint {
    pub(crate) node: Node,
    /// The levels of `All`, `Any` and `Not` in it.
    depth: u32,
    /// About what it takes in memory.
    pub(crate) bytes: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Node {
    Clause(Vec<Bool>),
    AllDifferent(Vec<Int>),
    Linear(Sum, RangeInclusive<i128>),
    Table(Vec<Int>, Vec<Vec<i64>>),
    /// `value` is `array[index]`, where the index counts from 0.
    Element {
        array: Vec<Sum>,
        index: Int,
        value: Int,
    },
    /// `value` is the greatest of `array`.
    Max {
        array: Vec<Sum>,
        value: Sum,
    },
    /// The automaton accepts the values of the line.
    Accepted(Vec<Int>, Automaton),
    Sieved(Vec<Int>, Sieve),
    Connected(Arc<Graph>),
    Global(Box<Global>),
    All(Vec<Constraint>),
    Any(Vec<Constraint>),
    Not(Box<Constraint>),
    /// Replaces a tree so deep that walking it could overflow the stack. Validation refuses it.
    TooDeep,
}

impl Constraint {
    /// At least one of `conditions` is true. [`Self::any_of`] takes any constraints.
    pub fn any(conditions: impl IntoIterator<Item = Bool>) -> Self {
        Node::Clause(conditions.into_iter().collect()).into()
    }

    /// At least one of `constraints` holds.
    pub fn any_of(constraints: impl IntoIterator<Item = impl Into<Constraint>>) -> Self {
        constraints.into_iter().fold(Node::Any(Vec::new()).into(), BitOr::bitor)
    }

    /// Each of `constraints` holds. This makes one clue of several constraints.
    pub fn all(constraints: impl IntoIterator<Item = impl Into<Constraint>>) -> Self {
        constraints.into_iter().fold(Node::All(Vec::new()).into(), BitAnd::bitand)
    }

    /// No two of `variables` are equal.
    pub fn all_different(variables: impl IntoIterator<Item = Int>) -> Self {
        Node::AllDifferent(variables.into_iter().collect()).into()
    }

    /// The values of `variables`, in order, are one of `rows`. Any relation on a few small
    /// variables can be stated so, such as a product.
    pub fn table(
        variables: impl IntoIterator<Item = Int>,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = i64>>,
    ) -> Self {
        let rows = rows.into_iter().map(Vec::from_iter).collect();
        Node::Table(variables.into_iter().collect(), rows).into()
    }

    /// The constraint that `consequence` holds whenever this does.
    pub fn implies(self, consequence: impl Into<Constraint>) -> Self {
        !self | consequence
    }

    /// Its conditions, if it is a plain [`Self::any`].
    pub(crate) fn as_clause(&self) -> Option<&[Bool]> {
        if let Node::Clause(conditions) = &self.node { Some(conditions) } else { None }
    }

    /// Calls `visit` on each part that is not itself an and, an or or a not.
    pub(crate) fn for_each_leaf<'a>(&'a self, visit: &mut dyn FnMut(&'a Node)) {
        match &self.node {
            Node::All(parts) | Node::Any(parts) => {
                parts.iter().for_each(|part| part.for_each_leaf(visit));
            }
            Node::Not(inner) => inner.for_each_leaf(visit),
            leaf => visit(leaf),
        }
    }

    /// `inner_bytes` are those of its parts.
    fn nested(node: Node, depth: u32, inner_bytes: u32) -> Self {
        Model::check_memory(inner_bytes as usize);
        match depth as usize > limits::MODEL_DEPTH {
            true => Node::TooDeep.into(),
            false => Self { node, depth, bytes: inner_bytes },
        }
    }

    /// A chain of one connective stays flat, however long it grows.
    fn joined(self, other: Self, is_and: bool) -> Self {
        let bytes = self.bytes.saturating_add(other.bytes);
        let [(mut parts, left), (more, right)] = [self, other].map(|side| match side.node {
            Node::All(parts) if is_and => (parts, side.depth),
            Node::Any(parts) if !is_and => (parts, side.depth),
            _ => {
                let depth = side.depth + 1;
                (vec![side], depth)
            }
        });
        parts.extend(more);
        Self::nested(
            if is_and { Node::All(parts) } else { Node::Any(parts) },
            left.max(right),
            bytes,
        )
    }
}

impl Node {
    /// The sums of a leaf.
    pub(super) fn sums(&self) -> Vec<&Sum> {
        match self {
            Self::Linear(sum, _) => vec![sum],
            Self::Element { array, .. } => array.iter().collect(),
            Self::Max { array, value } => array.iter().chain([value]).collect(),
            _ => Vec::new(),
        }
    }

    /// The variables of a leaf, including those in its sums.
    pub(crate) fn variables(&self) -> Vec<Int> {
        let own = match self {
            Self::Clause(conditions) => conditions.iter().map(|each| each.variable).collect(),
            Self::AllDifferent(variables)
            | Self::Table(variables, _)
            | Self::Sieved(variables, _)
            | Self::Accepted(variables, _) => variables.clone(),
            Self::Connected(graph) => graph.conditions().map(|each| each.variable).collect(),
            Self::Global(global) => global.variables(),
            Self::Element { index, value, .. } => vec![*index, *value],
            _ => Vec::new(),
        };
        own.into_iter().chain(self.sums().into_iter().flat_map(Sum::variables)).collect()
    }
}

impl From<Node> for Constraint {
    fn from(node: Node) -> Self {
        let sums = |sums: &[Sum]| {
            sums.iter().map(|sum| size_of::<Sum>() + size_of_val(&sum.terms[..])).sum()
        };
        let held: usize = match &node {
            Node::Clause(conditions) => size_of_val(&conditions[..]),
            Node::AllDifferent(all) | Node::Accepted(all, _) | Node::Sieved(all, _) => {
                size_of_val(&all[..])
            }
            Node::Linear(sum, _) => sums(std::slice::from_ref(sum)),
            Node::Table(all, rows) => rows.len() * (ALLOCATION_BYTES + 8 * all.len()),
            Node::Element { array, .. } | Node::Max { array, .. } => sums(array),
            Node::Connected(graph) => graph.vertices.len() * 2 * ALLOCATION_BYTES,
            Node::Global(global) => size_of_val(&global.variables()[..]),
            Node::All(_) | Node::Any(_) | Node::Not(_) | Node::TooDeep => 0,
        };
        checkpoint(1 + held / 8);
        let bytes = size_of::<Self>() + ALLOCATION_BYTES + held;
        Self { node, depth: 0, bytes: bytes.try_into().unwrap_or(u32::MAX) }
    }
}

impl From<Bool> for Constraint {
    fn from(condition: Bool) -> Self {
        Self::any([condition])
    }
}

impl Not for Constraint {
    type Output = Self;

    fn not(self) -> Self {
        let (depth, bytes) = (self.depth + 1, self.bytes.saturating_add(size_of::<Self>() as u32));
        Self::nested(Node::Not(Box::new(self)), depth, bytes)
    }
}

macro_rules! connectives {
    ($($operand:ty),*) => {$(
        impl<T: Into<Constraint>> BitAnd<T> for $operand {
            type Output = Constraint;

            fn bitand(self, other: T) -> Constraint {
                Constraint::joined(self.into(), other.into(), true)
            }
        }

        impl<T: Into<Constraint>> BitOr<T> for $operand {
            type Output = Constraint;

            fn bitor(self, other: T) -> Constraint {
                Constraint::joined(self.into(), other.into(), false)
            }
        }
    )*};
}
connectives!(Constraint, Bool);
