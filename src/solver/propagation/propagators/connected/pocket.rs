//! Explains why members are cut apart: one lies in a pocket that false conditions enclose, and another outside it.

use super::super::lists::Visited;
use super::super::{ConflictAnalysis, Mask};
use super::links::{Links, Truth};

/// Finding which part of a border faces outwards takes a walk over the graph, so it is done only for a pocket that
/// has one in so many of the vertices.
const LARGE_SHARE: usize = 8;

pub(super) struct Pocket {
    inside: Visited,
    outside: Visited,
}

impl Pocket {
    pub(super) fn new(links: &Links) -> Self {
        Self { inside: Visited::new(links.vertices), outside: Visited::new(links.vertices) }
    }

    /// Looks around `seeds`, ever further, so that the work follows the size of the smallest pocket. Says whether
    /// it found one.
    pub(super) fn explain(
        &mut self,
        links: &Links,
        mut seeds: Vec<usize>,
        domains: &[Mask],
        analysis: &mut ConflictAnalysis,
    ) -> bool {
        seeds.retain(|&seed| links.truth(seed, domains) != Truth::False);
        let (mut limit, mut is_explained) = (8, false);
        while !seeds.is_empty() && !is_explained {
            seeds.retain(|&seed| {
                let is_enclosed = !is_explained && self.fill(links, seed, limit, domains);
                is_explained |= is_enclosed && self.blame(links, domains, analysis).is_some();
                !is_enclosed
            });
            limit *= 4;
        }
        is_explained
    }

    /// Takes what `seed` can reach, unless that is more than `limit` vertices.
    fn fill(&mut self, links: &Links, seed: usize, limit: usize, domains: &[Mask]) -> bool {
        self.inside.restart(seed);
        for at in 0..=limit {
            let Some(&vertex) = self.inside.order.get(at) else { return true };
            for (next, condition) in links.around(vertex) {
                if ![next, condition].iter().any(|&it| links.conditions[it].is_false(domains)) {
                    self.inside.insert(next);
                }
            }
        }
        false
    }

    fn blame(
        &mut self,
        links: &Links,
        domains: &[Mask],
        analysis: &mut ConflictAnalysis,
    ) -> Option<()> {
        let Self { inside, outside } = self;
        let inner = cheapest_member(links, inside.order.iter().copied(), domains, analysis)?;
        let others = (0..links.vertices).filter(|&vertex| !inside.has(vertex));
        let outer = cheapest_member(links, others, domains, analysis)?;
        [inner, outer]
            .into_iter()
            .for_each(|it| analysis.add_false(links.conditions[it].negated()));
        let is_false = |vertex: usize| links.conditions[vertex].is_false(domains);
        if inside.order.len() * LARGE_SHARE < links.vertices {
            let exits = inside.order.iter().flat_map(|&vertex| links.around(vertex));
            for (next, condition) in exits.filter(|exit| !inside.has(exit.0)) {
                analysis.add_false(links.conditions[if is_false(next) { next } else { condition }]);
            }
            return Some(());
        }
        outside.restart(outer);
        let mut at = 0;
        while let Some(&vertex) = outside.order.get(at) {
            at += 1;
            if is_false(vertex) && links.around(vertex).any(|(next, _)| inside.has(next)) {
                analysis.add_false(links.conditions[vertex]);
                continue;
            }
            for (next, condition) in links.around(vertex) {
                match inside.has(next) {
                    true => analysis.add_false(links.conditions[condition]),
                    false => _ = outside.insert(next),
                }
            }
        }
        Some(())
    }
}

/// A member among `vertices`: if possible, one that makes the nogood no longer.
fn cheapest_member(
    links: &Links,
    vertices: impl Iterator<Item = usize>,
    domains: &[Mask],
    analysis: &ConflictAnalysis,
) -> Option<usize> {
    let mut first = None;
    for vertex in vertices.filter(|&vertex| links.conditions[vertex].is_true(domains)) {
        let literal = links.conditions[vertex];
        if analysis.outside_nogood(literal.var) & !literal.values == 0 {
            return Some(vertex);
        }
        first = first.or(Some(vertex));
    }
    first
}
