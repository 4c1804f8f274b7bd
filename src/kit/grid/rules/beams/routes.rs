//! Where a beam could run on the bare grid, if it could cross itself.

use super::circles::Circles;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::lines::{Step, onwards};

/// For each cell and direction, a bit for each number of turns after which a beam that leaves that way can end.
pub(super) struct Routes(Vec<[u64; 4]>);

impl Routes {
    pub(super) fn of(board: &Board, circles: &Circles) -> Self {
        let (area, mut ends) = (board.size.area(), vec![[0; 4]; board.size.area()]);
        let most = board.numbered_cells().map(|it| it.1).max().unwrap_or(0);
        // Each round adds a turn. It takes the cells against the beam, so that a straight line needs no more.
        for _ in 0..=most.min(u64::BITS) {
            for (way, at) in Direction::ALL.into_iter().cartesian_product(0..area) {
                let is_ahead = matches!(way, Direction::Down | Direction::Right);
                let cell = if is_ahead { area - 1 - at } else { at };
                let Some((_, next)) = circles.exits[cell][way as usize] else { continue };
                let beyond =
                    |onward: Direction| ends[next][onward as usize] << u32::from(onward != way);
                ends[cell][way as usize] = match circles.has(next) {
                    true => u64::from(circles.dot(next) != Some(way.opposite())),
                    false => onwards(way).fold(0, |all, onward: Direction| all | beyond(onward)),
                };
            }
        }
        Self(ends)
    }

    /// False only if a beam that leaves a cell cannot end after so many turns.
    pub(super) fn allow(&self, (cell, way): Step, left: u32) -> bool {
        left >= u64::BITS || self.0[cell][way as usize] >> left & 1 == 1
    }

    /// The first edge of a beam, and those of the cells that it could pass.
    pub(super) fn edges(
        &self,
        size: Size,
        circles: &Circles,
        start: Step,
        turns: u32,
    ) -> Vec<usize> {
        if turns >= u64::BITS {
            return (0..size.edge_count()).collect();
        }
        let (mut seen, mut pending) = (vec![[0u64; 4]; size.area()], vec![(start, turns)]);
        let mut is_near = vec![false; size.edge_count()];
        while let Some(((cell, way), left)) = pending.pop() {
            let Some((edge, next)) = circles.exits[cell][way as usize] else { continue };
            is_near[edge] = true;
            let own = &mut seen[cell][way as usize];
            if self.allow((cell, way), left) && !circles.has(next) && *own >> left & 1 == 0 {
                *own |= 1 << left;
                circles.exits[next].iter().flatten().for_each(|exit| is_near[exit.0] = true);
                for onward in onwards(way) {
                    let left = left.checked_sub((onward != way).into());
                    pending.extend(left.map(|left| ((next, onward), left)));
                }
            }
        }
        is_near.into_iter().positions(|it| it).collect()
    }
}
