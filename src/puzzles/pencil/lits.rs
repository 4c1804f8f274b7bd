//! LITS: each region has one tetromino, and together they form a wall without a two by two block.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Connected, NoBlock, Polyominoes};

pub(crate) const GENRE: Genre = Genre {
    name: "lits",
    title: "LITS",
    other_names: &["nuruomino"],
    about: "Shade a tetromino in each region, and connect them all",
    example: ("A A A B B/A A B B C/D D D B C/D D C B C/C C C C C", "#####/.#.#./.###./##.../.####"),
    typing: "Each cell has the letter or number of its region.",
    clues: &[&clues::REGIONS],
    rules: &[
        &Polyominoes {
            thing: Thing::SHADED,
            shapes: &[("L", "###/#.."), ("I", "####"), ("T", "###/.#."), ("S", ".##/##.")],
        },
        &NoBlock(Thing::SHADED),
        &Connected(Thing::SHADED),
    ],
    ruling: Ruling::Regions,
    text: TextForm::REGIONS,
    link: Some(Link { names: &["lits"], looks: &["c"], ..Link::PLAIN }),
    ..USUAL
};
