//! Star Battle: so many stars in each row, column and region, and no two touch. With one, it is LinkedIn's Queens.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::error::{Result, bail};
use crate::family::Random;
use crate::grid::read::{
    Body, Line, Link, TextForm, is_empty_token, rows, write_borders, write_rows,
};
use crate::grid::{
    Answer, Board, Breach, Draft, Drafted, Filled, Genre, Place, Ruling, Size, USUAL, region_label,
    rules,
};
use crate::model::{Constraint, Int, Model};
use crate::search::Solution;
use crate::text::counted;

pub(crate) const GENRE: Genre = Genre {
    name: "starbattle",
    title: "Star Battle",
    about: "Place stars that do not touch in rows, columns and regions (LinkedIn's Queens)",
    rules: "Place the same number of stars in every row, column and outlined region. Stars never touch, not even at a corner.",
    example: ("AABBB/ACCCB/ADDDB/AADDD/AAEEE", "....#/.#.../...#./#..../..#.."),
    answer: Answer::STARS,
    is_square: true,
    has_optional_clues: false,
    ruling: Ruling::Regions,
    text: TextForm { read: read_text, write: write_text, ..TextForm::CELLS },
    link: Some(Link { names: &["starbattle"], read: read_link, write: write_link }),
    model,
    check,
    why_none,
    usual_size: Size::square(8),
    generate,
    ..USUAL
};

/// The regions whose stars are counted.
fn counted_regions(board: &Board) -> impl Iterator<Item = (Place, Vec<usize>)> {
    let regions = (0..).map(Place::Region).zip(board.region_cells());
    regions.filter(|(place, _)| board.clues.contains_key(place))
}

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, stars) = (board.size, rules::switches(board, model, |_| false));
    for cells in
        size.lines().map(|line| line.2).chain(counted_regions(board).map(|region| region.1))
    {
        model.require(rules::count(&stars, cells).equals(i64::from(board.stars)));
    }
    for cell in size.cells() {
        for next in size.around(cell).into_iter().flatten().filter(|&next| next > cell) {
            model.require(Constraint::any([stars[cell].is(0), stars[next].is(0)]));
        }
    }
    Ok(stars)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let (board, size, wanted) = (filled.board, filled.board.size, (filled.board.stars, "star"));
    for square in size.squares() {
        if let Some([a, b]) = square.into_iter().filter(|&cell| filled.is_on(cell)).next_array() {
            return Err(format!("the stars at {} and {} touch", size.name(a), size.name(b)));
        }
    }
    size.lines().try_for_each(|(side, index, line)| {
        filled.count(line, wanted, || Size::line_name(side, index))
    })?;
    counted_regions(board)
        .try_for_each(|(place, cells)| filled.count(cells, wanted, || board.clue_name(place)))
}

fn why_none(board: &Board) -> Option<String> {
    let (regions, rows) = (counted_regions(board).count(), board.size.rows);
    let is_wrong = regions > rows || (regions < rows && regions == board.region_cells().len());
    is_wrong
        .then(|| format!("there are {} for {}", counted(regions, "region"), counted(rows, "row")))
}

/// Grows regions around the stars. Then, while there is a rival, one of its stars moves to another region.
fn generate(draft: &mut Draft) -> Drafted {
    let (size, stars) = (draft.size(), draft.blank.stars);
    let Some(solution) = random_stars(size, stars as usize, draft.random) else { return Ok(None) };
    let Some(mut regions) = grow_regions(draft, &solution) else { return Ok(None) };
    for _ in 0..3 * size.area() {
        let mut board = draft.blank.clone();
        board.set_regions(&regions);
        board.set_stars(stars);
        let rivals = draft.rivals(&board, &solution, 8)?;
        if rivals.is_empty() {
            return Ok(Some((board, solution)));
        }
        let members = |region: usize| regions.iter().filter(|&&other| other == region).count();
        let beside = |cell, region| {
            size.neighbours(cell).filter(|&next| regions[next] == region).count() as i64
        };
        let moves =
            size.cells().flat_map(|cell| size.neighbours(cell).map(move |next| (cell, next)));
        let moves = moves
            .map(|(cell, next)| (cell, regions[next]))
            .filter(|&(cell, to)| solution[cell] == 0 && to != regions[cell]);
        // The best move spoils many rivals, keeps borders short, and makes a small region smaller.
        let worth = |&(cell, to): &(usize, usize)| {
            let spoilt = rivals.iter().filter(|rival| rival[cell] == 1).count() as i64;
            let is_to_larger = members(to) > members(regions[cell]);
            (
                spoilt > 0,
                8 * spoilt / rivals.len() as i64
                    + 2 * (beside(cell, to) - beside(cell, regions[cell]))
                    + 2 * i64::from(is_to_larger),
            )
        };
        let mut moves = draft.shuffled(moves);
        moves.sort_by_cached_key(|it| (worth(it).0, worth(it).1 + draft.random.random_range(0..4)));
        let is_allowed = |&(cell, to): &(usize, usize)| {
            members(regions[cell]) > 3 * stars as usize
                && members(to) < 2 * size.rows
                && size.is_connected(|it| it != cell && regions[it] == regions[cell])
        };
        let Some((cell, to)) = moves.into_iter().rev().find(is_allowed) else { break };
        regions[cell] = to;
    }
    Ok(None)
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
    let wanted = draft.blank.stars as usize;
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

fn read_text(genre: &'static Genre, lines: &[Line]) -> Result<Board> {
    let rows = rows(lines)?;
    let mut board = Board::new(genre, Size::new(rows[0].tokens.len(), rows.len())?)?;
    for row in &rows {
        if let Some(column) = row.tokens.iter().position(|token| is_empty_token(token)) {
            return Err(row.error(column, "give each cell the letter of its region"));
        }
    }
    board.set_regions(rows.iter().flat_map(|row| &row.tokens));
    Ok(board)
}

fn write_text(board: &Board) -> [Vec<String>; 2] {
    let labels = board.regions.iter().map(|&region| region_label(region)).collect_vec();
    [write_rows(&labels, board.size.columns), vec![format!("stars = {}", board.stars)]]
}

fn read_link(body: &mut Body, board: &mut Board) -> Result<()> {
    let (Some(stars @ 1..), true) = (body.decimal()?, body.skip('/')) else {
        bail!("it has no number of stars")
    };
    board.stars = stars;
    board.set_regions(body.borders(board.size)?);
    Ok(())
}

fn write_link(board: &Board) -> Result<String> {
    Ok(format!("{}/{}", board.stars, write_borders(board)?))
}
