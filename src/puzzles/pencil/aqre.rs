//! Aqre: the shaded cells are connected, and no four cells in a row have one colour.

use crate::kit::grid::codecs::{Borders, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Connected, Count, NoRunOf};

pub(crate) const GENRE: Genre = Genre {
    name: "aqre",
    title: "Aqre",
    about: "Shade a connected wall, with no four cells of one colour in a row",
    example: (
        "A A A B C/A A B B B/D D D E E/F D D E E/G D H E E; A = 0; C = 0; D = 6; E = 0; F = 0; G = 1",
        "...#./..###/###../.##../##...",
    ),
    typing: "Each cell has the letter of its region. Below the grid, a line such as `A = 2` gives a region its number.",
    clues: &[&ClueKind {
        codec: Some(&(
            Borders { ignores_loose_ends: true },
            Words::of_link(codecs::REGIONS, codecs::NUMBERS),
        )),
        // A number tells most where its region is nearly all of one colour.
        refit: |draft, board, shading| clues::blobs(draft, board, &|a, b| shading[a] == shading[b]),
        ..clues::FREE_ROOMS
    }],
    rules: &[
        &Count::in_regions(Thing::SHADED),
        &NoRunOf(4, Thing::SHADED),
        &NoRunOf(4, Thing::WHITE),
        &Connected(Thing::SHADED),
    ],
    ruling: Ruling::Regions,
    text: TextForm::REGIONS,
    link: Some(Link {
        names: &["aqre"],
        variants: &[("b", "in which each border has one shaded cell beside it")],
        ..Link::PLAIN
    }),
    ..USUAL
};
