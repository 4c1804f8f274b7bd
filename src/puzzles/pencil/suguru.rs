//! Suguru: each region has the numbers from 1 to its size, and equal numbers do not touch.

use crate::kit::grid::prelude::*;
use crate::kit::grid::rules::{EqualApart, NumberedRegions};

pub(crate) const GENRE: Genre = Genre {
    name: "suguru",
    title: "Suguru",
    other_names: &["tectonic", "tectonics", "numberblocks", "capsules", "kemaru"],
    about: "Number each region from 1, so that equal numbers do not touch (Tectonic)",
    example: (
        "A A B B B1/A A A B2 B4/C5 C C D D/E C C D D4/E5 E1 E E D",
        "5 2 5 3 1/1 3 4 2 4/5 2 1 3 1/4 3 4 5 4/5 1 2 3 2",
    ),
    typing: "Each cell has the letter of its region and then any given number, as in `B3`, or `#` if it is black. The numbers may instead have a grid of their own, with dots, above or below that of the regions.",
    layers: &[NumberedRegions::LAYER],
    greatest: NumberedRegions::GREATEST,
    clues: &clues::LINKED_REGIONS_AND_WALLS,
    rules: &[&NumberedRegions, &EqualApart::NoTouch],
    ruling: Ruling::Regions,
    text: TextForm::GIVEN_REGIONS,
    link: Link::named(&["suguru"]),
    usual_size: Size::square(7),
    ..USUAL
};
