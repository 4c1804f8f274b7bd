//! Choco Banana: the shaded groups are rectangles, the white ones are not, and a number is its group's size.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{GroupSizes, NoWhiteRectangle, ShadedRectangles};

pub(crate) const GENRE: Genre = Genre {
    name: "chocobanana",
    title: "Choco Banana",
    other_names: &["cbanana"],
    about: "Shade rectangles, and leave white groups that are not",
    example: ("2 . . . ./. . . . 5/. . . . ./7 . 1 . 4/2 . . . .", "##.../..#../...##/..#../##..#"),
    typing: "Each cell has its number or a dot. A `?` says nothing.",
    clues: &[&ClueKind {
        // Unlike a single label, these stay in sight in a terminal when their cell is shaded.
        figure: |_, _, mark| Some(Figure::Labels(vec![mark.to_string()])),
        ..clues::NUMBERS
    }],
    rules: &[&ShadedRectangles, &NoWhiteRectangle, &GroupSizes],
    link: Link::named(&["cbanana"]),
    ..USUAL
};
