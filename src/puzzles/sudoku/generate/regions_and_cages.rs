//! Random jigsaw regions and killer cages that a given full grid obeys.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::base::error::Result;
use crate::kit::family::{Random, Symmetry};
use crate::puzzles::sudoku::Geometry;
use crate::puzzles::sudoku::rules::{CAGE, REGION, Rule, is_connected};

/// Swaps that are tried for each cell of a jigsaw.
const SWAPS: usize = 400;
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
    let mut regions = (0..grid.len()).map(|cell| boxed.houses_of(cell)[2]).collect_vec();
    let is_whole = |regions: &[usize], cell: usize| {
        let cells = regions.iter().positions(|&region| region == regions[cell]);
        is_connected(&cells.collect_vec(), boxed)
    };
    for _ in 0..SWAPS * grid.len() {
        let a = random.random_range(0..grid.len());
        let Some(beside) = neighbours(a, size).nth(random.random_range(0..4)) else { continue };
        let is_partner = |&b: &usize| grid[b] == grid[a] && regions[b] == regions[beside];
        let Some(b) = (0..grid.len()).find(is_partner).filter(|&b| b != a) else { continue };
        regions.swap(a, b);
        if !is_whole(&regions, a) || !is_whole(&regions, b) {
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
    let members = |cages: &[usize], cell: usize| {
        cages.iter().positions(|&cage| cage == cages[cell]).collect_vec()
    };
    // The second round finds room for cells that are still alone.
    for (is_second, (index, link)) in
        [false, true].into_iter().cartesian_product(links.iter().enumerate())
    {
        let is_needless = cages[link.cells[0]] == cages[link.cells[1]]
            || (is_second && link.cells.iter().all(|&cell| members(&cages, cell).len() > 1));
        if is_needless {
            continue;
        }
        let image =
            |cells: &[usize; 2]| Some(cells.map(|cell| symmetry.image(cell, geometry.size())));
        let images = std::iter::successors(Some(link.cells), image).take(4).collect_vec();
        let mut joined = cages.clone();
        for &[a, b] in &images {
            members(&joined, b).into_iter().for_each(|cell| joined[cell] = joined[a]);
        }
        let limit = if is_second { CAGE_SIZES[CAGE_SIZES.len() - 1] } else { link.limit };
        let is_cage = |cells: Vec<usize>| {
            cells.len() <= limit && cells.iter().map(|&cell| grid[cell]).all_unique()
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
