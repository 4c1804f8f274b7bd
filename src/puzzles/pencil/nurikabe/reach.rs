//! The filter of the rule that each white cell belongs to just one island.

use crate::kit::deduction::Domain;
use crate::kit::grid::rules::Patch;

pub(super) const LAND: Domain = 1;
const SEA: Domain = 2;

/// Shades the cells that no island can reach, and leads white cells without a number out by their only way.
/// Each of `roots` is a number's cell and its island's size, if that is told.
pub(super) fn narrow(grid: &Patch, roots: &[(usize, Option<usize>)], scope: &mut [Domain]) -> bool {
    roots.iter().for_each(|root| scope[root.0] &= LAND);
    let piece = |root| grid.reached(root, usize::MAX, |it| scope[it] == LAND);
    let pieces: Vec<_> = roots.iter().map(|root| piece(root.0)).collect();
    // For each cell, the island that it is in or beside, or `shared` if there are several.
    let (mut owners, shared) = (vec![None; scope.len()], Some(roots.len()));
    for (island, piece) in pieces.iter().enumerate() {
        for cell in piece.iter().flat_map(|&cell| grid.neighbours(cell).chain([cell])) {
            owners[cell] =
                if owners[cell].is_none_or(|it| it == island) { Some(island) } else { shared };
        }
    }
    let mut reached_by = vec![None; scope.len()];
    for (island, (mut cells, &(root, size))) in pieces.into_iter().zip(roots).enumerate() {
        let Some(steps) = size.unwrap_or(scope.len()).checked_sub(cells.len()) else {
            return false;
        };
        if scope[root] == 0 || cells.iter().any(|&cell| owners[cell] == shared) {
            return false;
        }
        cells.iter().for_each(|&cell| reached_by[cell] = Some(island));
        let mut layer = 0..cells.len();
        for _ in 0..steps {
            for at in layer.clone() {
                for next in grid.neighbours(cells[at]) {
                    let is_free =
                        scope[next] & LAND != 0 && owners[next].is_none_or(|it| it == island);
                    if is_free && reached_by[next].replace(island) != Some(island) {
                        cells.push(next);
                    }
                }
            }
            layer = layer.end..cells.len();
            if layer.is_empty() {
                break;
            }
        }
        if size.is_some_and(|size| cells.len() < size) {
            return false;
        }
    }
    (0..scope.len()).filter(|&cell| reached_by[cell].is_none()).for_each(|cell| scope[cell] &= SEA);
    for cell in 0..scope.len() {
        if scope[cell] == LAND && owners[cell].is_none() {
            let stray = grid.reached(cell, usize::MAX, |it| scope[it] == LAND);
            let mut ways = stray
                .iter()
                .flat_map(|&it| grid.neighbours(it))
                .filter(|&it| scope[it] == LAND | SEA);
            let is_stray = stray.iter().all(|&it| owners[it].is_none());
            if let Some(way) = ways.next().filter(|&way| is_stray && ways.all(|it| it == way)) {
                scope[way] = LAND;
            }
        }
    }
    !scope.contains(&0)
}
