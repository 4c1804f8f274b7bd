//! Nurikabe: each number lies in an island of that many cells, and the sea around them is connected and has no pool.

use std::collections::{BTreeMap, VecDeque};
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::base::error::Result;
use crate::base::language::tr;
use crate::base::text::counted;
use crate::kit::deduction::Rulebook;
use crate::kit::grid::read::Link;
use crate::kit::grid::{
    Board, Breach, CellClue, Draft, Drafted, Filled, Genre, Mark, Place, Size, USUAL,
    grouped_cells, rulebook, rules,
};
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Constraint, Int, Model, Sum};
use crate::solver::search::Solution;

pub(crate) const GENRE: Genre = Genre {
    name: "nurikabe",
    title: "Nurikabe",
    about: "Shade a connected sea around numbered islands",
    rules: "Shade a sea around the islands. Each island has one number, which is its count of cells, and islands never share a side. The sea is all connected by its sides, and never fills a block of two by two cells.",
    example: ("2 . . . ./. . . . 2/. . . 5 ./. . . . ./. . . . 1", ".###./.#.#./##..#/#..##/####."),
    cell_clue: CellClue::Island,
    numbers: |size| 1..=size.area() as u32,
    link: Some(Link::of_cells(&["nurikabe"])),
    model,
    check,
    rulebook,
    generate,
    ..USUAL
};

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let (size, never) = (board.size, model.variable(0..=0));
    let sea = rules::switches(board, model, |cell| board.mark(cell).is_some());
    require_islands(board, model, &sea, never)?;
    size.squares()
        .for_each(|pool| model.require(Constraint::any(pool.map(|cell| sea[cell].is(0)))));
    model.require(rules::connected(size, &sea, 1));
    Ok(sea)
}

/// Each cell is sea, or part of just one island.
fn require_islands(board: &Board, model: &mut Model, sea: &[Int], never: Int) -> Result<()> {
    let (mut owners, mut total) = (vec![Vec::new(); board.size.area()], 0);
    for (root, _) in board.marked_cells() {
        let reach = reach(board, root);
        total += reach.len() as u64;
        Model::check_size(50 * total)?;
        let members = require_island(board, model, (root, &reach), |cell| sea[cell], never);
        reach.into_iter().zip(members).for_each(|(cell, member)| owners[cell].push(member.is(1)));
    }
    for (cell, owners) in owners.into_iter().enumerate() {
        model.require((Sum::of(owners) + sea[cell].is(1)).equals(1));
    }
    Ok(())
}

/// An island has a variable for each cell that it could reach, and ends only at the sea.
fn require_island(
    board: &Board,
    model: &mut Model,
    (root, reach): (usize, &[usize]),
    sea: impl Fn(usize) -> Int,
    never: Int,
) -> Vec<Int> {
    let members =
        reach.iter().map(|&cell| model.variable(i64::from(cell == root)..=1)).collect_vec();
    let mut edges = Vec::new();
    for (place, (&cell, member)) in reach.iter().zip(&members).enumerate() {
        for next in board.size.neighbours(cell) {
            let found = reach.binary_search(&next).ok();
            edges.extend(found.filter(|&other| other > place).map(|other| (place, other)));
            let goes_on = found.map_or(never, |other| members[other]).is(1);
            model.require(Constraint::any([member.is(0), sea(next).is(1), goes_on]));
        }
    }
    model.require(Constraint::regions(members.clone(), edges, [(1, sizes(board, root))]));
    members
}

fn sizes(board: &Board, root: usize) -> RangeInclusive<usize> {
    board.number(Place::Cell(root)).map_or(1..=board.size.area(), |it| it as usize..=it as usize)
}

/// The cells that an island could have without touching another number, ascending.
fn reach(board: &Board, root: usize) -> Vec<usize> {
    let most = *sizes(board, root).end();
    let is_foreign = |cell: usize| cell != root && board.mark(cell).is_some();
    let (mut lengths, mut pending) = (BTreeMap::from([(root, 1)]), VecDeque::from([root]));
    while let Some(cell) = pending.pop_front() {
        let length = lengths[&cell] + 1;
        for next in board.size.neighbours(cell).filter(|_| length <= most) {
            if !lengths.contains_key(&next)
                && !board.size.neighbours(next).chain([next]).any(is_foreign)
            {
                lengths.insert(next, length);
                pending.push_back(next);
            }
        }
    }
    lengths.into_keys().collect()
}

