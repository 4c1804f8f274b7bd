//! Hidato: the numbers from 1 fill the grid, and each touches the next.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Consecutive;

pub(crate) const GENRE: Genre = Genre {
    name: "hidato",
    title: "Hidato",
    other_names: &["hidoku", "numbersnake"],
    about: "Fill the grid with consecutive numbers, each touching the next (Hidoku)",
    example: (". 10 2 1/. 3 . ./7 . 13 15/. 5 . 16", "9 10 2 1/8 3 11 12/7 4 13 15/6 5 14 16"),
    typing: "Each cell has its number or a dot, with spaces between them. An `X` is a cell that is missing.",
    layers: &[Consecutive::LAYER],
    clues: &[&ClueKind {
        figure: |board, _, mark| {
            [1, Consecutive::last(board)].contains(&mark.number()?).then_some(Figure::Ring)
        },
        ..clues::GIVENS_AND_WALLS
    }],
    rules: &[&Consecutive],
    ruling: Ruling::Boxes,
    usual_size: Size::square(8),
    least_side: 3,
    ..USUAL
};
