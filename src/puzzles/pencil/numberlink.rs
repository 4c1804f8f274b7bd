//! Numberlink: lines join the pairs of equal numbers, and never cross.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{LinkedPairs, NotEmpty};

pub(crate) const GENRE: Genre = Genre {
    name: "numberlink",
    title: "Numberlink",
    about: "Join pairs of numbers by lines that do not cross",
    example: (
        ". . . . 1/. 2 . . 3/. . 4 1 ./4 . . 2 ./3 . . . .",
        "1101/0000/0000/0110/1111 10110/11111/11001/00001",
    ),
    typing: "Each end of a line has its number or its letter, and `?` is an end that goes with any other. A link cannot hold letters.",
    layers: &[LINES],
    clues: &[&ENDS],
    rules: &[&LinkedPairs, &NotEmpty(Thing::LINE)],
    ruling: Ruling::Dashed,
    link: Link::named(&["numlin", "numberlink"]),
    usual_size: Size::square(8),
    ..USUAL
};

const ENDS: ClueKind = ClueKind {
    // The numbers only tell the pairs apart, so they go as far as a link's do.
    numbers: |_| 1..=999_999,
    is_optional: false,
    shapes_grid: true,
    read: |token| match token.parse::<char>() {
        Ok(letter) if letter.is_alphabetic() => Ok(Mark::Letter(letter)),
        _ => (clues::NUMBERS.read)(token),
    },
    figure: |_, _, mark| Some(Figure::Island(mark.to_string())),
    changes: |board, _, _| {
        board
            .marked_cells()
            .map(|it| it.1)
            .filter(|it| **it != Mark::Unknown)
            .unique()
            .cloned()
            .collect()
    },
    ..clues::NUMBERS
};
