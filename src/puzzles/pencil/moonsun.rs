//! Moon or Sun: one loop passes through each region once, and visits its moons or its suns by turns.

use crate::kit::grid::prelude::*;
use crate::kit::grid::read::continues_signs;
use crate::kit::grid::rules::SingleLoop;
use crate::kit::grid::rules::tours::{Alternation, EachRegionOnce, VISITS, Visits};

pub(crate) const GENRE: Genre = Genre {
    name: "moonsun",
    title: "Moon or Sun",
    other_names: &["moonorsun"],
    about: "Draw one loop through regions of moons and of suns by turns",
    example: (
        "A B C C D/E B C C D/E E E F D/G G E F H/G G G G H/S M . S M/. S . S ./. . M S ./M S . . M/. . S . .",
        "1101/0010/1101/0101/0111 10111/10001/00110/01001",
    ),
    typing: "Type two grids, one below the other. In the first, each cell has the letter of its region. In the second, `M` is a moon, `S` is a sun, `?` is either, and a dot is neither. A line such as `r1c2 = moon` gives one too. An answer is written as its loop.",
    layers: &[Layer { task: "Draw lines between the centres of cells.", ..LINES }, VISITS],
    clues: &[&clues::REGIONS, &clues::MOONS_AND_SUNS],
    rules: &[&SingleLoop::HEMMED_IN, &Visits, &EachRegionOnce, &Alternation],
    ruling: Ruling::Divided,
    text: TextForm {
        continues: |earlier, line| continues_signs(&clues::MOONS_AND_SUNS, earlier, line),
        ..TextForm::REGIONS_AND_SIGNS
    },
    link: Link::named(&["moonsun"]),
    ..USUAL
};
