//! Cave: the white cells form one piece without holes, and each number counts those that it sees.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{
    CluesAre, Connected, NO_CHECKERBOARD, NotEmpty, Sees, ShadedReachEdge,
};

pub(crate) const GENRE: Genre = Genre {
    name: "cave",
    title: "Cave",
    other_names: &["corral"],
    about: "Shade the walls of a cave, by how far each number sees",
    example: (". 5 . . ./. . . . ./. . . . 2/6 6 . 6 ./. 2 . . .", "...../##.##/.#.#./...../#.#.#"),
    typing: "Each cell has its number or a dot, and `?` is a white cell whose number is not told. Where the puzzle is drawn as a loop, as Bag and Corral are, the shaded cells are those outside it. As on puzz.link, an answer needs a shaded cell.",
    clues: &[&clues::VIEWS],
    rules: &[
        &CluesAre(Thing::WHITE),
        &Sees { one_way: false },
        &Connected(Thing::WHITE),
        &ShadedReachEdge,
        &NO_CHECKERBOARD,
        &NotEmpty(Thing::SHADED),
    ],
    link: Link::named(&["cave", "bag"]),
    ..USUAL
};
