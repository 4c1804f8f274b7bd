//! Successors that all differ make one cycle: no set of nodes but the whole may be closed.

use super::{Conflict, ConflictAnalysis, Integer, Propagator, Store, Var};

pub(crate) struct Circuit {
    /// Each is the place of a node in this list.
    successors: Vec<Integer>,
    // The rest is working space.
    is_marked: Vec<bool>,
    reached: Vec<usize>,
}

impl Circuit {
    pub(crate) fn new(successors: Vec<Integer>) -> Self {
        Self { is_marked: vec![false; successors.len()], successors, reached: Vec::new() }
    }

    fn next(&self, node: usize, store: &Store) -> Option<usize> {
        self.successors[node].fixed(store).map(|next| next as usize)
    }

    /// Marks the nodes that `start` can lead to, and says whether those are all.
    fn leads_everywhere(&mut self, start: usize, store: &Store) -> bool {
        self.is_marked.fill(false);
        self.is_marked[start] = true;
        self.reached.clear();
        self.reached.push(start);
        let mut done = 0;
        while let Some(&node) =
            self.reached.get(done).filter(|_| self.reached.len() < self.successors.len())
        {
            for next in self.successors[node].values(store) {
                if !std::mem::replace(&mut self.is_marked[next as usize], true) {
                    self.reached.push(next as usize);
                }
            }
            done += 1;
        }
        self.reached.len() == self.successors.len()
    }

    /// A node on a cycle of fixed successors.
    fn on_a_cycle(&self, store: &Store) -> Option<usize> {
        let mut walks = vec![usize::MAX; self.successors.len()];
        (0..walks.len()).find_map(|start| {
            let mut node = start;
            while walks[node] == usize::MAX {
                walks[node] = start;
                node = self.next(node, store)?;
            }
            (walks[node] == start).then_some(node)
        })
    }

    /// Marks a closed set of nodes that is not the whole, if it finds one.
    fn is_split(&mut self, store: &Store) -> bool {
        !self.leads_everywhere(self.on_a_cycle(store).unwrap_or(0), store)
    }
}

impl Propagator for Circuit {
    fn scope(&self) -> Vec<Var> {
        self.successors.iter().map(|successor| successor.var).collect()
    }

    /// The last node of a path may not lead back to its first.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if self.is_split(store) {
            return Err(Conflict::WHOLE);
        }
        let count = self.successors.len();
        self.is_marked.fill(false);
        for node in 0..count {
            self.next(node, store).inspect(|&next| self.is_marked[next] = true);
        }
        for first in (0..count).filter(|&node| !self.is_marked[node]) {
            let path = std::iter::successors(Some(first), |&node| self.next(node, store));
            if let Some((steps, last)) = path.take(count).enumerate().last()
                && steps + 1 < count
            {
                self.successors[last].remove(first as i64, store)?;
            }
        }
        Ok(())
    }

    fn explain(&mut self, store: &Store, _: Var, analysis: &mut ConflictAnalysis) {
        self.is_split(store);
        for &node in &self.reached {
            for outside in (0..self.successors.len()).filter(|&other| !self.is_marked[other]) {
                analysis.add_lacks(self.successors[node], outside as i64, store);
            }
        }
    }

    fn is_costly(&self) -> bool {
        true
    }
}
