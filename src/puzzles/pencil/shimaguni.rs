//! Shimaguni: each region has one island, which neither touches a neighbour's nor has its size.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Count, IslandInEachRegion, IslandsDiffer};

pub(crate) const GENRE: Genre = Genre {
    name: "shimaguni",
    title: "Shimaguni",
    other_names: &["islands"],
    about: "Shade an island in each region, of another size than its neighbours",
    example: (
        "A A B B B/A A B B B/C C C D D/E C E D D/E E E E D; B = 4; D = 3; E = 6",
        "#.###/#.#../.#.##/#.#.#/####.",
    ),
    typing: "Each cell has the letter of its region. Below the grid, a line such as `A = 2` gives the size of a region's island.",
    clues: &[&ClueKind { numbers: |size| 1..=size.area() as u32, ..clues::FREE_ROOMS }],
    rules: &[&IslandInEachRegion, &Count::in_regions(Thing::SHADED), &IslandsDiffer],
    ruling: Ruling::Regions,
    text: TextForm::REGIONS,
    link: Link::named(&["shimaguni"]),
    ..USUAL
};
