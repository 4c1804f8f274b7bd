//! A picture in shades of grey, and the puzzle that it becomes.

use itertools::Itertools;
use rand::RngExt;

use super::lines::Solver;
use crate::kit::family::{Random, Subject};
use crate::kit::grid::Size;
use crate::solver::search::Solution;

/// An icon may have so many cells changed, each of which is at least so grey that either shade suits it.
const MOST_CHANGES: usize = 3;
const LEAST_DOUBT: f32 = 0.2;

pub(super) struct Sketch {
    pub(super) size: Size,
    /// For each cell, from 0 for white to 1 for black.
    pub(super) ink: Vec<f32>,
    pub(super) subject: Option<Subject>,
}

impl Sketch {
    /// Noise, smoothed into patches. Every cell may change.
    pub(super) fn of_noise(size: Size, random: &mut Random) -> Self {
        let noise = size.cells().map(|_| random.random_range(0..100u32)).collect_vec();
        let near = |cell: usize| {
            size.around(cell).into_iter().map(|it| it.map_or(42, |it| noise[it])).sum::<u32>()
                + 2 * noise[cell]
        };
        let level = size.cells().map(near).sorted().nth(size.area() * 45 / 100).unwrap_or(0);
        let ink = size.cells().map(|cell| 0.5 + (near(cell) as f32 - level as f32) / 4000.0);
        Self { size, ink: ink.collect(), subject: None }
    }

    /// What black and white cells get wrong, as a share of its ink.
    #[cfg(feature = "pictures")]
    pub(super) fn blur(&self) -> f32 {
        self.size.cells().map(|cell| self.doubt(cell)).sum::<f32>() / self.ink.iter().sum::<f32>()
    }

    fn doubt(&self, cell: usize) -> f32 {
        self.ink[cell].min(1.0 - self.ink[cell])
    }

    /// Its cells in black and white, as the only solution of their clues, and how many of them one line
    /// at a time cannot find. Where a solver is left with a choice, the greyest cell near it changes.
    pub(super) fn solution(&self, may_suppose: bool) -> Option<(Solution, usize)> {
        let mut cells = self.ink.iter().map(|&ink| u32::from(ink >= 0.5)).collect_vec();
        let most = if self.subject.is_some() { MOST_CHANGES } else { self.size.area() / 4 };
        let mut changed = Vec::new();
        while changed.len() <= most {
            let solver = Solver::new(self.size, &cells);
            let open = solver.open_cells();
            if open.is_empty() {
                return Some((cells, 0));
            } else if may_suppose && solver.yields_to_suppositions(&cells) {
                return Some((cells, open.len()));
            }
            let near = open.iter().flat_map(|&cell| self.size.neighbours(cell).chain([cell]));
            let cell = near
                .filter(|cell| !changed.contains(cell) && self.doubt(*cell) >= LEAST_DOUBT)
                .max_by(|&a, &b| self.doubt(a).total_cmp(&self.doubt(b)))?;
            cells[cell] ^= 1;
            changed.push(cell);
        }
        None
    }
}
