//! Nurikabe: each number lies in an island of that many cells, and the sea around them is connected and has no pool.

mod generate;
mod reach;

use super::frozen;
use crate::kit::grid::grouped_cells;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Connected, NoBlock, Patch};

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
            let (indices, patch) = (near.clone(), Patch::new(size, &near));
            let centre = near.partition_point(|&it| it < root);
            let is_inside = near.iter().map(|cell| reach.binary_search(cell).is_ok()).collect_vec();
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
            if let Some(cells) = mark.number() {
                parts.filter_last(move |scope| {
                    scope[centre] &= reach::LAND;
                    let region = (centre, reach::LAND, cells as usize);
                    scope[centre] != 0 && patch.narrow_region(scope, region, |it| is_inside[it])
                });
            }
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
                .about_shapes()
            },
        );
        let grid = Patch::new(size, &size.cells().collect_vec());
        let roots = board
            .marked_cells()
            .map(|(cell, mark)| (cell, mark.number().map(|it| it as usize)))
            .collect_vec();
        parts.filter_last(move |scope| reach::narrow(&grid, &roots, scope));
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

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let board = filled.board;
        let clue = |island: Vec<usize>| {
            let marked = island.iter().filter(|&&cell| board.mark(cell).is_some());
            let place = Place::Cell(*marked.exactly_one().ok()?);
            (board.number(place)? as usize == island.len()).then_some(place)
        };
        islands(board.size, |cell| !filled.is_on(cell)).into_iter().filter_map(clue).collect()
    }

    fn true_clues(&self, filled: Filled) -> Vec<(Place, Mark)> {
        let clue = |island: Vec<usize>| {
            let root = island.iter().find(|&&cell| filled.board.mark(cell).is_some())?;
            Some((Place::Cell(*root), Mark::Number(island.len() as u32)))
        };
        islands(filled.board.size, |cell| filled.is_off(cell))
            .into_iter()
            .filter_map(clue)
            .collect()
    }

    fn sketch(&self, draft: &mut Draft, board: &mut Board) -> Option<Solution> {
        let Some(sea) = generate::random_sea(draft) else { return Some(Vec::new()) };
        generate::place_clues(draft, board, &sea);
        Some(sea)
    }

    fn vary(&self, draft: &mut Draft, plan: &mut Plan, cell: usize) -> bool {
        generate::vary(draft, plan, cell);
        true
    }
}

fn islands(size: Size, is_land: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let mut parts = grouped_cells(&size.components(|cell, _, next| is_land(cell) && is_land(next)));
    parts.retain(|part| is_land(part[0]));
    parts
}
