//! Shikaku: rectangles, each with one number that is its area.

use crate::kit::grid::BORDERS;
use crate::kit::grid::codecs::read_decimals;
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::borders::{NoLooseEnds, Rectangles};

pub(crate) const GENRE: Genre = Genre {
    name: "shikaku",
    title: "Shikaku",
    other_names: &["rectangles", "rect", "dividebybox", "dividebysquares", "cellblocks"],
    about: "Divide the grid into rectangles whose areas are their numbers",
    example: (
        ". . . . 3/. 4 . . ./. . 3 3 ./. . . . ./6 . . 6 .",
        "A A B C D/A A B C D/E E B C D/E E F F F/E E F F F",
    ),
    typing: "Each cell has its number or a dot, and `?` is a number that is not told.",
    layers: &[Layer { task: "Divide the grid into regions along its lines.", ..BORDERS }],
    clues: &[&ClueKind { shapes_grid: true, ..clues::NUMBERS }],
    rules: &[&NoLooseEnds, &Rectangles],
    ruling: Ruling::Divided,
    link: Link::named(&["shikaku"]),
    game_id: Some(GameId { idle: "ea", page: "rect", ..GameId::of("Rectangles", read_decimals) }),
    ..USUAL
};
