//! A random division into regions.

use rand::RngExt;

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::frozen::division::given;

/// Joins neighbouring regions at random, and then wherever two of one size touch or one is short of its given.
/// Regions that cannot grow out of such a clash fall apart. A clash may be left.
pub(super) fn random_sizes(draft: &mut Draft, board: &Board) -> Solution {
    let size = board.size;
    let most = (size.rows.max(size.columns) - 1).clamp(4, 9) as u32;
    let givens = size.cells().map(|cell| given(board, cell).map(|it| it as u32)).collect_vec();
    // For each cell: its region, that region's size, and the size that a given in it asks for.
    let mut cells = size.cells().map(|cell| (cell, 1, givens[cell])).collect_vec();
    for round in 0..size.area() {
        let mut is_sound = round > 0;
        for (a, b) in draft.shuffled(size.edges()) {
            let (first, second) = (cells[a], cells[b]);
            let is_short =
                |(_, own, wanted): (usize, u32, Option<u32>)| wanted.is_some_and(|it| it != own);
            let clashes = |cell: usize| {
                let (region, own, _) = cells[cell];
                is_short(cells[cell])
                    || size.neighbours(cell).any(|it| cells[it].0 != region && cells[it].1 == own)
            };
            if first.0 == second.0 || (round > 0 && !clashes(a) && !clashes(b)) {
                continue;
            }
            is_sound = false;
            let (sum, wanted) = (first.1 + second.1, first.2.or(second.2));
            let limit = if round == 0 { draft.random.random_range(0..=most) } else { most };
            let may_join =
                sum <= wanted.unwrap_or(limit) && second.2.is_none_or(|it| Some(it) == wanted);
            let is_stuck = round % 3 == 2
                && (first.1 == second.1 || (wanted.is_some() && draft.random.random_ratio(1, 4)));
            for (cell, state) in
                cells.iter_mut().enumerate().filter(|it| [first.0, second.0].contains(&it.1.0))
            {
                if may_join {
                    *state = (first.0, sum, wanted);
                } else if is_stuck {
                    *state = (cell, 1, givens[cell]);
                }
            }
        }
        if is_sound {
            break;
        }
    }
    cells.into_iter().map(|it| it.1).collect()
}
