//! A random division into regions, for a new puzzle.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::kit::grid::prelude::*;

/// A region is tried so many times before one is taken away to make room.
const TRIES: usize = 30;
/// For each cell, so many regions may be laid or taken away.
const PATIENCE: usize = 30;

pub(super) struct Tiling {
    /// One try at a region of cells that are free. It is also given the first of those.
    pub(super) grow: fn(&mut Draft, &[bool], usize) -> Option<Vec<usize>>,
    /// Lays out what the puzzle shows of a region that has been grown.
    pub(super) mark: fn(&mut Draft, &mut Board, &[usize]),
}

impl Tiling {
    /// The cells of each region are a multiple of `unit`. Any that are left over are cut from the corners.
    pub(super) fn sketch(&self, draft: &mut Draft, board: &mut Board, unit: usize) -> Solution {
        let size = board.size;
        for hole in 0..size.area() % unit {
            let column = [hole / 4, size.columns - 1 - hole / 4][hole % 2];
            board.walls[size.at(hole / 2 % 2 * (size.rows - 1), column)] = true;
        }
        self.completed(draft, board, Vec::new()).unwrap_or_default()
    }

    /// Divides the region of a cell anew, with one or two beside it.
    pub(super) fn vary(&self, draft: &mut Draft, (board, solution): &mut Plan, cell: usize) {
        let (mut regions, mut freed) = (board.filled(solution).rooms(), vec![cell]);
        for _ in 0..draft.random.random_range(2..=3) {
            freed.extend(take_beside(draft, &mut regions, &freed));
        }
        if let Some(other) = self.completed(draft, board, regions) {
            *solution = other;
        }
    }

    /// The borders, once the cells that `regions` leave have been divided and marked.
    fn completed(
        &self,
        draft: &mut Draft,
        board: &mut Board,
        mut regions: Vec<Vec<usize>>,
    ) -> Option<Solution> {
        let (size, mut is_new) = (board.size, board.walls.iter().map(|it| !it).collect_vec());
        regions.iter().flatten().for_each(|&cell| is_new[cell] = false);
        let (mut is_free, mut steps) = (is_new.clone(), 0..PATIENCE * size.area());
        while let Some(first) = is_free.iter().position(|&it| it) {
            steps.next()?;
            if let Some(cells) = (0..TRIES).find_map(|_| (self.grow)(draft, &is_free, first)) {
                cells.iter().for_each(|&cell| is_free[cell] = false);
                regions.push(cells);
                continue;
            }
            let mut pocket = vec![first];
            (0..3).for_each(|_| _ = extend(draft, &mut pocket, &|cell| is_free[cell]));
            for cell in take_beside(draft, &mut regions, &pocket) {
                (is_free[cell], is_new[cell]) = (true, true);
            }
        }
        let is_kept = |place: &Place| board.cells_of(*place).iter().all(|&cell| !is_new[cell]);
        board.clues = board.clues.clone().into_iter().filter(|it| is_kept(&it.0)).collect();
        let mut owners = vec![None; size.area()];
        for cells in &regions {
            cells.iter().for_each(|&cell| owners[cell] = Some(cells[0]));
            if is_new[cells[0]] {
                (self.mark)(draft, board, cells);
            }
        }
        let is_border =
            |(a, b): (usize, usize)| owners[a].zip(owners[b]).is_some_and(|it| it.0 != it.1);
        Some(size.edges().map(|ends| is_border(ends).into()).collect())
    }
}

/// Takes away a region that touches some `cells`, and gives its own.
fn take_beside(draft: &mut Draft, regions: &mut Vec<Vec<usize>>, cells: &[usize]) -> Vec<usize> {
    let near = draft.size().with_neighbours(cells);
    let touching = regions.iter().positions(|own| own.iter().any(|cell| near.contains(cell)));
    touching.choose(draft.random).map_or(Vec::new(), |at| regions.swap_remove(at))
}

/// Adds a random cell beside `cells` that `is_allowed`, and gives it.
pub(super) fn extend(
    draft: &mut Draft,
    cells: &mut Vec<usize>,
    is_allowed: &dyn Fn(usize) -> bool,
) -> Option<usize> {
    let beside = cells.iter().flat_map(|&cell| draft.size().neighbours(cell));
    let beside = beside.filter(|&next| !cells.contains(&next) && is_allowed(next)).collect_vec();
    Some(*cells.push_mut(*beside.choose(draft.random)?))
}

/// A random region of so many free cells.
pub(super) fn polyomino(
    draft: &mut Draft,
    is_free: &[bool],
    first: usize,
    area: usize,
) -> Option<Vec<usize>> {
    let mut cells = vec![first];
    (1..area).try_for_each(|_| extend(draft, &mut cells, &|cell| is_free[cell]).map(drop))?;
    Some(cells)
}
