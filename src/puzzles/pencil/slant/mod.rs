//! Slant: a diagonal in every cell, where numbers count the diagonals at a corner, and none form a loop.

mod loops;

use crate::kit::grid::codecs::{Codec, DIGIT, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::symbols::Symbol;
use crate::kit::grid::{Content, Site};
use crate::kit::scene::{Form, Icon};

pub(crate) const GENRE: Genre = Genre {
    name: "slant",
    title: "Slant",
    other_names: &["gokigennaname", "slalom"],
    about: "Draw a diagonal in every cell, by the numbers at corners and without a loop",
    example: ("1 . . . ./. . 4 . 0/2 . 2 . ./. . . 2 2/0 . . . .", r"\\//|//\\|\/\\|\///"),
    typing: "Each corner has its number or a dot, so there is one more row and one more column than the grid has. In a solution, `|` ends a row.",
    layers: &[DIAGONALS],
    clues: &[&clues::CORNER_NUMBERS],
    rules: &[&Meetings, &loops::NoLoop],
    ruling: Ruling::Boxes,
    text: TextForm::MARGINS,
    link: Some(Link { names: &["gokigen"], looks: &["c"], ..Link::PLAIN }),
    game_id: Some(GameId::of("Slant", |body, board| GAME_CORNERS.read(body, board))),
    least_side: 3,
    ..USUAL
};

const GAME_CORNERS: Words = Words { places: codecs::CORNERS, ..Words::of_game(&[DIGIT]) };

const DIAGONALS: Layer = Layer {
    name: "diagonal",
    content: Content::Symbols {
        all: &[
            Symbol {
                name: "\\",
                spellings: "\\╲",
                icon: Icon { glyph: "╲", forms: &[(Form::Line(&[(-50, -50), (50, 50)]), None)] },
                corners: &[0, 3],
            },
            Symbol {
                name: "/",
                spellings: "/╱",
                icon: Icon { glyph: "╱", forms: &[(Form::Line(&[(50, -50), (-50, 50)]), None)] },
                corners: &[1, 2],
            },
        ],
        may_be_empty: false,
        help: &[["r1c2=/", "draws that diagonal in row 1, column 2; a backslash draws the other"]],
    },
    task: "Draw one diagonal in every cell.",
    ..SHADING
};

/// The two corners that a cell's diagonal joins.
fn ends(size: Size, cell: usize, diagonal: u32) -> (usize, usize) {
    let (first, width) = (cell + cell / size.columns, size.columns + 1);
    if diagonal == 1 { (first, first + width + 1) } else { (first + 1, first + width) }
}

/// The cells at a corner, each with the diagonal that ends there.
fn arms(size: Size, corner: usize) -> Vec<(usize, u32)> {
    let arm = |cell| {
        let (first, last) = ends(size, cell, 1);
        (cell, if first == corner || last == corner { 1 } else { 2 })
    };
    Spot::Corner(corner).cells(size).into_iter().map(arm).collect()
}

/// The least and the most diagonals that can end at a corner.
fn meeting(filled: Filled, corner: usize) -> (u32, u32) {
    let (mut least, mut most) = (0, 0);
    for (cell, diagonal) in arms(filled.board.size, corner) {
        least += u32::from(filled.has(cell, diagonal));
        most += u32::from(filled.may_have(cell, diagonal));
    }
    (least, most)
}

fn numbered_corners(board: &Board) -> impl Iterator<Item = (usize, u32)> {
    board.clues.iter().filter_map(|(place, mark)| match *place {
        Place::Corner(corner) => Some((corner, mark.number()?)),
        _ => None,
    })
}

fn clue_name(board: &Board, corner: usize, number: u32, language: Language) -> String {
    let cell = board.point_name(Site::Corners, corner, language);
    tr!(language, "the {clue} at {cell}", clue = number, cell)
}

struct Meetings;

impl Rule for Meetings {
    fn sentence(&self, language: Language) -> String {
        tr!(language, "A number says how many diagonals end at its corner.")
    }

    fn parts(&self, parts: &mut Parts) {
        let board = parts.board;
        for (corner, number) in numbered_corners(board) {
            let range = number as usize..=number as usize;
            parts.count_each(arms(board.size, corner), range, |language| {
                let place = clue_name(board, corner, number, language);
                let count = language.counted(number, "diagonal");
                let sentence = tr!(language, "{place} needs exactly {count}", place, count);
                Wording::new(sentence).at(place).weighing(6)
            });
            parts.credit(Place::Corner(corner));
        }
    }

    fn check(&self, filled: Filled) -> Checked {
        let (board, language) = (filled.board, filled.language);
        for (corner, wanted) in numbered_corners(board) {
            let (least, most) = meeting(filled, corner);
            if !(least..=most).contains(&wanted) {
                let place = clue_name(board, corner, wanted, language);
                let sentence = filled.miscount(place, least..=most, wanted, "diagonal");
                let cells = Spot::Corner(corner).cells(board.size);
                return filled.fails_clue(Place::Corner(corner), sentence, cells);
            }
        }
        Ok(())
    }

    fn finished(&self, filled: Filled) -> Vec<Place> {
        let met =
            numbered_corners(filled.board).filter(|&(at, it)| meeting(filled, at) == (it, it));
        met.map(|it| Place::Corner(it.0)).collect()
    }

    fn true_clues(&self, solution: Filled) -> Vec<(Place, Mark)> {
        let clue = |corner| (Place::Corner(corner), Mark::Number(meeting(solution, corner).0));
        solution.board.size.corners().cells().map(clue).collect()
    }
}
