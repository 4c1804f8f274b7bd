//! Tables and automata on wide variables, as clauses: each value needs one of the values that go with it.

use itertools::Itertools;

use super::{Guard, Translation};
use crate::base::error::Result;
use crate::solver::model::{Automaton, Int, Model, Node};
use crate::solver::propagation::integer::Integer;

/// About what one value of one row costs, in clauses of the SAT engine, whose limit on memory holds here too.
const CLAUSES_PER_CELL: u64 = 4;

impl Translation {
    /// Refuses a model whose tables and automata would be too large, before memory is spent on them.
    pub(super) fn check_supports(&self, model: &Model) -> Result<()> {
        let mut cells = 0;
        let count = &mut |leaf: &Node| match leaf {
            Node::Table(all, rows) if !self.are_small(all) => {
                cells += (all.len() * rows.len()) as u64
            }
            Node::Accepted(line, automaton) if !self.are_small(line) => {
                cells += 3 * line.len() as u64 * automaton.transitions().len() as u64;
            }
            _ => {}
        };
        if !self.network.store.wides.all.is_empty() {
            model.constraints().for_each(|constraint| constraint.for_each_leaf(count));
        }
        Model::check_size(CLAUSES_PER_CELL * cells)
    }

    pub(super) fn require_rows(&mut self, columns: &[Integer], rows: &[Vec<i64>], guard: Guard) {
        let store = &self.network.store;
        let is_possible =
            |row: &&Vec<i64>| columns.iter().zip(*row).all(|(it, &value)| it.has(value, store));
        let rows = Vec::from_iter(rows.iter().filter(is_possible));
        match *columns {
            _ if rows.is_empty() => self.require_any(Vec::new(), guard),
            [only] => self.require_among(
                only,
                &Vec::from_iter(rows.iter().map(|row| row[0]).sorted_unstable()),
                guard,
            ),
            [a, b] => {
                self.require_pairs([a, b], rows.iter().map(|row| [row[0], row[1]]).collect(), guard)
            }
            _ => {
                let chosen = self.new_integer([0, rows.len() as i64 - 1]);
                for (at, &column) in columns.iter().enumerate() {
                    let pairs = (0..).zip(&rows).map(|(number, row)| [number, row[at]]);
                    self.require_pairs([chosen, column], pairs.collect(), guard);
                }
            }
        }
    }

    pub(super) fn require_pairs(
        &mut self,
        [a, b]: [Integer; 2],
        mut pairs: Vec<[i64; 2]>,
        guard: Guard,
    ) {
        for (own, other) in [(a, b), (b, a)] {
            pairs.sort_unstable();
            self.require_among(own, &Vec::from_iter(pairs.iter().map(|pair| pair[0])), guard);
            for alike in pairs.chunk_by(|a, b| a[0] == b[0]) {
                let store = &mut self.network.store;
                let mut clause = Vec::from_iter(alike.iter().map(|pair| other.is(pair[1], store)));
                clause.push(own.is(alike[0][0], store).negated());
                self.require_any(clause, guard);
            }
            pairs.iter_mut().for_each(|pair| pair.reverse());
        }
    }

    /// Has a variable for the state before each step, and after the last.
    pub(super) fn require_states(&mut self, line: &[Int], automaton: &Automaton, guard: Guard) {
        let transitions = automaton.transitions();
        let steps = Vec::from_iter(
            transitions.iter().map(|&(from, value, to)| vec![from as i64, value, to as i64]),
        );
        let last = automaton.state_count().saturating_sub(1) as i64;
        let states = Vec::from_iter((0..=line.len()).map(|_| self.new_integer([0, last])));
        for (state, allowed) in
            [(states[0], automaton.starts()), (states[line.len()], automaton.accepting())]
        {
            let allowed = allowed.iter().map(|&state| state as i64).sorted_unstable();
            self.require_among(state, allowed.as_slice(), guard);
        }
        for (&int, around) in line.iter().zip(states.windows(2)) {
            self.require_rows(&[around[0], self.integer(int), around[1]], &steps, guard);
        }
    }
}
