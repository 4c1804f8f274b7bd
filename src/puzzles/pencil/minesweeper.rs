//! The genre that docs/new-genre.md adds. It is compiled for the tests, so that the page stays true.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::CluesAre;

pub(crate) const GENRE: Genre = Genre {
    name: "minesweeper",
    title: "Minesweeper",
    about: "Find the mines from the numbers around them",
    example: ("1 . 2/. 2 ./0 . 1", ".#./..#/..."),
    typing: "Each cell has its number or a dot.",
    layers: &[SHADING],
    clues: &[&ClueKind { numbers: |_| 0..=8, fills_cell: true, ..clues::NUMBERS }],
    rules: &[&CluesAre(Thing::WHITE), &MinesAround],
    link: Link::named(&["mines"]),
    ..USUAL
};

struct MinesAround;

fn around(size: Size, cell: usize) -> Vec<usize> {
    size.around(cell).into_iter().flatten().collect()
}

impl Rule for MinesAround {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "A number counts the shaded cells among the eight around it.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (cell, number) in board.numbered_cells() {
            let range = number as usize..=number as usize;
            parts.count(around(board.size, cell), 1, range, |language| {
                let place = board.clue_at(number, cell, language);
                Wording::new(tr!(language, "{place} counts the mines around it", place)).at(place)
            });
            parts.credit(Place::Cell(cell));
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let board = filled.board;
        board.numbered_cells().try_for_each(|(cell, number)| {
            let name = || board.clue_at(number, cell, filled.language);
            let checked = filled.count(&around(board.size, cell), number, Thing::SHADED, name);
            checked.map_err(|violation| filled.of_clue(Place::Cell(cell), violation))
        })
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let size = solution.board.size;
        let mines = |cell| Mark::Number(*solution.total(around(size, cell)).start());
        let safe = size.cells().filter(|&cell| solution.is_off(cell));
        safe.map(|cell| (Place::Cell(cell), mines(cell))).collect()
    }
}

#[test]
fn the_page_shows_this_code() {
    let blocks = include_str!("../../../docs/new-genre.md").split("```rust").skip(1);
    let blocks = blocks.filter_map(|block| block.split("```").next()).collect_vec();
    assert_eq!(blocks.len(), 2);
    assert!(blocks.iter().all(|block| include_str!("minesweeper.rs").contains(block)));
}
