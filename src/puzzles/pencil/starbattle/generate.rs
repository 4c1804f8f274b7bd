//! Makes a new Star Battle.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::base::budget::Halt;
use crate::base::error::Result;
use crate::base::ordering::Order;
use crate::kit::family::Random;
use crate::kit::grid::{Board, Draft, Drafted, Mark, Place, Size};
use crate::solver::search::Solution;

/// For each cell its region, or `None` while it is left open, which means that it has no star.
type Regions = Vec<Option<usize>>;

/// A draft that succeeds does so quickly, so one that has not improved for this many moves is given up.
const MOST_IDLE_MOVES: usize = 40;

/// Grows regions around the stars, and opens cells until no rival is left. Then one open cell after another
/// joins a region. If that lets rivals in, another cell is opened in its place.
pub(super) fn generate(draft: &mut Draft) -> Drafted {
    let (size, stars) = (draft.size(), draft.blank.quota as usize);
    let Some(solution) = random_stars(size, stars, draft.random) else { return Ok(None) };
    let Some(grown) = grow_regions(draft, &solution) else { return Ok(None) };
    let grown = grown.into_iter().map(Some).collect();
    let Some(mut regions) = without_rivals(draft, grown, &solution, None, size.area())? else {
        return Ok(None);
    };
    let (mut tries, mut fewest, mut idle) = (HashMap::new(), usize::MAX, 0);
    loop {
        let (open, members) = (
            size.cells().filter(|&cell| regions[cell].is_none()).collect_vec(),
            regions.iter().counts(),
        );
        let moves =
            open.iter().flat_map(|&cell| size.neighbours(cell).map(move |next| (cell, next)));
        let moves = moves.filter_map(|(cell, next)| Some((cell, regions[next]?))).collect_vec();
        // A good move is new, keeps borders short, and feeds a small region.
        let cost = |&&(cell, region): &&(usize, usize)| {
            let beside =
                size.neighbours(cell).filter(|&next| regions[next] == Some(region)).count() as i64;
            let share = (members[&Some(region)] * 10 / size.rows) as i64;
            10 * tries.get(&(cell, region)).unwrap_or(&0) + share / 2 - 5 * beside
                + draft.random.random_range(0..5)
        };
        let Some(&(cell, region)) = moves.iter().min_by_key(cost) else {
            return Ok(Some((board_of(draft.blank, &regions), solution)));
        };
        if open.len() < fewest {
            (fewest, idle) = (open.len(), 0);
        }
        idle += 1;
        if idle > MOST_IDLE_MOVES {
            return Ok(None);
        }
        *tries.entry((cell, region)).or_insert(0) += 1;
        let mut joined = regions.clone();
        joined[cell] = Some(region);
        let most_open = open.len() + usize::from(draft.random.random_ratio(1, 10));
        regions =
            without_rivals(draft, joined, &solution, Some(cell), most_open)?.unwrap_or(regions);
    }
}

fn board_of(blank: &Board, regions: &Regions) -> Board {
    let (mut board, any) = (blank.clone(), regions.iter().flatten().next());
    board.set_regions(regions.iter().map(|region| region.as_ref().or(any)));
    let open = regions.iter().positions(Option::is_none);
    board.clues.extend(open.map(|cell| (Place::Given(cell), Mark::Number(0))));
    board
}

/// Opens cells that hold the stars of rivals, until none is left. Any rival has a star in the cell `joined`.
fn without_rivals(
    draft: &mut Draft,
    mut regions: Regions,
    solution: &[u32],
    joined: Option<usize>,
    most_open: usize,
) -> Result<Option<Regions>, Halt> {
    let (size, least) = (draft.size(), 2 * draft.blank.quota as usize);
    let open = |regions: &Regions| regions.iter().filter(|it| it.is_none()).count();
    loop {
        let mut board = board_of(draft.blank, &regions);
        board.clues.extend(joined.map(|cell| (Place::Given(cell), Mark::Number(1))));
        let rivals = draft.rivals(&board, solution, 6)?;
        if rivals.is_empty() {
            return Ok(Some(regions));
        }
        let (members, spoilt) = (regions.iter().counts(), |cell: usize| {
            rivals.iter().map(|rival| rival[cell]).sum::<u32>()
        });
        let cells = size
            .cells()
            .filter(|&cell| spoilt(cell) > 0 && solution[cell] == 0 && Some(cell) != joined);
        let mut cells = draft.shuffled(cells.filter(|&cell| members[&regions[cell]] > least));
        let foreign = |cell: usize| {
            size.neighbours(cell).filter(|&next| regions[next] != regions[cell]).count().min(2)
                as u32
        };
        cells.order_by_key(|&cell| Reverse((spoilt(cell), foreign(cell))));
        let opened = cells.into_iter().find_map(|cell| {
            opened(size, &regions, solution, cell).filter(|it| {
                open(it) <= most_open
                    && it.iter().filter(|&&it| it == regions[cell]).count() >= least
            })
        });
        let Some(opened) = opened else { return Ok(None) };
        regions = opened;
    }
}

/// Opens a cell, and what that cuts off from its region. `None` if it would part the region's stars.
fn opened(size: Size, regions: &Regions, solution: &[u32], cell: usize) -> Option<Regions> {
    let parts = size.components(|a, _, b| regions[a] == regions[b] && a != cell && b != cell);
    let is_member = |it: usize| regions[it] == regions[cell];
    let stars = size.cells().filter(|&it| is_member(it) && solution[it] == 1);
    let kept = stars.map(|star| parts[star]).all_equal_value().ok()?;
    Some(
        size.cells()
            .map(|it| regions[it].filter(|_| !is_member(it) || parts[it] == kept))
            .collect(),
    )
}

/// Starts with the right number in each row and column, and exchanges columns until no stars touch.
fn random_stars(size: Size, stars: usize, random: &mut Random) -> Option<Solution> {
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
fn grow_regions(draft: &mut Draft, solution: &[u32]) -> Option<Vec<usize>> {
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
    let wanted = draft.blank.quota as usize;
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
