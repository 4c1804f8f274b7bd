//! The stars and the first regions of a new Star Battle.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::kit::family::Random;
use crate::kit::grid::{Draft, Size};
use crate::solver::search::Solution;

/// Starts with the right number in each row and column, and exchanges columns until no stars touch.
pub(super) fn random_stars(size: Size, stars: usize, random: &mut Random) -> Option<Solution> {
    let mut columns = (0..size.rows * stars).map(|star| star / stars).collect_vec();
    columns.shuffle(random);
    let clashes = |columns: &[usize], star: usize| {
        let near =
            (star / stars).saturating_sub(1) * stars..columns.len().min((star / stars + 2) * stars);
        near.filter(|&other| other != star && columns[other].abs_diff(columns[star]) <= 1).count()
    };
    for _ in 0..500 * size.area() {
        if (0..columns.len()).all(|star| clashes(&columns, star) == 0) {
            let mut solution = vec![0; size.area()];
            columns
                .iter()
                .enumerate()
                .for_each(|(star, &column)| solution[size.at(star / stars, column)] = 1);
            return Some(solution);
        }
        let [a, b] = [(); 2].map(|()| random.random_range(0..columns.len()));
        let before = clashes(&columns, a) + clashes(&columns, b);
        columns.swap(a, b);
        if clashes(&columns, a) + clashes(&columns, b) > before && !random.random_ratio(1, 300) {
            columns.swap(a, b);
        }
    }
    None
}

/// A patch grows around each star, and neighbouring patches join until each region has its stars.
pub(super) fn grow_regions(draft: &mut Draft, solution: &[u32]) -> Option<Vec<usize>> {
    let size = draft.size();
    let mut patches = size.cells().map(|cell| (solution[cell] == 1).then_some(cell)).collect_vec();
    while patches.contains(&None) {
        let before = patches.clone();
        for cell in size.cells().filter(|&cell| before[cell].is_none()) {
            patches[cell] = size
                .neighbours(cell)
                .map(|next| before[next])
                .collect_vec()
                .choose(draft.random)
                .copied()
                .flatten();
        }
    }
    let wanted = draft.blank.quota() as usize;
    (0..200).find_map(|_| {
        let mut regions = patches.iter().flatten().copied().collect_vec();
        let stars = |regions: &[usize], region| {
            size.cells().filter(|&it| solution[it] == 1 && regions[it] == region).count()
        };
        for cell in size.cells() {
            while stars(&regions, regions[cell]) < wanted {
                let own = regions[cell];
                let beside = size
                    .cells()
                    .filter(|&it| regions[it] == own)
                    .flat_map(|it| size.neighbours(it));
                let free = beside
                    .map(|it| regions[it])
                    .filter(|&other| other != own && stars(&regions, other) == 1);
                let joined = *free.collect_vec().choose(draft.random)?;
                regions
                    .iter_mut()
                    .filter(|region| **region == joined)
                    .for_each(|region| *region = own);
            }
        }
        Some(regions)
    })
}
