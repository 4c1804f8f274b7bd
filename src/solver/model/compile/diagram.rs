//! A sum as a decision diagram, with a node for each partial sum that can still end within the range.
//! It propagates well, but its size follows the amounts.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::linear::{Addend, largest};
use crate::solver::sat::{Cnf, Lit};

/// Stands for every partial sum that ends within the range whatever is added.
const SAFE: u128 = u128::MAX;

/// Most partial sums turn out to be dead ends, so this many times the final size may be explored.
const EXPLORATION: usize = 16;

pub(super) struct Diagram<'a> {
    addends: &'a [Addend],
    range: RangeInclusive<u128>,
    /// For each layer, the most that its own and the later addends can add.
    headroom: Vec<u128>,
    /// The partial sums before each addend, and after the last, ascending.
    layers: Vec<Vec<u128>>,
}

impl<'a> Diagram<'a> {
    /// `None` when the diagram would have more than `edge_limit` edges.
    pub(super) fn build(
        addends: &'a [Addend],
        range: RangeInclusive<u128>,
        edge_limit: usize,
    ) -> Option<Self> {
        let mut headroom = vec![0; addends.len() + 1];
        for (layer, addend) in addends.iter().enumerate().rev() {
            headroom[layer] = headroom[layer + 1] + largest(addend);
        }
        let mut diagram = Self { addends, range, headroom, layers: vec![vec![0]] };
        let mut allowance = edge_limit * EXPLORATION;
        for (layer, addend) in addends.iter().enumerate() {
            allowance = allowance.checked_sub(diagram.layers[layer].len() * addend.len())?;
            let edges = addend.iter().cartesian_product(&diagram.layers[layer]);
            let next = edges
                .filter_map(|(option, &sum)| diagram.step(layer, sum, option.0))
                .sorted()
                .dedup()
                .collect();
            diagram.layers.push(next);
        }
        let mut allowance = edge_limit;
        for (layer, addend) in addends.iter().enumerate().rev() {
            let mut sums = std::mem::take(&mut diagram.layers[layer]);
            sums.retain(|&sum| {
                addend.iter().any(|option| diagram.child(layer, sum, option.0).is_some())
            });
            allowance = allowance.checked_sub(sums.len() * addend.len())?;
            diagram.layers[layer] = sums;
        }
        Some(diagram)
    }

    /// The partial sum after addend `layer` adds `amount`, unless the range is then out of reach.
    fn step(&self, layer: usize, sum: u128, amount: u128) -> Option<u128> {
        if sum == SAFE {
            return Some(SAFE);
        }
        let (least, most) = (sum + amount, sum + amount + self.headroom[layer + 1]);
        if self.range.contains(&least) && self.range.contains(&most) {
            Some(SAFE)
        } else {
            (least <= *self.range.end() && most >= *self.range.start()).then_some(least)
        }
    }

    fn child(&self, layer: usize, sum: u128, amount: u128) -> Option<usize> {
        self.layers[layer + 1].binary_search(&self.step(layer, sum, amount)?).ok()
    }

    pub(super) fn require(&self, cnf: &mut Cnf, guard: Lit) {
        if self.layers[0].is_empty() {
            return cnf.add([!guard]);
        }
        let mut nodes = vec![guard];
        for (layer, addend) in self.addends.iter().enumerate() {
            let width = self.layers[layer + 1].len();
            let next =
                (0..width).map(|_| if width == 1 { guard } else { cnf.fresh() }).collect_vec();
            let mut parents = vec![Vec::new(); width];
            let mut users = vec![Vec::new(); addend.len()];
            for (&sum, &node) in self.layers[layer].iter().zip(&nodes) {
                let (mut exits, mut children) = (Vec::new(), Vec::new());
                for (option, &(amount, lit)) in addend.iter().enumerate() {
                    let Some(child) = self.child(layer, sum, amount) else { continue };
                    cnf.add([!node, !lit, next[child]]);
                    exits.push(lit);
                    children.push(next[child]);
                    parents[child].push(node);
                    users[option].push(node);
                }
                if exits.len() < addend.len() {
                    cnf.implies_any(node, exits);
                }
                // This clause and the two kinds below are implied. They let dead ends propagate both ways.
                cnf.implies_any(node, children);
            }
            next.iter().zip(parents).for_each(|(&child, parents)| cnf.implies_any(child, parents));
            for (option, users) in
                addend.iter().zip(users).filter(|(_, users)| users.len() < nodes.len())
            {
                cnf.implies_any(option.1, users.into_iter().chain([!guard]));
            }
            nodes = next;
        }
    }
}
