//! Random shaded rectangles, which cut the rest into small groups that are none.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{groups, rectangle};
use crate::kit::grid::prelude::*;

const SIDES: [usize; 9] = [1, 1, 1, 2, 2, 2, 2, 3, 4];

pub(super) fn rectangles(draft: &mut Draft) -> Option<Solution> {
    let size = draft.size();
    let largest = if draft.is_easy() { 8 } else { 10 };
    let flaws = |shading: &[u32]| {
        let mut flaws = Vec::new();
        for group in groups(size, &|cell| shading[cell]) {
            if group.len() > largest {
                let share = |at: usize| group[at * group.len() / (group.len() - largest)];
                flaws.extend((0..group.len() - largest).map(share));
            } else if shading[group[0]] == 0 && size.is_rectangle(&group) {
                flaws.extend([group[0], group[group.len() - 1]]);
            }
        }
        for block in size.squares().filter(|it| it.map(|it| shading[it]).iter().sum::<u32>() == 3) {
            flaws.extend([block[0], block[3]]);
        }
        Some(flaws)
    };
    let paint = |draft: &mut Draft, shading: &mut [u32], cell: usize| {
        let is_flip = draft.random.random();
        let mut pick = |all: &[usize]| all.choose(draft.random).copied().unwrap_or(0);
        let shape = Size { rows: pick(&SIDES), columns: pick(&SIDES) };
        if is_flip {
            shading[pick(&size.within(cell, 1))] ^= 1;
        } else if let Some([inside, beside]) = rectangle(size, pick(&size.within(cell, 2)), shape) {
            inside.iter().for_each(|&it| shading[it] = 1);
            beside.iter().for_each(|&it| shading[it] = 0);
        }
    };
    draft.mended(vec![0; size.area()], &flaws, &paint)
}
