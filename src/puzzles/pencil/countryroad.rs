//! Country Road: one loop passes through each region once, and numbers count the cells that it visits there.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::tours::{EachRegionOnce, OneAtEachBorder, VISITED, VISITS, Visits};
use crate::kit::grid::rules::{Count, SingleLoop};

pub(crate) const GENRE: Genre = Genre {
    name: "countryroad",
    title: "Country Road",
    about: "Draw one loop that passes through each region once",
    example: (
        "A B B B B/C D B B B/C D D E B/C D D E E/C F D E E; B = 4; D = 3",
        "1100/0010/0000/0101/1011 10100/10010/10010/11101",
    ),
    typing: "Each cell has the letter of its region. Below the grid, a line such as `A = 2` or `r1c1 = 2` gives a region its number. An answer is written as its loop.",
    layers: &[Layer { task: "Draw lines between the centres of cells.", ..LINES }, VISITS],
    clues: &[&ClueKind { numbers: |size| 1..=size.area() as u32, ..clues::ROOMS }],
    rules: &[
        &SingleLoop::HEMMED_IN,
        &Visits,
        &EachRegionOnce,
        &OneAtEachBorder,
        &Count::in_regions(VISITED),
    ],
    ruling: Ruling::Divided,
    text: TextForm::REGIONS,
    link: Some(Link {
        names: &["country"],
        variants: &[("e", "whose loop may miss regions")],
        ..Link::PLAIN
    }),
    ..USUAL
};
