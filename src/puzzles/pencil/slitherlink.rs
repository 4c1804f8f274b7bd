//! Slitherlink: one loop along the grid's lines, and each number counts its cell's sides on it.

use crate::kit::family::Symmetry;
use crate::kit::grid::SIDES;
use crate::kit::grid::codecs::{Codec, DIGIT, Words};
use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Count, SingleLoop};

pub(crate) const GENRE: Genre = Genre {
    name: "slitherlink",
    title: "Slitherlink",
    other_names: &["fences", "looptheloop", "takegaki"],
    about: "Draw one loop, with as many sides at each number as it says",
    example: (
        ". 2 2 ./. . 1 2/2 3 . ./. 3 2 .",
        "0110/1001/0110/0100/1101 01010/10001/11011/10111",
    ),
    typing: "Each cell has its number or a dot.",
    layers: &[Layer { task: "Draw lines between neighbouring dots.", ..SIDES }],
    clues: &[&clues::SMALL_NUMBERS],
    rules: &[&SingleLoop::USUAL, &Count::on_sides()],
    ruling: Ruling::CornerDots,
    link: Some(Link { names: &["slither", "slitherlink"], ..Link::OF_LOOP }),
    game_id: Some(GameId {
        plain: "t0",
        variant,
        ..GameId::of("Loopy", |body, board| Words::of_game(&[DIGIT]).read(body, board))
    }),
    frozen: Some(super::frozen::slitherlink),
    least_side: 3,
    symmetry: Some(Symmetry::Rotate180),
    ..USUAL
};

fn variant(options: &str) -> Option<String> {
    let tiling = match options.strip_prefix('t')? {
        "1" => "triangles",
        "2" => "hexagons",
        _ => "another tiling than squares",
    };
    Some(format!("on {tiling}"))
}
