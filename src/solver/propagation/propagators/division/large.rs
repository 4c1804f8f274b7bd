//! The exact sizes of the regions that a mask cannot tell apart. They are rare, so it waits until one is closed.

use std::sync::Arc;

use super::super::lists::Visited;
use super::super::{Conflict, Integer, Propagator, Store, Var};
use super::{LARGE, Regions};

pub(crate) struct LargeRegions {
    regions: Arc<Regions>,
    exact: Vec<Integer>,
    // The rest is working space.
    piece: Visited,
    done: Visited,
}

impl LargeRegions {
    pub(crate) fn new(regions: Arc<Regions>, exact: Vec<Integer>) -> Self {
        let [piece, done] = [(); 2].map(|()| Visited::new(exact.len()));
        Self { regions, exact, piece, done }
    }
}

impl Propagator for LargeRegions {
    fn scope(&self) -> Vec<Var> {
        self.regions.scope()
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Self { regions, exact, piece, done } = self;
        done.clear();
        for (start, &var) in regions.sizes.iter().enumerate() {
            if store.domains[var] != 1 << LARGE || done.has(start) {
                continue;
            }
            regions.walk_piece(start, &store.domains, piece, |_, _| true);
            piece.order.iter().for_each(|&vertex| _ = done.insert(vertex));
            let exits = || {
                let all = piece.order.iter().flat_map(|&vertex| regions.around(vertex));
                all.filter(|&(next, _)| !piece.has(next))
            };
            if exits().all(|(_, edge)| regions.joined(edge).is_false(&store.domains)) {
                let count = piece.order.len() as i64;
                for &vertex in &piece.order {
                    let is_right = exact[vertex].is(count, store);
                    store.require(is_right)?;
                }
                let mut rivals = exits().filter(|_| regions.do_neighbours_differ);
                rivals.try_for_each(|(next, _)| exact[next].remove(count, store))?;
            }
        }
        Ok(())
    }

    fn is_costly(&self) -> bool {
        true
    }
}
