//! The filter of a region's part, which remembers its results.
//!
//! A search looks at few of the part's edges, and meets the same values there again and again. So the results
//! are kept in a tree, whose nodes ask for the edges in the order in which the search did.

use std::cell::RefCell;

use super::sheet::{EITHER, Lattice, Sheet};
use crate::kit::deduction::Domain;

/// A tree is forgotten once it has so many.
const MOST_NODES: usize = 8000;

/// A position among the part's edges, and a domain.
type Entry = (usize, Domain);

#[derive(Default)]
pub(super) struct Filter {
    /// Each has a position, and the next node for each domain there, or 0. The first leads to the root.
    nodes: Vec<[u32; 4]>,
    /// What changes, or `None` if the region cannot be right. A leaf is the complement of an index here.
    results: Vec<Option<Vec<Entry>>>,
}

impl Filter {
    /// Narrows the domains of `edges` so that the region of `root` still `fits`.
    pub(super) fn narrow(
        &mut self,
        (lattice, root): (&Lattice, usize),
        edges: &[usize],
        scope: &mut [Domain],
        fits: &dyn Fn(&Sheet) -> bool,
    ) -> bool {
        let mut next = self.nodes.first().map_or(0, |first| first[1]);
        while let Some(node) = self.nodes.get(next as usize).filter(|_| next > 0) {
            next = node[scope[node[0] as usize] as usize];
        }
        if next == 0 {
            let log = RefCell::new(Vec::with_capacity(64));
            let read = |edge| {
                let Ok(at) = edges.binary_search(&edge) else { return EITHER };
                log.borrow_mut().push((at, scope[at]));
                scope[at] as u8
            };
            let sheet = Sheet::new(lattice, &read);
            let (is_possible, log) = (sheet.narrow(root, fits), log.take());
            let after = log.iter().map(|&(at, _)| (at, sheet.get(edges[at]).into()));
            let changes = after.filter(|&(at, domain)| domain != scope[at]);
            next = self.keep(&log, is_possible.then(|| changes.collect()));
        }
        let Some(changes) = &self.results[!next as usize] else { return false };
        changes.iter().for_each(|&(at, domain)| scope[at] = domain);
        true
    }

    /// Gives the new leaf.
    fn keep(&mut self, log: &[Entry], result: Option<Vec<Entry>>) -> u32 {
        if !(1..MOST_NODES).contains(&self.nodes.len()) {
            *self = Self { nodes: vec![[0; 4]], results: Vec::new() };
        }
        let (mut node, mut branch) = (0, 1);
        for &(at, domain) in log {
            if self.nodes[node][branch] == 0 {
                self.nodes[node][branch] = self.nodes.len() as u32;
                self.nodes.push([at as u32, 0, 0, 0]);
            }
            (node, branch) = (self.nodes[node][branch] as usize, domain as usize);
        }
        self.nodes[node][branch] = !(self.results.len() as u32);
        self.results.push(result);
        self.nodes[node][branch]
    }
}
