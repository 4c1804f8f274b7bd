//! An automaton on a line of variables, unrolled into a layer of nodes between each two of them.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use crate::base::error::Result;
use crate::solver::model::Automaton;
use crate::solver::sat::{Cnf, Lit};

/// For each node of a layer, its exits, ascending: a node of the next layer, and the place of a value
/// in the variable's column.
type Layer = Vec<Vec<(usize, usize)>>;

/// `columns` holds each variable's values, ascending, with their literals.
pub(super) fn enforce(
    cnf: &mut Cnf,
    guard: Lit,
    columns: &[Vec<(i64, Lit)>],
    automaton: &Automaton,
    holds: bool,
) -> Result<()> {
    let layers = layers(columns, automaton)?;
    let is_possible = layers.first().map_or(automaton.accepts([]), |first| !first[0].is_empty());
    if layers.is_empty() || !is_possible {
        cnf.add([!guard, Lit::TRUE.with_sign(is_possible == holds)]);
    } else if holds {
        require(cnf, guard, columns, &layers);
    } else {
        forbid(cnf, guard, columns, &layers);
    }
    Ok(())
}

/// The states that lie on an accepting path, where those with the same exits are one node. There is
/// one node before the first variable, and one after the last.
fn layers(columns: &[Vec<(i64, Lit)>], automaton: &Automaton) -> Result<Vec<Layer>> {
    let locate =
        |at: usize, value| columns[at].binary_search_by_key(&value, |option| option.0).ok();
    let unrolled = automaton.unrolled(columns.len(), |at, value| locate(at, value).is_some())?;
    let mut layers = vec![Layer::new(); columns.len()];
    let mut later_nodes: HashMap<usize, usize> =
        automaton.accepting().iter().map(|&state| (state, 0)).collect();
    for (at, transitions) in unrolled.iter().enumerate().rev() {
        let (mut nodes, mut by_exits) = (HashMap::new(), HashMap::new());
        for leaving in transitions.chunk_by(|a, b| at == 0 || a.0 == b.0) {
            let exits = leaving
                .iter()
                .filter_map(|&(_, value, to)| Some((later_nodes[&to], locate(at, value)?)));
            let exits = exits.sorted_unstable().dedup().collect_vec();
            let node = by_exits.entry(exits).or_insert_with_key(|exits| {
                layers[at].push(exits.clone());
                layers[at].len() - 1
            });
            nodes.insert(leaving[0].0, *node);
        }
        if transitions.is_empty() {
            layers[at].push(Vec::new());
        }
        later_nodes = nodes;
    }
    Ok(layers)
}

/// Literals mark the nodes and arcs of an accepting path. Each node needs an arc on both sides, and
/// each value an arc that reads it, so unit propagation removes every value that is on no path.
fn require(cnf: &mut Cnf, guard: Lit, columns: &[Vec<(i64, Lit)>], layers: &[Layer]) {
    let mut nodes = vec![guard];
    for (at, (layer, column)) in layers.iter().zip(columns).enumerate() {
        let next = match layers.get(at + 1).map_or(1, Vec::len) {
            1 => vec![guard],
            width => (0..width).map(|_| cnf.fresh()).collect(),
        };
        let arcs = |node: usize| layer[node].chunk_by(|a, b| a.0 == b.0);
        let arcs_into = (0..layer.len()).flat_map(arcs).counts_by(|arc| arc[0].0);
        let mut entering: BTreeMap<usize, Vec<Lit>> = BTreeMap::new();
        let mut reading = vec![Vec::new(); column.len()];
        for (node, &is_visited) in nodes.iter().enumerate() {
            let mut leaving = Vec::new();
            for arc in arcs(node) {
                let target = arc[0].0;
                // The only arc on one side of a node needs no literal of its own.
                let is_taken = if arcs_into[&target] == 1 {
                    next[target]
                } else if arc.len() == layer[node].len() {
                    is_visited
                } else {
                    cnf.fresh()
                };
                for end in [is_visited, next[target]] {
                    if end != is_taken {
                        cnf.add([!is_taken, end]);
                    }
                }
                if arc.len() < column.len() {
                    cnf.implies_any(is_taken, arc.iter().map(|exit| column[exit.1].1));
                }
                arc.iter().for_each(|exit| reading[exit.1].push(is_taken));
                entering.entry(target).or_default().push(is_taken);
                leaving.push(is_taken);
            }
            needs_one(cnf, is_visited, leaving);
        }
        entering.into_iter().for_each(|(target, arcs)| needs_one(cnf, next[target], arcs));
        for (&(_, has_value), arcs) in column.iter().zip(reading) {
            if !arcs.contains(&guard) {
                cnf.implies_any(has_value, arcs.into_iter().chain([!guard]));
            }
        }
        nodes = next;
    }
}

fn needs_one(cnf: &mut Cnf, node: Lit, arcs: Vec<Lit>) {
    if !arcs.contains(&node) {
        cnf.implies_any(node, arcs);
    }
}

/// A literal marks every node that the values lead to, and the last may not be marked.
fn forbid(cnf: &mut Cnf, guard: Lit, columns: &[Vec<(i64, Lit)>], layers: &[Layer]) {
    let mut nodes = vec![guard];
    for (at, (layer, column)) in layers.iter().zip(columns).enumerate() {
        let next: Vec<Lit> = match layers.get(at + 1) {
            Some(later) => later.iter().map(|_| cnf.fresh()).collect(),
            None => vec![Lit::FALSE],
        };
        for (exits, &is_reached) in layer.iter().zip(&nodes) {
            for &(target, value) in exits {
                cnf.add([!is_reached, !column[value].1, next[target]]);
            }
        }
        nodes = next;
    }
}
