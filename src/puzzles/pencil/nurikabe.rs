//! Nurikabe: each number lies in an island of that many cells, and the sea around them is connected and has no pool.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::frozen;
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Connected, NoBlock};
use crate::solver::search::Solution;

pub(crate) const GENRE: Genre = Genre {
    name: "nurikabe",
    title: "Nurikabe",
    other_names: &["islandsinthestream"],
    about: "Shade a connected sea around numbered islands",
    example: ("2 . . . ./. . . . 2/. . . 5 ./. . . . ./. . . . 1", ".###./.#.#./##..#/#..##/####."),
    typing: "A number lies in its island, and `?` marks an island of any size.",
    clues: &[&ClueKind { shapes_grid: true, fills_cell: true, ..clues::NUMBERS }],
    rules: &[&CluesAre(Thing::WHITE), &Islands, &NoBlock(Thing::SHADED), &Connected(Thing::SHADED)],
    link: Link::named(&["nurikabe"]),
    frozen: Some(frozen::nurikabe),
    generate,
    ..USUAL
};

struct Islands;

impl Rule for Islands {
    fn sentence(&self, language: Language) -> String {
        tr!(
            language,
            "White cells that share a side form an island. Each island has one number, which is its count of cells."
        )
    }

    fn parts(&self, parts: &mut Parts) {
        let (board, size, mut is_reached) =
            (parts.board, parts.board.size, vec![false; parts.board.size.area()]);
        for (root, mark) in board.marked_cells() {
            let reach = frozen::reach(board, root);
            reach.iter().for_each(|&cell| is_reached[cell] = true);
            let near = size.with_neighbours(&reach);
            let indices = near.clone();
            let state = move |model: &mut Model, own: &[Int]| {
                let (never, sea) =
                    (model.variable(0..=0), |cell| own[near.partition_point(|&it| it < cell)]);
                let members = frozen::require_island(board, model, (root, &reach), sea, never);
                reach.iter().zip(members).for_each(|(&cell, it)| {
                    model.require(Constraint::any([it.is(0), sea(cell).is(0)]))
                });
            };
            parts.state(indices, state, |language| {
                let place = board.clue_at(mark, root, language);
                let sentence = match mark.number().map(|number| language.counted(number, "cell")) {
                    Some(cells) => tr!(
                        language,
                        "the island of {place} has {cells}, and touches no other",
                        place,
                        cells
                    ),
                    None => tr!(language, "the island of {place} touches no other", place),
                };
                Wording::new(sentence).at(place).weighing(4).about_shapes()
            });
        }
        parts.count(size.cells().filter(|&cell| !is_reached[cell]), 0, 0..=0, |language| {
            Wording::new(tr!(
                language,
                "a cell is shaded if no island can reach it without touching another"
            ))
            .weighing(6)
        });
        parts.state(
            size.cells(),
            |model, sea| {
                Self.state(board, model, sea).expect("a puzzle that was solved is within the limit")
            },
            |language| {
                Wording::new(tr!(
                    language,
                    "each white cell belongs to the island of just one number"
                ))
            },
        );
    }

    fn state(&self, board: &Board, model: &mut Model, sea: &[Int]) -> Result<()> {
        let never = model.variable(0..=0);
        frozen::require_islands(board, model, sea, never)
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, size, language) = (filled.board, filled.board.size, filled.language);
        let is_land = |cell| filled.is_off(cell) || board.mark(cell).is_some();
        for island in islands(size, is_land) {
            let is_whole = island
                .iter()
                .flat_map(|&cell| size.neighbours(cell))
                .all(|it| is_land(it) || filled.is_on(it));
            let place = || tr!(language, "the island at {cell}", cell = size.name(island[0]));
            let sentence = match island.iter().filter_map(|&cell| board.mark(cell)).collect_vec()[..]
            {
                [] if is_whole => tr!(language, "{place} has no number", place = place()),
                [_, _, ..] => tr!(language, "{place} has more than one number", place = place()),
                [&Mark::Number(wanted)]
                    if island.len() > wanted as usize
                        || (is_whole && island.len() < wanted as usize) =>
                {
                    let found = language.counted(island.len(), "cell");
                    tr!(
                        language,
                        "{place} has {found}, but needs {wanted}",
                        place = place(),
                        found,
                        wanted
                    )
                }
                _ => continue,
            };
            return filled.fails(sentence, island);
        }
        Ok(())
    }
}

fn islands(size: Size, is_land: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut parts = grouped_cells(&size.components(|cell, _, next| is_land(cell) && is_land(next)));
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
