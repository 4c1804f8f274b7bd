//! Random jigsaw regions and killer cages that a given full grid obeys.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::base::error::Result;
use crate::kit::family::{Random, Symmetry};
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::rules::{CAGE, REGION, Rule};

/// Swaps that are tried for each cell of a jigsaw.
const SWAPS: usize = 60;
/// A cage grows to one of these sizes at most.
const CAGE_SIZES: [usize; 6] = [2, 2, 3, 3, 4, 5];

fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let steps = [
        (row > 0, -(size as isize)),
        (column > 0, -1),
        (column + 1 < size, 1),
        (row + 1 < size, size as isize),
    ];
    steps.into_iter().filter(|step| step.0).map(move |step| cell.wrapping_add_signed(step.1))
}

/// The cells of each piece, given each cell's piece.
fn cells_by_piece(pieces: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    pieces.iter().unique().map(|&piece| pieces.iter().positions(|&other| other == piece).collect())
}

/// Starts from the boxes of `boxed`, and lets regions trade equal digits, so the grid stays a solution.
pub(super) fn regions(grid: &[u32], boxed: Geometry, random: &mut Random) -> Result<Vec<Rule>> {
    let size = boxed.size();
    let homes = (0..grid.len()).map(|cell| boxed.houses_of(cell)[2] - 2 * size).collect_vec();
    let around = (0..grid.len()).map(|cell| neighbours(cell, size).collect_vec()).collect_vec();
    // For each region, the cell of each digit.
    let (mut regions, mut members) = (homes.clone(), vec![vec![0; size]; size]);
    (0..grid.len()).for_each(|cell| members[homes[cell]][grid[cell] as usize - 1] = cell);
    let mut waiting = Vec::new();
    // A region stays joined, and never turns back into a plain box.
    let mut is_sound = |regions: &[usize], start: usize| {
        let (region, mut reached, mut is_plain) = (regions[start], 1 << (grid[start] - 1), true);
        waiting.push(start);
        while let Some(cell) = waiting.pop() {
            is_plain &= homes[cell] == homes[start];
            for &next in &around[cell] {
                if regions[next] == region && reached >> (grid[next] - 1) & 1 == 0 {
                    reached |= 1 << (grid[next] - 1);
                    waiting.push(next);
                }
            }
        }
        reached == boxed.all_digits() && !is_plain
    };
    for _ in 0..SWAPS * grid.len() {
        let choice = random.random_range(0..4 * grid.len());
        let (a, digit) = (choice / 4, grid[choice / 4] as usize - 1);
        let Some(&beside) = around[a].get(choice % 4) else { continue };
        let b = members[regions[beside]][digit];
        if b == a || around[b].iter().all(|&next| regions[next] != regions[a]) {
            continue;
        }
        regions.swap(a, b);
        if is_sound(&regions, a) && is_sound(&regions, b) {
            (members[regions[a]][digit], members[regions[b]][digit]) = (a, b);
        } else {
            regions.swap(a, b);
        }
    }
    let geometry = Geometry::without_boxes(size)?;
    cells_by_piece(&regions).map(|cells| Rule::new(&REGION, None, cells, geometry)).collect()
}

/// Two neighbours that share a cage, unless it would then have over `limit` cells or a digit twice.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) cells: [usize; 2],
    limit: usize,
}

pub(super) fn links(geometry: Geometry, random: &mut Random) -> Vec<Link> {
    let pairs = (0..geometry.cells())
        .flat_map(|a| neighbours(a, geometry.size()).filter(move |&b| a < b).map(move |b| [a, b]));
    let mut links = pairs
        .map(|cells| Link { cells, limit: CAGE_SIZES.choose(random).copied().unwrap_or(2) })
        .collect_vec();
    links.shuffle(random);
    links
}

/// Merges cages along each link in turn, and along its symmetric images. Returns the cages, and the
/// indices of the links that were used.
pub(super) fn cages(
    grid: &[u32],
    geometry: Geometry,
    links: &[Link],
    symmetry: Symmetry,
) -> Result<(Vec<Rule>, Vec<usize>)> {
    let (mut cages, mut used) = ((0..grid.len()).collect_vec(), Vec::new());
    let is_alone =
        |cages: &[usize], cell| cages.iter().filter(|&&it| it == cages[cell]).count() == 1;
    let members = |cages: &[usize], cell: usize| {
        cages.iter().positions(|&cage| cage == cages[cell]).collect_vec()
    };
    // The second round finds room for cells that are still alone.
    for (is_second, (index, link)) in
        [false, true].into_iter().cartesian_product(links.iter().enumerate())
    {
        let is_needless = cages[link.cells[0]] == cages[link.cells[1]]
            || (is_second && link.cells.iter().all(|&cell| !is_alone(&cages, cell)));
        if is_needless {
            continue;
        }
        let image =
            |cells: &[usize; 2]| Some(cells.map(|cell| symmetry.image(cell, geometry.size())));
        let images = std::iter::successors(Some(link.cells), image).take(4).dedup().collect_vec();
        let mut joined = cages.clone();
        for &[a, b] in &images {
            members(&joined, b).into_iter().for_each(|cell| joined[cell] = joined[a]);
        }
        let limit = if is_second { CAGE_SIZES[CAGE_SIZES.len() - 1] } else { link.limit };
        let is_cage = |cells: Vec<usize>| {
            cells.len() <= limit
                && cells.iter().fold(0u32, |set, &cell| set | 1 << grid[cell]).count_ones() as usize
                    == cells.len()
        };
        if images.iter().all(|&[a, _]| is_cage(members(&joined, a))) {
            cages = joined;
            used.push(index);
        }
    }
    let cage = |cells: Vec<usize>| {
        Rule::new(&CAGE, Some(cells.iter().map(|&cell| grid[cell]).sum()), cells, geometry)
    };
    Ok((cells_by_piece(&cages).map(cage).try_collect()?, used))
}
