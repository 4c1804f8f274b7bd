//! Sets that can be joined, as a forest with path halving.

pub(crate) struct UnionFind {
    parents: Vec<usize>,
}

impl UnionFind {
    /// Each of so many members starts alone.
    pub(crate) fn new(members: usize) -> Self {
        Self { parents: (0..members).collect() }
    }

    /// The member that stands for the set of this one.
    pub(crate) fn root(&mut self, mut member: usize) -> usize {
        while self.parents[member] != member {
            self.parents[member] = self.parents[self.parents[member]];
            member = self.parents[member];
        }
        member
    }

    /// Says whether the two were apart. If not, an edge between them closes a cycle.
    pub(crate) fn join(&mut self, first: usize, second: usize) -> bool {
        let (first, second) = (self.root(first), self.root(second));
        self.parents[first] = second;
        first != second
    }
}
