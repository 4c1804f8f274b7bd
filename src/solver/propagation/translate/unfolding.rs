//! Decision diagrams as clauses, with a variable for the node of each layer.
//!
//! A diagram's propagator costs little to build, but reads every layer on each run, and explains only by the line's
//! own variables. So a long one is unfolded if propagation alone has not settled it.

use itertools::Itertools;

use super::Translation;
use crate::solver::propagation::integer::Integer;
use crate::solver::propagation::mask::{Mask, numbers};
use crate::solver::propagation::propagators::Layer;
use crate::solver::propagation::store::{Literal, Var};

/// Unfolding stops at about so many steps in all, each of which takes some hundred bytes.
const MOST_STEPS: usize = 500_000;

/// The node on one side of a layer, the values that pass, and the node on the other side.
type Step = (i64, Mask, i64);

impl Translation {
    pub(in crate::solver::propagation) fn unfold_diagrams(&mut self) {
        let mut room = MOST_STEPS;
        for index in 0..self.network.propagators.len() {
            if self.network.is_refuted {
                return;
            }
            let mut before = None;
            for Layer { var, mut steps } in
                self.network.propagators[index].unfold(&self.network.store, room)
            {
                room = room.saturating_sub(steps.len());
                let from = before.unwrap_or_else(|| self.new_integer([0, 0]));
                let to = self.new_integer([0, steps.iter().fold(0, |last, step| last.max(step.2))]);
                for ends in [[from, to], [to, from]] {
                    steps.sort_unstable();
                    self.require_steps(ends, var, &steps);
                    steps.iter_mut().for_each(|step| (step.0, step.2) = (step.2, step.0));
                }
                before = Some(to);
            }
        }
        self.network.settle();
    }

    /// Each node needs one of its steps, and each value of `var` a node that has a step for it.
    fn require_steps(&mut self, [near, far]: [Integer; 2], var: Var, steps: &[Step]) {
        let values_of = |steps: &[Step]| steps.iter().fold(0, |all, step| all | step.1);
        let needs = |premises: &[Literal],
                     nodes: Integer,
                     among: &mut dyn Iterator<Item = i64>,
                     network: &mut super::Network| {
            let mut clause = Vec::from_iter(among.map(|node| nodes.is(node, &mut network.store)));
            clause.extend(premises.iter().map(|premise| premise.negated()));
            network.add_clause(clause);
        };
        let network = &mut self.network;
        for own in steps.chunk_by(|a, b| a.0 == b.0) {
            let (is_here, mut left) = (near.is(own[0].0, &mut network.store), values_of(own));
            network.add_clause(vec![is_here.negated(), Literal { var, values: left }]);
            needs(&[is_here], far, &mut own.iter().map(|step| step.2), network);
            // Values that take the same steps share a clause.
            while let Some(value) = numbers(left).next().filter(|_| own.len() > 1) {
                let takes = |step: &&Step| step.1 >> value & 1 != 0;
                let values = own
                    .iter()
                    .fold(left, |all, step| all & if takes(&step) { step.1 } else { !step.1 });
                needs(
                    &[is_here, Literal { var, values }],
                    far,
                    &mut own.iter().filter(takes).map(|step| step.2),
                    network,
                );
                left &= !values;
            }
        }
        for value in numbers(values_of(steps)) {
            let mut takers =
                steps.iter().filter(|step| step.1 >> value & 1 != 0).map(|step| step.0).dedup();
            needs(&[Literal { var, values: 1 << value }], near, &mut takers, network);
        }
    }
}
