//! What no built-in genre has yet, on genres that exist only here. `puzzles::pencil::tests` tries the rest.

use super::order::InOrder;
use super::{NotEmpty, SingleLoop};
use crate::kit::family::{EngineName, EntryGrid, Notation, Solvable, read_entries};
use crate::kit::grid::prelude::*;
use crate::kit::grid::{Site, read};
use crate::solver::search::{Run, up_to};

fn lines(board: &Board, engine: EngineName) -> Vec<String> {
    let solutions = up_to(&*board.engine(engine).unwrap(), Run::default(), 1000).unwrap();
    solutions.iter().map(|solution| board.line(solution)).sorted().collect()
}

#[test]
fn a_directed_loop_keeps_its_numbers_in_order() {
    const TOUR: Genre = Genre {
        layers: &[LINES],
        clues: &[&clues::NUMBERS],
        rules: &[&SingleLoop::USUAL, &InOrder],
        ..USUAL
    };
    // A grid of two rows has one loop through its four corners.
    for (text, count) in [
        ("1 . 2/4 . 3", Some(1)),
        ("1 . 3/4 . 2", Some(0)),
        ("4 . . ./. 1 . 2/. . . ./5 . . 3", None),
        ("1 . . 2/. 4 . ./. . . ./. . . 3", None),
    ] {
        let board = read::one_line(&TOUR, text).unwrap();
        let by_check = lines(&board, EngineName::Backtrack);
        assert_eq!(lines(&board, EngineName::Sat), by_check, "{text}");
        assert!(count.is_none_or(|count| count == by_check.len()), "{text}");
    }
}

#[test]
fn an_answer_can_have_layers_on_cells_and_on_corners() {
    const PEGS: Layer = Layer {
        site: Site::Corners,
        ..Layer::objects("peg", &Figure::Disc { is_black: true }, "")
    };
    const PEG: Thing = Thing { layer: &PEGS, value: 1, noun: "peg", plural: "pegs" };
    const BOTH: Genre = Genre { layers: &[SHADING, PEGS], rules: &[&NotEmpty(PEG)], ..USUAL };
    let board = read::one_line(&BOTH, "./; r1c1 top-right = empty").unwrap();
    let all = lines(&board, EngineName::Sat);
    assert_eq!((all.len(), &all[0][..]), (2 * 7, "# #./##"));
    assert_eq!(lines(&board, EngineName::Backtrack), all);
    let answer = board.answer(&read_entries(&board, "r1c1 r1c1 bottom-left").unwrap()).unwrap();
    assert_eq!(board.line(&answer), "# ../#.");
    assert_eq!(board.read_answers("# ../#.")[0].answer, Ok(answer));
}
