//! Tables and automata.

use super::{Guard, Translation};
use crate::base::error::Result;
use crate::solver::model::{Automaton, Int};
use crate::solver::propagation::mask::{Mask, WIDTH, least, only};
use crate::solver::propagation::propagators::{Diagram, Edge, Relation};
use crate::solver::propagation::store::{Literal, Var};

impl Translation {
    pub(super) fn require_table(&mut self, variables: &[Int], rows: &[Vec<i64>], guard: Guard) {
        if !self.are_small(variables) {
            let columns = Vec::from_iter(variables.iter().map(|&int| self.integer(int)));
            return self.require_rows(&columns, rows, guard);
        }
        let vars = Vec::from_iter(variables.iter().map(|variable| variable.index()));
        let bit = |row: &[i64], at: usize| self.bit(variables[at], row[at]);
        let rows = rows.iter().filter(|row| (0..vars.len()).all(|at| bit(row, at) != 0));
        match vars[..] {
            [var] => {
                let values = rows.fold(0, |values, row| values | bit(row, 0));
                self.require_any(vec![Literal { var, values }], guard);
            }
            [first, second] if first != second => {
                let mut partners = [0; WIDTH];
                rows.for_each(|row| partners[least(bit(row, 0)) as usize] |= bit(row, 1));
                let relation =
                    Relation::new([first, second], self.domains()[first], |at| partners[at]);
                self.require_relation(relation, guard);
            }
            _ => {
                // The rows make a tree, in which those that start alike share their first nodes.
                let mut rows = Vec::from_iter(rows);
                rows.sort_unstable();
                let mut layers: Vec<Vec<Vec<Edge>>> = vec![Vec::new(); vars.len() + 1];
                layers[0].push(Vec::new());
                for (index, row) in rows.iter().enumerate() {
                    let is_shared = |&at: &usize| index > 0 && rows[index - 1][at] == row[at];
                    for at in (0..vars.len()).skip_while(is_shared) {
                        let edge = Edge { values: bit(row, at), to: layers[at + 1].len() };
                        layers[at].last_mut().into_iter().for_each(|node| node.push(edge));
                        layers[at + 1].push(Vec::new());
                    }
                }
                let is_final = vec![!rows.is_empty(); layers.pop().map_or(0, |ends| ends.len())];
                self.require_diagram(vars, layers, &is_final, guard);
            }
        }
    }

    pub(super) fn require_path(
        &mut self,
        line: &[Int],
        automaton: &Automaton,
        guard: Guard,
    ) -> Result<()> {
        if !self.are_small(line) {
            self.require_states(line, automaton, guard);
            return Ok(());
        }
        let transitions = automaton.transitions();
        let firsts = (0..=automaton.state_count())
            .map(|state| transitions.partition_point(|each| each.0 < state));
        let firsts = Vec::from_iter(firsts);
        // The first node stands for every start at once. Each later one is a single state.
        let (mut nodes, mut group_size) = (automaton.starts().to_vec(), usize::MAX);
        let mut places = vec![usize::MAX; automaton.state_count()];
        let (mut layers, mut size) = (Vec::new(), 0);
        for &variable in line {
            let mut next = Vec::new();
            let edges = |states: &[usize]| {
                let mut edges = Vec::new();
                for &(_, value, to) in
                    states.iter().flat_map(|&from| &transitions[firsts[from]..firsts[from + 1]])
                {
                    let values = self.bit(variable, value);
                    if values != 0 {
                        if next.get(places[to]) != Some(&to) {
                            places[to] = next.len();
                            next.push(to);
                        }
                        edges.push(Edge { values, to: places[to] });
                    }
                }
                size += edges.len() as u64;
                edges
            };
            layers.push(nodes.chunks(group_size).map(edges).collect());
            (nodes, group_size) = (next, 1);
            crate::solver::model::Model::check_size(4 * size)?;
        }
        let is_accepting = |state: &usize| automaton.accepting().binary_search(state).is_ok();
        let is_final =
            Vec::from_iter(nodes.chunks(group_size).map(|states| states.iter().any(is_accepting)));
        let vars = line.iter().map(|variable| variable.index()).collect();
        self.require_diagram(vars, layers, &is_final, guard);
        Ok(())
    }

    fn require_diagram(
        &mut self,
        vars: Vec<Var>,
        layers: Vec<Vec<Vec<Edge>>>,
        is_final: &[bool],
        guard: Guard,
    ) {
        match Diagram::new(vars, layers, is_final) {
            Some(diagram) => self.add(diagram, guard),
            None => self.require_any(Vec::new(), guard),
        }
    }

    /// The bit that stands for `value`, or 0 if `variable` cannot have it.
    fn bit(&self, variable: Int, value: i64) -> Mask {
        let (var, base) = self.view(variable);
        only(value.saturating_sub(base)) & self.domains()[var]
    }
}
