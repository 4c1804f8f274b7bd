//! A depth-first search, which finds the vertices that alone join others to its root.

use super::links::{Links, Truth};

#[derive(Default)]
pub(super) struct CutVertices {
    /// For each vertex, its place in the search from 1, or 0 if it was not reached.
    pub(super) places: Vec<u32>,
    pub(super) reached: usize,
    /// The open vertices that are needed, perhaps more than once.
    pub(super) needed: Vec<usize>,
    path: Vec<Visit>,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    vertex: usize,
    edges_tried: usize,
    /// The earliest place that an edge from its subtree leads to.
    earliest: u32,
    has_member: bool,
    /// The number of vertices that can be reached only through it.
    behind: usize,
}

impl CutVertices {
    /// A vertex is needed if it has a member behind it, or at least `spare` vertices.
    pub(super) fn search(&mut self, links: &Links, truths: &[Truth], root: usize, spare: usize) {
        let Self { places, needed, path, .. } = self;
        places.clear();
        places.resize(links.vertices, 0);
        needed.clear();
        places[root] = 1;
        let (mut visit, mut count) = (Visit { vertex: root, earliest: 1, ..Visit::default() }, 1);
        'search: loop {
            for &[next, condition] in &links.neighbours.of(visit.vertex)[visit.edges_tried..] {
                let next = next as usize;
                visit.edges_tried += 1;
                if truths[condition as usize] == Truth::False {
                    continue;
                } else if places[next] > 0 {
                    visit.earliest = visit.earliest.min(places[next]);
                } else if truths[next] != Truth::False {
                    count += 1;
                    places[next] = count;
                    path.push(visit);
                    let has_member = truths[next] == Truth::True;
                    visit = Visit { vertex: next, earliest: count, has_member, ..Visit::default() };
                    continue 'search;
                }
            }
            let Some(mut parent) = path.pop() else { return self.reached = count as usize };
            parent.earliest = parent.earliest.min(visit.earliest);
            parent.has_member |= visit.has_member;
            if visit.earliest >= places[parent.vertex] && truths[parent.vertex] == Truth::Open {
                parent.behind += (count + 1 - places[visit.vertex]) as usize;
                if visit.has_member || parent.behind >= spare {
                    needed.push(parent.vertex);
                }
            }
            visit = parent;
        }
    }
}
