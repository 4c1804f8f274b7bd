//! Binairo: each row and column has as many zeros as ones, and never three alike in a row. Tango is the same
//! with suns and moons, and with signs between cells.

use crate::base::language::message;
use crate::kit::grid::Faces;
use crate::kit::grid::prelude::*;
use crate::kit::grid::read::Body;
use crate::kit::grid::rules::{Balanced, DistinctLines, Likenesses, NoRunOf};

pub(crate) const GENRE: Genre = Genre {
    name: "binairo",
    title: "Binairo",
    other_names: &["takuzu", "binary", "binarypuzzle", "binero", "tohuwavohu"],
    about: "Fill rows and columns evenly with 0 and 1, never three alike (Takuzu)",
    example: (
        "0 0 . 0 . ./. . . . . ./1 . . . . 1/. . . 0 . ./. . . . . ./1 . 0 0 . .; distinct = no",
        "..#.##/##.#../#..#.#/.##.#./..##.#/##..#.",
    ),
    typing: "Each cell has `0`, `1` or a dot, and signs are typed as in Tango. In an answer's line, `#` is a 1. Rows and columns may repeat, unless a line `distinct = yes` or the option `--distinct yes` forbids it, as many publishers do. A puzzle that does not say gets a note wherever that could change its solutions.",
    layers: &[DIGITS],
    clues: &[
        &Faces::givens(&Faces::tools(["0", "1"])),
        &ClueKind {
            tools: &[Likenesses::TOOLS[0], Likenesses::TOOLS[1], DistinctLines::TOOL],
            is_generated: false,
            ..Likenesses::SIGNS
        },
    ],
    rules: &[
        &NoRunOf(3, ZERO),
        &NoRunOf(3, ONE),
        &Balanced([ZERO, ONE]),
        &Likenesses,
        &DistinctLines { is_customary: true },
    ],
    parameter: Some(&DistinctLines::PARAMETER),
    ruling: Ruling::Boxes,
    text: TextForm::WITH_SIGNS,
    game_id: Some(GameId { switch: "u", ..GameId::of("Unruly", read_id) }),
    has_even_sides: true,
    ..USUAL
};

pub(crate) const TANGO: Genre = Genre {
    name: "tango",
    title: "Tango",
    other_names: &["linkedintango"],
    about: "Fill rows and columns evenly with suns and moons (LinkedIn's Tango)",
    example: (
        ". . . . . ./. . = M . . M/. . . . S ./= . . . . ./. . . . = . ./. . . . . x/. . . . . ./. . . x . ./S . . S . .",
        "#..##./.##..#/#.#..#/#..##./.#.#.#/.##.#.",
    ),
    typing: "`S` is a sun and `M` is a moon. `=` and `x` stand between the cells of a row. A line between two rows holds the signs between them, with a dot for each column that has none. Leave out such a line if it has no sign. In an answer's line, `#` is a moon.",
    layers: &[SKY],
    clues: &[
        &Faces::givens(&Faces::tools([message!("Sun"), message!("Moon")])),
        &Likenesses::SIGNS,
    ],
    rules: &[
        &NoRunOf(3, SUN),
        &NoRunOf(3, MOON),
        &Balanced([SUN, MOON]),
        &Likenesses,
        &DistinctLines { is_customary: false },
    ],
    game_id: None,
    usual_size: Size::square(6),
    ..GENRE
};

const DIGITS: Layer = Faces {
    names: ["0", "1"],
    spellings: ["0Ww○⚪", "1Bb●⚫"],
    expected: "write 0, 1, or a dot for an empty cell",
    figures: [Figure::Number(0), Figure::Number(1)],
    claims: [["{cells} is 0", "{cells} are 0"], ["{cells} is 1", "{cells} are 1"]],
    help: [["r1c2=0", "puts 0 in row 1, column 2, and =1 puts 1; a line may hold several entries"]],
}
.layer(message!("Write 0 or 1 in every cell."));
const ZERO: Thing = Thing { layer: &DIGITS, value: 0, noun: "zero", plural: "zeros" };
const ONE: Thing = Thing { layer: &DIGITS, value: 1, noun: "one", plural: "ones" };

const SKY: Layer = Faces {
    names: ["sun", "moon"],
    spellings: ["Ss0☀☼🌞🟡", "Mm1☾☽🌙🌛🌜🌚"],
    expected: "write S for a sun, M for a moon, and a dot for an empty cell",
    figures: [Figure::Sun, Figure::Moon],
    claims: [["{cells} is a sun", "{cells} are suns"], ["{cells} is a moon", "{cells} are moons"]],
    help: [[
        "r1c2=S",
        "puts a sun in row 1, column 2, and =M a moon; a line may hold several entries",
    ]],
}
.layer(message!("Put a sun or a moon in every cell."));
const SUN: Thing = Thing { layer: &SKY, value: 0, noun: "sun", plural: "suns" };
const MOON: Thing = Thing { layer: &SKY, value: 1, noun: "moon", plural: "moons" };

/// A given is 1 if its letter is a capital.
fn read_id(body: &mut Body, board: &mut Board) -> Result<()> {
    let gap = |letter: char| (letter.to_digit(36)? as usize).checked_sub(10);
    for (cell, letter) in body.spaced(board.size.area(), gap)? {
        board.put(Place::Given(cell), Mark::Number(letter.is_ascii_uppercase().into()));
    }
    Ok(())
}

#[test]
fn distinct_lines_are_required_only_where_the_puzzle_says_so() {
    use crate::kit::family::Solvable;
    use crate::solver::search::{Run, up_to};

    let count = |text: &str| {
        let board = crate::kit::grid::read::one_line(&GENRE, text).unwrap();
        up_to(&*board.native().unwrap(), Run::default(), 100).unwrap().len()
    };
    let empty = "..../..../..../....";
    assert_eq!([count(empty), count(&format!("{empty}; distinct = yes"))], [90, 72]);
    assert_eq!(count("..../..../..../..../..../..../..../....; distinct = yes"), 0);
}
