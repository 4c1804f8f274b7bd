//! Random paths for a new puzzle.

use rand::RngExt;

use crate::kit::family::Random;
use crate::kit::grid::prelude::*;

/// Paths that fill a grid, and never run beside themselves, since those could be cut short.
pub(super) struct Paths {
    size: Size,
    /// Some are empty.
    paths: Vec<Vec<usize>>,
    owners: Vec<usize>,
}

impl Paths {
    pub(super) fn random(size: Size, random: &mut Random) -> Self {
        let mut this = Self::along(size, &vec![0; size.edge_count()]);
        for _ in 0..300 * size.area() {
            this.stir(random.random_range(size.cells()), 0.3, random);
        }
        this
    }

    /// The paths that take the `edges` that are 1.
    pub(super) fn along(size: Size, edges: &[u32]) -> Self {
        let (mut paths, mut owners) =
            (vec![Vec::new(); size.area()], vec![usize::MAX; size.area()]);
        let joined = |cell| {
            let is_drawn =
                move |&way: &Direction| size.edge(cell, way).is_some_and(|it| edges[it] == 1);
            Direction::ALL.into_iter().filter(is_drawn).filter_map(move |way| size.step(cell, way))
        };
        for end in size.cells().filter(|&cell| joined(cell).count() < 2) {
            let mut next = Some(end).filter(|&it| owners[it] == usize::MAX);
            while let Some(cell) = next {
                owners[cell] = end;
                paths[end].push(cell);
                next = joined(cell).find(|&it| owners[it] == usize::MAX);
            }
        }
        Self { size, paths, owners }
    }

    /// If a cell is an end, it takes over a neighbouring path up to the cell that it touches, and what is left of
    /// that path goes on alone. The less `heat`, the less often that leaves short paths.
    pub(super) fn stir(&mut self, end: usize, heat: f64, random: &mut Random) {
        let Self { size, paths, owners } = self;
        let way = Direction::ALL[random.random_range(0..4)];
        let Some(next) = size.step(end, way).filter(|&next| owners[next] != owners[end]) else {
            return;
        };
        let (own, other) = (owners[end], owners[next]);
        if paths[own][0] == end {
            paths[own].reverse();
        } else if paths[own].last() != Some(&end) {
            return;
        }
        if random.random() {
            paths[other].reverse();
        }
        let (left, taken) =
            paths[other].split_at(paths[other].iter().position(|&it| it == next).unwrap_or(0));
        let taken = if left.is_empty() && random.random() { &taken[..1] } else { taken };
        let left = if left.is_empty() { &paths[other][taken.len()..] } else { left };
        let contacts =
            taken.iter().flat_map(|&cell| size.neighbours(cell)).filter(|&it| owners[it] == own);
        if contacts.count() > 1 {
            return;
        }
        let cost = |length: usize| [0, 12, 8, 3].get(length).copied().unwrap_or(2);
        let before = cost(paths[own].len()) + cost(paths[other].len());
        let rise = cost(paths[own].len() + taken.len()) + cost(left.len()) - before;
        if rise <= 0 || random.random_bool(heat.powi(rise)) {
            let (longer, left) = ([&paths[own][..], taken].concat(), left.to_vec());
            longer.iter().for_each(|&cell| owners[cell] = own);
            (paths[own], paths[other]) = (longer, left);
        }
    }

    /// The end of a cell's path that is nearer to it.
    pub(super) fn nearer_end(&self, cell: usize) -> usize {
        let path = &self.paths[self.owners[cell]];
        if path[..path.len() / 2].contains(&cell) { path[0] } else { path[path.len() - 1] }
    }

    pub(super) fn count(&self) -> usize {
        self.paths.iter().filter(|path| !path.is_empty()).count()
    }

    /// For each edge, 1 if a path takes it.
    pub(super) fn edges(&self) -> Solution {
        self.size.edges().map(|(a, b)| u32::from(self.owners[a] == self.owners[b])).collect()
    }
}