fn check(filled: Filled) -> Result<(), Breach> {
    let (board, size) = (filled.board, filled.board.size);
    if let Some((cell, _)) = board.marked_cells().find(|&(cell, _)| filled.is_on(cell)) {
        return Err(format!(
            "{} is shaded, but a number is always on an island",
            board.clue_name(Place::Cell(cell))
        ));
    } else if let Some(pool) =
        size.squares().find(|pool| pool.iter().all(|&cell| filled.is_on(cell)))
    {
        return Err(format!(
            "the sea fills the block from {} to {}",
            size.name(pool[0]),
            size.name(pool[3])
        ));
    }
    let is_land = |cell| filled.is_off(cell) || board.mark(cell).is_some();
    for island in islands(size, is_land) {
        let is_whole = island
            .iter()
            .flat_map(|&cell| size.neighbours(cell))
            .all(|it| is_land(it) || filled.is_on(it));
        let name = || format!("the island at {}", size.name(island[0]));
        match island.iter().filter_map(|&cell| board.mark(cell)).collect_vec()[..] {
            [] if is_whole => return Err(format!("{} has no number", name())),
            [_, _, ..] => return Err(format!("{} has more than one number", name())),
            [&Mark::Number(number)]
                if island.len() > number as usize
                    || (is_whole && island.len() < number as usize) =>
            {
                return Err(format!(
                    "{} has {}, but needs {number}",
                    name(),
                    counted(island.len(), "cell")
                ));
            }
            _ => {}
        }
    }
    filled.connected_cells(1, "shaded cells")
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    let (size, language, mut is_reached) =
        (board.size, book.language, vec![false; board.size.area()]);
    for (root, mark) in board.marked_cells() {
        book.givens.push(Fact::is(root, 0));
        let (place, reach) = (rulebook::clue_at(mark, size, root, language), reach(board, root));
        reach.iter().for_each(|&cell| is_reached[cell] = true);
        let near = reach
            .iter()
            .flat_map(|&cell| size.neighbours(cell).chain([cell]))
            .sorted()
            .dedup()
            .collect_vec();
        let sentence = match mark.number().map(|number| language.counted(number, "cell")) {
            Some(cells) => tr!(
                language,
                "the island of {place} has {cells}, and touches no other",
                place,
                cells
            ),
            None => tr!(language, "the island of {place} touches no other", place),
        };
        let rule = book.state(sentence, near.clone(), move |model, own| {
            let (never, sea) =
                (model.variable(0..=0), |cell| own[near.partition_point(|&it| it < cell)]);
            let members = require_island(board, model, (root, &reach), sea, never);
            reach.iter().zip(members).for_each(|(&cell, it)| {
                model.require(Constraint::any([it.is(0), sea(cell).is(0)]))
            });
        });
        rule.at(&place).weighing(4);
    }
    let unreached = size.cells().filter(|&cell| !is_reached[cell]).collect_vec();
    book.count(
        tr!(language, "a cell is sea if no island can reach it without touching another"),
        unreached,
        0,
        0..=0,
    )
    .weighing(6);
    for pool in size.squares() {
        let place = tr!(language, "the two by two block at {cell}", cell = size.name(pool[0]));
        book.count(tr!(language, "the sea cannot fill {place}", place), pool, 1, 0..=3)
            .at(&place)
            .weighing(3);
    }
    rulebook::connected(size, book, tr!(language, "the sea must stay connected"), 1);
    let sentence = tr!(language, "each white cell belongs to the island of just one number");
    let rule = book.state(sentence, size.cells(), |model, sea| {
        let never = model.variable(0..=0);
        require_islands(board, model, sea, never)
            .expect("a puzzle that was solved is within the limit");
    });
    rule.weighing(10);
}

fn islands(size: Size, is_land: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut parts = grouped_cells(&size.parts(|cell, _, next| is_land(cell) && is_land(next)));
    parts.retain(|part| is_land(part[0]));
    parts
}

/// Where there is a rival, an island that it changes gets its number in a cell that the rival has as sea.
fn generate(draft: &mut Draft) -> Drafted {
    let size = draft.size();
    let Some(solution) = random_sea(draft) else { return Ok(None) };
    let islands = islands(size, |cell| solution[cell] == 0);
    let mut roots =
        islands.iter().filter_map(|island| island.choose(draft.random).copied()).collect_vec();
    for _ in 0..2 * islands.len() {
        let mut board = draft.blank.clone();
        let clue = |(&root, island): (&usize, &Vec<usize>)| {
            (Place::Cell(root), Mark::Number(island.len() as u32))
        };
        board.clues.extend(roots.iter().zip(&islands).map(clue));
        let Some((differences, _)) = draft.rival(&board, &solution)? else {
            return Ok(Some((board, solution)));
        };
        let owned =
            |&cell: &usize| Some((islands.iter().position(|island| island.contains(&cell))?, cell));
        differences
            .iter()
            .filter_map(owned)
            .take(1)
            .for_each(|(island, cell)| roots[island] = cell);
    }
    Ok(None)
}

/// Starts from all sea, and makes land in each pool. Then islands grow a little, so that few are single cells.
fn random_sea(draft: &mut Draft) -> Option<Solution> {
    let (size, mut sea) = (draft.size(), vec![1; draft.size().area()]);
    let largest = draft.random.random_range(5..=7).min(size.rows.max(size.columns));
    let drain = |sea: &mut Solution, cell: usize, least: usize| {
        let was = std::mem::replace(&mut sea[cell], 0);
        let own =
            islands(size, |it| sea[it] == 0).into_iter().find(|island| island.contains(&cell));
        let is_fine = own.is_some_and(|it| (least..=largest).contains(&it.len()))
            && size.is_connected(|it| sea[it] == 1);
        sea[cell] = if is_fine { 0 } else { was };
        is_fine
    };
    for mut pool in size.squares() {
        pool.rotate_left(draft.random.random_range(0..4));
        let least = draft.random.random_range(1..=2);
        if pool.iter().all(|&cell| sea[cell] == 1)
            && ![least, 1]
                .into_iter()
                .cartesian_product(pool)
                .any(|(least, cell)| drain(&mut sea, cell, least))
        {
            return None;
        }
    }
    for cell in draft.shuffled(size.cells()) {
        if sea[cell] == 1 && draft.random.random_ratio(2, 3) {
            drain(&mut sea, cell, 2);
        }
    }
    Some(sea)
}
