//! What each constraint means, by direct evaluation. It shares nothing with the encodings, which are
//! tested against it.

use itertools::Itertools;

use super::constraint::Node;
use super::sum::Factor;
use super::{Bool, Constraint, Graph, Int, Model, Sum};

/// A value for each variable of a model.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Values(pub(crate) Vec<i64>);

impl Values {
    pub(crate) fn int(&self, variable: Int) -> i128 {
        i128::from(self.0[variable.index()]) + i128::from(variable.offset)
    }

    pub(crate) fn bool(&self, condition: Bool) -> bool {
        (self.int(condition.variable) == condition.value.into()) == condition.is_equal
    }

    pub(crate) fn sum(&self, sum: &Sum) -> i128 {
        let value = |factor| match factor {
            Factor::One => 1,
            Factor::Int(variable) => self.int(variable),
            Factor::Bool(condition) => self.bool(condition).into(),
        };
        sum.terms.iter().map(|&(weight, factor)| weight * value(factor)).sum()
    }

    /// The values of a model's answer variables.
    pub(crate) fn of(&self, answer: &[Int]) -> Vec<u32> {
        answer.iter().map(|&variable| self.int(variable) as u32).collect()
    }

    pub(crate) fn satisfy(&self, constraint: &Constraint) -> bool {
        match &constraint.node {
            Node::Clause(conditions) => conditions.iter().any(|&condition| self.bool(condition)),
            Node::AllDifferent(variables) => {
                variables.iter().map(|&variable| self.int(variable)).all_unique()
            }
            Node::Linear(sum, range) => range.contains(&self.sum(sum)),
            Node::Table(variables, rows) => rows.iter().any(|row| {
                variables.iter().zip(row).all(|(variable, &value)| self.bool(variable.is(value)))
            }),
            Node::Element { array, index, value } => {
                let entry = usize::try_from(self.int(*index)).ok().and_then(|at| array.get(at));
                entry.is_some_and(|entry| self.sum(entry) == self.int(*value))
            }
            Node::Max { array, value } => {
                array.iter().map(|entry| self.sum(entry)).max() == Some(self.sum(value))
            }
            Node::Sieved(variables, sieve) => {
                sieve.sift(&mut variables.iter().map(|&each| 1 << self.int(each)).collect_vec())
            }
            Node::Accepted(line, automaton) => {
                automaton.accepts(line.iter().map(|&variable| self.int(variable) as i64))
            }
            Node::Connected(graph) => self.connect(graph),
            Node::Global(global) => global.holds(self),
            Node::All(parts) => parts.iter().all(|part| self.satisfy(part)),
            Node::Any(parts) => parts.iter().any(|part| self.satisfy(part)),
            Node::Not(inner) => !self.satisfy(inner),
            Node::TooDeep => false,
        }
    }

    fn connect(&self, graph: &Graph) -> bool {
        let is_member = |conditions: &Vec<Bool>| conditions.iter().any(|&each| self.bool(each));
        let mut is_unvisited = graph.vertices.iter().map(is_member).collect_vec();
        let members = is_unvisited.iter().positions(|&is_member| is_member).collect_vec();
        let mut neighbours = vec![Vec::new(); graph.vertices.len()];
        for edge in graph.edges.iter().filter(|edge| edge.condition.is_none_or(|on| self.bool(on)))
        {
            neighbours[edge.ends[0]].push(edge.ends[1]);
            neighbours[edge.ends[1]].push(edge.ends[0]);
        }
        let mut pending = Vec::from_iter(members.first().copied());
        while let Some(vertex) = pending.pop() {
            if std::mem::take(&mut is_unvisited[vertex]) {
                pending.extend(&neighbours[vertex]);
            }
        }
        graph.size.contains(&members.len()) && !is_unvisited.contains(&true)
    }
}

impl Model {
    pub(crate) fn is_satisfied_by(&self, values: &Values) -> bool {
        self.variables
            .iter()
            .zip(&values.0)
            .all(|(variable, &value)| variable.domain.contains(value))
            && self.constraints.iter().all(|(_, constraint)| values.satisfy(constraint))
    }
}
