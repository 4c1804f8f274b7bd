//! What no built-in genre has yet, on genres that exist only here. `puzzles::pencil::tests` tries the rest.

use super::{NotEmpty, tours};
use crate::kit::family::{EngineName, EntryGrid, Notation, Solvable, read_entries};
use crate::kit::grid::prelude::*;
use crate::kit::grid::{Site, read};
use crate::solver::search::{Run, up_to};

fn lines(board: &Board, engine: EngineName) -> Vec<String> {
    let solutions = up_to(&*board.engine(engine).unwrap(), Run::default(), 1000).unwrap();
    solutions.iter().map(|solution| board.line(solution)).sorted().collect()
}

/// Every engine finds the same `count` solutions of each puzzle.
fn assert_counts(genre: &'static Genre, puzzles: &[(&str, usize)]) {
    for &(text, count) in puzzles {
        let board = read::one_line(genre, text).unwrap();
        let by_check = lines(&board, EngineName::Backtrack);
        assert_eq!(by_check.len(), count, "{text}");
        assert_eq!(lines(&board, EngineName::Sat), by_check, "{text}");
        assert_eq!(lines(&board, EngineName::Native), by_check, "{text}");
    }
}

#[test]
fn a_path_keeps_its_numbers_in_order_and_may_end_at_an_untold_one() {
    const PATH: Genre = Genre {
        layers: &[LINES],
        clues: &[&clues::NUMBERS, &clues::BARRIERS],
        rules: &[&super::OnePath, &super::InOrder, &super::Barriers],
        ..USUAL
    };
    assert_counts(
        &PATH,
        &[
            ("1 . ./. . ./. . 2", 2),
            ("1 . 2/. . ./3 . 4", 1),
            ("1 . ./. . ./. . 2; r1c1 | r1c2", 1),
            ("1 3/4 2", 0),
            ("1 2/3 2", 0),
            ("1 ./. .", 0),
            ("? ?/? ?", 4),
            ("? 2/? 3", 4),
            ("? 1/? 3", 2),
        ],
    );
}

#[test]
fn a_beam_may_return_and_an_untold_dot_may_be_anywhere() {
    const BEAMS: Genre = Genre {
        layers: &[LINES],
        clues: &[&clues::DOTTED_CIRCLES],
        rules: &[&super::Beams],
        ..USUAL
    };
    assert_counts(
        &BEAMS,
        &[
            ("3> . ./. . .", 2),
            ("2> . ./. . .", 0),
            ("< ./. .", 0),
            ("> </. .", 0),
            ("? ?/? ?", 1),
            // Each loop round one square, with the two lines that are left, and the loop round both.
            ("? ? ?/? ? ?", 7),
            ("? . ?/. . .", 1),
        ],
    );
}

const TURNS: Genre = Genre {
    layers: &[LINES, tours::VISITS],
    clues: &[&clues::REGIONS, &clues::MOONS_AND_SUNS],
    rules: &[
        &super::SingleLoop::USUAL,
        &tours::Visits,
        &tours::EachRegionOnce,
        &tours::Alternation,
    ],
    text: TextForm::REGIONS,
    ..USUAL
};

#[test]
fn signs_take_turns_and_each_region_needs_one() {
    assert_counts(
        &TURNS,
        &[
            ("AB/AB; r1c1 = M; r1c2 = S", 1),
            ("AB/AB; r1c1 = M; r1c2 = M", 0),
            ("AB/AB; r1c1 = M", 0),
            ("AB/AB; r1c1 = ?; r1c2 = ?", 1),
            ("ABC/ABC; r1c1 = ?; r1c2 = ?; r1c3 = ?", 0),
            ("AAA/AAA; r1c1 = M; r1c3 = S", 2),
        ],
    );
}

#[test]
fn the_cell_of_a_line_is_visited_without_a_mark() {
    let board = read::one_line(&TURNS, "AAA/AAA; r1c1 = M; r1c2 = S").unwrap();
    let clash = board.clash(&read_entries(&board, "r1c1-r1c2").unwrap(), Language::English);
    assert!(clash.unwrap().sentence.contains("a moon and a sun"));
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
