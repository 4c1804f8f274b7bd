//! The genre that docs/new-genre.md adds. It is compiled for the tests, so that the page stays true.

use itertools::Itertools;
use rand::RngExt;

use crate::base::error::Result;
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::grid::{
    Answer, Board, Breach, CellClue, Draft, Drafted, Filled, Genre, Mark, Place, USUAL, rulebook,
    rules,
};
use crate::solver::diagnosis::Fact;
use crate::solver::model::{Int, Model};

pub(crate) const GENRE: Genre = Genre {
    name: "minesweeper",
    title: "Minesweeper",
    about: "Find the mines from the numbers around them",
    rules: "Shade the cells that hide mines. A number counts the mines in the eight cells around it.",
    example: ("1 . 2/. 2 ./0 . 1", ".#./..#/..."),
    answer: Answer::SHADING,
    cell_clue: CellClue::Number,
    numbers: |_| 0..=8,
    model,
    check,
    rulebook,
    true_clues,
    generate,
    ..USUAL
};

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let mines = rules::switches(board, model, |cell| board.mark(cell).is_some());
    for (cell, number) in board.numbered_cells() {
        let around = board.size.around(cell).into_iter().flatten();
        model.require(rules::count(&mines, around).equals(i64::from(number)));
    }
    Ok(mines)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let size = filled.board.size;
    for (cell, number) in filled.board.numbered_cells() {
        if filled.is_on(cell) {
            return Err(format!("{} has a number and a mine", size.name(cell)));
        }
        let around = size.around(cell).into_iter().flatten();
        filled.count(around, (number, "mine"), || size.name(cell))?;
    }
    Ok(())
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    for (cell, number) in board.numbered_cells() {
        let place = rulebook::clue_at(number, board.size, cell, book.language);
        let sentence = tr!(book.language, "{place} counts the mines around it", place);
        let around = board.size.around(cell).into_iter().flatten();
        book.count(sentence, around, 1, number as usize..=number as usize).at(&place);
        book.givens.push(Fact::is(cell, 0));
    }
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let size = filled.board.size;
    let mines = |cell| *filled.total(size.around(cell).into_iter().flatten()).start();
    let safe = size.cells().filter(|&cell| filled.is_off(cell));
    safe.map(|cell| (Place::Cell(cell), Mark::Number(mines(cell)))).collect()
}

fn generate(draft: &mut Draft) -> Drafted {
    let mines = draft.size().cells().map(|_| draft.random.random_ratio(1, 4).into()).collect_vec();
    let board = draft.with_true_clues(draft.blank, &mines);
    match draft.rival(&board, &mines)? {
        Some(_) => Ok(None),
        None => draft.prune_each(board, mines),
    }
}

#[test]
fn the_page_shows_this_code() {
    let blocks = include_str!("../../../docs/new-genre.md").split("```rust").skip(1);
    let blocks = blocks.filter_map(|block| block.split("```").next()).collect_vec();
    assert_eq!(blocks.len(), 5);
    assert!(blocks.iter().all(|block| include_str!("minesweeper.rs").contains(block)));
}
