//! Makes a new KenKen.

use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::result;
use crate::base::ordering::Order;
use crate::kit::grid::generate::shapes::latin_square;
use crate::kit::grid::{Draft, Drafted, Mark, Operation, Place};

/// Cages have two to four cells, but for a few single ones. Where a rival differs, a cage gets another operation.
pub(super) fn generate(draft: &mut Draft) -> Drafted {
    let (size, mut board) = (draft.size(), draft.blank.clone());
    let (solution, mut labels) = (latin_square(size.rows, draft.random), vec![None; size.area()]);
    let mut cells = draft.shuffled(size.cells());
    // Starting from the rim leaves fewer cells cut off.
    cells.order_by_key(|&cell| size.neighbours(cell).count());
    for first in cells {
        if labels[first].is_some() {
            continue;
        }
        let (mut cage, wanted) =
            (vec![first], *[2, 2, 2, 2, 3, 3, 3, 4].choose(draft.random).unwrap_or(&2));
        labels[first] = Some(first);
        while cage.len() < wanted {
            let free = cage
                .iter()
                .flat_map(|&cell| size.neighbours(cell))
                .filter(|&next| labels[next].is_none());
            let Some(&next) = free.collect_vec().choose(draft.random) else { break };
            labels[next] = Some(first);
            cage.push(next);
        }
    }
    board.set_regions(labels);
    let cages = board.region_cells();
    if cages.iter().filter(|cage| cage.len() == 1).count() > 1 + size.area() / 16 {
        return Ok(None);
    }
    let mut unsettled = (0..cages.len()).collect_vec();
    for _ in 0..cages.len() {
        for region in unsettled {
            let numbers = cages[region].iter().map(|&cell| solution[cell]).collect_vec();
            let weights = [[1, 0, 0, 0], [2, 3, 2, 6], [1, 0, 1, 0]][numbers.len().min(3) - 1];
            let clues =
                Operation::KNOWN.into_iter().zip(weights).filter_map(|(operation, weight)| {
                    Some(vec![Mark::Cage(result(operation, &numbers)?, operation); weight])
                });
            board.clues.extend(
                clues
                    .concat()
                    .choose(draft.random)
                    .map(|mark| (Place::Region(region), mark.clone())),
            );
        }
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return Ok(Some((board, solution)));
        };
        unsettled = differences.iter().take(2).map(|&cell| board.regions[cell]).collect();
    }
    Ok(None)
}
