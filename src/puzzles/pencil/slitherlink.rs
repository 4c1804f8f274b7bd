//! Slitherlink: one loop along the grid's lines, and each number counts its cell's sides on it.

use crate::base::error::Result;
use crate::base::language::tr;
use crate::kit::deduction::Rulebook;
use crate::kit::family::Symmetry;
use crate::kit::grid::generate::shapes::Loop;
use crate::kit::grid::read::{GameId, Link};
use crate::kit::grid::{
    Answer, Board, Breach, CellClue, Draft, Drafted, Filled, Genre, Mark, Place, Ruling, USUAL,
    rulebook, rules,
};
use crate::solver::model::{Int, Model};

pub(crate) const GENRE: Genre = Genre {
    name: "slitherlink",
    title: "Slitherlink",
    about: "Draw one loop, with as many sides at each number as it says",
    rules: "Join the dots to make one loop that never crosses or touches itself. A number says how many sides of its cell are on the loop.",
    example: (
        ". 2 2 ./. . 1 2/2 3 . ./. 3 2 .",
        "0110/1001/0110/0100/1101 01010/10001/11011/10111",
    ),
    answer: Answer::Lines { on_corners: true, most: 1 },
    cell_clue: CellClue::Number,
    numbers: |_| 0..=4,
    ruling: Ruling::Dots,
    link: Some(Link::of_cells(&["slither", "slitherlink"])),
    game_id: Some(GameId { plain: "t0", variant, ..GameId::of("Loopy") }),
    model,
    check,
    rulebook,
    true_clues,
    least_side: 3,
    symmetry: Some(Symmetry::Rotate180),
    generate,
    ..USUAL
};

fn model(board: &Board, model: &mut Model) -> Result<Vec<Int>> {
    let edges = rules::single_loop(board, model);
    for (cell, number) in board.numbered_cells() {
        model.require(rules::count(&edges, board.size.sides(cell)).equals(i64::from(number)));
    }
    Ok(edges)
}

fn check(filled: Filled) -> Result<(), Breach> {
    let board = filled.board;
    for (cell, number) in board.numbered_cells() {
        filled.count(board.size.sides(cell), (number, "line"), || board.size.name(cell))?;
    }
    filled.single_loop()
}

fn rulebook<'a>(board: &'a Board, book: &mut Rulebook<'a>) {
    for (cell, number) in board.numbered_cells() {
        let (language, wanted) = (book.language, number as usize);
        let (place, lines) = (
            rulebook::clue_at(number, board.size, cell, language),
            language.counted(number, "line"),
        );
        let sentence = tr!(language, "{place} needs exactly {lines} around it", place, lines);
        book.count(sentence, board.size.sides(cell), 1, wanted..=wanted).at(&place).weighing(4);
    }
    rulebook::single_loop(board, book);
}

fn true_clues(filled: Filled) -> Vec<(Place, Mark)> {
    let size = filled.board.size;
    let clue = |cell| (Place::Cell(cell), Mark::Number(*filled.total(size.sides(cell)).start()));
    size.cells().map(clue).collect()
}

fn generate(draft: &mut Draft) -> Drafted {
    let solution = Loop::random(draft.blank.points(), draft.random).edges();
    let board = draft.with_true_clues(draft.blank, &solution);
    if draft.rival(&board, &solution)?.is_some() {
        return Ok(None);
    }
    let orbits = draft.orbits.iter().map(|orbit| orbit.iter().copied().map(Place::Cell).collect());
    let mut orbits: Vec<Vec<Place>> = draft.shuffled(orbits);
    // A player starts from the zeros, so those are the last to go.
    orbits.sort_by_key(|orbit| orbit.iter().any(|&place| board.number(place) == Some(0)));
    draft.prune(board, solution, orbits)
}

fn variant(options: &str) -> Option<String> {
    let tiling = match options.strip_prefix('t')? {
        "1" => "triangles",
        "2" => "hexagons",
        _ => "another tiling than squares",
    };
    Some(format!("on {tiling}"))
}
