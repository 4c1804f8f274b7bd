//! Simple Loop: one loop passes through every white cell.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{LoopFills, SingleLoop};

pub(crate) const GENRE: Genre = Genre {
    name: "simpleloop",
    title: "Simple Loop",
    other_names: &["pureloop", "rundreise"],
    about: "Draw one loop through every white cell",
    example: (
        ". . X . ./. . . . ./. . . . ./. . X . ./. . X . .",
        "1001/0110/0110/0000/1001 11011/10001/11011/11011",
    ),
    typing: "A black cell is `X` or `#`, and a white one is a dot.",
    layers: &[Layer { task: "Draw lines between the centres of cells.", ..LINES }],
    clues: &[&clues::BARE_WALLS],
    rules: &[&SingleLoop::HEMMED_IN, &LoopFills],
    ruling: Ruling::Dashed,
    link: Link::named(&["simpleloop"]),
    // A hard puzzle comes by luck sooner than by changes to an easy one.
    patience: 20,
    ..USUAL
};
