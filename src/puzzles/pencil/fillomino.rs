//! Fillomino: each number is the size of its region, and regions of one size do not touch.

use crate::kit::family::Symmetry;
use crate::kit::grid::codecs::{Code, Codec, DIGIT, GIVENS, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::RegionSizes;

pub(crate) const GENRE: Genre = Genre {
    name: "fillomino",
    title: "Fillomino",
    other_names: &["polyominous"],
    about: "Divide the grid into regions whose sizes are their numbers",
    example: (". . . ./. . 2 3/3 . 1 ./1 . 2 1", "2 1 2 3/2 3 2 3/3 3 1 3/1 2 2 1"),
    typing: "Each cell has its number or a dot.",
    layers: &[RegionSizes::LAYER],
    clues: &[&clues::LINKED_GIVENS],
    rules: &[&RegionSizes],
    ruling: Ruling::Regions,
    link: Link::named(&["fillomino"]),
    game_id: Some(GameId::of("Filling", |body, board| GAME_CELLS.read(body, board))),
    usual_size: Size::square(8),
    least_side: 3,
    symmetry: Some(Symmetry::Rotate180),
    ..USUAL
};

/// Older IDs write an empty cell as 0.
const GAME_CELLS: Words =
    Words { places: GIVENS, ..Words::of_game(&[Code::word("0", |_| None), DIGIT]) };
