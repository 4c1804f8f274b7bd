//! Nurimaze: whole regions are shaded to leave a maze, whose way passes the circles and avoids the triangles.

use crate::kit::grid::prelude::*;
use crate::kit::grid::read::continues_signs;
use crate::kit::grid::rules::{Alike, CluesAre, Connected, NoBlock, NoWhiteLoop, Route};

pub(crate) const GENRE: Genre = Genre {
    name: "nurimaze",
    title: "Nurimaze",
    about: "Shade whole regions to make a maze from S to G",
    example: (
        "A A B C C/A D E F G/H D E F G/H H H F G/I J K K K/. G . S ./. . . . ./. . . . ./. . . . ./T . . . .",
        "..#../.#.#./.#.#./...#./.#...",
    ),
    typing: "Type two grids, one below the other. In the first, each cell has the letter of its region. In the second, `S` is the start, `G` the goal, `O` a circle, `T` a triangle, and a dot none of them. A line such as `r1c2 = circle` gives one too.",
    clues: &[&clues::LOOSE_REGIONS, &clues::SIGNPOSTS],
    rules: &[
        &Alike::InRegions,
        &CluesAre(Thing::WHITE),
        &NoBlock(Thing::SHADED),
        &NoBlock(Thing::WHITE),
        &Connected(Thing::WHITE),
        &NoWhiteLoop,
        &Route,
    ],
    ruling: Ruling::Regions,
    text: TextForm {
        continues: |earlier, line| continues_signs(&clues::SIGNPOSTS, earlier, line),
        ..TextForm::REGIONS_AND_SIGNS
    },
    link: Link::named(&["nurimaze"]),
    ..USUAL
};
