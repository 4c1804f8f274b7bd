//! Ayeheya: a Heyawake in which each room looks the same after a half turn.

use super::heyawake;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Alike, Connected, Count, NoRunThrough, NoTwoTouch, NotEmpty};

pub(crate) const GENRE: Genre = Genre {
    name: "ayeheya",
    title: "Ayeheya",
    other_names: &["ekawayeh"],
    about: "Shade cells as in Heyawake, with each room symmetric",
    example: (
        "A A B C C/A A B C C/A A B C C/D D E E E/D D F F F; E = 0",
        ".#..#/..#../#..#./...../..#.#",
    ),
    typing: "It is typed as a Heyawake is. A room need not be a rectangle, but there is no solution unless a half turn keeps its shape.",
    clues: &[&ClueKind { lay_out: clues::solvable_rectangles, ..clues::ROOMS }],
    rules: &[
        &NoTwoTouch::by_sides(Thing::SHADED),
        &Connected(Thing::WHITE),
        &Count::in_regions(Thing::SHADED),
        &NoRunThrough(Thing::WHITE),
        &Alike::UnderHalfTurn,
        &NotEmpty(Thing::SHADED),
    ],
    link: Link::named(&["ayeheya"]),
    ..heyawake::GENRE
};
