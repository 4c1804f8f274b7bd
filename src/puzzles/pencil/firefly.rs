//! Hotaru Beam: each firefly sends a beam to another, and its number counts the beam's turns.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::Beams;

pub(crate) const GENRE: Genre = Genre {
    name: "firefly",
    title: "Hotaru Beam",
    other_names: &["hotarubeam", "hotaru", "fireflies"],
    about: "Connect the fireflies by beams that turn as often as they say",
    example: ("v . . 0</. 3v v ./. . . ./. . 1> .", "111/100/100/111 1001/0111/1011"),
    typing: "Each point of the grid is a cell. A firefly is one of `^ v < >` for the side of its dot, after its number if it has one. `?` is a firefly whose dot is not told. Put spaces between the cells.",
    layers: &[LINES],
    clues: &[&clues::DOTTED_CIRCLES],
    rules: &[&Beams],
    ruling: Ruling::Lattice,
    link: Link::named(&["firefly"]),
    ..USUAL
};
