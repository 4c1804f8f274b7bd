//! Norinori: each region has two shaded cells, and the shaded cells form dominoes.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{ShadedDominoes, TwoInEachRegion};

pub(crate) const GENRE: Genre = Genre {
    name: "norinori",
    title: "Norinori",
    about: "Shade dominoes so that each region has two shaded cells",
    example: ("A A B C C/B B B C D/E B B B D/E F B B D/F F F B B", "##.##/..#../#.#.#/#...#/.##.."),
    typing: "Each cell has the letter or number of its region. A domino may lie across a border.",
    clues: &[&clues::LOOSE_REGIONS],
    rules: &[&ShadedDominoes, &TwoInEachRegion],
    ruling: Ruling::Regions,
    text: TextForm::REGIONS,
    link: Link::named(&["norinori"]),
    ..USUAL
};
