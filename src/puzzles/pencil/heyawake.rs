//! Heyawake: shaded cells do not touch or cut the grid, and no white run goes through three rooms.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{Connected, Count, NoRunThrough, NoTwoTouch, NotEmpty};

pub(crate) const GENRE: Genre = Genre {
    name: "heyawake",
    title: "Heyawake",
    other_names: &["dividedrooms"],
    about: "Shade cells in rooms so that no white run crosses two borders",
    example: (
        "A A B C C/A A B C C/A A D D D/E E D D D/E E D D D; C = 2; D = 2; E = 2",
        ".#..#/...#./...../.#.#./#...#",
    ),
    typing: "Each cell has the letter of its room, which may have any shape. Below the grid, a line such as `A = 2` gives a room its number. So does `r1c1 = 2`, by any of its cells, and `--add` takes only that form. As on puzz.link, an answer needs a shaded cell.",
    clues: &[&clues::ROOMS],
    rules: &[
        &NoTwoTouch::by_sides(Thing::SHADED),
        &Connected(Thing::WHITE),
        &Count::in_regions(Thing::SHADED),
        &NoRunThrough(Thing::WHITE),
        &NotEmpty(Thing::SHADED),
    ],
    ruling: Ruling::Regions,
    text: TextForm::REGIONS,
    link: Link::named(&["heyawake", "heyawacky"]),
    ..USUAL
};
