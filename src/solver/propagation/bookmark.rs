//! Lets a propagator read only the removals that are new to it, although nothing tells it of backtracking.

use super::store::Store;

/// The trail as a propagator last saw it.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    undos: u64,
    length: usize,
}

/// The number of each undo that no later one has gone beyond, and the length that it left. Both ascend.
#[derive(Default)]
pub(super) struct Undos(Vec<(u64, usize)>);

impl Undos {
    fn count(&self) -> u64 {
        self.0.last().map_or(0, |undo| undo.0)
    }

    #[inline]
    pub(super) fn note(&mut self, length: usize) {
        let number = self.count() + 1;
        while self.0.pop_if(|undo| undo.1 >= length).is_some() {}
        self.0.push((number, length));
    }
}

impl Store {
    pub(super) fn bookmark(&self) -> Bookmark {
        Bookmark { undos: self.undos.count(), length: self.trail.len() }
    }

    /// How much of the trail has stood since `bookmark`.
    #[inline]
    pub(super) fn kept_since(&self, bookmark: Bookmark) -> usize {
        let later = self.undos.0.iter().rev().take_while(|undo| undo.0 > bookmark.undos);
        later.last().map_or(bookmark.length, |undo| undo.1.min(bookmark.length))
    }
}
