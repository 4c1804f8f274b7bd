//! Kurodoko: shaded cells do not touch or cut the grid, and each number counts the white cells that it sees.

use crate::kit::family::Symmetry;
use crate::kit::grid::codecs::read_decimals;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{CluesAre, Connected, NoTwoTouch, NotEmpty, Sees};

pub(crate) const GENRE: Genre = Genre {
    name: "kurodoko",
    title: "Kurodoko",
    other_names: &["kuromasu", "whereisblackcells"],
    about: "Shade cells so that each number sees that many white ones",
    example: (". . . . 8/5 . . . ./. 3 . 4 ./. . . . 5/6 . . . .", "#..../...../#.#../.#.#./....."),
    typing: "Each cell has its number or a dot, and `?` is a circle without a number. As on puzz.link, an answer needs a shaded cell.",
    clues: &[&clues::CIRCLED_VIEWS],
    rules: &[
        &CluesAre(Thing::WHITE),
        &Sees { one_way: false },
        &NoTwoTouch::by_sides(Thing::SHADED),
        &Connected(Thing::WHITE),
        &NotEmpty(Thing::SHADED),
    ],
    link: Link::named(&["kurodoko"]),
    game_id: Some(GameId::of("Range", read_decimals)),
    usual_size: Size::square(9),
    symmetry: Some(Symmetry::Rotate180),
    ..USUAL
};
