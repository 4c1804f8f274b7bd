//! What the propagators on graphs keep: a list for each vertex or variable, and sets of vertices.

/// A list for each key, all in one allocation.
pub(super) struct Lists<T> {
    least_key: usize,
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    pub(super) fn new(entries: impl Iterator<Item = (usize, T)>) -> Self {
        let entries = Vec::from_iter(entries);
        let keys = || entries.iter().map(|entry| entry.0);
        let least_key = keys().min().unwrap_or(0);
        let mut starts = vec![0; keys().max().map_or(0, |most| most - least_key + 2)];
        keys().for_each(|key| starts[key - least_key] += 1);
        (1..starts.len()).for_each(|at| starts[at] += starts[at - 1]);
        let mut items = vec![T::default(); entries.len()];
        for &(key, item) in entries.iter().rev() {
            starts[key - least_key] -= 1;
            items[starts[key - least_key] as usize] = item;
        }
        Self { least_key, starts, items }
    }

    /// It is empty for a key that was never given.
    #[inline]
    pub(super) fn of(&self, key: usize) -> &[T] {
        match self.starts.get(key.wrapping_sub(self.least_key)..) {
            Some(&[start, end, ..]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }

    pub(super) fn total(&self) -> usize {
        self.items.len()
    }
}

/// A set of vertices, in the order in which they were added.
#[derive(Default)]
pub(super) struct Visited {
    pub(super) order: Vec<usize>,
    is_member: Vec<bool>,
}

impl Visited {
    pub(super) fn new(vertices: usize) -> Self {
        Self { order: Vec::new(), is_member: vec![false; vertices] }
    }

    pub(super) fn clear(&mut self) {
        self.order.drain(..).for_each(|vertex| self.is_member[vertex] = false);
    }

    /// Leaves `vertex` alone in it.
    #[inline]
    pub(super) fn restart(&mut self, vertex: usize) {
        self.clear();
        self.insert(vertex);
    }

    #[inline]
    pub(super) fn has(&self, vertex: usize) -> bool {
        self.is_member[vertex]
    }

    /// Says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, vertex: usize) -> bool {
        let is_new = !std::mem::replace(&mut self.is_member[vertex], true);
        if is_new {
            self.order.push(vertex);
        }
        is_new
    }
}
